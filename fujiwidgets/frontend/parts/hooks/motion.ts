// Animation from the difference between two positions.
//
// A board marks each thing that can move with data-piece, and each fixed place with data-spot.
// data-from names where a piece comes from, and data-to where it goes. Stepping back swaps the two.

import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

const TIMING = { duration: 360, easing: "cubic-bezier(.3,.7,.3,1)" };

export const prefersReducedMotion = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

type Places = Map<string, { element: HTMLElement; box: DOMRect }>;

/** Where an element is within a board, whatever the page's scroll. */
export function boxWithin(board: Element, element: Element): DOMRect {
  const [outer, inner] = [board.getBoundingClientRect(), element.getBoundingClientRect()];
  return new DOMRect(inner.x - outer.x, inner.y - outer.y, inner.width, inner.height);
}

function measure(board: HTMLElement | null): Places {
  const places: Places = new Map();
  for (const element of board?.querySelectorAll<HTMLElement>("[data-piece],[data-spot]") ?? []) {
    const box = boxWithin(board as HTMLElement, element);
    places.set(element.dataset.piece ?? element.dataset.spot ?? "", { element, box });
  }
  return places;
}

function shift(from: DOMRect, to: DOMRect, scale = to.width / from.width): string {
  const x = to.x + to.width / 2 - from.x - from.width / 2;
  const y = to.y + to.height / 2 - from.y - from.height / 2;
  return `translate(${x}px,${y}px) scale(${scale})`;
}

function flyAway(board: HTMLElement, element: HTMLElement, box: DOMRect, to: DOMRect, spin: boolean): void {
  const copy = element.cloneNode(true) as HTMLElement;
  copy.removeAttribute("data-piece");
  copy.inert = true;
  const size = `width:${box.width}px;height:${box.height}px;--card:${box.width}px`;
  copy.style.cssText += `;position:absolute;z-index:9;margin:0;left:${box.x}px;top:${box.y}px;${size}`;
  board.append(copy);
  const transform = spin ? `${shift(box, to, 0.15)} rotate(300deg)` : shift(box, to, 0.8);
  const flight = copy.animate(
    [{ opacity: 1 }, { opacity: 0.9, offset: 0.7 }, { transform, opacity: 0 }],
    TIMING,
  );
  flight.onfinish = flight.oncancel = () => copy.remove();
}

export function useMotion(board: RefObject<HTMLElement | null>, scene: unknown, backward: boolean): void {
  const picture = JSON.stringify(scene);
  const drawn = useRef(picture);
  // Measured while rendering, which is before the page changes.
  const before = measure(drawn.current === picture ? null : board.current);
  drawn.current = picture;
  useLayoutEffect(() => {
    const root = board.current;
    if (!root || !before.size || prefersReducedMotion()) return;
    const after = measure(root);
    for (const [name, { element, box }] of after) {
      const origin = before.get(name) ?? before.get(element.dataset[backward ? "to" : "from"] ?? "");
      if (!element.dataset.piece || !origin || Math.hypot(origin.box.x - box.x, origin.box.y - box.y) < 1)
        continue;
      const scale = Math.min(1.2, origin.box.width / box.width);
      element.animate([{ transform: shift(box, origin.box, scale), zIndex: 8 }, { zIndex: 8 }], TIMING);
    }
    for (const [name, { element, box }] of before) {
      const target = after.get(element.dataset[backward ? "from" : "to"] ?? "");
      if (!after.has(name) && target)
        flyAway(root, element, box, target.box, "spin" in target.element.dataset);
    }
  }, [picture]);
}
