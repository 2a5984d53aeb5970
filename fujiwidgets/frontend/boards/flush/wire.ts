// generate_wire.py writes this from games/flush/display/wire.py. Do not edit it.

export interface Departure {
  card: number;
  how: "flush" | "push";
  /** The seat whose card made it leave. */
  by: number | null;
  drew: boolean;
}

export interface Place {
  holds: number;
  card: number | null;
  worth: number;
  /** A card that left this seat during the current move. */
  gone?: Departure;
}

export interface Group {
  seats: number[];
  sum: string;
}

/** The latest event's seat, and for a flush the comparison that caused it. */
export interface Cause {
  seat: number | null;
  label: string | null;
}

export interface Scene {
  seats: Place[];
  hand: number[];
  groups: Group[];
  draw: number;
  cause: Cause | null;
}
