// Saving progress as a file, and opening one.

import { useState } from "preact/hooks";
import { useShell } from "../../context";
import { Button, OpenButton } from "../../parts/controls/buttons";
import { ConfirmDialog } from "../../parts/controls/ConfirmDialog";
import { Icon } from "../../parts/controls/Icon";
import type { HomeView } from "../../wire";
import { progressWords } from "./words";

const say = progressWords;

/** Reminds a learner outside a class to save, since the browser may clear their only copy. */
export function SaveReminder() {
  const { channel } = useShell();
  return (
    <span>
      {say.atRisk}{" "}
      <button type="button" class="fw-link" onClick={() => channel.send("save_progress")}>
        {say.saveNow}
      </button>
    </span>
  );
}

export function ProgressTransfer({ view: { transfer } }: { view: HomeView }) {
  const { channel } = useShell();
  const [typed, setTyped] = useState<string | null>(null);
  if (!transfer) return null;
  const name = typed ?? transfer.name;
  return (
    <div class="fw-section">
      <div class="fw-tile fw-travel">
        <Icon name="pack" />
        <div>
          <h2>{say.title}</h2>
          <p>{say.note}</p>
        </div>
        <div class="fw-actions">
          <label class="fw-seed">
            {say.name}
            <input
              type="text"
              autoComplete="off"
              value={name}
              onInput={(event) => setTyped(event.currentTarget.value)}
            />
          </label>
          <Button label={say.save} icon="down" onPress={() => channel.send("save", { name })} />
          <OpenButton label={say.open} icon="up" look="plain" />
        </div>
        <b role="status">{transfer.opened}</b>
        {transfer.canTakeOut && (
          <div class="fw-actions">
            <Button label={say.takeOut} icon="undo" look="quiet" onPress={() => channel.send("take_out")} />
          </div>
        )}
        {transfer.inDoubt !== null && (
          <ConfirmDialog
            title={say.whose(transfer.inDoubt)}
            note={say.whoseNote}
            yes={say.mine}
            no={say.notMine}
            onAnswer={(mine) => channel.send("whose", { mine })}
          />
        )}
      </div>
    </div>
  );
}
