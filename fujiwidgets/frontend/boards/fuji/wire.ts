// generate_wire.py writes this from games/fuji/display/wire.py. Do not edit it.

export type Ground = "volcano" | "rubble" | "land" | "village";

export type Phase = "setup" | "plan" | "reroll" | "equipment" | "move";

/** Its location, row, column, id, ground and symbol. Every frame has every tile, so they go without keys. */
export type Tile = [string, number, number, number, Ground, string];

export interface HeldCard {
  name: string;
  fresh: boolean;
  worn: boolean;
}

/** How a player's turn in this round's move phase went. */
export interface Result {
  /** It is empty if the lava had cut every way. */
  route: string[];
  /** None until the stamina is paid. */
  loss: number | null;
  injuries: string[];
}

export interface Member {
  at: string;
  stamina: number;
  ready: boolean;
  skill: string | null;
  injuries: string[];
  cards: HeldCard[];
  drawn: string[];
  bars: number;
  holds: number;
  dice: string[] | null;
  aside: string[];
  destination: string | null;
  route: string[];
  bonus: number;
  bandaged: boolean;
  result: Result | null;
}

export interface RouteOption {
  route: string[];
  rerolls: number;
  heldBy: number | null;
  worths: number[];
  total: number;
  /** None if it counts on rerolls that a house rule may forbid. */
  chance: number | null;
}

export interface DestinationOdds {
  rerolls: number;
  /** None if it counts on rerolls that a house rule may forbid. */
  chance: number | null;
  /** How likely each total to beat is, with the likeliest as 1. It is empty if there are too many. */
  toBeat: number[];
  /** Whether the viewer's total succeeds against each. */
  beaten: boolean[];
  /** Whether the total to beat is the higher neighbour's. */
  isUsual: boolean;
}

export interface OwnSeat {
  seat: number;
  neighbours: number[];
  firstDie: number;
  worths: number[];
  rerolls: number;
  options: RouteOption[];
  odds: DestinationOdds | null;
}

export interface Score {
  /** None for the neutral dice. */
  seat: number | null;
  dice: string[];
  worths: number[];
  bonus: number;
  total: number;
}

export interface DiceComparison {
  at: string;
  /** The mover's own comes first. */
  scores: Score[];
  toBeat: number;
  lead: number;
  succeeds: boolean;
}

/** What the latest event came from or was aimed at. */
export interface Cause {
  places: string[];
  /** Cards, or an injury. */
  gear: string[];
  seats: number[];
}

export interface OwedChoice {
  verb: "injury" | "lend" | "reroll";
  seats: number[];
}

export interface Scene {
  round: number;
  phase: Phase;
  basic: boolean;
  over: boolean;
  tiles: Tile[];
  lava: string[];
  nextLava: string[];
  erupted: string[];
  markers: string[];
  tokens: string[];
  team: Member[];
  neutral: string[];
  /** Each one's seat, location and grade. */
  signals: [number, string, string][];
  own: OwnSeat | null;
  comparisons: DiceComparison[];
  /** The seat whose comparison is being played out. */
  mover: number | null;
  /** Whether the latest event is the eruption that ends a round which the team survives. */
  closesRound: boolean;
  cause: Cause;
  demand: OwedChoice | null;
  /** The least lead of each column of the stamina guide, and its cost. */
  guide: [number, number][];
  /** The faces of each kind of die, when a choice can depend on them. */
  kinds: Record<string, string[]> | null;
}

/** A place on the grid of a map that is being drawn. */
export interface Cell {
  at: string;
  row: number;
  column: number;
  ground: Ground | null;
  symbol: string;
  isStart: boolean;
  hasLava: boolean;
  hasMarker: boolean;
  hasToken: boolean;
}

export interface PlacedPlayer {
  at: string;
  destination: string;
  dice: string[];
  /** Whether chance gave the dice. */
  isRolled: boolean;
  stamina: number;
  isReady: boolean;
  isShown: boolean;
  skill: string;
  /** Cards and injuries. */
  gear: string[];
  bars: number;
}

/** A position in the lesson editor. */
export interface Layout {
  cells: Cell[];
  team: PlacedPlayer[];
  neutral: string[];
  symbols: string[];
  isBasic: boolean;
  mostStamina: number;
  mostBars: number;
  skills: Record<string, string>;
  /** The title of each card and injury. */
  gear: Record<string, string>;
}
