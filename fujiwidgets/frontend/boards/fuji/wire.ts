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
}

export interface RouteOption {
  route: string[];
  rerolls: number;
  heldBy: number | null;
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

export interface MoveTurn {
  at: string;
  scores: Score[];
  toBeat: number;
  lead: number;
  succeeds: boolean;
  seat: number;
  loss: number | null;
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
  turn: MoveTurn | null;
  order: number[];
  demand: OwedChoice | null;
  /** The least lead of each column of the stamina guide, and its cost. */
  guide: [number, number][];
  kinds: Record<string, string[]> | null;
}
