import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

interface Props {
  title: string;
  /** It is given a function that closes the dialog, and so returns the focus to where it was. */
  children(close: () => void): ComponentChildren;
  onClose(): void;
}

/** A modal dialog. It is a form, so that its radio buttons have nothing to do with another widget's. */
export function Dialog({ title, children, onClose }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog class="fw-yes-or-no fw-dialog" ref={dialog} aria-label={title} onClose={onClose}>
      <form method="dialog">
        <h2>{title}</h2>
        {children(() => dialog.current?.close())}
      </form>
    </dialog>
  );
}
