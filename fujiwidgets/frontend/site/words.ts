// The text of the loading page of an exported site.

export const siteWords = {
  fetching: "Fetching the game engine. This is slow only the first time.",
  starting: "Starting the game engine…",
  progress: "Loading",
  failed: "The game engine could not be loaded. Check your connection, and reload.",
};
