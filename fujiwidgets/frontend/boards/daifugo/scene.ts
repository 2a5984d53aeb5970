import type { Seat } from "../../views";

export interface Held {
  code: string;
  /** Its number among the things that can be picked or lit. */
  id: number;
}

export interface Place {
  holds: number;
  title: string | null;
  passed: boolean;
  place: number | null;
  disgraced: boolean;
  score: number;
  /** For each of the latest deals. */
  points: number[];
}

export interface Gift {
  giver: Seat;
  taker: Seat;
  count: number;
  /** null if hidden, and empty while it is owed. */
  cards: string[] | null;
}

export interface Scene {
  seats: Place[];
  hand: Held[];
  trick: { seat: Seat; cards: Held[]; label: string; ranks: string[] }[];
  ladder: string[];
  reversed: boolean;
  lock: string;
  rules: string[];
  gifts: Gift[];
  giving: boolean;
  deal: number;
  deals: number | null;
  /** How many deals have been scored. */
  scored: number;
  over: boolean;
}
