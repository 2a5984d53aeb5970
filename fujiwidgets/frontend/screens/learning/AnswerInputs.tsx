// The controls with which a learner gives an answer.

import { useRef, useState } from "preact/hooks";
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

const DIGIT = /\p{Nd}/u;

/** The number typed in any script's digits, if that is what it is. */
function numberIn(typed: string): number | undefined {
  const digits = [...typed.trim()];
  if (!digits.length || !digits.every((digit) => DIGIT.test(digit))) return undefined;
  return digits.reduce((number, digit) => {
    // Unicode keeps every script's digits in order from zero, and some scripts' directly after another's.
    let before = 0;
    while (DIGIT.test(String.fromCodePoint((digit.codePointAt(0) ?? 0) - before - 1))) before++;
    return 10 * number + (before % 10);
  }, 0);
}

export function NumberAnswer({ step, typed, onType, onEnter }: TypedProps & { onEnter(): void }) {
  const number = numberIn(typed);
  const nudge = (by: number) => onType(String(Math.max(0, Math.min(step.largest ?? 0, (number ?? 0) + by))));
  const keys: Record<string, () => void> = {
    Enter: onEnter,
    ArrowUp: () => nudge(1),
    ArrowDown: () => nudge(-1),
  };
  return (
    <div class="fw-number">
      <Button label={say.less} icon="minus" bare rapid onPress={() => nudge(-1)} />
      {/* A field of the type "number" would throw away other scripts' digits. */}
      <input
        type="text"
        role="spinbutton"
        inputMode="numeric"
        autoComplete="off"
        aria-label={say.number}
        aria-valuemin={0}
        aria-valuemax={step.largest}
        aria-valuenow={number}
        placeholder="?"
        value={typed}
        onInput={(event) => onType(event.currentTarget.value)}
        onKeyDown={(event) => {
          // An input method uses the arrows to choose among its suggestions.
          const act = !event.isComposing && keys[event.key];
          if (!act) return;
          event.preventDefault();
          act();
        }}
      />
      <Button label={say.more} icon="plus" bare rapid onPress={() => nudge(1)} />
    </div>
  );
}

export function WrittenAnswer({ step, typed, onType }: TypedProps) {
  const field = useRef<HTMLTextAreaElement>(null);
  const [begun, setBegun] = useState("");
  const begin = (starter: string) => {
    // A second choice replaces the first, and keeps whatever the learner wrote.
    const own = typed.startsWith(begun) ? typed.slice(begun.length) : typed;
    const text = `${starter} ${own.trimStart()}`;
    setBegun(starter);
    onType(text);
    if (!field.current) return;
    field.current.value = text;
    field.current.focus();
  };
  return (
    <div class="fw-written">
      <textarea
        ref={field}
        rows={3}
        aria-label={say.write}
        placeholder={say.write}
        maxLength={step.longest}
        value={typed}
        onInput={(event) => onType(event.currentTarget.value)}
      />
      {!!step.starters?.length && (
        <fieldset class="fw-starters" aria-label={say.starters}>
          {step.starters.map((starter) => (
            // The words are taken from the page, so that a translated starter begins a translated answer.
            <button
              key={starter}
              type="button"
              onClick={({ currentTarget }) => begin(currentTarget.textContent.replace(/[.…\s]+$/, ""))}
            >
              {`${starter}…`}
            </button>
          ))}
        </fieldset>
      )}
    </div>
  );
}
