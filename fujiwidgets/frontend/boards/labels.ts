// Labels for seats and hands, shared by every board.

import type { BoardView, Frame } from "../wire";
import { words } from "../words";
import type { Seat } from "./types";
import { boardWords } from "./words";

export const nameOf = (board: BoardView, seat: Seat) =>
  seat === board.you ? words.you : (board.names[seat] ?? "");

/** A puzzle's note for a seat. It describes the current position, so earlier frames have none. */
export const noteFor = (board: BoardView, frame: Frame, seat: Seat) =>
  frame === board.frames.at(-1) ? board.notes?.[seat] : undefined;

/** Says that a seat is missing its turn now, or is going to. */
export function skipLabel({ kind, seat: skipped, effects }: Frame, seat: Seat): string | undefined {
  if (kind === "skip" && skipped === seat) return boardWords.skipped;
  return effects?.skips.includes(seat) ? boardWords.willSkip : undefined;
}

/** Asks for the cards that a house rule makes a player give or discard, if it does. */
export function owedLabel(board: BoardView, { effects }: Frame): string | undefined {
  const owed = effects?.owed;
  return owed ? boardWords.owed(owed.count, owed.to === null ? null : nameOf(board, owed.to)) : undefined;
}

export function handLabel(board: BoardView, hidden: boolean): string {
  if (hidden) return boardWords.hidden;
  return board.you === board.near ? boardWords.hand : boardWords.handOf(nameOf(board, board.near));
}
