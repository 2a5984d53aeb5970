import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

const mainHeading = (frame: HTMLElement) =>
  frame.querySelector<HTMLElement>("[data-lead]") ?? frame.querySelector("h1");

/**
 * Manages keyboard focus. It goes to the screen's heading when `place` changes, and to its main
 * action when the focused control is taken away. A widget that did not have the focus never takes it.
 */
export function useKeptFocus(frame: RefObject<HTMLElement | null>, place: string): void {
  const focused = useRef<Element | null>(null);

  useLayoutEffect(() => {
    const within = frame.current as HTMLElement;
    within.addEventListener("focusin", ({ target }) => {
      focused.current = target as Element;
    });
    // Some browsers report a removal as a loss of focus, so wait to see whether the control is still there.
    within.addEventListener("focusout", ({ target }) =>
      queueMicrotask(() => {
        if (focused.current === target && focused.current?.isConnected) focused.current = null;
      }),
    );
    // A card leaves the hand some frames after it was pressed, so watch the page and not the view.
    const observer = new MutationObserver(() => {
      if (!focused.current || focused.current.isConnected) return;
      (within.querySelector<HTMLElement>("[data-heir]") ?? mainHeading(within))?.focus({
        preventScroll: true,
      });
    });
    observer.observe(within, { childList: true, subtree: true });
    return () => observer.disconnect();
  }, []);

  useLayoutEffect(() => {
    if (focused.current && frame.current) mainHeading(frame.current)?.focus({ preventScroll: true });
  }, [place]);
}
