// The text of Dai Fugō's board.

import { count } from "../../words";

export const daifugoWords = {
  howToMove: "Pick the cards for your move.",
  mustPass: "You cannot play on that, so pass.",
  pressPrompt: { title: "That deal is over", goOn: "Next deal" },
  card: (rank: string, suit: string) => `${rank} of ${suit}`,
  ranks: { J: "jack", Q: "queen", K: "king", A: "ace" } as Record<string, string>,
  suits: { C: "clubs", D: "diamonds", H: "hearts", S: "spades" } as Record<string, string>,
  joker: "joker",
  pass: "Pass",
  play: (n: number) => (n > 1 ? `Play ${n} cards` : "Play"),
  playWith: (reading: string) => `Play, ${reading}`,
  give: (n: number) => `Give ${count(n, "card", "cards")}`,
  toGive: (n: number, name: string) => `Pick ${count(n, "card", "cards")} for ${name}`,
  passed: "passed",
  places: ["1st", "2nd", "3rd", "4th", "5th", "6th"],
  disgraced: "dropped",
  emptyTrick: "A new trick",
  trick: "The trick",
  playedBy: (name: string, cards: string[]) => `${name}: ${cards.join(", ")}`,
  ladder: (ranks: string[]) => `Ranks from weakest to strongest: ${ranks.join(" ")}`,
  reversed: "Low beats high",
  locked: "Locked to",
  exchange: "The exchange",
  gift: (giver: string, taker: string) => `${giver} to ${taker}`,
  choosing: "still to give",
  results: (deal: number) => `Deal ${deal}`,
  sheet: "Score sheet",
  dealOf: (deal: number, deals: number | null) => (deals ? `Deal ${deal} of ${deals}` : `Deal ${deal}`),
  total: "Total",
};
