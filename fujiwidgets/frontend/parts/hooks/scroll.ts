import { prefersReducedMotion } from "./motion";

/** Scrolls just far enough to show something. */
export function scrollIntoView(element?: Element | null): void {
  element?.scrollIntoView({ block: "nearest", behavior: prefersReducedMotion() ? "auto" : "smooth" });
}
