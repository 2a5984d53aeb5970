// Keeps a second press from landing on whatever took the first one's place, be it by finger, mouse or key.
//
// When the control that was pressed changes or goes, a clear shield lies on that spot for a moment.

const SHIELD_MS = 450;
const SHIELD_PX = 88;
const CONTROLS = "button, a[href], summary, input";

interface Press {
  control: Element;
  label: string | null;
  /** Missing for a key. */
  at?: { x: number; y: number };
  time: number;
}

let shield: HTMLElement | null = null;

const labelOf = (control: Element) => control.getAttribute("aria-label") ?? control.textContent;

function raiseShield(root: Element, { x, y, width, height }: DOMRect): void {
  shield?.remove();
  const raised = document.createElement("div");
  raised.className = "fw-shield";
  raised.style.cssText = `position:fixed;z-index:99;left:${x}px;top:${y}px;width:${width}px;height:${height}px;touch-action:manipulation`;
  // It must not take the focus from the control under it.
  raised.addEventListener("mousedown", (event) => event.preventDefault());
  // Under a modal dialog, everything outside it is out of reach.
  ([...root.querySelectorAll("dialog[open]")].at(-1) ?? document.body).append(raised);
  setTimeout(() => raised.remove(), SHIELD_MS);
  shield = raised;
}

/** Shields a control that has come by itself, where the learner may have been about to press another. */
export function shieldNewcomer(control: Element | null | undefined): void {
  if (control) raiseShield(control, control.getBoundingClientRect());
}

function isReplaced(root: Element, { control, label, at }: Press): boolean {
  if (!control.isConnected || labelOf(control) !== label) return true;
  const scope = root.getRootNode() as Document | ShadowRoot;
  return !control.contains(at ? scope.elementFromPoint(at.x, at.y) : scope.activeElement);
}

export function guardSecondPresses(root: HTMLElement): () => void {
  let press: Press | null = null;
  let isHeldKeySpent = false;

  const note = (event: Event, at?: Press["at"]) => {
    const control = (event.target as Element).closest(CONTROLS);
    const isWatched = control && !control.matches(at ? "[data-rapid], input" : "[data-rapid]");
    press = isWatched ? { control, label: labelOf(control), at, time: performance.now() } : null;
  };

  const onKey = (event: KeyboardEvent) => {
    const isField = (event.target as Element).matches("input, textarea");
    if (event.key !== "Enter" && (event.key !== " " || isField)) {
      // Whoever moves the focus or types means their next press.
      shield?.remove();
      press = null;
      return;
    }
    if (!event.repeat) isHeldKeySpent = false;
    if (!isField && (isHeldKeySpent || shield?.isConnected)) event.preventDefault();
    else note(event);
  };

  const observer = new MutationObserver(() => {
    if (!press) return;
    if (isReplaced(root, press)) {
      const { x, y } = press.at ?? { x: -SHIELD_PX, y: -SHIELD_PX };
      raiseShield(root, new DOMRect(x - SHIELD_PX / 2, y - SHIELD_PX / 2, SHIELD_PX, SHIELD_PX));
      isHeldKeySpent = !press.at;
      press = null;
    } else if (root.getAttribute("aria-busy") !== "true" && performance.now() - press.time > SHIELD_MS) {
      press = null;
    }
  });

  // A click that a key made has no count, and has been noted already.
  root.addEventListener("click", (event) => event.detail && note(event, { x: event.x, y: event.y }), true);
  root.addEventListener("keydown", onKey, true);
  observer.observe(root, { subtree: true, childList: true, characterData: true, attributes: true });
  return () => observer.disconnect();
}
