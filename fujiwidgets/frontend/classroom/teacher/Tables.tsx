// The Tables tab: dealing the class into games, and following them.

import { useState } from "preact/hooks";
import { useShell } from "../../context";
import { Button } from "../../parts/controls/buttons";
import { Options } from "../../parts/controls/Options";
import { whyNot } from "../../parts/recipes/clashes";
import { GameSettings } from "../../parts/recipes/GameSettings";
import type { TeacherView } from "../../wire";
import type { TabProps } from "./props";
import { classTableWords } from "./words";

const say = classTableWords;

export function Tables({ view, nameOf }: TabProps) {
  const { channel } = useShell();
  const { tables = [], compared = [] } = view;
  const figures = compared[0]?.averages.map(({ label }) => label) ?? [];
  const canRejoin = view.activity !== "play" && tables.some(({ waiting }) => waiting.length);
  return (
    <div class="fw-page">
      {canRejoin && <Button label={say.rejoin} icon="cards" onPress={() => channel.send("rejoin")} />}
      {compared.some(({ finished }) => finished) && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
        <section class="fw-compared" aria-label={say.results} tabIndex={0}>
          <h2>{say.results}</h2>
          <table class="fw-findings">
            <thead>
              <tr>
                {[say.rules, say.finished, ...figures].map((name) => (
                  <th key={name}>{name}</th>
                ))}
              </tr>
            </thead>
            <tbody>
              {compared.map(({ version, finished, averages }) => (
                <tr key={version}>
                  <th scope="row">{version}</th>
                  <td>{finished}</td>
                  {averages.map(({ label, value }) => (
                    <td key={label}>{value ?? "–"}</td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
          <p class="fw-aside">{say.few}</p>
        </section>
      )}
      <ol class="fw-class-tables">
        {tables.map(({ number, version, seated, waiting, winners, moves }) => (
          <li key={number}>
            <h2>{say.table(number)}</h2>
            <p class="fw-fine">
              {[version, say.moves(moves), !waiting.length && say.over].filter(Boolean).join(" · ")}
            </p>
            {seated.map((student, seat) => (
              <p key={seat}>
                <bdi translate={!student}>{student ? nameOf(student) : say.bot}</bdi>{" "}
                {waiting.includes(seat) && <span class="fw-chip">{say.toPlay}</span>}
                {winners.includes(seat) && <span class="fw-chip fw-right">{say.won}</span>}
              </p>
            ))}
            {waiting.length > 0 && view.activity === "play" && (
              <Button label={say.nudge} onPress={() => channel.send("nudge", { table: number })} />
            )}
          </li>
        ))}
      </ol>
      {view.activity !== "play" && <DealForm view={view} />}
    </div>
  );
}

function DealForm({ view: { setups = {}, tables = [] } }: { view: TeacherView }) {
  const { channel, games } = useShell();
  const [game, setGame] = useState(Object.keys(setups)[0] ?? "");
  const [players, setPlayers] = useState("4");
  const [versions, setVersions] = useState<Record<string, string>[]>([{}]);
  const setup = setups[game];
  const plain = (name: string, label: string, choices: string[][]) => ({
    name,
    label,
    choices: choices.map(([value = "", label = value]) => ({ value, label, note: "" })),
  });
  const chooseGame = (_: string, chosen: string) => {
    setGame(chosen);
    setPlayers("4");
    setVersions(versions.map(() => ({})));
  };
  return (
    <div class="fw-sheet fw-setup">
      <Options
        setting={plain(
          "game",
          say.game,
          Object.keys(setups).map((name) => [name, games[name]?.title ?? name]),
        )}
        value={game}
        onChoose={chooseGame}
      />
      {setup && (
        <Options
          setting={{ ...setup.players, label: say.players }}
          value={players}
          whyNot={(count) => whyNot(setup, versions, "players", count)}
          onChoose={(_, count) => setPlayers(count)}
        />
      )}
      <label class="fw-option">
        <input
          type="checkbox"
          checked={versions.length > 1}
          onChange={() =>
            setVersions(versions.length > 1 ? versions.slice(0, 1) : [...versions, { ...versions[0] }])
          }
        />
        {say.compare}
      </label>
      {versions.map((version, place) => (
        <div key={place} class="fw-version">
          <h2>{versions.length === 1 ? say.all : place ? say.second : say.first}</h2>
          <div class="fw-settings">
            {setup && (
              <GameSettings
                key={game}
                game={game}
                options={setup}
                chosen={{ ...version, players }}
                suffix={`/${place}`}
                onChoose={(name, value) =>
                  setVersions(versions.map((old, at) => (at === place ? { ...old, [name]: value } : old)))
                }
              />
            )}
          </div>
        </div>
      ))}
      <div class="fw-actions">
        <p class="fw-aside">{say.note}</p>
        <Button
          label={tables.length ? say.dealAgain : say.deal}
          look="primary"
          onPress={() => channel.send("deal", { game, players: Number(players), versions })}
        />
      </div>
    </div>
  );
}
