import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useShell } from "../../context";
import { Button } from "../../parts/controls/buttons";
import { words } from "../../words";

interface Props {
  title: string;
  /** Set for a title that is somebody's name. */
  isName?: boolean;
  isWide?: boolean;
  onClose(): void;
  children: ComponentChildren;
}

/** A modal panel over the teacher's screen. It repeats any notice, since the page's own is behind it. */
export function Overlay({ title, isName, isWide, onClose, children }: Props) {
  const { channel } = useShell();
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog
      class="fw-overlay"
      ref={dialog}
      aria-label={title}
      data-wide={isWide || undefined}
      onClose={(event) => event.target === dialog.current && onClose()}
    >
      <header>
        <h2 translate={!isName}>{title}</h2>
        <Button label={words.close} icon="cross" bare onPress={() => dialog.current?.close()} />
      </header>
      {channel.state.notice && (
        <p class="fw-banner" role="alert">
          {channel.state.notice}
        </p>
      )}
      {children}
    </dialog>
  );
}
