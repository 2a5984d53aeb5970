// What games/fuji/scene.py sends.

import type { Seat } from "../../views";

export type Phase = "setup" | "plan" | "reroll" | "equipment" | "move";
export type Ground = "volcano" | "rubble" | "land" | "village";
export type Tile = [at: string, row: number, column: number, id: number, ground: Ground, symbol: string];

export interface Member {
  at: string;
  stamina: number;
  ready: boolean;
  skill: string | null;
  injuries: string[];
  cards: { name: string; fresh: boolean; worn: boolean }[];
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

export interface Option {
  route: string[];
  rerolls: number;
  heldBy: Seat | null;
  total: number;
  chance: number;
}

export interface Score {
  /** Null for the neutral dice. */
  seat: Seat | null;
  dice: string[];
  worths: number[];
  bonus: number;
  total: number;
}

export interface Comparison {
  at: string;
  /** The mover's own comes first. */
  scores: Score[];
  toBeat: number;
  lead: number;
  succeeds: boolean;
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
  signals: [seat: Seat, at: string, grade: string][];
  own: {
    seat: Seat;
    firstDie: number;
    worths: number[];
    rerolls: number;
    options: Option[];
    outlook: { rerolls: number; chance: number; toBeat: number[] } | null;
  } | null;
  comparisons: Comparison[];
  turn: (Comparison & { seat: Seat; loss: number | null }) | null;
  order: Seat[];
  demand: { verb: "injury" | "lend" | "reroll"; seats: Seat[] } | null;
  /** The least lead of each column, and its cost. */
  guide: [lead: number, loss: number][];
  kinds: Record<string, string[]> | null;
}
