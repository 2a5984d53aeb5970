// The text of symbol dice.

import { count, percent } from "../../words";

const COLOURS: Record<string, string> = { B: "blue", Y: "yellow", P: "pink" };

const die = (face: string) => `${COLOURS[face.charAt(0)]} ${face.slice(1)}`;

export const diceWords = {
  name: die,
  counting: (face: string, counts: boolean) => `${die(face)}, ${counts ? "counts" : "does not count"}`,
  hidden: (n: number) => count(n, "hidden die", "hidden dice"),
  numbered: (place: number, face: string) => `Die ${place}: ${die(face)}`,
  or: "or",
  lab: "Dice lab",
  percent,
  rerolls: (n: number) => (n ? count(n, "reroll", "rerolls") : "no rerolls"),
  reroll: (n: number) => (n ? `Reroll ${count(n, "die", "dice")}` : "Reroll"),
};
