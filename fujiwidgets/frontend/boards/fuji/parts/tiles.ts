// How the scene numbers and labels the map's tiles.

import type { Scene } from "../wire";

/** Pieces below this number are seats and dice. */
export const FIRST_PLACE = 100;
export const GRADE_MARKS: Record<string, string> = { good: "+", fair: "=", poor: "−" };

const BONUS = " ↻";

export const hasBonus = (symbol: string) => symbol.endsWith(BONUS);
export const withoutBonus = (symbol: string) => symbol.replace(BONUS, "");
export const symbolAt = (scene: Scene, at: string | null) =>
  withoutBonus(scene.tiles.find((tile) => tile[0] === at)?.[5] ?? "");
