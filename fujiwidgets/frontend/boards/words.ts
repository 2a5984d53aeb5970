// The text of every board.

export const boardWords = {
  hand: "Your hand",
  handOf: (name: string) => `${name}'s hand`,
  hidden: "Hands are hidden",
  toPlay: "to play",
  tapCards: "Tap one or more cards.",
};
