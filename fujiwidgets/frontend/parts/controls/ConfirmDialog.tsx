import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "./buttons";

interface Props {
  title: string;
  note: string;
  yes: string;
  no: string;
  onAnswer(isYes: boolean): void;
}

/** A yes-or-no dialog for an action that cannot be undone. Escape answers no. */
export function ConfirmDialog({ title, note, yes, no, onAnswer }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const answer = (value: string) => () => dialog.current?.close(value);
  return (
    <dialog
      class="fw-yes-or-no"
      ref={dialog}
      aria-label={title}
      onClose={(event) => onAnswer(event.currentTarget.returnValue === "yes")}
    >
      <h2>{title}</h2>
      <p>{note}</p>
      <div class="fw-actions">
        <Button label={no} onPress={answer("no")} />
        <Button label={yes} look="primary" onPress={answer("yes")} />
      </div>
    </dialog>
  );
}
