// The text around a rule card.

export const cardWords = {
  title: (game: string) => `How to play ${game}`,
  card: "Rule card",
  all: "All the rules",
  print: "Print",
  reworded: "Different in this game",
  qualified: "A house rule can change this",
  houseRule: (title: string, text: string) => `${title}: ${text}`,
};
