// A game's set-up: one press deals it, and every choice is under More.

import { useState } from "preact/hooks";
import { useShell } from "../../context";
import { Button, OpenButton } from "../../parts/controls/buttons";
import { Icon } from "../../parts/controls/Icon";
import { Options } from "../../parts/controls/Options";
import { Header } from "../../parts/frame/Header";
import { type Chosen, entriesIn, labelOf, whyNot } from "../../parts/recipes/clashes";
import { GameSettings } from "../../parts/recipes/GameSettings";
import type { Setting, SetupView } from "../../wire";
import { words } from "../../words";
import { Emblem } from "../course/parts";
import { setupWords } from "./words";

const say = setupWords;
// Any number of this many digits is a seed.
const LONGEST_SEED = 19;

const botSetting = (bots: string[]): Setting => ({
  name: "bots",
  label: say.bots,
  choices: bots.map((value) => {
    const [label, note] = say.botNames[value] ?? [value, ""];
    return { value, label, note };
  }),
});

/** What sets this game apart, in a few words for each choice. */
function summary({ options, alwaysShown, bots }: SetupView, chosen: Chosen): string[] {
  const settings = options.settings.flatMap(({ name, many, choices: [usual] }) => {
    const value = chosen[name];
    if (many) return entriesIn(value ?? "").length ? say.houseRules(entriesIn(value ?? "").length) : [];
    const isShown = value !== undefined && (value !== usual?.value || alwaysShown.includes(name));
    return isShown ? labelOf(options, name, value) : [];
  });
  const bot = chosen.bots ?? bots[0];
  const strength = bot === undefined || bot === bots[0] ? [] : [say.botsAre(say.botNames[bot]?.[0] ?? bot)];
  return [labelOf(options, "players", chosen.players ?? ""), ...settings, ...strength];
}

export function Setup({ view }: { view: SetupView }) {
  const { channel, games } = useShell();
  const [chosen, setChosen] = useState<Chosen>({ seed: "", ...view.chosen });
  const [people, setPeople] = useState(view.humans);
  const [showsMore, setShowsMore] = useState(false);
  const choose = (name: string, value: string) => setChosen({ ...chosen, [name]: value });

  const names = view.names.slice(0, Number(chosen.players));
  const humans = people.filter((seat) => seat < names.length);
  const swap = (seat: number) =>
    setPeople(people.includes(seat) ? people.filter((other) => other !== seat) : [...people, seat]);
  const deal = (event: Event) => {
    event.preventDefault();
    channel.send("deal", { choices: { ...chosen, humans } });
  };
  const typeSeed = (field: HTMLInputElement) => {
    field.value = field.value.replace(/\P{Nd}/gu, "");
    choose("seed", field.value);
  };

  return (
    <>
      <Header game={view.game} title={say.title} />
      <form class="fw-new-game" data-more={showsMore || undefined} onSubmit={deal}>
        <div class="fw-new-game-choices">
          <div class="fw-hero fw-new-table">
            <Emblem game={view.game} />
            <h2 translate={false}>{games[view.game]?.title}</h2>
            <ol class="fw-chosen">
              {summary(view, chosen).map((label) => (
                <li key={label}>{label}</li>
              ))}
            </ol>
            <fieldset class="fw-seats" aria-label={say.seats}>
              {names.map((name, seat) => (
                <button
                  type="button"
                  key={name}
                  aria-pressed={humans.includes(seat)}
                  onClick={() => swap(seat)}
                >
                  <Icon name={humans.includes(seat) ? "person" : "bot"} />
                  {humans.length === 1 && humans[0] === seat ? (
                    <b>{words.you}</b>
                  ) : (
                    <b translate={false}>{name}</b>
                  )}{" "}
                  <small>{humans.includes(seat) ? say.person : say.bot}</small>
                </button>
              ))}
            </fieldset>
            <p>{humans.length === 1 ? say.addFriend : humans.length ? say.passAndPlay : say.onlyBots}</p>
          </div>
          <div class="fw-setup fw-more-choices" hidden={!showsMore}>
            <Options
              setting={view.options.players}
              value={chosen.players}
              whyNot={(count) => whyNot(view.options, [chosen], "players", count)}
              onChoose={choose}
            />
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
                maxLength={LONGEST_SEED}
                value={chosen.seed}
                onInput={(event) => typeSeed(event.currentTarget)}
              />
              <span class="fw-aside">{say.seedNote}</span>
            </label>
            <OpenButton label={say.open} icon="up" look="plain" />
          </div>
        </div>
        <div class="fw-actions">
          {view.canReturn && <Button label={say.back} icon="play" onPress={() => channel.send("return")} />}
          <button
            type="button"
            class="fw-button"
            aria-expanded={showsMore}
            onClick={() => setShowsMore(!showsMore)}
          >
            <Icon name={showsMore ? "minus" : "plus"} />
            {say.more}
          </button>
          <button type="submit" class="fw-button fw-primary">
            {say.deal}
          </button>
        </div>
      </form>
    </>
  );
}
