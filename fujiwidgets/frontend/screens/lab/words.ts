// The text of the lab and the dice lab.

import { diceWords } from "../../parts/dice/words";

export const labWords = {
  title: "The lab",
  game: "Game",
  change: "1. Change one thing",
  versus: (labels: string[]) => labels.join(" → "),
  guess: "2. Guess what happens",
  guesses: { higher: "It rises", same: "No real change", lower: "It falls" },
  games: "3. Play each version this often",
  number: (n: number) => n.toLocaleString("en"),
  run: "Run both versions",
  guessFirst: "Make a guess first.",
  playing: "Playing both versions…",
  progress: (done: number, all: number) =>
    `${done.toLocaleString("en")} of ${all.toLocaleString("en")} games`,
  pairs: (n: number, bots: string) => `${n.toLocaleString("en")} games of each · ${bots} bots`,
  yourGuess: "your guess",
  unsure: (guess: string) => `Your guess was “${guess}”. It takes more games to find out.`,
  more: "Run more games",
  again: "Try another change",
  watch: "Watch a game",
  watchNote: (n: number) =>
    `Any from 1 to ${n.toLocaleString("en")}. Both versions start from the same seed.`,
  which: "Game number",
  others: "Everything else that was measured",
};

export const diceLabWords = {
  title: diceWords.lab,
  roll: "Roll",
  turn: (place: number) => `Turn die ${place}`,
  neighbours: "Your neighbours, on the same symbol",
  verdict: (lead: number) =>
    lead > 0
      ? `You move, with a lead of ${lead}.`
      : lead
        ? `You are ${-lead} behind, and fail.`
        : "A tie fails.",
  tryReroll: "Tap dice to try a reroll, against neighbours who have not rolled yet.",
  allowed: "Rerolls to plan for",
  yourChoice: "Yours",
  bestChoice: "Best",
  keepAll: "keep all",
  reroll: "reroll",
  wins: (chance: number) => `wins ${(100 * chance).toFixed(1)}%`,
  clear: "Clear",
  symbol: "Symbol",
  build: "Build a symbol",
  goOn: "Add a word to finish it.",
  erase: "Take back a word",
  faces: (n: number) => (n ? `${n} of the 18 faces count` : "No face is all of that at once"),
  tiles: "Or pick a tile from the game",
};
