// Choosing a game, the size of its tables, and one set of rules or two.

import { useShell } from "../../context";
import { Options } from "../../parts/controls/Options";
import { whyNot } from "../../parts/recipes/clashes";
import { GameSettings } from "../../parts/recipes/GameSettings";
import type { SetupOptions } from "../../wire";
import { classTableWords } from "./words";

const say = classTableWords;

export interface Deal {
  game: string;
  players: number;
  rules: Record<string, string>[];
}

interface Props {
  setups: Record<string, SetupOptions>;
  deal: Deal;
  onChange(deal: Deal): void;
}

export function DealChoices({ setups, deal, onChange }: Props) {
  const { games } = useShell();
  const { game } = deal;
  const [rules, players, setup] = [deal.rules.length ? deal.rules : [{}], `${deal.players}`, setups[game]];
  const choices = Object.keys(setups).map((value) => ({
    value,
    label: games[value]?.title ?? value,
    note: "",
  }));
  const setRules = (changed: Deal["rules"]) => onChange({ game, players: deal.players, rules: changed });
  return (
    <>
      <Options
        setting={{ name: "game", label: say.game, choices }}
        value={game}
        onChoose={(_, chosen) => onChange({ game: chosen, players: 4, rules: rules.map(() => ({})) })}
      />
      {setup && (
        <Options
          setting={{ ...setup.players, label: say.players }}
          value={players}
          whyNot={(count) => whyNot(setup, rules, "players", count)}
          onChoose={(_, count) => onChange({ game, players: Number(count), rules })}
        />
      )}
      <label class="fw-option">
        <input
          type="checkbox"
          checked={rules.length > 1}
          onChange={() => setRules(rules.length > 1 ? rules.slice(0, 1) : [...rules, { ...rules[0] }])}
        />
        {say.compare}
      </label>
      {rules.map((version, place) => (
        <div key={place} class="fw-version">
          <h2>{rules.length === 1 ? say.all : place ? say.second : say.first}</h2>
          <div class="fw-settings">
            {setup && (
              <GameSettings
                key={game}
                game={game}
                options={setup}
                chosen={{ ...version, players }}
                suffix={`/${place}`}
                onChoose={(name, value) =>
                  setRules(rules.map((old, at) => (at === place ? { ...old, [name]: value } : old)))
                }
              />
            )}
          </div>
        </div>
      ))}
    </>
  );
}
