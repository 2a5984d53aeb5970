// All that a lesson or a step can start from.

import { useState } from "preact/hooks";
import { Button, OpenButton } from "../../parts/controls/buttons";
import { Dialog } from "../../parts/controls/Dialog";
import type { Send } from "../../parts/hooks/longJob";
import type { StartingPoints } from "../../wire";
import { useOutbox } from "./outbox";
import { startWords as say, when } from "./words";

interface StartProps {
  starts: StartingPoints;
  onlyGames: boolean;
  canCopy: boolean;
  /** Sends an action that replaces the lesson, after any warning. */
  leave: Send;
}

export function StartDialog(props: StartProps) {
  const { send } = useOutbox();
  const { onlyGames, starts } = props;
  return (
    <Dialog title={onlyGames ? say.gameTitle : say.title} onClose={() => send("close_dialog")}>
      {(close) => (
        <>
          <div class="fw-starts">
            {!onlyGames && <Lessons {...props} />}
            <Games />
          </div>
          <div class="fw-actions">
            <Button label={say.close} onPress={close} />
            {props.canCopy && !onlyGames && (
              <Button label={say.saveCopy} icon="copy" onPress={() => send("save_lesson", { how: "copy" })} />
            )}
            <p class="fw-start-problem" role="alert">
              {starts.problem}
            </p>
          </div>
        </>
      )}
    </Dialog>
  );
}

function Lessons({ starts: { files, kept, shipped, units }, leave }: StartProps) {
  const [address, setAddress] = useState("");
  return (
    <>
      <fieldset class="fw-field">
        <legend>{say.yours}</legend>
        <div class="fw-buttons">
          <Button label={say.blank} icon="plus" onPress={() => leave("start_from", { kind: "blank" })} />
          {Object.entries(files).map(([name, title]) => (
            <Button
              key={name}
              label={say.titled(title, name)}
              icon="pencil"
              onPress={() => leave("start_from", { kind: "file", name })}
            />
          ))}
        </div>
      </fieldset>
      {kept.length > 0 && (
        <fieldset class="fw-field">
          <legend>{say.kept}</legend>
          <div class="fw-buttons">
            {kept.map(({ key, title, time }) => (
              <Button
                key={key}
                label={say.keptAt(title, when(time))}
                icon="history"
                onPress={() => leave("start_from", { kind: "kept", name: key })}
              />
            ))}
          </div>
        </fieldset>
      )}
      <fieldset class="fw-field">
        <legend>{say.shipped}</legend>
        <div class="fw-entry">
          <select
            aria-label={say.shipped}
            value={address}
            onChange={(event) => setAddress(event.currentTarget.value)}
          >
            <option value="">{say.choose}</option>
            {Object.entries(units).map(([unit, label]) => (
              <optgroup key={unit} label={label}>
                {shipped
                  .filter((lesson) => lesson.unit === unit)
                  .map((lesson) => (
                    <option key={lesson.address} value={lesson.address}>
                      {lesson.title}
                    </option>
                  ))}
              </optgroup>
            ))}
          </select>
          <Button
            label={say.copy}
            icon="copy"
            off={!address}
            onPress={() => leave("start_from", { kind: "shipped", name: address })}
          />
        </div>
      </fieldset>
    </>
  );
}

function Games() {
  const { send } = useOutbox();
  const [link, setLink] = useState("");
  const open = () => link.trim() && send("start_from", { kind: "link", name: link });
  const openOnEnter = (event: KeyboardEvent) => {
    if (event.key !== "Enter") return;
    // Otherwise the dialog's form would close it.
    event.preventDefault();
    open();
  };
  return (
    <fieldset class="fw-field">
      <legend>{say.gameTitle}</legend>
      <div class="fw-entry">
        <input
          type="text"
          autoComplete="off"
          aria-label={say.link}
          placeholder={say.link}
          value={link}
          onInput={(event) => setLink(event.currentTarget.value)}
          onKeyDown={openOnEnter}
        />
        <Button label={say.openLink} off={!link.trim()} onPress={open} />
      </div>
      <div class="fw-buttons">
        <OpenButton label={say.file} icon="folder" onFile={(file) => send("open_game", file)} />
      </div>
    </fieldset>
  );
}
