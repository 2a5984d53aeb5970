// The lab's first page: the learner's designs, the challenges, and questions to start from.

import { useState } from "preact/hooks";
import { useShell } from "../../context";
import { Button, isDoubleClick } from "../../parts/controls/buttons";
import { ConfirmDialog } from "../../parts/controls/ConfirmDialog";
import { Icon, type IconName } from "../../parts/controls/Icon";
import { Header } from "../../parts/frame/Header";
import type { LabView, ShelfEntry } from "../../wire";
import { labWords as say } from "./words";

export function Lab({ view }: { view: LabView }) {
  const { channel, games } = useShell();
  const labs = Object.entries(games).filter(([, { activities }]) => activities.includes("lab"));
  const solved = view.challenges.filter(({ outcome }) => outcome === "met").length;
  return (
    <>
      <Header game={view.game} title={say.title} />
      <div class="fw-shelf">
        <div class="fw-shelf-top">
          <div>
            <h2 tabIndex={-1} data-lead>
              {say.invent}
            </h2>
            <ol>
              {say.steps.map((step) => (
                <li key={step}>{step}</li>
              ))}
            </ol>
          </div>
          {!view.isFromPython && (
            <fieldset class="fw-pills" aria-label={say.game}>
              {labs.map(([game, { title }]) => (
                <button
                  key={game}
                  type="button"
                  aria-pressed={game === view.game}
                  onClick={() => channel.send("game", { game })}
                >
                  {title}
                </button>
              ))}
            </fieldset>
          )}
          <Button
            label={say.newDesign}
            icon="plus"
            look="primary"
            onPress={() => channel.send("new_design")}
          />
        </div>
        {view.isFromPython && <p class="fw-not-kept">{say.notKept}</p>}
        {view.designs.length > 0 && <Designs designs={view.designs} />}
        {view.challenges.length > 0 && (
          <section>
            <h3>
              {say.challenges}{" "}
              <small class="fw-shelf-count">{say.solved(solved, view.challenges.length)}</small>
            </h3>
            <ol class="fw-shelf-cards">
              {view.challenges.map((entry) => (
                <li key={entry.key}>
                  <Entry entry={entry} icon="target" />
                </li>
              ))}
            </ol>
          </section>
        )}
        {view.questions.length > 0 && (
          <section>
            <h3>{say.questions}</h3>
            <ol class="fw-shelf-cards">
              {view.questions.map((entry) => (
                <li key={entry.key}>
                  <Entry entry={{ ...entry, name: entry.text, text: "" }} icon="flask" />
                </li>
              ))}
            </ol>
          </section>
        )}
        <PasteLink />
      </div>
    </>
  );
}

function Designs({ designs }: { designs: ShelfEntry[] }) {
  const { channel } = useShell();
  const [doomed, setDoomed] = useState<ShelfEntry | null>(null);
  return (
    <section>
      <h3>{say.mine}</h3>
      <ol class="fw-shelf-cards fw-my-designs">
        {designs.map((entry) => (
          <li key={entry.key}>
            <Entry entry={entry} icon="pencil" />
            <div class="fw-shelf-tools">
              <Button label={say.remove(entry.name)} icon="cross" bare onPress={() => setDoomed(entry)} />
              <Button
                label={say.copy(entry.name)}
                icon="copy"
                bare
                onPress={() => channel.send("copy_design", { design: entry.key })}
              />
            </div>
          </li>
        ))}
      </ol>
      {doomed && (
        <ConfirmDialog
          title={say.reallyRemove(doomed.name)}
          note={say.removeNote}
          yes={say.yesRemove}
          no={say.noRemove}
          onAnswer={(isYes) => {
            if (isYes) channel.send("delete_design", { design: doomed.key });
            setDoomed(null);
          }}
        />
      )}
    </section>
  );
}

function Entry({ entry, icon }: { entry: ShelfEntry; icon: IconName }) {
  const { channel } = useShell();
  const isMet = entry.outcome === "met";
  return (
    <button
      type="button"
      class="fw-shelf-entry"
      data-outcome={entry.outcome}
      onClick={(event) => !isDoubleClick(event) && channel.send("open_design", { design: entry.key })}
    >
      <span class="fw-shelf-icon">
        <Icon name={isMet ? "check" : icon} />
      </span>
      <span>
        <b>{entry.name}</b>
        {entry.text && <span class="fw-shelf-text">{entry.text}</span>}
        {entry.result && <small>{entry.result}</small>}
      </span>
    </button>
  );
}

/** A link opens only the site that it was made on. Pasting it brings a design to any other, or to a notebook. */
function PasteLink() {
  const { channel } = useShell();
  const [link, setLink] = useState("");
  const open = (event?: Event) => {
    event?.preventDefault();
    if (link.trim()) channel.send("paste_link", { link });
  };
  return (
    <form class="fw-paste" onSubmit={open}>
      <label>
        <b>{say.paste}</b>
        <input
          type="text"
          autoComplete="off"
          placeholder={say.pasteHere}
          value={link}
          onInput={(event) => setLink(event.currentTarget.value)}
        />
      </label>
      <Button label={say.open} off={!link.trim()} onPress={open} />
    </form>
  );
}
