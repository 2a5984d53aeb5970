import { prefersStillness } from "./motion";

/** Scrolls just far enough to show something. */
export function bringUp(element?: Element | null): void {
  element?.scrollIntoView({ block: "nearest", behavior: prefersStillness() ? "auto" : "smooth" });
}
