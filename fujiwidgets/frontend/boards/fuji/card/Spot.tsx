import type { ComponentChildren } from "preact";
import { Avatar } from "../art/Avatar";
import { Picture } from "../art/Picture";
import { Backdrop } from "../art/scenery";

interface SpotProps {
  ground: "land" | "village" | "lava";
  seats?: number[];
  children?: ComponentChildren;
}

/** A small tile of the map, with the players who stand on it. */
export function Spot({ ground, seats = [], children }: SpotProps) {
  return (
    <span class="fw-spot" data-ground={ground}>
      <Backdrop ground={ground} />
      {ground === "village" && <Picture name="village" />}
      {seats.map((seat) => (
        <Avatar key={seat} seat={seat} />
      ))}
      {children}
    </span>
  );
}
