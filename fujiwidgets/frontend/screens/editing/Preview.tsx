// A step as a learner meets it, drawn by the course's own screens.

import { ShellContext, useShell } from "../../context";
import { Button } from "../../parts/controls/buttons";
import type { EditorView } from "../../wire";
import { Screen } from "..";
import { useOutbox } from "./outbox";
import { boardWords as say } from "./words";

export function Preview({ view }: { view: NonNullable<EditorView["preview"]> }) {
  const { send, isEmpty } = useOutbox();
  // A long job, such as an experiment, must pause to let the editor's own actions through.
  const shell = { ...useShell(), inCourse: false, canSave: false, paused: !isEmpty };
  return (
    <ShellContext.Provider value={shell}>
      <div class="fw-editor-notice fw-preview-bar">
        <Button label={say.toEditing} icon="pencil" onPress={() => send("back_to_form")} />
        <p>{say.preview}</p>
      </div>
      <Screen view={view} />
    </ShellContext.Provider>
  );
}
