import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { boxWithin } from "../../../parts/hooks/motion";
import type { Seat } from "../../types";
import type { Scene } from "../wire";

interface Line {
  kind: "group" | "flush" | "push";
  from: Seat;
  to: Seat;
}

function lines(scene: Scene, conceal?: boolean): Line[] {
  const groups = conceal ? [] : scene.groups;
  const links = groups.flatMap(({ seats }) =>
    seats.slice(1).map((to, place): Line => ({ kind: "group", from: seats[place] as Seat, to })),
  );
  // Once the next turn has begun, earlier flushes get no arrows.
  const current = scene.seats.some(({ gone }) => gone?.how === "push") ? "push" : "flush";
  const exits = scene.seats.flatMap(({ gone }, to): Line[] =>
    gone?.how === current && gone.by !== null ? [{ kind: current, from: gone.by, to }] : [],
  );
  return [...links, ...exits];
}

/** A curve from the edge of one card to the edge of another, bent toward the middle, and its arrowhead. */
function curve(from: DOMRect, to: DOMRect, middle: DOMRect): { path: string; head: string } {
  const [ax, ay, bx, by] = [
    from.x + from.width / 2,
    from.y + from.height / 2,
    to.x + to.width / 2,
    to.y + to.height / 2,
  ];
  const bend =
    (by - ay) * (middle.x + middle.width / 2 - ax) > (bx - ax) * (middle.y + middle.height / 2 - ay)
      ? 0.13
      : -0.13;
  const [cx, cy] = [(ax + bx) / 2 + (by - ay) * bend, (ay + by) / 2 - (bx - ax) * bend];
  const edge = (x: number, y: number) => {
    const part = Math.min(
      (from.width * 0.62) / Math.abs(cx - x),
      (from.height * 0.58) / Math.abs(cy - y),
      0.9,
    );
    return `${x + (cx - x) * part} ${y + (cy - y) * part}`;
  };
  const heading = Math.atan2(by - cy, bx - cx);
  const barb = (turn: number) =>
    `${-Math.cos(heading + turn) * to.width * 0.2} ${-Math.sin(heading + turn) * to.width * 0.2}`;
  const tip = edge(bx, by);
  return { path: `M${edge(ax, ay)}Q${cx} ${cy} ${tip}`, head: `M${tip}l${barb(0.5)}M${tip}l${barb(-0.5)}` };
}

/** Draws lines between the cards of a group, and an arrow from each cause to its effect. */
export function CauseArrows({ scene, conceal }: { scene: Scene; conceal?: boolean }) {
  const layer = useRef<SVGSVGElement>(null);
  const [{ slots, middle }, setPlaces] = useState({ slots: [] as DOMRect[], middle: new DOMRect() });
  useLayoutEffect(() => {
    const board = layer.current?.parentElement;
    if (!board) return;
    const measure = () => {
      const boxes: DOMRect[] = [];
      for (const slot of board.querySelectorAll<HTMLElement>("[data-seat]")) {
        boxes[Number(slot.dataset.seat)] = boxWithin(board, slot);
      }
      setPlaces({ slots: boxes, middle: boxWithin(board, board.querySelector(".fw-middle") ?? board) });
    };
    const observer = new ResizeObserver(measure);
    observer.observe(board);
    return () => observer.disconnect();
  }, []);
  return (
    <svg class="fw-causes" ref={layer} aria-hidden="true">
      {lines(scene, conceal).map(({ kind, from, to }) => {
        const [start, end] = [slots[from], slots[to]];
        if (!start?.width || !end) return null;
        const { path, head } = curve(start, end, middle);
        return (
          <path key={`${kind}${from}${to}`} data-kind={kind} d={kind === "group" ? path : path + head} />
        );
      })}
    </svg>
  );
}
