import { useState } from "preact/hooks";
import type { SetupOptions } from "../../wire";
import { Button } from "../controls/buttons";
import { Options } from "../controls/Options";
import { type RuleEntry as Entry, entriesIn, whyNot } from "./clashes";
import { type Recipe, RecipeBuilder, useSentence } from "./RecipeBuilder";
import { recipeWords } from "./words";

const say = recipeWords;

const isName = (entry: Entry) => typeof entry === "string";
const asText = (entries: Entry[]) => (entries.every(isName) ? entries.join() : JSON.stringify(entries));

interface SettingsProps {
  game: string;
  options: SetupOptions;
  /** It holds the number of players too, on which other choices may depend. */
  chosen: Record<string, string>;
  onChoose(name: string, value: string): void;
  /** Keeps the radio buttons of two forms on one page apart. */
  suffix?: string;
}

/** A game's settings and its house rules, both built in and made up. */
export function GameSettings({ game, options, chosen, onChoose, suffix = "" }: SettingsProps) {
  const [isBuilding, setBuilding] = useState(false);
  const entries = entriesIn(chosen.rules ?? "");
  const names = entries.filter(isName);
  const written = entries.filter((entry): entry is Recipe => !isName(entry));
  const setRules = (...rules: Entry[]) => onChoose("rules", asText(rules));
  const isFull = written.filter(({ own }) => !own).length >= options.mostRecipes;
  const finish = (recipe: Recipe | null) => {
    setBuilding(false);
    if (recipe) setRules(...entries, recipe);
  };
  return (
    <>
      {options.settings.map((setting) => (
        <Options
          key={setting.name}
          setting={{ ...setting, name: setting.name + suffix }}
          value={setting.name === "rules" ? names.join() : chosen[setting.name]}
          whyNot={(value) => whyNot(options, [chosen], setting.name, value)}
          onChoose={(_, value) =>
            setting.name === "rules"
              ? setRules(...entriesIn(value), ...written)
              : onChoose(setting.name, value)
          }
        />
      ))}
      {options.recipeMenus.length > 0 && (
        <fieldset class="fw-many fw-recipes">
          <legend>{say.heading}</legend>
          {written.map((entry, place) => {
            const onRemove = () => setRules(...entries.filter((other) => other !== entry));
            return entry.own ? (
              <Chosen
                key={place}
                name={`${entry.own}`}
                text={options.ownRules[`${entry.own}`] ?? ""}
                onRemove={onRemove}
              />
            ) : (
              <ChosenRecipe key={place} game={game} recipe={entry} onRemove={onRemove} />
            );
          })}
          {isBuilding ? (
            <RecipeBuilder game={game} menus={options.recipeMenus} onDone={finish} />
          ) : isFull ? (
            <p class="fw-aside">{say.full(options.mostRecipes)}</p>
          ) : (
            <Button label={say.begin} icon="plus" onPress={() => setBuilding(true)} />
          )}
        </fieldset>
      )}
    </>
  );
}

function ChosenRecipe({ game, recipe, onRemove }: { game: string; recipe: Recipe; onRemove(): void }) {
  return (
    <Chosen name={`${recipe.name ?? ""}`} text={useSentence(game, recipe).sentence} onRemove={onRemove} />
  );
}

function Chosen({ name, text, onRemove }: { name: string; text: string; onRemove(): void }) {
  return (
    <div class="fw-recipe">
      <p>
        {name && <b>{name}</b>} {text}
      </p>
      <Button label={say.remove(name || text)} icon="cross" bare onPress={onRemove} />
    </div>
  );
}
