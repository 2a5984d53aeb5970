import { boards } from "../../boards";
import type { BoardView, Frame } from "../../wire";
import { InForce } from "./InForce";

/** A board's first frame, with no interaction. */
export function StaticBoard({ board }: { board: BoardView }) {
  const Board = boards[board.game]?.Board;
  return (
    <div class="fw-still">
      <div class="fw-board">
        <InForce board={board} frame={board.frames[0] as Frame} />
        <div class="fw-felt">
          {Board && <Board board={board} frame={board.frames[0] as Frame} backward={false} />}
        </div>
      </div>
    </div>
  );
}
