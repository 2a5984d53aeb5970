import { prefersReducedMotion } from "./motion";

/** Scrolls just far enough to show an element, smoothly unless the user prefers reduced motion. */
export function scrollIntoView(element?: Element | null): void {
  element?.scrollIntoView({ block: "nearest", behavior: prefersReducedMotion() ? "auto" : "smooth" });
}
