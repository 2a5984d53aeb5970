// The editor's main page: the steps, the chosen one's form, and what the engine finds.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../../parts/controls/buttons";
import { Icon } from "../../parts/controls/Icon";
import { Header } from "../../parts/frame/Header";
import type { Action, EditorView, LocatedRemark } from "../../wire";
import { Findings } from "./Findings";
import { Form } from "./Form";
import { Outline } from "./Outline";
import { useOutbox } from "./outbox";
import { LeaveDialog, SaveDialog } from "./SaveDialogs";
import { StartDialog } from "./StartDialog";
import { editorWords as say, when } from "./words";

export function Workbench({ view }: { view: EditorView }) {
  const { send, isEmpty } = useOutbox();
  const root = useRef<HTMLDivElement>(null);
  const [leavingBy, setLeavingBy] = useState<Action | null>(null);
  const [wantsGame, setWantsGame] = useState(false);
  const show = useFieldInView(root, view);
  const isUnsaved = view.isEdited || !isEmpty;
  const leave = (...action: Action) => (view.isEdited ? setLeavingBy(action) : send(...action));
  const browse = (forGame: boolean) => {
    setWantsGame(forGame);
    send("browse");
  };
  return (
    <div class="fw-editor" ref={root}>
      <Header
        title={view.title || say.untitled}
        leave={
          view.canLeave
            ? {
                label: say.back,
                onPress: () => (isUnsaved ? setLeavingBy(["leave_editor"]) : send("leave_editor")),
              }
            : undefined
        }
        menu={
          <>
            <Button
              label={say.undo}
              icon="undo"
              bare
              rapid
              off={!view.canUndo}
              onPress={() => send("undo_edit")}
            />
            <Button
              label={say.redo}
              icon="redo"
              bare
              rapid
              off={!view.canRedo}
              onPress={() => send("redo_edit")}
            />
            <Button label={say.open} icon="folder" shrinks onPress={() => browse(false)} />
            <Button label={say.save} look="primary" onPress={() => send("save_lesson", {})} />
          </>
        }
      >
        <Status view={view} />
      </Header>
      <Notices view={view} leave={leave} />
      <div class="fw-desk">
        <Outline view={view} onFromGame={() => browse(true)} />
        <Form key={view.selected} view={view} />
        <Findings view={view} onShow={show} onBrowse={() => browse(false)} />
      </div>
      {view.starts && (
        <StartDialog starts={view.starts} onlyGames={wantsGame} canCopy={view.isOnDisk} leave={leave} />
      )}
      {view.question && <SaveDialog key={view.question} question={view.question} />}
      {leavingBy && (
        <LeaveDialog canKeep={view.isKept} action={leavingBy} onClose={() => setLeavingBy(null)} />
      )}
    </div>
  );
}

function Status({ view: { isEdited, isOnDisk, file } }: { view: EditorView }) {
  const isSaved = isOnDisk && !isEdited;
  return (
    <p class="fw-save-status" role="status" data-saved={isSaved || undefined}>
      {isSaved && <Icon name="check" />}
      {isSaved ? say.saved(file ?? "") : isOnDisk ? say.unsaved : say.neverSaved}
    </p>
  );
}

function Notices({ view, leave }: { view: EditorView; leave(...action: Action): void }) {
  const { send } = useOutbox();
  const [kept] = view.kept;
  return (
    <>
      {view.hasChangedOnDisk && (
        <div class="fw-editor-notice" role="status">
          <p>{say.changedOnDisk}</p>
          <Button label={say.takeTheirs} onPress={() => leave("take_disk_version")} />
        </div>
      )}
      {kept && !view.isEdited && (
        <div class="fw-editor-notice" role="status">
          <p>{say.kept(kept.title, when(kept.time))}</p>
          <Button label={say.restore} onPress={() => send("start_from", { kind: "kept", name: kept.key })} />
          <Button label={say.forget} look="quiet" onPress={() => send("forget_kept", { work: kept.key })} />
        </div>
      )}
    </>
  );
}

/** Returns a function that opens a remark's step, and then brings its field into view. */
function useFieldInView(root: { current: HTMLElement | null }, view: EditorView) {
  const { send } = useOutbox();
  const [wanted, want] = useState<LocatedRemark | null>(null);
  useLayoutEffect(() => {
    if (wanted?.step !== view.selected) return;
    const fields = [...(root.current?.querySelectorAll<HTMLElement>("[data-field]") ?? [])];
    const field = fields.find(({ dataset }) => dataset.field === wanted.field);
    field?.closest("details")?.setAttribute("open", "");
    field
      ?.querySelector<HTMLElement>("[aria-invalid=true], input, textarea, select, button")
      ?.focus({ preventScroll: true });
    field?.scrollIntoView({ block: "center" });
    want(null);
  }, [wanted, view.selected]);
  return (remark: LocatedRemark) => {
    send("select_step", { step: remark.step });
    want(remark);
  };
}
