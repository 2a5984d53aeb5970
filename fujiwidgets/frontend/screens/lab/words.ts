// The text of the lab and the dice lab.

import { diceWords } from "../../parts/dice/words";
import { percent } from "../../words";

const number = (n: number) => n.toLocaleString("en");

export const labWords = {
  title: "The lab",
  game: "Game",
  invent: "Invent a rule. See what it does.",
  steps: ["Build it from menus", "Say what it is for", "Let bots test it"],
  newDesign: "Start a new design",
  notKept: "Changes here last only until you run the cell again.",
  mine: "My designs",
  challenges: "Challenges",
  solved: (done: number, all: number) => `${done} of ${all} solved`,
  questions: "Or start from a question",
  copy: (name: string) => `Copy ${name}`,
  remove: (name: string) => `Delete ${name}`,
  reallyRemove: (name: string) => `Delete “${name}”?`,
  removeNote: "Its rules and results go too. A challenge that you solved stays solved.",
  yesRemove: "Delete it",
  noRemove: "Keep it",
  paste: "Somebody's design",
  pasteHere: "Paste its link or code here",
  open: "Open it",
};

export const studioWords = {
  submit: "Submit to your teacher",
  submitted: "Your teacher has this design",
  shelf: (count: number) => (count ? `My designs (${count})` : "All designs"),
  name: "The design's name",
  changeTable: "Change",
  tableTitle: "The table",
  done: "Done",
  close: "Close",
  rule: (place: number) => `Rule ${place}`,
  removeRule: (place: number) => `Remove rule ${place}`,
  inPython: "Python",
  example: "Show me an example",
  noRules: "No house rules yet. Add one, and tap its words to change them.",
  addRecipe: "A rule of your own",
  addKnown: "A well-known rule",
  knownTitle: "Add a well-known rule",
  aim: "Your aim",
  challenge: "Challenge",
  solved: "Solved",
  hint: "Hint",
  play: "Play it yourself",
  share: "Share",
  shareTitle: "Share this design",
  link: "Link",
  code: "Code",
  linkNote: "Whoever opens it gets a copy of their own, with your rules and aim.",
  codeNote: "Paste it on the lab's first page, in any notebook or in the course.",
  python: "The same games in Python",
  test: (games: number) => `Test on ${number(games)} games`,
  tested: "Tested",
  testAgain: "Test again",
  guessTitle: "First, your guess",
  guessAbout: "What to guess about",
  guessAsk: (name: string, rival: string) => `In “${name}”, compared with “${rival}”:`,
  guesses: { higher: "It goes up", same: "No real change", lower: "It goes down" },
  notNow: "Not now",
};

export const findingsWords = {
  title: "Results",
  progress: (done: number, all: number) => `${number(done)} of ${number(all)} games`,
  playing: "Games played",
  goOn: "Go on",
  drop: "Give up",
  more: (games: number) => `Settle it on ${number(games)} games`,
  measure: "Measure it",
  measureMore: (games: number) => `Try ${number(games)} games`,
  ownGames: "Needs games of its own",
  target: (figure: string) => `Aim ${figure}`,
  left: (seconds: number) =>
    seconds < 55 ? `${Math.ceil(seconds / 5) * 5} s left` : `${Math.round(seconds / 60)} min left`,
  outcomes: { met: "Aim met", missed: "Aim missed", unsure: "Aim not settled" },
  tellings: "Games to watch",
  anyGame: "Any game",
  which: "Game number",
  whichNote: (games: number) => `From 1 to ${number(games)}. One number is one deal, in both versions.`,
  watch: "Watch it",
  chart: (standing: string) => `${standing}, from the first move to the last`,
  how: "How to read this",
  howText: [
    "A bar shows where a figure would settle if the bots played for ever. It is right 19 times in 20.",
    "Both versions get the same deals, and are compared deal by deal. So a change can be clear even where two bars touch.",
    "Ask six questions, and one may look changed by luck. So a verdict needs more than one question would: when nothing has changed, fewer than 1 test in 20 says that anything has.",
    "Every test uses the same deals, so only your changes can change the results. People may play differently from bots: try it yourself too.",
  ],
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
  wins: (chance: number) => `wins ${percent(chance, 1)}`,
  clear: "Clear",
  parts: "What to explore",
  part: { chart: "Many rolls", rerolls: "Rerolls", symbol: "Symbol" },
  symbol: "Symbol",
  build: "Build a symbol",
  goOn: "Add a word to finish it.",
  erase: "Take back a word",
  faces: (n: number) => (n ? `${n} of the 18 faces count` : "No face is all of that at once"),
  tiles: "Or pick a tile from the game",
};
