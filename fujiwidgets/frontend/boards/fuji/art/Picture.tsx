// A small picture of each card, each injury and each thing on the map, by its name.

const [RED, GOLD, BLUE, STEEL, WOOD, WHITE, SKIN] = [
  "#e8553a",
  "#f4c64f",
  "#6fb1ea",
  "#c3cdd9",
  "#b9803f",
  "#fffdf7",
  "#ffd9b3",
];

/** Two outlined shapes, each after its colour, and then any further lines. */
type Drawing = [string, string, string, string, string?];

const DRAWINGS: Record<string, Drawing> = {
  binoculars: [STEEL, "m2 16 3-11h4l1 5h4l1-5h4l3 11z", BLUE, "M6 12a4 4 0 1 0 .1 0zm12 0a4 4 0 1 0 .1 0z"],
  torch: [GOLD, "m12 9 10-5v16l-10-5z", RED, "M2 10h7l4-3v10l-4-3H2z", "M17 12h2"],
  rope: [
    WOOD,
    "M12 2a9 8 0 1 0 .1 0zm0 4a4.5 4 0 1 1-.1 0z",
    GOLD,
    "M9 13h6v5H9z",
    "m10 18-3 4m7-4 3 4M4 7l4 1m12-1-4 1",
  ],
  pocketknife: [
    STEEL,
    "M4 15 17 2c1 7-3 10-9 14z",
    RED,
    "M5 15h14a3 3 0 0 1 0 6H5a3 3 0 0 1 0-6z",
    "M15 18h3",
  ],
  wireless: [GOLD, "M6 8h12v14H6z", BLUE, "M9 11h6v4H9z", "M9 8V2m0 16h6M13 3q2 1 1 3m3-4q2 2 1 4"],
  "flare-gun": [
    RED,
    "M2 9h13v5H9l-1 7H3l1-7H2z",
    GOLD,
    "m19 5 1 4 3 1-3 2 1 4-3-2-2 2v-4l-1-2 3-1z",
    "M9 17h3v-3",
  ],
  shovel: [WOOD, "M8 1h8v3l-2.5 2v7h-3V6L8 4z", STEEL, "M6 13h12c0 5-2 8-6 10-4-2-6-5-6-10z", "M12 13v4"],
  "water-flask": [STEEL, "M9 2h6v6H9z", BLUE, "M12 6a8 8 0 1 0 .1 0z", "M5 13q3-2 7 0t7 0"],
  "first-aid-kit": [WHITE, "M2 7h20v14H2z", RED, "M10 9h4v3h3v4h-3v3h-4v-3H7v-4h3z", "M8 7V4h8v3"],
  tape: [STEEL, "M10 15h12l-2 2 2 3H10z", GOLD, "M10 4a8 8 0 1 0 .1 0zm0 5a3 3 0 1 1-.1 0z"],
  compass: [WHITE, "M12 2a10 10 0 1 0 .1 0z", RED, "m17 7-3 7-4-4z", "m10 10-3 7 7-3"],
  machete: [STEEL, "M7 14 19 1c5 5 0 11-9 16z", WOOD, "m7 14 3 3-6 6-3-3z", "m5 13 6 6"],
  "fire-lighter": [BLUE, "M7 11h10v12H7z", RED, "M12 1c5 4 4 9 0 9S8 6 12 1z", "M7 15h10"],
  carabiner: [
    RED,
    "M5 7a7 6 0 0 1 14 0v10a5 5 0 0 1-11 1zm3 0 3 10a2 2 0 0 0 5 0V7a4 3 0 0 0-8 0z",
    STEEL,
    "M15 10h5v6h-5z",
  ],
  map: ["#cfe5ae", "m2 6 6-2 8 2 6-2v14l-6 2-8-2-6 2z", WHITE, "m8 4 8 2v14l-8-2z", "m10 10 4 4m0-4-4 4"],
  arm: [SKIN, "M3 3h6v11h10a3 3 0 0 1 0 7H7q-4 0-4-4z", WHITE, "M2 15 14 2l3 20H6z", "m6 15 9 3"],
  amnesia: [
    SKIN,
    "M12 3a9.5 9.5 0 1 0 .1 0z",
    WHITE,
    "M4 6q8-6 16 0l1 3H3z",
    "M9.5 13c0-3 5-3 5 0 0 2-2.5 1-2.5 3.5m0 2.5v.2",
  ],
  eye: [SKIN, "M12 2a10 10 0 1 0 .1 0z", "#39425a", "M12 9h7c0 7-7 7-7 0z", "M5 5l16 6M8 11v1m1 6q3-2 6 0"],
  leg: [SKIN, "M7 1h8v15l6 2q2 4-2 4H7z", WHITE, "M6 7h10v9l1 6H6z", "m6 10 10 3M6 15l10 3"],
  bar: [WOOD, "M2 8h20v9H2z", GOLD, "M8 7h14v11H8z", "m16 9-3 4h4l-2 3"],
  token: [WOOD, "M5 10q0-4 7-4t7 4v12H5z", GOLD, "M8 14h8v5H8z", "M9 6q3-6 6 0"],
  marker: ["#d92f14", "M12 2 23 22H1z", WHITE, "M10 8h4l-1 7h-2zm2 8a2 2 0 1 0 .1 0z"],
  next: [RED, "M11 1c9 6 12 21 1 21C2 22 3 12 7 8l2 4z", GOLD, "M12 12c5 4 4 9 0 9s-4-5 0-9z"],
  village: [WHITE, "M5 11h14v11H5z", "#c23d25", "M1 13c5-2 8-5 11-10 3 5 6 8 11 10z", "M10 22v-6h4v6"],
  tree: [WOOD, "M11 17h2v5h-2z", "#6fa35c", "m12 3 5 8h-2l4 7H5l4-7H7z"],
};

/** A name that has no drawing, such as a new card's, gets the backpack. */
export function Picture({ name }: { name: string }) {
  const [under, back, over, front, lines] = DRAWINGS[name] ?? (DRAWINGS.token as Drawing);
  return (
    <svg class="fw-picture" data-shows={name} viewBox="0 0 24 24" aria-hidden="true">
      <path d={back} fill={under} />
      <path d={front} fill={over} />
      {lines && <path d={lines} fill="none" />}
    </svg>
  );
}
