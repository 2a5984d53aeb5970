// Keeps what matters in view, on a map that is larger than its frame.

import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { prefersReducedMotion } from "../../../parts/hooks/motion";

/** Room for the letters and numbers along the edges, in pixels. */
const MARGIN = 18;

type Span = [from: number, to: number];

/** How far to scroll along one axis: to the middle of `wanted` if given, and then as `needed` requires. */
function offset(now: number, size: number, wanted: Span[], needed: Span[]): number {
  const ends = wanted.flat();
  let start = ends.length ? (Math.min(...ends) + Math.max(...ends) - MARGIN - size) / 2 : now;
  for (const [from, to] of needed) start = Math.min(Math.max(start, to + 3 - size), from - MARGIN);
  return start;
}

/**
 * Centres the frame on the `wanted` tiles when they change, and keeps the `needed` ones inside it.
 * Where not all of those fit, the last matters most. Returns whether any of the map is out of view.
 */
export function useFollow(frame: RefObject<HTMLElement | null>, wanted: string[], needed: string[]): boolean {
  const [room, setRoom] = useState("");
  const [isCut, setCut] = useState(false);
  const centred = useRef("");

  useLayoutEffect(() => {
    const box = frame.current as HTMLElement;
    const observer = new ResizeObserver(() =>
      setRoom([box.offsetHeight, box.scrollWidth, box.scrollHeight].join()),
    );
    for (const part of [box, ...box.children]) observer.observe(part);
    return () => observer.disconnect();
  }, []);

  useLayoutEffect(() => {
    const box = frame.current as HTMLElement;
    if (!box.clientWidth) return;
    setCut(box.scrollWidth > box.clientWidth + 2 || box.scrollHeight > box.clientHeight + 2);
    const tiles = (places: string[]) =>
      places.flatMap((at) => box.querySelector<HTMLElement>(`[data-at="${at}"]`) ?? []);
    // A tap must not slide the map from under the finger, so only a new position is centred.
    const position = `${wanted}/${box.scrollWidth}`;
    const [middle, kept] = [tiles(centred.current === position ? [] : wanted), tiles(needed)];
    const across = (tile: HTMLElement): Span => [tile.offsetLeft, tile.offsetLeft + tile.offsetWidth];
    const down = (tile: HTMLElement): Span => [tile.offsetTop, tile.offsetTop + tile.offsetHeight];
    box.scrollTo({
      left: offset(box.scrollLeft, box.clientWidth, middle.map(across), kept.map(across)),
      top: offset(box.scrollTop, box.clientHeight, middle.map(down), kept.map(down)),
      behavior: centred.current && !prefersReducedMotion() ? "smooth" : "auto",
    });
    centred.current = position;
  }, [`${wanted}/${needed}`, room]);

  return isCut;
}
