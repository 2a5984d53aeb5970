// The foot of the front page: where progress is kept, saving it under a nickname, and opening a file.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useShell } from "../../context";
import { Button, OpenButton } from "../../parts/controls/buttons";
import { ConfirmDialog } from "../../parts/controls/ConfirmDialog";
import { Icon } from "../../parts/controls/Icon";
import { scrollIntoView } from "../../parts/hooks/scroll";
import type { HomeView, ProgressTransferView } from "../../wire";
import { homeWords, progressWords } from "./words";

const say = progressWords;

/** Reminds a learner outside a class to save, since the browser may clear their only copy. */
export function SaveReminder() {
  const { channel } = useShell();
  return (
    <span>
      <span>{say.atRisk}</span>{" "}
      <button type="button" class="fw-link" onClick={() => channel.send("save_progress")}>
        {say.saveAsFile}
      </button>
    </span>
  );
}

export function ProgressTransfer({ view: { transfer, student, begun } }: { view: HomeView }) {
  const [isOpen, setOpen] = useState(false);
  // What came of a file must be seen, even if this was closed while the file was on its way.
  useLayoutEffect(() => {
    if (transfer?.opened || typeof transfer?.inDoubt === "string") setOpen(true);
  }, [transfer?.opened, transfer?.inDoubt]);
  return (
    <div class="fw-foot">
      <div>
        <p>{student ? say.inClass : begun ? say.atRisk : say.stays}</p>
        {(!begun || isOpen) && <p>{homeWords.footer}</p>}
      </div>
      {transfer && (
        <button type="button" class="fw-button" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          <Icon name="pack" />
          {say.title}
        </button>
      )}
      {transfer && <Transfer transfer={transfer} isOpen={isOpen} />}
    </div>
  );
}

function Transfer({ transfer, isOpen }: { transfer: ProgressTransferView; isOpen: boolean }) {
  const { channel } = useShell();
  const [typed, setTyped] = useState<string | null>(null);
  const root = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => scrollIntoView(isOpen ? root.current : null), [isOpen, transfer.opened]);
  const name = typed ?? transfer.name;
  return (
    <div class="fw-tile fw-travel" ref={root} hidden={!isOpen}>
      <p>{say.note}</p>
      <div class="fw-actions">
        <NicknameField name={name} onType={setTyped} />
        <Button label={say.save} icon="save" onPress={() => channel.send("save", { name })} />
        <OpenButton label={say.open} icon="up" look="plain" />
      </div>
      <b role="status">{transfer.opened}</b>
      {transfer.canTakeOut && (
        <Button label={say.takeOut} icon="undo" look="quiet" onPress={() => channel.send("take_out")} />
      )}
      {isOpen && transfer.inDoubt !== null && (
        <ConfirmDialog
          title={say.whose(transfer.inDoubt)}
          note={say.whoseNote}
          yes={say.mine}
          no={say.notMine}
          onAnswer={(mine) => channel.send("whose", { mine })}
        />
      )}
    </div>
  );
}

export function NicknameField({ name, onType }: { name: string; onType(name: string): void }) {
  return (
    <label class="fw-seed">
      {say.name}
      <input
        type="text"
        autoComplete="off"
        value={name}
        onInput={(event) => onType(event.currentTarget.value)}
      />
    </label>
  );
}
