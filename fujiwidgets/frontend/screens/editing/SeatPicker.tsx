import type { BoardView } from "../../wire";

/** Chooses whose side of the board is shown. */
export function SeatPicker(props: {
  label: string;
  board: BoardView;
  seats: number[];
  onPick(seat: number): void;
}) {
  const { board, onPick } = props;
  return (
    <fieldset class="fw-field" data-control="chips">
      <legend>{props.label}</legend>
      <div class="fw-picks">
        {props.seats.map((seat) => (
          <button
            key={seat}
            type="button"
            translate={false}
            aria-pressed={seat === board.near}
            onClick={() => onPick(seat)}
          >
            {board.names[seat]}
          </button>
        ))}
      </div>
    </fieldset>
  );
}
