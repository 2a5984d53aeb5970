import type { ComponentChildren } from "preact";
import { boards } from "../../boards";
import type { Picking, Playback } from "../../boards/types";
import { useShell } from "../../context";
import type { BoardView } from "../../wire";
import { InForce } from "./InForce";

export interface BoardSurfaceProps {
  board: BoardView;
  playback: Playback;
  /** Identifies the game shown. A change remounts the board, so that no piece animates across. */
  identity: string;
  picking?: Picking;
  /** Called when any control on the felt is pressed. */
  onPick?(): void;
  /** The strip at the foot of the board. */
  children: ComponentChildren;
}

/** A game's board on its felt, under its house rules. */
export function BoardSurface({ board, playback, identity, picking, onPick, children }: BoardSurfaceProps) {
  const { channel } = useShell();
  const Board = boards[board.game]?.Board;
  const live = playback.index >= (board.liveFrom ?? playback.last) && board.moves.length > 0;
  const send = (move: string, onward?: boolean) => channel.send("move", onward ? { move, onward } : { move });
  return (
    <div class="fw-board">
      <InForce board={board} frame={playback.frame} />
      <div
        class="fw-felt"
        onClickCapture={({ target }) => (target as Element).closest("button") && onPick?.()}
      >
        {Board && (
          <Board
            key={identity}
            board={board}
            frame={playback.frame}
            backward={playback.backward}
            picking={picking}
            playback={playback}
            onMove={live ? send : undefined}
          />
        )}
      </div>
      {children}
    </div>
  );
}
