import { useEffect, useRef, useState } from "preact/hooks";
import { boards } from "../boards";
import { useShell } from "../context";
import { Button } from "../parts/controls";
import { Icon } from "../parts/Icon";
import { Chart, RollButtons } from "../parts/sample";
import { bringUp } from "../parts/scroll";
import type { ExperimentView, Sample } from "../views";
import { words } from "../words";
import { Question, Verdict } from "./answers";

const say = words.experiment;

interface Props {
  game: string;
  step: ExperimentView;
}

export function Experiment({ game, step, place }: Props & { place: string }) {
  const { link } = useShell();
  const [guess, setGuess] = useState<number | null>(null);
  const guessing = step.guess === null;
  const verdict = useRef<HTMLDivElement>(null);
  useEffect(() => bringUp(verdict.current?.querySelector(".fw-judged strong")), [Boolean(step.right)]);
  return (
    <div class="fw-stage">
      <div class="fw-ask">
        <Question kicker={[words.step.kinds.experiment, place]} sentences={step.say} />
      </div>
      <div class="fw-board">
        <div class="fw-felt">
          {guessing ? (
            <Guess game={game} step={step} guess={guess} onGuess={setGuess} />
          ) : (
            <Bench game={game} step={step} />
          )}
        </div>
        <div class="fw-player">
          <p class="fw-narration" role="status">
            {caption(step)}
          </p>
        </div>
      </div>
      <div class="fw-reply">
        <div class="fw-scroll">
          <div class="fw-feedback" aria-live="polite" ref={verdict}>
            <Result step={step} />
          </div>
          {!guessing && <Figures samples={step.samples} />}
        </div>
        <div class="fw-actions">
          {!guessing && <Button label={words.step.retry} icon="again" onPress={() => link.send("retry")} />}
          {guessing && (
            <Button
              label={say.commit}
              look="primary"
              off={guess === null}
              onPress={() => link.send("guess", { choice: guess })}
            />
          )}
          {step.right && <Button label={words.step.next} look="primary" onPress={() => link.send("next")} />}
        </div>
      </div>
    </div>
  );
}

function caption({ guess, samples, setting, enough, right }: ExperimentView): string {
  const { size, assumes, seen, label } = samples[setting] as Sample;
  if (guess === null) return say.guess;
  if (right)
    return assumes || (size ? `${label}: ${seen}, in ${words.sample.rolls(size)}.` : words.sample.empty);
  return `${size < enough ? say.test(enough) : say.next} ${size ? assumes : ""}`;
}

function Guess({
  game,
  step,
  guess,
  onGuess,
}: Props & { guess: number | null; onGuess(choice: number): void }) {
  const Trial = boards[game]?.Trial;
  return (
    <div class="fw-guesses">
      {step.labels.map((label, choice) => (
        <button key={label} type="button" aria-pressed={guess === choice} onClick={() => onGuess(choice)}>
          <span class="fw-tick">{guess === choice && <Icon name="check" />}</span>
          <b>{label}</b>
          {Trial && step.samples[choice] && (
            <span aria-hidden="true">
              <Trial run={step.samples[choice].example} small />
            </span>
          )}
        </button>
      ))}
    </div>
  );
}

function Bench({ game, step }: Props) {
  const { link } = useShell();
  const Trial = boards[game]?.Trial;
  const sample = step.samples[step.setting] as Sample;
  const nextUp = !step.right && sample.size >= step.enough;
  return (
    <div class="fw-bench">
      <fieldset class="fw-tabs" aria-label={say.setting}>
        {step.samples.map(({ label, size }, setting) => (
          <button
            key={label}
            type="button"
            aria-pressed={setting === step.setting}
            data-lit={(nextUp && size < step.enough) || undefined}
            onClick={() => link.send("setting", { setting })}
          >
            {label}
          </button>
        ))}
      </fieldset>
      <div class="fw-last-run" data-unrolled={!sample.last || undefined}>
        {Trial && <Trial run={sample.last ?? sample.example} />}
      </div>
      <Chart sample={sample} />
      <div class="fw-row">
        <RollButtons primary={step.right || nextUp ? undefined : step.enough} />
      </div>
    </div>
  );
}

function Result({ step: { guess, right, labels, after } }: { step: ExperimentView }) {
  if (guess === null) return null;
  if (!right) return <p class="fw-aside">{`${labels[guess]} · ${say.yourGuess}`}</p>;
  const agrees = right.includes(guess);
  return (
    <>
      <Verdict right={agrees} answer={labels[guess]} tag={say.yourGuess} />
      {!agrees && <Verdict right answer={labels[right[0] ?? 0]} tag={say.truth} />}
      <div class={`fw-note fw-judged ${agrees ? "fw-right" : "fw-wrong"}`}>
        <strong>
          <Icon name={agrees ? "check" : "cross"} />
          {agrees ? say.right : say.wrong}
        </strong>
        {after && <p>{after}</p>}
      </div>
    </>
  );
}

function Figures({ samples }: { samples: Sample[] }) {
  return (
    <table class="fw-findings">
      <thead>
        <tr>
          <th>{samples[0]?.average ? words.sample.average : words.sample.chance}</th>
          <th>{words.sample.yours}</th>
          <th>{words.sample.exact}</th>
        </tr>
      </thead>
      <tbody>
        {samples.map(({ label, seen, exact }) => (
          <tr key={label}>
            <th scope="row">{label}</th>
            <td>{seen ?? "–"}</td>
            <td>{exact ?? "?"}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
