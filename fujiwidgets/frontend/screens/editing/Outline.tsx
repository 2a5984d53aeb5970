// The list of steps, and the way to add one.

import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Button, isDoubleClick } from "../../parts/controls/buttons";
import { Dialog } from "../../parts/controls/Dialog";
import { Icon, type IconName } from "../../parts/controls/Icon";
import type { EditorView, StepKind } from "../../wire";
import { useOutbox } from "./outbox";
import { editorWords, kindWords, outlineWords as say } from "./words";

export const kindTitle = (kind: StepKind | null) => (kind ? kindWords[kind].title : say.unknownKind);

export function Outline({ view, onFromGame }: { view: EditorView; onFromGame(): void }) {
  const { send } = useOutbox();
  const [isAdding, setAdding] = useState(false);
  const list = useRef<HTMLOListElement>(null);
  const place = view.outline.findIndex(({ key }) => key === view.selected);
  useEffect(() => {
    const [within, current] = [list.current, list.current?.querySelector<HTMLElement>("[aria-current]")];
    if (!within || !current) return;
    // Unlike scrollIntoView, this leaves the notebook around the widget where it is.
    within.scrollTo(
      current.offsetLeft - (within.clientWidth - current.offsetWidth) / 2,
      current.offsetTop - (within.clientHeight - current.offsetHeight) / 2,
    );
  }, [view.selected, place]);

  const entry = (step: string, icon: IconName, title: string, note: ComponentChildren, problems: number) => (
    <li key={step}>
      <button
        type="button"
        aria-current={step === view.selected || undefined}
        onClick={() => send("select_step", { step })}
      >
        <Icon name={icon} />
        <b>{title}</b>
        {problems > 0 && (
          <span class="fw-problem-count" role="img" aria-label={say.problems(problems)}>
            {problems}
          </span>
        )}
        <small>{note}</small>
      </button>
    </li>
  );
  const own = view.remarks.filter(({ step, severity }) => !step && severity !== "tip");
  return (
    <nav class="fw-outline" aria-label={say.label}>
      <ol ref={list}>
        {entry("", "book", say.lesson, say.lessonNote, own.length)}
        {view.outline.map(({ key, kind, say: words, problems }, at) =>
          entry(
            key,
            kind ? kindWords[kind].icon : "cross",
            say.step(at + 1, kindTitle(kind)),
            words.trim() || say.noWords,
            problems,
          ),
        )}
      </ol>
      <Button label={say.add} icon="plus" shrinks off={!view.kinds.length} onPress={() => setAdding(true)} />
      {isAdding && (
        <Dialog title={say.add} onClose={() => setAdding(false)}>
          {(close) => {
            const andClose = (act: () => void) => () => {
              close();
              act();
            };
            return (
              <>
                <div class="fw-kinds">
                  <KindTiles
                    kinds={view.kinds}
                    onPick={(kind) => andClose(() => send("add_step", { kind }))()}
                  />
                  <Tile
                    icon="history"
                    title={say.fromGame}
                    note={say.fromGameNote}
                    onPress={andClose(onFromGame)}
                  />
                </div>
                <div class="fw-actions">
                  <Button label={editorWords.cancel} onPress={close} />
                </div>
              </>
            );
          }}
        </Dialog>
      )}
    </nav>
  );
}

export function KindTiles({ kinds, onPick }: { kinds: StepKind[]; onPick(kind: StepKind): void }) {
  const offered = (Object.keys(kindWords) as StepKind[]).filter((kind) => kinds.includes(kind));
  return offered.map((kind) => <Tile key={kind} {...kindWords[kind]} onPress={() => onPick(kind)} />);
}

function Tile({
  icon,
  title,
  note,
  onPress,
}: {
  icon: IconName;
  title: string;
  note: string;
  onPress(): void;
}) {
  return (
    <button type="button" onClick={(event) => isDoubleClick(event) || onPress()}>
      <Icon name={icon} />
      <b>{title}</b> <small>{note}</small>
    </button>
  );
}
