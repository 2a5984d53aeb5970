import type { ComponentChildren } from "preact";
import { Icon } from "../../../parts/controls/Icon";

interface SpotProps {
  ground: "land" | "village" | "lava";
  seats?: number[];
  children?: ComponentChildren;
}

/** A small tile of the map, with the players who stand on it. */
export function Spot({ ground, seats = [], children }: SpotProps) {
  return (
    <span class="fw-spot" data-ground={ground}>
      {seats.map((seat) => (
        <Icon key={seat} name="person" />
      ))}
      {children}
    </span>
  );
}
