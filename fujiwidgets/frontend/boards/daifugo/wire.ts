// generate_wire.py writes this from games/daifugo/display/wire.py. Do not edit it.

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
  giver: number;
  taker: number;
  count: number;
  /** None if hidden, and empty while it is owed. */
  cards: string[] | null;
}

export interface Play {
  seat: number;
  cards: Held[];
  label: string;
  ranks: string[];
}

export interface Scene {
  seats: Place[];
  hand: Held[];
  trick: Play[];
  /** The ranks, weakest first. */
  ladder: string[];
  reversed: boolean;
  lock: string;
  gifts: Gift[];
  giving: boolean;
  deal: number;
  deals: number | null;
  /** How many deals have been scored. */
  scored: number;
  over: boolean;
}
