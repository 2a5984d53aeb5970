// The lesson editor: a form with its findings, or in its place a board to play on.

import { useEffect } from "preact/hooks";
import type { EditorView } from "../../wire";
import { Moment } from "./Moment";
import { OutboxContext, useNewOutbox } from "./outbox";
import { Preview } from "./Preview";
import { Recording } from "./Recording";
import { Workbench } from "./Workbench";

export function LessonEditor({ view }: { view: EditorView }) {
  const outbox = useNewOutbox(view);
  useWarningOnUnload(view.isEdited || !outbox.isEmpty);
  return (
    <OutboxContext.Provider value={outbox}>
      {view.preview ? (
        <Preview view={view.preview} />
      ) : view.recording ? (
        <Recording view={view} recording={view.recording} />
      ) : view.moment ? (
        <Moment moment={view.moment} />
      ) : (
        <Workbench view={view} />
      )}
    </OutboxContext.Provider>
  );
}

function useWarningOnUnload(isUnsaved: boolean): void {
  useEffect(() => {
    if (!isUnsaved) return;
    const warn = (event: BeforeUnloadEvent) => {
      event.preventDefault();
      // Chrome before 119 asks only if this is set.
      event.returnValue = true;
    };
    addEventListener("beforeunload", warn);
    return () => removeEventListener("beforeunload", warn);
  }, [isUnsaved]);
}
