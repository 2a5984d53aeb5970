// A player's face. The seat gives its colour and hair, and the skill its hat.

import type { Seat } from "../../types";

const LOOKS: [skin: string, hair: string, cut: string][] = [
  ["#ffd9b3", "#2b2118", "M5 14C3 2 21 2 19 14l-2-4-3-1-2 2-2-2-3 1z"],
  ["#c98d5e", "#1d1510", "M5 13C1 6 8 2 12 4c4-2 11 2 7 9l-2-4H7z"],
  ["#ffe2c8", "#7d2a12", "M3 19C2 0 22 0 21 19h-3v-7l-6-4-6 4v7z"],
  ["#f0bf94", "#f4d35e", "M5 13 4 6l4 1 2-4 3 3 4-2v3l3 1-1 5-2-3H7z"],
];

const HATS: Record<string, [colour: string, shape: string]> = {
  manager: ["#f4c64f", "M3 10h2C5 0 19 0 19 10h2v1.5H3zm8-7v5h2V3"],
  gatherer: ["#e9d29a", "m12 2 11 9H1z"],
  buddy: ["#e8553a", "M5 11C4 1 20 1 19 11zm7-10a1.6 1.6 0 1 0 .1 0z"],
  scout: ["#8fc46f", "M1 10h6l2-7 3 2 3-2 2 7h6q-11 3-22 0z"],
  survivalist: ["#fffdf7", "M5 8h14l4-3-1 4 1 4-4-2H5z"],
  tinkerer: ["#9fdcf5", "M8.5 5a3.2 3.2 0 1 0 .1 0zm7 0a3.2 3.2 0 1 0 .1 0z"],
};

export function Avatar({ seat, skill }: { seat: Seat; skill?: string | null }) {
  const [skin, hair, cut] = LOOKS[seat] ?? [];
  const hat = HATS[skill ?? ""];
  return (
    <svg class="fw-avatar" data-seat={seat} viewBox="0 0 24 24" aria-hidden="true">
      <circle cx="12" cy="12" r="11.3" />
      <circle cx="12" cy="13.5" r="6.5" fill={skin} />
      <path d={cut} fill={hair} />
      <path d="M9.5 13v1m5-1v1M10 16.5q2 1.5 4 0" fill="none" stroke="#1c2233" />
      {hat && <path d={hat[1]} fill={hat[0]} stroke="#1c2233" stroke-width=".8" />}
    </svg>
  );
}
