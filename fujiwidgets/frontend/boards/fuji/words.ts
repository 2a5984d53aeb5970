// The text of Fuji's board.

import { count, percent } from "../../words";

export type Outcome = "moved" | "stayed" | "blocked" | "tied" | "behind" | "short";

const STAGES = {
  plan: "Plan",
  reroll: "Reroll",
  equipment: "Cards",
  move: "Compare",
  results: "Results",
};
const MEANINGS: Record<string, string> = { good: ", so they may stop you", poor: ", which helps you" };

const margin = (lead: number) => (lead > 0 ? `a lead of ${lead}` : lead ? `${-lead} behind` : "a tie");
const rerolls = (n: number) => (n ? count(n, "reroll", "rerolls") : "no reroll");

export const fujiWords = {
  title: (round: number, stage: keyof typeof STAGES | "setup") =>
    stage === "setup" ? "Pack your bag" : `Round ${round} · ${STAGES[stage]}`,
  howToMove: {
    setup: "Reach the village before the lava does.",
    plan: "Tap a bright tile to look at it.",
    planned: "You may still change your mind. Press Ready, or tap another tile.",
    planOrSignal: "Tap a tile to look at it, or press Signal to talk.",
    reroll: "You have no reroll to make. Keep your dice to go on.",
    noCard: "You have no card to use. Reveal the dice to go on.",
    equipment: "Tap a card to use it, or go on.",
    order: "You move one at a time. Press Order if somebody must go first.",
    move: "The dice are revealed. Compare them when you are ready.",
    injury: "Your stamina has fallen, so you get hurt. Tap an injury.",
    lend: "A teammate asks for a die. Tap one to lend, or refuse.",
    carabiner: "The carabiner has everyone reroll one die. Tap yours.",
  },
  warned: (name: string) => `${name} may beat you there. Press Ready, or tap another tile.`,
  howToReroll: (left: number) => `You have ${rerolls(left)}. Tap the dice to reroll, or keep them all.`,
  diceLabNote: "Roll on any symbol, and watch luck settle into the exact odds.",
  tapDice: "Tap one or more of your dice.",
  tapTiles: "Tap one or more tiles.",

  map: "Map",
  wholeMap: "Whole map",
  grounds: { volcano: "the volcano", rubble: "rubble", land: "land", lava: "lava" },
  /** Each has a name, and a sentence for when its tile is tapped. */
  things: {
    village: ["village", "This house is in the village."],
    token: ["a card", "Stop here to find a card."],
    marker: ["eruption marker", "Stepping here sets off an eruption."],
    next: ["lava next", "The lava comes here next!"],
  },
  arrow: ["extra reroll", "The round arrow gives one more reroll."],
  flag: "a chosen tile",
  bubbles: "good to poor dice",
  tile: {
    here: (names: string[]) => `here: ${names.join(", ")}`,
    held: (names: string[]) => `chosen by ${names.join(", ")}`,
    signal: (name: string, grade: string) => `${grade} for ${name}`,
  },
  pickTile: (at: string) => `Pick ${at}`,
  tileOf: (name: string | null, stays: boolean) =>
    stays ? (name ? `${name} stays here` : "You stay here") : name ? `${name} heads here` : "You head here",
  burnt: "Nobody can walk through lava.",
  tooFar: "You cannot reach this tile in one round.",
  heldBy: (name: string) => `${name} has chosen this tile, so you cannot.`,
  headsHere: (name: string) => `${name} is heading here.`,
  distance: (steps: number, earned?: number) =>
    `${steps ? `${count(steps, "step", "steps")} away` : "You are here"}${earned === undefined ? "" : `, with ${rerolls(earned)}`}.`,
  setsOff: "The way there sets off an eruption!",
  otherRoute: (steps: number) => `Try the ${steps}-step route`,
  theirSignal: (names: string[], grade: string, matters: boolean) =>
    `${names.join(" and ")} ${names.length > 1 ? "have" : "has"} ${grade} dice here${(matters && MEANINGS[grade]) || ""}.`,
  ownSignal: (grade: string) => `You said that your dice are ${grade} here.`,
  signalled: (signals: [number, string, string][]) =>
    signals.map(([, at, grade]) => `My dice are ${grade} on ${at}.`).join(" "),

  odds: "Odds",
  chance: (chance: number) => `${percent(chance)} chance`,
  chanceWithRerolls: (chance: number) => `${percent(chance)} with rerolls`,
  assumes: (total: number, chance: number, earned: number) =>
    `You have ${total} here. ${earned ? `With the best use of ${rerolls(earned)}, you` : "You"} win the comparison ${percent(chance)} of the time, if neighbours roll their hidden dice once.`,
  unknownOdds: "A house rule may forbid rerolls, so tiles that give one show no chance.",
  toBeat: "The total to beat, if your neighbours roll their hidden dice once.",
  higher: "The higher of your neighbours' totals, if they roll their hidden dice once.",
  hideOdds: "Hide the odds",
  showOdds: "Show the odds",

  about: (name: string) => `About ${name}`,
  stamina: (n: number) => `${n} stamina`,
  staminaText: "If anyone runs out, you all lose. A big lead over both neighbours saves stamina.",
  holds: (n: number) => count(n, "die", "dice"),
  neutral: "Neutral",
  opposite: "Sits opposite, so not your neighbour",
  seating: (names: string[]) => `Round the table sit ${names.join(", then ")}`,
  aside: "set aside",
  bonus: (n: number) => `You also have a bonus of ${n}.`,
  bars: (n: number) => count(n, "power bar", "power bars"),
  bandaged: "First aid",
  bandagedText: "No stamina is lost this round.",
  forgotten: "Amnesia has taken this skill away.",
  fresh: "It works from the next round.",
  worn: "It has been used once.",
  described: (title: string, text: string) => `${title}: ${text}`,
  guide: "Stamina guide",
  guideLead: "lead",
  anyLead: "any",
  guideCost: "cost",

  goHere: "Go here",
  stayHere: "Stay here",
  ready: {
    setup: "Roll the dice",
    plan: "Ready",
    reroll: "Keep dice",
    equipment: "Reveal dice",
    move: "Compare",
  },
  rerollMisses: (n: number) => `Reroll ${count(n, "miss", "misses")}`,
  signal: "Signal",
  grades: { good: "Good", fair: "Fair", poor: "Poor" } as Record<string, string>,
  drafts: {
    signal: { title: "Signal", text: "Tap a tile, and say how your own dice look there.", confirm: "Send" },
    order: { title: "Order", text: "Tap the players in the order that they should move.", confirm: "Set" },
    bar: { title: "Power bar", text: "Add 1 to one player's total.", confirm: "Spend" },
  },
  pickPlayer: (place: number, name: string, lead?: number) =>
    `${place ? `${place}. ` : ""}${name}${lead === undefined ? "" : `: ${margin(lead)}`}`,
  setAside: "Set aside",
  lend: "Lend",
  refuse: "Refuse",
  order: "Order",
  bar: "Power bar",
  use: "Use",
  giveTo: (name: string) => `Give to ${name}`,
  cancel: "Cancel",
  notNow: "It cannot be used right now.",
  pickDice: "Tap your dice.",
  pickDie: "Tap a die to see its faces.",
  pickFace: "Tap the face that you want.",
  pickTiles: "Tap on the map.",
  turnTo: (face: string) => `Turn to ${face}`,
  readCards: "Tap a picture to read about it.",
  pickCards: (n: number) => `Tap a picture to read about it. Pick ${count(n, "card", "cards")} to keep.`,
  keep: (n: number) => `Keep ${count(n, "card", "cards")}`,
  leave: "Your skill has only five dice. Tap the kind of die to leave behind.",
  kind: "Lose a die with",
  whichDie: "Which kind of die will you lose?",
  takeInjury: "Take this injury",

  results: "Results",
  resultsOf: (round: number) => `Results of round ${round}`,
  outcome: (outcome: Outcome, name: string | null, lead: number) => {
    const [who, stay, by] = [name ?? "You", name ? "stays" : "stay", lead > 0 ? `, by ${lead}` : ""];
    return {
      moved: `${who} made it${by}`,
      stayed: `${who} stayed and won${by}`,
      blocked: `${who} won, but lava cut the way`,
      tied: `${who} tied, and ${stay} put`,
      behind: `${who} lost by ${-lead}, and ${stay} put`,
      short: `${who} led by too little`,
    }[outcome];
  },
  countedOn: "Dice that count:",
  cost: (lead: number, loss: number, bandaged: boolean) =>
    bandaged
      ? "First aid saves the stamina."
      : `${lead > 0 ? `A lead of ${lead}` : "Having no lead"} costs ${loss || "no"} stamina.`,
  paid: (loss: number, left: number) => `${loss} stamina lost, ${left} left`,
  lavaTakes: (n: number) =>
    n ? `The lava takes ${count(n, "more tile", "more tiles")}` : "The lava spreads no further",
  see: "See",
  stepThrough: "Step through",
  nextRound: "Next round",
  nextStep: "Next step",
};
