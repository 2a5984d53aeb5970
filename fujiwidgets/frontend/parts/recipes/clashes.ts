// Looks choices up among those that Python says cannot go together.

import type { SetupOptions } from "../../wire";
import { recipeWords } from "./words";

export type Chosen = Record<string, string>;
export type RuleEntry = string | Record<string, unknown>;

/** The `rules` choice is names with commas between them, or JSON once it holds more than names. */
export const entriesIn = (text: string): RuleEntry[] =>
  text.startsWith("[") ? JSON.parse(text) : text.split(",").filter(Boolean);

const settingOf = (options: SetupOptions, name: string) =>
  [options.players, ...options.settings].find((setting) => setting.name === name);

/** How a choice reads away from its setting. */
export const labelOf = (options: SetupOptions, name: string, value: string) =>
  settingOf(options, name)?.choices.find((choice) => choice.value === value)?.alone ?? value;

/** Why a setting cannot take a value beside what else is chosen, in any of these forms. */
export function whyNot(options: SetupOptions, forms: Chosen[], name: string, value: string) {
  const holds = (chosen: Chosen, [other, wanted]: [string, string]) => {
    const setting = settingOf(options, other);
    if (setting?.many) return entriesIn(chosen[other] ?? "").includes(wanted);
    return (chosen[other] ?? setting?.choices[0]?.value) === wanted;
  };
  const reasons = options.clashes
    .filter((clash) => clash[name] === value)
    .map((clash) => Object.entries(clash).filter(([other]) => other !== name))
    .find((rest) => forms.some((chosen) => rest.every((entry) => holds(chosen, entry))));
  return reasons && recipeWords.notWith(reasons.map((entry) => labelOf(options, ...entry)));
}
