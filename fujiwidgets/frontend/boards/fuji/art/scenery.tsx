// The pictures on the map.

import type { Seat } from "../../types";
import type { Ground } from "../wire";

const BACKDROPS: Partial<Record<Ground | "lava", [colour: string, path: string][]>> = {
  volcano: [
    ["#ffc06b", "M20 7a3 3 0 1 0 .1 0zm-6-2a1.5 1.5 0 1 0 .1 0zm12-1a2 2 0 1 0 .1 0z"],
    ["#2a1412", "M-9 40c15-3 21-12 24.5-24h9C28 28 34 37 49 40z"],
    ["#ff8a3c", "M15.5 16h9l1.8 8-3-2.5L20.5 31l-2.7-9.5L14 23z"],
  ],
  rubble: [
    ["#57524f", "m5 20 3-9 8-2 4 10zm15 14 3-10 9-1 4 10z"],
    ["#a39c93", "m8 11 8-2-3 6zm15 13 9-1-5 5zM7 32l2-4h4l1 4zm19-17 1-4h4l2 4z"],
  ],
  lava: [
    ["#ffb13d", "M0 9q8-7 17 0t23-2v6q-12 9-22 2T0 17zm0 18q10-6 19 0t21-1v5q-10 7-21 1T0 33z"],
    ["#8f2410", "M30 3a2 2 0 1 0 .1 0zM9 19a1.5 1.5 0 1 0 .1 0zm17 17a1.5 1.5 0 1 0 .1 0z"],
  ],
};

/** The picture that fills a tile on which nobody can stand. */
export function Backdrop({ ground }: { ground: Ground | "lava" }) {
  const shapes = BACKDROPS[ground];
  if (!shapes) return null;
  return (
    <svg class="fw-backdrop" viewBox="0 0 40 40" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      {shapes.map(([colour, path]) => (
        <path key={colour} d={path} fill={colour} />
      ))}
    </svg>
  );
}

export function Flag({ seat }: { seat: Seat }) {
  return (
    <svg class="fw-picture fw-flag" data-seat={seat} viewBox="0 0 24 24" aria-hidden="true">
      <path d="M6 22V2l15 6-15 6" />
    </svg>
  );
}
