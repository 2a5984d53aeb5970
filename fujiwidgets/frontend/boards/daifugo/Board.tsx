import { useRef } from "preact/hooks";
import { useMotion } from "../../parts/hooks/motion";
import { words } from "../../words";
import { noteFor, skipLabel } from "../labels";
import { Name } from "../Name";
import { PickTarget } from "../PickTarget";
import type { BoardProps, Seat } from "../types";
import { boardWords } from "../words";
import { Hand } from "./parts/Hand";
import { Middle } from "./parts/Middle";
import type { Place, Scene } from "./wire";
import { daifugoWords } from "./words";

const say = daifugoWords;

export function Board(props: BoardProps) {
  const scene = props.frame.scene as Scene;
  const root = useRef<HTMLDivElement>(null);
  useMotion(root, [scene, props.frame.effects?.shed], props.backward);
  // Everyone sits in one row, in turn order from the near seat.
  const seats = scene.seats.map((_, step) => (props.board.near + step) % scene.seats.length);
  return (
    <div class="fw-daifugo" ref={root}>
      <div class="fw-players" data-direction={props.frame.effects?.direction ?? undefined}>
        {seats.map((seat) => (
          <Player key={seat} seat={seat} {...props} />
        ))}
      </div>
      <Middle {...props} />
      <Hand {...props} />
    </div>
  );
}

function Player({ seat, board, frame, picking }: BoardProps & { seat: Seat }) {
  const { holds, title, passed, place, disgraced } = (frame.scene as Scene).seats[seat] as Place;
  const status = disgraced
    ? say.disgraced
    : place
      ? say.places[place - 1]
      : (skipLabel(frame, seat) ?? (passed && say.passed));
  const note = holds > 0 && noteFor(board, frame, seat);
  return (
    <div
      class="fw-place fw-seat"
      data-spot={`seat-${seat}`}
      data-turn={frame.turn === seat || undefined}
      data-lit={board.lit?.includes(seat) || board.about === seat || undefined}
      data-out={!holds || undefined}
    >
      <span class="fw-backs">
        {Array.from({ length: Math.min(holds, 9) }, (_, back) => (
          <i key={back} />
        ))}
      </span>
      <b>
        <Name board={board} seat={seat} />
        {frame.turn === seat && <span class="fw-unseen">{boardWords.toPlay}</span>}
      </b>
      <small>{words.cards(holds)}</small>
      {title && <em>{title}</em>}
      {note && (
        <span class="fw-open-hand" data-note={seat} translate={false}>
          {note.split(" ").map((word) => (
            <span key={word} data-red={/[♥♦]/.test(word) || undefined}>{`${word} `}</span>
          ))}
        </span>
      )}
      {status && (
        <span class="fw-status" key={status} data-tone={disgraced ? "bad" : place ? "good" : "plain"}>
          {status}
        </span>
      )}
      <PickTarget id={seat} picking={picking} />
    </div>
  );
}
