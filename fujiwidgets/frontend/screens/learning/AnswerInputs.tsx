// The controls with which a learner gives an answer.

import { Button } from "../../parts/controls/buttons";
import { Icon } from "../../parts/controls/Icon";
import type { StepView } from "../../wire";
import { stepWords } from "./words";

const say = stepWords;

/** `picked` is null until the learner commits to something, and empty for "none". */
export function PickAnswer(props: {
  step: StepView;
  picked: number[] | null;
  onPick(seats: number[] | null): void;
}) {
  const { step, picked, onPick } = props;
  const labels = (step.choices ?? []).filter(({ id }) => picked?.includes(id)).map(({ label }) => label);
  const none = picked?.length === 0;
  return (
    <div class="fw-pick-answer">
      <p>{labels.length ? say.picked(labels) : step.none ? say.pickOnBoard : say.pickOne}</p>
      {step.none && (
        <button type="button" class="fw-option" aria-pressed={none} onClick={() => onPick(none ? null : [])}>
          <span class="fw-tick">{none && <Icon name="check" />}</span>
          {step.none}
        </button>
      )}
    </div>
  );
}

interface TypedProps {
  step: StepView;
  typed: string;
  onType(text: string): void;
}

export function NumberAnswer({ step, typed, onType, onEnter }: TypedProps & { onEnter(): void }) {
  const nudge = (by: number) => onType(String(Math.max(0, Math.min(step.largest ?? 0, Number(typed) + by))));
  return (
    <div class="fw-number">
      <Button label={say.less} icon="minus" bare rapid onPress={() => nudge(-1)} />
      <input
        type="number"
        inputMode="numeric"
        aria-label={say.number}
        placeholder="?"
        min={0}
        max={step.largest}
        value={typed}
        onInput={(event) => onType(event.currentTarget.value)}
        onKeyDown={(event) => {
          if (event.key !== "Enter") return;
          event.preventDefault();
          onEnter();
        }}
      />
      <Button label={say.more} icon="plus" bare rapid onPress={() => nudge(1)} />
    </div>
  );
}

export function WrittenAnswer({ step, typed, onType }: TypedProps) {
  return (
    <label class="fw-written">
      {say.write}
      <textarea
        rows={4}
        maxLength={step.longest}
        value={typed}
        onInput={(event) => onType(event.currentTarget.value)}
      />
    </label>
  );
}
