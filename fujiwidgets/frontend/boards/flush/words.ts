// The text of Fuji Flush's board.

import { count } from "../../words";

export const flushWords = {
  teaser: "Two 5s against an 8. Which goes down the drain?",
  howToMove: "Tap a card in your hand to play it.",
  play: (card: number) => `Play ${card}`,
  pick: (card: number) => `Pick ${card}`,
  inHand: (n: number) => `${n} in hand`,
  pileLabel: "pile",
  inFront: (card: number) => `${card} on the table`,
  worth: (worth: number) => `worth ${worth}`,
  pile: (n: number) => `Draw pile, ${count(n, "card", "cards")}`,
  gone: { flush: "flushed", push: "pushed" },
  // Where the board is wide enough, these follow the two above.
  draws: "· draws",
  through: "through",
  wins: "wins",
};
