// The questions that come before work could be lost: the teacher's own, or what is in the file.

import { Button } from "../../parts/controls/buttons";
import { Dialog } from "../../parts/controls/Dialog";
import type { Action, SaveQuestion } from "../../wire";
import { useOutbox } from "./outbox";
import { saveWords as say } from "./words";

export function SaveDialog({ question }: { question: SaveQuestion }) {
  const { send } = useOutbox();
  const [title, note] = say.questions[question];
  const how = question === "unfinished" ? "anyway" : "copy";
  return (
    <Dialog title={title} onClose={() => send("close_dialog")}>
      {(close) => (
        <>
          <p>{note}</p>
          <div class="fw-actions">
            <Button label={say.goOn} onPress={close} />
            {question === "changed" && (
              <Button label={say.takeTheirs} onPress={() => send("take_disk_version")} />
            )}
            {question === "answers" ? (
              <>
                <Button label={say.afresh} onPress={() => send("settle_answers", { keep: false })} />
                <Button
                  label={say.keepAnswers}
                  look="primary"
                  onPress={() => send("settle_answers", { keep: true })}
                />
              </>
            ) : (
              <Button label={say[how]} look="primary" onPress={() => send("save_lesson", { how })} />
            )}
          </div>
        </>
      )}
    </Dialog>
  );
}

/** `action` is what would leave the unsaved work behind. */
export function LeaveDialog({
  canKeep,
  action,
  onClose,
}: {
  canKeep: boolean;
  action: Action;
  onClose(): void;
}) {
  const { send } = useOutbox();
  return (
    <Dialog title={say.leaving} onClose={onClose}>
      {(close) => {
        const leave = (discards: boolean) => () => {
          close();
          if (discards) send("discard_edits");
          send(...action);
        };
        return (
          <>
            <p>{canKeep ? say.leavingKept : say.leavingLost}</p>
            <div class="fw-actions">
              <Button label={say.goOn} onPress={close} />
              <Button label={say.discard} onPress={leave(true)} />
              {canKeep && <Button label={say.keep} look="primary" onPress={leave(false)} />}
            </div>
          </>
        );
      }}
    </Dialog>
  );
}
