// The text of every board.

import { count } from "../words";

export const boardWords = {
  hand: "Your hand",
  handOf: (name: string) => `${name}'s hand`,
  hidden: "Hands are hidden",
  toPlay: " (to play)",
  skipped: "skipped",
  willSkip: "skips next",
  shed: (from: string, to: string | null) => (to ? `${from} → ${to}` : `${from}: discarded`),
  owed: (n: number, taker: string | null) =>
    `Pick ${count(n, "card", "cards")} ${taker ? `for ${taker}` : "to discard"}`,
  settle: { give: "Give", discard: "Discard" },
  tapCards: "Tap one or more cards.",
};
