import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/**
 * Keeps the keyboard's place. Focus goes to the screen's lead when `place` changes, or when the
 * focused control is taken away. A widget that did not have the focus never takes it.
 */
export function useKeptFocus(frame: RefObject<HTMLElement | null>, place: string): void {
  const active = () => (frame.current?.getRootNode() as Document | undefined)?.activeElement ?? null;
  const hadFocus = frame.current?.contains(active()) ?? false;
  const lastPlace = useRef(place);
  useLayoutEffect(() => {
    const moved = lastPlace.current !== place;
    lastPlace.current = place;
    const within = frame.current;
    if (!within || !hadFocus || (!moved && within.contains(active()))) return;
    const heir = moved ? null : within.querySelector<HTMLElement>("[data-heir]");
    const lead = within.querySelector<HTMLElement>("[data-lead]") ?? within.querySelector("h1");
    (heir ?? lead)?.focus({ preventScroll: true });
  });
}
