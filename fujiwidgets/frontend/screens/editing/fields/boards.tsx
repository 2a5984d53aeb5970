// The controls that deal in a game's own things: its pieces, moves, dice and house rules.

import { setups } from "../../../boards/setups";
import { Button } from "../../../parts/controls/buttons";
import { Die } from "../../../parts/dice/dice";
import { FacePalette, MOST_DICE } from "../../../parts/dice/FacePalette";
import { diceWords } from "../../../parts/dice/words";
import { entriesIn } from "../../../parts/recipes/clashes";
import { GameSettings } from "../../../parts/recipes/GameSettings";
import type { Recorded } from "../../../wire";
import { useOutbox } from "../outbox";
import { fieldWords as say } from "../words";
import type { ControlProps } from "./props";

const MOST_MOVES_SHOWN = 8;

export function Position({ view }: ControlProps) {
  const { send } = useOutbox();
  const Setup = setups[view.game];
  const seats = view.form.flatMap(({ fields }) => fields).find(({ key }) => key === "you");
  const step = view.selected;
  if (!Setup || !view.layout)
    return (
      <Button label={say.deal} icon="cards" onPress={() => send("place_piece", { step, verb: "deal" })} />
    );
  return (
    <Setup
      layout={view.layout}
      names={seats?.choices.map(({ label }) => label) ?? []}
      learner={seats?.value.map(Number)[0]}
      place={(placement) => send("place_piece", { step, ...placement })}
    />
  );
}

export function Moves({ field, view, value, onChange }: ControlProps) {
  const { send } = useOutbox();
  const hidden = Math.max(0, value.length - MOST_MOVES_SHOWN);
  return (
    <div class="fw-moves">
      {hidden > 0 && <p class="fw-aside">{say.moreMoves(hidden)}</p>}
      {value.length > 0 && <MoveList moves={value} from={hidden} />}
      <div class="fw-buttons">
        <Button
          label={say.record[field.key] ?? ""}
          icon="play"
          onPress={() => send("record", { step: view.selected, what: field.key as Recorded })}
        />
        {value.length > 0 && (
          <Button label={say.clear(field.label)} icon="erase" bare onPress={() => onChange([])} />
        )}
      </div>
    </div>
  );
}

export function MoveList({ moves, from = 0 }: { moves: string[]; from?: number }) {
  return (
    <ol class="fw-move-list">
      {moves.slice(from).map((text, place) => (
        <li key={place} data-number={from + place + 1}>
          {text}
        </li>
      ))}
    </ol>
  );
}

export function DiceControl({ value, onChange }: ControlProps) {
  return (
    <div class="fw-placing">
      <div class="fw-placed-dice">
        {value.map((face, place) => (
          <button
            key={place}
            type="button"
            data-rapid
            aria-label={say.takeDie(diceWords.name(face))}
            onClick={() => onChange(value.filter((_, other) => other !== place))}
          >
            <Die face={face} />
          </button>
        ))}
        <p>{value.length ? say.tapToTake : say.anyDice}</p>
      </div>
      {value.length < MOST_DICE && (
        <FacePalette label={say.addDie} onPick={(face) => onChange([...value, face])} />
      )}
    </div>
  );
}

export function Rules({ view, value: [rules = ""], onChange, id }: ControlProps) {
  return (
    <details class="fw-rule-fold fw-setup">
      <summary>{say.houseRules(entriesIn(rules).length)}</summary>
      <GameSettings
        game={view.game}
        options={view.ruleOptions}
        chosen={{ rules }}
        suffix={id}
        onChoose={(_, text) => onChange([text])}
      />
    </details>
  );
}
