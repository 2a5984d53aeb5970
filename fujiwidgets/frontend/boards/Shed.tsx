import type { ComponentChildren } from "preact";
import { nameOf } from "./labels";
import type { BoardProps, Seat } from "./types";
import { boardWords } from "./words";

type Motion = Record<`data-${"piece" | "from" | "to"}`, string>;

interface ShedProps extends BoardProps {
  /** The name of a seat's spot on the board, or with null that of the discards. */
  spot(seat: Seat | null): string;
  /** Draws a card, which is null if it is face down. */
  card(face: string | null, motion: Motion): ComponentChildren;
}

/** The cards that have just been given or discarded, held up on their way from one place to the other. */
export function Shed({ board, frame, onMove, spot, card }: ShedProps) {
  const shed = frame.effects?.shed;
  if (!shed || onMove) return null;
  const [from, to] = [spot(shed.seat), spot(shed.to)];
  return (
    <div class="fw-shed" aria-hidden="true">
      <span>
        {shed.cards.map((face, place) =>
          card(face, { "data-piece": `shed-${from}-${place}`, "data-from": from, "data-to": to }),
        )}
      </span>
      <b>{boardWords.shed(nameOf(board, shed.seat), shed.to === null ? null : nameOf(board, shed.to))}</b>
    </div>
  );
}
