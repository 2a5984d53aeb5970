import { useState } from "preact/hooks";
import { Button } from "../../parts/controls/buttons";
import { teacherWords } from "./words";

/** A button that must be pressed twice, for an action that cannot be undone. */
export function ConfirmButton({
  label,
  really,
  onPress,
}: {
  label: string;
  really: string;
  onPress(): void;
}) {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Button
        label={asking ? really : label}
        look={asking ? "primary" : "plain"}
        onPress={asking ? onPress : () => setAsking(true)}
      />
      {asking && <Button label={teacherWords.cancel} onPress={() => setAsking(false)} />}
    </>
  );
}
