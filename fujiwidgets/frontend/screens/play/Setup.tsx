import { useState } from "preact/hooks";
import { useShell } from "../../context";
import { Button, OpenButton } from "../../parts/controls/buttons";
import { Icon } from "../../parts/controls/Icon";
import { Options } from "../../parts/controls/Options";
import { Header } from "../../parts/frame/Header";
import { GameSettings } from "../../parts/recipes/GameSettings";
import type { Setting, SetupView } from "../../wire";
import { words } from "../../words";
import { setupWords } from "./words";

const say = setupWords;

export const botSetting = (bots: string[]): Setting => ({
  name: "bots",
  label: say.bots,
  choices: bots.map((value) => {
    const [label, note] = say.botNames[value] ?? [value, ""];
    return { value, label, note };
  }),
});

export function Setup({ view }: { view: SetupView }) {
  const { channel } = useShell();
  const [chosen, setChosen] = useState<Record<string, string>>({ players: "4", seed: "", ...view.chosen });
  const [people, setPeople] = useState(view.humans);
  const choose = (name: string, value: string) => setChosen({ ...chosen, [name]: value });

  const players: Setting = {
    name: "players",
    label: say.players,
    choices: view.options.playerCounts.map((count) => ({ value: `${count}`, label: `${count}`, note: "" })),
  };
  const names = view.names.slice(0, Number(chosen.players));
  const humans = people.filter((seat) => seat < names.length);
  const swap = (seat: number) =>
    setPeople(people.includes(seat) ? people.filter((other) => other !== seat) : [...people, seat]);
  const deal = (event: Event) => {
    event.preventDefault();
    channel.send("deal", { choices: { ...chosen, seed: chosen.seed?.trim() ?? "", humans } });
  };

  return (
    <>
      <Header game={view.game} title={say.title} />
      <form class="fw-sheet fw-setup" onSubmit={deal}>
        {view.canReturn && <Button label={say.back} icon="back" onPress={() => channel.send("return")} />}
        <Options setting={players} value={chosen.players} onChoose={choose} />
        <fieldset>
          <legend>{say.seats}</legend>
          <div class="fw-seats">
            {names.map((name, seat) => (
              <button
                type="button"
                key={name}
                aria-pressed={humans.includes(seat)}
                onClick={() => swap(seat)}
              >
                <Icon name={humans.includes(seat) ? "person" : "bot"} />
                <b>{humans.length === 1 && humans[0] === seat ? words.you : name}</b>{" "}
                <small>{humans.includes(seat) ? say.person : say.bot}</small>
              </button>
            ))}
          </div>
          {humans.length !== 1 && <p class="fw-aside">{humans.length ? say.passAndPlay : say.onlyBots}</p>}
        </fieldset>
        <div class="fw-settings">
          <GameSettings game={view.game} options={view.options} chosen={chosen} onChoose={choose} />
          <Options setting={botSetting(view.bots)} value={chosen.bots} onChoose={choose} />
        </div>
        <label class="fw-seed">
          <b>{say.seed}</b>
          <input
            type="text"
            inputMode="numeric"
            autoComplete="off"
            value={chosen.seed}
            onInput={(event) => choose("seed", event.currentTarget.value)}
          />
          <span class="fw-aside">{say.seedNote}</span>
        </label>
        <div class="fw-actions">
          <OpenButton label={say.open} look="plain" />
          <button type="submit" class="fw-button fw-primary">
            {say.deal}
          </button>
        </div>
      </form>
    </>
  );
}
