export const rankingWords = {
  laterDeal: "A later deal, which opens with the exchange",
  placeOf: (name: string) => `${name}'s place in the last deal`,
  places: ["Was 1st", "Was 2nd", "Was 3rd", "Was 4th", "Was 5th", "Was 6th"],
};
