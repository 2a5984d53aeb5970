import { useShell } from "../../context";
import type { RuleText } from "../../wire";
import { words } from "../../words";

/** A game's rules. While one is on the screen they are those in force, with its house rules first. */
export function useRuleTexts(game: string): RuleText[] {
  const { games, inForce } = useShell();
  const { house = [], changed = {} } = inForce ?? {};
  const usual = (games[game]?.rules ?? []).flatMap((rule) => {
    const text = changed[rule.id];
    const section = rule.section || (house.length ? words.otherRules : "");
    return text === null ? [] : [{ ...rule, text: text ?? rule.text, section }];
  });
  return [...house.map((rule) => ({ ...rule, section: words.rulesInForce })), ...usual];
}
