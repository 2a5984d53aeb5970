// What the studio asks in a dialog: the table, a well-known rule, the guess, and how to share.

import { useState } from "preact/hooks";
import { useShell } from "../../context";
import { linkTo } from "../../host/address";
import { Button, isDoubleClick } from "../../parts/controls/buttons";
import { Dialog } from "../../parts/controls/Dialog";
import { Icon } from "../../parts/controls/Icon";
import { Options } from "../../parts/controls/Options";
import type { Send } from "../../parts/hooks/longJob";
import type { StudioView } from "../../wire";
import { Copyable } from "../table/Share";
import { studioWords as say } from "./words";

const GUESSES = [
  ["higher", "up"],
  ["same", "level"],
  ["lower", "down"],
] as const;

interface Props {
  view: StudioView;
  send: Send;
  onClose(): void;
}

export function TableDialog({ view, send, onClose }: Props) {
  const [chosen, setChosen] = useState(view.chosen);
  const choose = (setting: string, value: string) => {
    setChosen({ ...chosen, [setting]: value });
    send("set_table", { setting, value });
  };
  return (
    <Dialog title={say.tableTitle} onClose={onClose}>
      {(close) => (
        <div class="fw-setup fw-table-settings">
          {view.settings.map((setting) => (
            <Options key={setting.name} setting={setting} value={chosen[setting.name]} onChoose={choose} />
          ))}
          <div class="fw-actions">
            {view.problem && <p class="fw-note fw-wrong">{view.problem}</p>}
            <Button label={say.done} look="primary" onPress={close} />
          </div>
        </div>
      )}
    </Dialog>
  );
}

export function KnownRulesDialog({ view, send, onClose }: Props) {
  return (
    <Dialog title={say.knownTitle} onClose={onClose}>
      {(close) => (
        <>
          <div class="fw-known-rules">
            {view.wellKnown.map(({ value, label, note }) => (
              <button
                key={value}
                type="button"
                onClick={(event) => {
                  if (isDoubleClick(event)) return;
                  send("add_rule", { rule: value });
                  close();
                }}
              >
                <b>{label}</b>
                <small>{note}</small>
              </button>
            ))}
          </div>
          <div class="fw-actions">
            <Button label={say.close} onPress={close} />
          </div>
        </>
      )}
    </Dialog>
  );
}

export function GuessDialog({ view, send, onClose }: Props) {
  const [measure, setMeasure] = useState(view.watched);
  const asked = view.guessable.find(({ value }) => value === measure);
  return (
    <Dialog title={say.guessTitle} onClose={onClose}>
      {(close) => (
        <>
          <fieldset class="fw-pills" aria-label={say.guessAbout}>
            {view.guessable.map(({ value, label }) => (
              <button
                key={value}
                type="button"
                aria-pressed={value === measure}
                onClick={() => setMeasure(value)}
              >
                {label}
              </button>
            ))}
          </fieldset>
          <div class="fw-hunch">
            <p>
              <small>{say.guessAsk(view.name, view.rivalName)}</small>
              {asked?.note}
            </p>
            {GUESSES.map(([direction, icon]) => (
              <button
                key={direction}
                type="button"
                onClick={(event) => {
                  if (isDoubleClick(event)) return;
                  send("test", { measure, direction });
                  close();
                }}
              >
                <Icon name={icon} />
                {say.guesses[direction]}
              </button>
            ))}
          </div>
          <div class="fw-actions">
            <Button label={say.notNow} onPress={close} />
          </div>
        </>
      )}
    </Dialog>
  );
}

export function ShareDialog({ view, onClose }: Props) {
  // A notebook has no address that would open the design, so there it is a code to paste.
  const { ownsAddress } = useShell().channel;
  return (
    <Dialog title={say.shareTitle} onClose={onClose}>
      {(close) => (
        <>
          <div class="fw-note fw-hint fw-share">
            {view.link ? (
              <>
                <Copyable
                  what={ownsAddress ? say.link : say.code}
                  text={ownsAddress ? linkTo(view.link) : view.link}
                />
                <small>
                  {ownsAddress ? say.linkNote : say.codeNote} {view.leftOut}
                </small>
              </>
            ) : (
              <p>{view.leftOut}</p>
            )}
          </div>
          {view.code && (
            <details class="fw-in-python" open={!view.link}>
              <summary>{say.python}</summary>
              <pre translate={false}>{view.code}</pre>
            </details>
          )}
          <div class="fw-actions">
            <Button label={say.done} look="primary" onPress={close} />
          </div>
        </>
      )}
    </Dialog>
  );
}
