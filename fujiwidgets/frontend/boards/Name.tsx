import type { BoardView } from "../wire";
import { nameOf } from "./labels";
import type { Seat } from "./types";

/** A seat's name, which a translator must leave alone. "You" is an ordinary word. */
export function Name({ board, seat }: { board: BoardView; seat: Seat }) {
  return <span translate={seat === board.you}>{nameOf(board, seat)}</span>;
}
