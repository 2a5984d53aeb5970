import { noteFor, skipLabel } from "../../labels";
import { Name } from "../../Name";
import { PickTarget } from "../../PickTarget";
import type { BoardProps, Seat } from "../../types";
import { boardWords } from "../../words";
import type { Place, Scene } from "../wire";
import { flushWords } from "../words";
import { Card } from "./Card";

const say = flushWords;
const MOST_BACKS = 8;

/** One player's part of the table: their name, the backs of their hand, and the card in front of them. */
export function Player({ seat, board, frame, picking }: BoardProps & { seat: Seat }) {
  const scene = frame.scene as Scene;
  const { holds, card, worth, gone } = scene.seats[seat] as Place;
  const won = frame.winners.includes(seat);
  const grouped = card !== null && worth !== card && !board.conceal;
  const inHand = seat === board.near && (scene.hand.length > 0 || holds === 0);
  const origin = inHand ? `hand-${card}-${scene.hand.filter((held) => held === card).length}` : `fan-${seat}`;
  const leaves = board.frames
    .slice(board.frames.indexOf(frame))
    .map(({ scene }) => (scene as Scene).seats[seat]?.gone);
  const exit = leaves.find(Boolean)?.how === "push" ? "away" : "drain";
  const picked = picking?.picked.includes(seat) ?? false;
  const beaten = scene.cause?.seat === seat ? scene.cause.label : null;
  const skip = skipLabel(frame, seat);
  const tag = won ? say.wins : (skip ?? (gone && (beaten ?? say.gone[gone.how])));
  const note = board.notes?.[seat];
  const more = !won && !skip && gone && (gone.how === "push" ? say.through : gone.drew && say.draws);

  return (
    <div
      class="fw-place fw-station"
      data-turn={frame.turn === seat || undefined}
      data-lit={board.lit?.includes(seat) || board.about === seat || undefined}
      data-picked={picked || undefined}
    >
      <div class="fw-plate">
        <span class="fw-fan" data-spot={`fan-${seat}`}>
          {Array.from({ length: Math.min(holds, MOST_BACKS) }, (_, place) => (
            <span
              key={place}
              class="fw-card fw-back"
              data-piece={`back-${seat}-${place}`}
              data-from={inHand ? "" : "pile"}
            />
          ))}
        </span>
        <b>
          <Name board={board} seat={seat} />
          {frame.turn === seat && <span class="fw-unseen">{boardWords.toPlay}</span>}
        </b>
        <small>{say.inHand(holds)}</small>
        {/* It keeps its room while earlier frames play, so that the table does not jump. */}
        {note && (
          <span class="fw-told" data-note={seat} data-early={!noteFor(board, frame, seat) || undefined}>
            {note}
          </span>
        )}
      </div>
      <div class="fw-slot" data-seat={seat}>
        {card !== null && (
          <>
            <Card
              key={`table-${card}`}
              value={card}
              class={grouped ? "fw-grouped" : ""}
              data-piece={`table-${seat}-${card}`}
              data-from={origin}
              data-to={exit}
            />
            <span class="fw-unseen">{say.inFront(card)}</span>
          </>
        )}
        {card === null && gone && <Card key="gone" value={gone.card} class={`fw-gone fw-gone-${gone.how}`} />}
        {(tag || grouped) && (
          <span class="fw-tag" data-tone={won ? "win" : skip ? "note" : (gone?.how ?? "worth")}>
            {more && <span class="fw-in-full">{`${tag} ${more}`}</span>}
            <span>{tag ?? say.worth(worth)}</span>
          </span>
        )}
      </div>
      <PickTarget id={seat} picking={picking} />
    </div>
  );
}
