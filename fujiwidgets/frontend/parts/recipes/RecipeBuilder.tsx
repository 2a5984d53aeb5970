import { useEffect, useRef, useState } from "preact/hooks";
import { useShell } from "../../context";
import type { MoveDescription, RecipeMenu } from "../../wire";
import { Button } from "../controls/buttons";
import { scrollIntoView } from "../hooks/scroll";
import { recipeWords } from "./words";

const say = recipeWords;
const LONGEST_NAME = 60;

export type Recipe = Record<string, unknown>;

/** Python's sentence for a recipe, or its reason for refusing it. `isStale` until it is about this one. */
export function useSentence(game: string, recipe: Recipe) {
  const { channel } = useShell();
  const text = JSON.stringify(recipe);
  const [described, setDescribed] = useState<MoveDescription & { text: string }>();
  useEffect(() => {
    channel.describe(game, text, true).then((found) => setDescribed({ ...found, text }));
  }, [game, text]);
  return {
    sentence: described?.label ?? "",
    checked: described?.choices[0]?.move,
    isStale: described?.text !== text,
  };
}

interface BuilderProps {
  game: string;
  menus: RecipeMenu[];
  onDone(recipe: Recipe | null): void;
}

/** Menus that make one recipe, under the sentence that it reads as. */
export function RecipeBuilder({ game, menus, onDone }: BuilderProps) {
  const [picked, setPicked] = useState<Record<string, string>>(() =>
    Object.fromEntries(menus.map(({ key, choices }) => [key, choices[0]?.[0] ?? ""])),
  );
  const shown = menus.filter(({ butFor }) => !butFor.includes(picked.then ?? ""));
  const filled = [...shown.map(({ key }) => key), "name"].filter((key) => picked[key]?.trim());
  const { sentence, checked, isStale } = useSentence(
    game,
    Object.fromEntries(filled.map((key) => [key, picked[key]])),
  );
  const root = useRef<HTMLDivElement>(null);
  useEffect(() => {
    root.current?.querySelector("select")?.focus({ preventScroll: true });
    scrollIntoView(root.current);
  }, []);
  const add = () => checked && !isStale && onDone(JSON.parse(checked));
  const addOnEnter = (event: KeyboardEvent) => {
    if (event.key !== "Enter") return;
    // Otherwise the form around this would deal, without the rule.
    event.preventDefault();
    add();
  };
  return (
    <div class="fw-builder" ref={root}>
      {shown.map(({ key, label, choices }) => (
        <label key={key}>
          {label}
          <select
            value={picked[key]}
            onChange={(event) => setPicked({ ...picked, [key]: event.currentTarget.value })}
          >
            {choices.map(([value, text]) => (
              <option key={value} value={value}>
                {text}
              </option>
            ))}
          </select>
        </label>
      ))}
      <label>
        {say.name}
        <input
          type="text"
          maxLength={LONGEST_NAME}
          value={picked.name ?? ""}
          onInput={(event) => setPicked({ ...picked, name: event.currentTarget.value })}
          onKeyDown={addOnEnter}
        />
      </label>
      <p role="status" data-refused={(sentence && !checked) || undefined}>
        {sentence}
      </p>
      <div class="fw-actions">
        <Button label={say.cancel} onPress={() => onDone(null)} />
        <Button label={say.add} look="primary" off={!checked || isStale} onPress={add} />
      </div>
    </div>
  );
}
