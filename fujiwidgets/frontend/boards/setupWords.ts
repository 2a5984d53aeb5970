/** The words that the editor's set-ups share. */
export const setupWords = {
  learner: "learner",
  pile: "Draw pile",
  shuffled: "Shuffled, unless you place cards here. The first is on top.",
  howToPlace: (owner: string) => `Tap a card to add it (${owner}). Tap a placed card to take it back.`,
  add: (card: string) => `Add ${card}`,
  take: (card: string, owner: string) => `Take back ${card} (${owner})`,
  clear: (owner: string) => `Take all cards back (${owner})`,
  takeOver: "Place the cards myself",
  deal: "Deal whole hands",
  dealAgain: "Deal again",
};
