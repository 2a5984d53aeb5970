// Text that many screens share. The rest is in a words.ts beside the components that show it.
// Write whole sentences with slots, so that they can be translated.

/** Only exactly 0 and 1 give 0% and 100%. */
export function percent(share: number, places = 0): string {
  const least = 1 / 10 ** (places + 2);
  const written = (part: number) => `${(100 * part).toFixed(places)}%`;
  if (share > 0 && share < least) return `<${written(least)}`;
  return share > 1 - least && share < 1 ? `>${written(1 - least)}` : written(share);
}

export const count = (n: number, one: string, many: string) => `${n} ${n === 1 ? one : many}`;

export const words = {
  product: "fujiwidgets",
  loading: "Setting the table…",
  allLessons: "All lessons",
  backTo: (place: string) => `Back to ${place}`,
  saveProgress: "Save my progress",
  rules: "Rules",
  rulesInForce: "House rules in this game",
  otherRules: "The rest of the rules",
  rulesOf: (game: string) => `The rules of ${game}`,
  ruleLink: (title: string) => `Rule: ${title}`,
  close: "Close",
  stop: "Stop",
  you: "You",
  paused: "Eyes on your teacher, please.",
  paced: "Your teacher will move the class on.",
  cards: (n: number) => count(n, "card", "cards"),

  python: {
    busy: "Python is busy. This goes on as soon as it has finished.",
    silent: "Python is busy. If no cell is running, run this cell again.",
    gone: "Python has stopped since this was drawn. To go on, run this cell again.",
  },

  still: {
    busy: "Python is busy. This comes to life as soon as it has finished.",
    silent: "This is a still picture. Python is busy, or this cell needs to be run.",
    gone: "This is a still picture. Run the notebook to try it yourself.",
  },

  trouble: {
    slow: "The game engine is not answering. It may be busy, or it may have stopped.",
    reconnecting: "The connection was cut. Reconnecting…",
    dead: "The game engine has stopped. It does that after a long pause, heavy use or a restart. Reload to go on from where you were.",
    serverDown: "The server cannot be reached. This page will reload by itself when it is back.",
    deleted: "This class has been deleted.",
    noEditor: "This server does not offer the lesson editor. Open the notebook in JupyterLab.",
    crashed: "This screen could not be drawn.",
    storageFull: "This browser would not save your progress, so a reload will lose it.",
    fileTooLarge: (name: string) => `${name} is over 1 MB, which is too large to be one of ours.`,
    retry: "Try again",
    reload: "Reload",
    problem: "That did not open",
  },
};
