import type { BoardProps, GameBoard } from "../types";
import type { Scene } from "./wire";

function Heap({ scene }: { scene: unknown }) {
  return <b class="fw-stones-heap">{(scene as Scene).heap}</b>;
}

function Board({ board, frame, onMove }: BoardProps) {
  return (
    <div class="fw-stones">
      {board.names.map((name, seat) => (
        <div key={name} class="fw-place" data-turn={seat === frame.turn || undefined}>
          {name}
        </div>
      ))}
      <Heap scene={frame.scene} />
      {board.moves.map((move) => (
        <button key={move} type="button" class="fw-button fw-primary" disabled={!onMove} onClick={() => onMove?.(move)}>
          Take {move}
        </button>
      ))}
    </div>
  );
}

export const stones: GameBoard = {
  Board,
  Cover: Heap,
  howToMove: () => "Take some stones.",
  howToPick: () => "Tap a player.",
  pace: () => 700,
};
