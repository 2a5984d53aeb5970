// How long each event is shown.

import type { BoardView, Frame } from "../../wire";
import type { Scene } from "./wire";

// Milliseconds for each kind. One whose result stays on the board can be brief.
const PACE: Record<string, number> = {
  start: 300,
  ready: 90,
  roll: 130,
  neutral: 300,
  plan: 300,
  signal: 220,
  keep: 150,
  leave: 150,
  reroll: 350,
  phase: 400,
  round: 400,
  move: 900,
  compare: 2000,
  stamina: 2600,
};
const ROUTINE_MS = 500;
const USUAL_MS = 1500;
const WALK_MS = 550;
const OWN_REROLL_MS = 1100;

export const isRoutine = ({ kind }: Frame) => (PACE[kind] ?? USUAL_MS) <= ROUTINE_MS;

export function pace(frame: Frame, board: BoardView): number {
  const scene = frame.scene as Scene;
  if (!board.guided) return PACE[frame.kind] ?? USUAL_MS;
  if (scene.closesRound) return Infinity;
  // At a table the results come as one card, and before it only the walking is shown.
  if (scene.team.some(({ result }) => result)) return frame.kind === "move" ? WALK_MS : 0;
  if (frame.kind === "ready" || frame.kind === "phase") return 0;
  if (frame.kind === "reroll" && frame.seat === scene.own?.seat) return OWN_REROLL_MS;
  return PACE[frame.kind] ?? USUAL_MS;
}
