import { useState } from "preact/hooks";
import { Button, type ButtonProps } from "../../parts/controls/buttons";
import { ConfirmDialog } from "../../parts/controls/ConfirmDialog";
import { teacherWords } from "./words";

interface Props extends ButtonProps {
  really: string;
  note: string;
  /** The label of the dialog's own button. */
  yes: string;
}

/** A button that asks first, for an action that cannot be undone. */
export function Confirmed({ really, note, yes, onPress, ...button }: Props) {
  const [isAsking, setAsking] = useState(false);
  const answer = (isYes: boolean) => {
    setAsking(false);
    if (isYes) onPress();
  };
  return (
    <>
      <Button {...button} onPress={() => setAsking(true)} />
      {isAsking && (
        <ConfirmDialog title={really} note={note} yes={yes} no={teacherWords.cancel} onAnswer={answer} />
      )}
    </>
  );
}
