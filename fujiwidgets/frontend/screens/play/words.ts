// The text of a game's set-up, and of the choice between two games.

import { count } from "../../words";

export const setupWords = {
  title: "Set up a game",
  more: "More",
  houseRules: (rules: number) => count(rules, "house rule", "house rules"),
  botsAre: (kind: string) => `${kind} bots`,
  seats: "Who plays",
  addFriend: "Tap a bot to give its seat to a friend.",
  person: "Person",
  bot: "Bot",
  passAndPlay: "You share this device. Hands are hidden between turns.",
  onlyBots: "Nobody plays: you will watch the bots.",
  bots: "Bots",
  botNames: {
    simple: ["Simple", "Plays sensibly."],
    strong: ["Strong", "Thinks ahead, and never peeks."],
    random: ["Random", "Plays anything at all."],
    "": ["Your own", "As in your last game."],
  } as Record<string, [string, string]>,
  seed: "Game number",
  seedNote: "The same number always gives the same cards and dice. Leave it empty for a fresh one.",
  deal: "Deal",
  open: "Open a saved game",
  back: "Back to your game",
};

export const conflictWords = {
  titles: { position: "A shared position", game: "A shared game", deal: "The same deal" },
  questions: {
    position: "You have played on from this link before. Which one do you want?",
    game: "You have played on from this link before. Which one do you want?",
    deal: "You have an unfinished game with this deal. Which one do you want?",
  },
  own: "Go on with your game",
  ownNote: (moves: number) => `Where you left it, after ${count(moves, "move", "moves")}.`,
  new: { position: "Open the shared position", game: "Watch the shared game", deal: "Start it again" },
  newNote: {
    position: "As it was sent. Your own game is kept.",
    game: "As it was sent. Your own game is kept.",
    deal: "This takes the place of your unfinished game.",
  },
};
