import type { Seat } from "../../views";

export interface Place {
  holds: number;
  card: number | null;
  worth: number;
  /** A card that left this seat during the current move. */
  gone?: { card: number; how: "flush" | "push"; by: Seat | null; drew: boolean };
}

export interface Scene {
  seats: Place[];
  hand: number[];
  groups: { seats: Seat[]; sum: string }[];
  draw: number;
  /** The latest event's seat, and for a flush the comparison that caused it. */
  cause: { seat: Seat; label: string | null } | null;
}
