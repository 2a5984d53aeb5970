// The lab: change one rule, guess the effect, and have bots play both versions.

import { useState } from "preact/hooks";
import { useShell } from "../../context";
import { Button } from "../../parts/controls/buttons";
import { Icon } from "../../parts/controls/Icon";
import { Options } from "../../parts/controls/Options";
import { Header } from "../../parts/frame/Header";
import { useLongJob } from "../../parts/hooks/longJob";
import type { LabProgress, LabView } from "../../wire";
import { words } from "../../words";
import { botSetting } from "../play/Setup";
import { LabFindings } from "./LabFindings";
import { labWords } from "./words";

const say = labWords;
const GUESSES = { higher: "up", same: "level", lower: "down" } as const;

export function Lab({ view }: { view: LabView }) {
  return (
    <>
      <Header game={view.game} title={say.title} />
      {view.run?.running ? (
        <Running view={view} run={view.run} />
      ) : view.run && view.found ? (
        <LabFindings view={view} run={view.run} found={view.found} />
      ) : (
        <Plan key={view.game} view={view} />
      )}
    </>
  );
}

function Plan({ view }: { view: LabView }) {
  const { channel, games } = useShell();
  const [chosen, setChosen] = useState<Record<string, string>>({
    change: "0",
    bots: view.bots[0] ?? "",
    games: `${view.sizes[1]}`,
  });
  const choose = (name: string, value: string) =>
    setChosen({ ...chosen, ...(name === "change" && { guess: "" }), [name]: value });
  const run = () =>
    channel.send("run", {
      change: Number(chosen.change),
      guess: chosen.guess as LabProgress["guess"],
      bots: chosen.bots ?? "",
      games: Number(chosen.games),
    });
  const labs = Object.entries(games).filter(([, { activities }]) => activities.includes("lab"));
  const plain = (values: [value: string, label: string, note?: string][]) =>
    values.map(([value, label, note = ""]) => ({ value, label, note }));
  const changes = plain(
    view.changes.map(({ question, labels }, place) => [`${place}`, question, say.versus(labels)]),
  );
  return (
    <div class="fw-sheet fw-setup fw-plan">
      <Options
        setting={{
          name: "game",
          label: say.game,
          choices: plain(labs.map(([name, { title }]) => [name, title])),
        }}
        value={view.game}
        onChoose={(_, game) => channel.send("game", { game })}
      />
      <div class="fw-changes">
        <Options
          setting={{ name: "change", label: say.change, choices: changes }}
          value={chosen.change}
          onChoose={choose}
        />
      </div>
      <fieldset>
        <legend>{say.guess}</legend>
        <div class="fw-hunch">
          <p>{view.changes[Number(chosen.change)]?.watch}:</p>
          {Object.entries(GUESSES).map(([guess, icon]) => (
            <button
              key={guess}
              type="button"
              aria-pressed={chosen.guess === guess}
              onClick={() => choose("guess", guess)}
            >
              <Icon name={icon} />
              {say.guesses[guess as keyof typeof GUESSES]}
            </button>
          ))}
        </div>
      </fieldset>
      <div class="fw-settings">
        <Options
          setting={{
            name: "games",
            label: say.games,
            choices: plain(view.sizes.map((size) => [`${size}`, say.number(size)])),
          }}
          value={chosen.games}
          onChoose={choose}
        />
        <Options setting={botSetting(view.bots)} value={chosen.bots} onChoose={choose} />
      </div>
      <div class="fw-actions">
        {!chosen.guess && <p class="fw-aside">{say.guessFirst}</p>}
        <Button label={say.run} icon="flask" look="primary" off={!chosen.guess} onPress={run} />
      </div>
    </div>
  );
}

function Running({ view, run }: { view: LabView; run: LabProgress }) {
  const send = useLongJob(view, "work");
  return (
    <div class="fw-sheet fw-centred fw-running">
      <h2 tabIndex={-1} data-lead>
        {view.changes[run.change]?.question}
      </h2>
      <progress aria-label={say.playing} max={run.games} value={run.done} />
      <p>
        {say.playing} {say.progress(run.done, run.games)}
      </p>
      <Button label={words.stop} icon="pause" onPress={() => send("stop")} />
    </div>
  );
}
