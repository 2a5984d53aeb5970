// Lets a board put words and buttons in the panel, which is under it on a phone and beside it otherwise.

import { type ComponentChildren, createContext, createPortal } from "preact";
import { useContext } from "preact/hooks";

/** A board that is only a picture has no panel. */
export const Slots = createContext<{ detail?: HTMLElement | null; actions?: HTMLElement | null }>({});

/** A few lines about the present choice. They take the place of the panel's own prompt. */
export function Detail({ children }: { children: ComponentChildren }) {
  const { detail } = useContext(Slots);
  return detail ? createPortal(children, detail) : null;
}

/** Buttons that follow the panel's own, in its last row. The main one comes last. */
export function Actions({ children }: { children: ComponentChildren }) {
  const { actions } = useContext(Slots);
  return actions ? createPortal(children, actions) : null;
}
