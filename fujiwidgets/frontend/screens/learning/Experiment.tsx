// A lesson step in which the learner guesses, and then tests the guess on many runs.

import { useEffect, useRef, useState } from "preact/hooks";
import { boards } from "../../boards";
import { useShell } from "../../context";
import { RollButtons, SampleChart, SampleTable } from "../../parts/charts/sample";
import { Tallies } from "../../parts/charts/Tallies";
import { sampleWords, seriesWords } from "../../parts/charts/words";
import { Button } from "../../parts/controls/buttons";
import { Icon } from "../../parts/controls/Icon";
import { useLongJob } from "../../parts/hooks/longJob";
import { scrollIntoView } from "../../parts/hooks/scroll";
import { BoardBar } from "../../parts/layout/BoardBar";
import { Question } from "../../parts/layout/Question";
import { Verdict } from "../../parts/layout/Verdict";
import type { ExperimentView, SampleView } from "../../wire";
import { words } from "../../words";
import { experimentWords, stepWords } from "./words";

const say = experimentWords;

interface Props {
  game: string;
  step: ExperimentView;
}

export function Experiment({ game, step, place }: Props & { place: string }) {
  const send = useLongJob(step, Boolean(step.series?.pending) && "play_on");
  const { paced } = useShell();
  const [guess, setGuess] = useState<number | null>(null);
  const guessing = step.guess === null;
  const verdict = useRef<HTMLDivElement>(null);
  useEffect(() => scrollIntoView(verdict.current?.querySelector(".fw-judged strong")), [Boolean(step.right)]);
  return (
    <div class="fw-stage">
      <div class="fw-ask">
        <Question kicker={[stepWords.kinds.experiment, place]} sentences={step.say} />
      </div>
      <div class="fw-board">
        <div class="fw-felt">
          {guessing ? (
            <Guess game={game} step={step} guess={guess} onGuess={setGuess} />
          ) : (
            <Bench game={game} step={step} send={send} />
          )}
        </div>
        <BoardBar caption={caption(step)} />
      </div>
      <div class="fw-reply">
        <div class="fw-scroll">
          <div class="fw-feedback" aria-live="polite" data-read ref={verdict}>
            <Result step={step} />
          </div>
          {!guessing && step.samples && <SampleTable samples={step.samples} />}
          {!guessing && step.series && <p class="fw-aside fw-chart-key">{seriesWords.key}</p>}
        </div>
        <div class="fw-actions">
          {!guessing && <Button label={stepWords.retry} icon="again" onPress={() => send("retry")} />}
          {!!step.series?.pending && <Button label={words.stop} icon="pause" onPress={() => send("halt")} />}
          {guessing && (
            <Button
              label={say.commit}
              look="primary"
              off={guess === null}
              onPress={() => guess !== null && send("guess", { choice: guess })}
            />
          )}
          {(step.right || (step.wasAnswered && !guessing)) && !paced && (
            <Button
              label={stepWords.next}
              look={step.right ? "primary" : "plain"}
              onPress={() => send("next")}
            />
          )}
        </div>
      </div>
    </div>
  );
}

function caption({ guess, samples, series, setting, enough, right }: ExperimentView): string {
  if (guess === null) return say.guess;
  if (series) {
    const { size = 0, story = "" } = series.tallies[setting] ?? {};
    if (series.pending) return seriesWords.running(series.pending);
    if (right) return story;
    if (size < enough) return `${story} ${seriesWords.test(enough)}`;
    return series.tallies.every((tally) => tally.size >= enough) ? seriesWords.overlap : seriesWords.next;
  }
  const { size, assumes, seen, label } = (samples as SampleView[])[setting] as SampleView;
  if (right)
    return assumes || (size ? `${label}: ${seen}, in ${sampleWords.rolls(size)}.` : sampleWords.empty);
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
          <b data-read>{label}</b>
          {Trial && step.samples?.[choice] && (
            <span aria-hidden="true">
              <Trial run={step.samples[choice].example} small />
            </span>
          )}
        </button>
      ))}
    </div>
  );
}

function Bench({ game, step, send }: Props & { send: ReturnType<typeof useLongJob> }) {
  const Trial = boards[game]?.Trial;
  const { series } = step;
  const sample = step.samples?.[step.setting];
  const sizes = (step.samples ?? series?.tallies ?? []).map(({ size }) => size);
  const nextUp = !step.right && (sizes[step.setting] ?? 0) >= step.enough;
  const next = step.right || nextUp ? undefined : step.enough;
  return (
    <div class="fw-bench" data-series={series && ""}>
      <fieldset class="fw-tabs" aria-label={say.setting}>
        {sizes.map((size, setting) => (
          <button
            key={step.labels[setting]}
            type="button"
            aria-pressed={setting === step.setting}
            data-lit={(nextUp && size < step.enough) || undefined}
            onClick={() => send("setting", { setting })}
          >
            {step.labels[setting]}
          </button>
        ))}
      </fieldset>
      {sample && (
        <div class="fw-last-run" data-unrolled={!sample.last || undefined}>
          {Trial && <Trial run={sample.last ?? sample.example} />}
        </div>
      )}
      {sample && <SampleChart sample={sample} />}
      {series && <Tallies series={series} labels={step.labels} setting={step.setting} />}
      <div class="fw-row">
        {series?.batches.map((count) => (
          <Button
            key={count}
            label={seriesWords.run(count)}
            look={count === next ? "primary" : "plain"}
            rapid
            onPress={() => send("sample", { count })}
          />
        )) ?? <RollButtons primary={next} />}
      </div>
    </div>
  );
}

function Result({ step: { guess, right, labels, after, series } }: { step: ExperimentView }) {
  const judge = series ? seriesWords : say;
  if (guess === null) return null;
  if (!right) return <p class="fw-aside">{`${labels[guess]} · ${say.yourGuess}`}</p>;
  const agrees = right.includes(guess);
  return (
    <>
      <div class="fw-verdicts">
        <Verdict right={agrees} answer={labels[guess]} tag={say.yourGuess} />
        {!agrees && <Verdict right answer={labels[right[0] ?? 0]} tag={judge.truth} />}
      </div>
      <div class={`fw-note fw-judged ${agrees ? "fw-right" : "fw-wrong"}`}>
        <strong>
          <Icon name={agrees ? "check" : "cross"} />
          {agrees ? judge.right : judge.wrong}
        </strong>
        {after && <p>{after}</p>}
      </div>
    </>
  );
}
