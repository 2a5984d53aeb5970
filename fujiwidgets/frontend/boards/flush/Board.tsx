import { useRef } from "preact/hooks";
import { useMotion } from "../../parts/hooks/motion";
import { Shed } from "../Shed";
import type { BoardProps, Seat } from "../types";
import { Card } from "./parts/Card";
import { CauseArrows } from "./parts/CauseArrows";
import { Hand, useShedding } from "./parts/Hand";
import { Player } from "./parts/Player";
import type { Scene } from "./wire";
import { flushWords } from "./words";

const say = flushWords;

export function Board(props: BoardProps) {
  const { board, frame, backward } = props;
  const scene = frame.scene as Scene;
  const root = useRef<HTMLDivElement>(null);
  useMotion(root, [scene, frame.effects?.shed], backward);
  const shedding = useShedding(props);

  // Turns go to the left, so the others sit up the left side, along the top and down the right.
  const players = scene.seats.length;
  const others = scene.seats.slice(1).map((_, step) => (board.near + 1 + step) % players);
  const aSide = players > 6 ? 2 : players > 3 ? 1 : 0;
  const stations = (seats: Seat[]) => seats.map((seat) => <Player key={seat} seat={seat} {...props} />);
  const newest = scene.groups.find(({ seats }) => seats.includes(scene.cause?.seat ?? -1)) ?? scene.groups[0];
  const sum = board.conceal || shedding ? null : newest?.sum;

  return (
    <div class="fw-flush" data-crowded={aSide > 1 || undefined} ref={root}>
      <span class="fw-away" data-spot="away" />
      <div class="fw-side fw-left">{stations(others.slice(0, aSide))}</div>
      <div class="fw-top">{stations(others.slice(aSide, others.length - aSide))}</div>
      <div class="fw-side fw-right-side">{stations(others.slice(others.length - aSide))}</div>
      <div class="fw-middle">
        <span
          class="fw-pile"
          data-spot="pile"
          role="img"
          aria-label={say.pile(scene.draw)}
          data-empty={!scene.draw || undefined}
        >
          <small>{say.pileLabel}</small>
        </span>
        <svg class="fw-drain" data-spot="drain" data-spin viewBox="-24 -24 48 48" aria-hidden="true">
          <circle r="24" />
          <path d="M0 0a2 2 0 0 1 4 0 4.5 4.5 0 0 1-9 0 7 7 0 0 1 14 0 9.5 9.5 0 0 1-19 0 12 12 0 0 1 24 0A14.5 14.5 0 0 1-6 13.4" />
        </svg>
        {sum && (
          <span class="fw-sum" key={sum}>
            {sum}
          </span>
        )}
        <Shed
          {...props}
          spot={(seat) => (seat === null ? "drain" : `fan-${seat}`)}
          card={(face, motion) =>
            face ? <Card value={Number(face)} {...motion} /> : <span class="fw-card fw-back" {...motion} />
          }
        />
        {shedding?.prompt}
      </div>
      <div class="fw-mine">{stations([board.near])}</div>
      <Hand {...props} shedding={shedding} />
      <CauseArrows scene={scene} conceal={board.conceal} />
    </div>
  );
}
