// What an exported site says while Python loads.

export const siteWords = {
  fetching: "Fetching the game engine. This is slow only the first time.",
  starting: "Starting the game engine…",
  waiting: {
    answer: "Your answer is kept. Waiting for the game engine…",
    request: "Waiting for the game engine…",
  },
  progress: "Loading",
  failed: "The game engine could not be loaded. Check your connection, and reload.",
  failedWithAnswer:
    "The game engine could not be loaded. Check your connection, and reload. Your answer is kept.",
};
