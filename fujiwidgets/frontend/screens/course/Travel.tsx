// Saving progress as a file, and opening one.

import { useState } from "preact/hooks";
import { useShell } from "../../context";
import { Button, OpenButton } from "../../parts/controls/controls";
import { Icon } from "../../parts/controls/Icon";
import { YesOrNo } from "../../parts/controls/YesOrNo";
import type { HomeView } from "../../views";
import { progressWords } from "./words";

const say = progressWords;

/** For a learner outside a class, whose only copy is in a browser that may clear it. */
export function SaveReminder() {
  const { link } = useShell();
  return (
    <span>
      {say.atRisk}{" "}
      <button type="button" class="fw-link" onClick={() => link.send("save_progress")}>
        {say.saveNow}
      </button>
    </span>
  );
}

export function Travel({ view: { travel } }: { view: HomeView }) {
  const { link } = useShell();
  const [typed, setTyped] = useState<string | null>(null);
  if (!travel) return null;
  const name = typed ?? travel.name;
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
              maxLength={travel.longest}
              value={name}
              onInput={(event) => setTyped(event.currentTarget.value)}
            />
          </label>
          <Button label={say.save} icon="down" onPress={() => link.send("save", { name })} />
          <OpenButton label={say.open} icon="up" look="plain" />
        </div>
        <b role="status">{travel.opened}</b>
        {travel.canTakeOut && (
          <div class="fw-actions">
            <Button label={say.takeOut} icon="undo" look="quiet" onPress={() => link.send("take_out")} />
          </div>
        )}
        {travel.inDoubt !== null && (
          <YesOrNo
            title={say.whose(travel.inDoubt)}
            note={say.whoseNote}
            yes={say.mine}
            no={say.notMine}
            onAnswer={(mine) => link.send("whose", { mine })}
          />
        )}
      </div>
    </div>
  );
}
