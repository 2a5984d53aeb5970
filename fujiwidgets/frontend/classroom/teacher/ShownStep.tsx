// A step as the teacher or the wall sees it: nothing on it can be answered.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { SampleChart } from "../../parts/charts/sample";
import { Tallies } from "../../parts/charts/Tallies";
import { BoardBar, PlaybackBar } from "../../parts/layout/BoardBar";
import { BoardLayout } from "../../parts/layout/BoardLayout";
import { usePlayback } from "../../parts/layout/playback";
import { Question } from "../../parts/layout/Question";
import { OwnQuestionFrame } from "../../screens/learning/OwnQuestion";
import { experimentWords } from "../../screens/learning/words";
import type { AnswerCount, ExperimentView, StepContent, StepView } from "../../wire";
import type { NameOf } from "./props";
import { projectorWords } from "./words";

const say = projectorWords;

interface Props {
  content: StepContent;
  kicker: (string | false | undefined)[];
  /** The pieces or seats to mark on the board. */
  picked?: number[];
  /** Whether an experiment's runs are the class's, and so worth drawing. */
  isPooled?: boolean;
  actions: ComponentChildren;
  children: ComponentChildren;
}

export function ShownStep({ content: { step, question, experiment }, isPooled, ...parts }: Props) {
  if (question) return <OwnQuestionFrame step={question} hasOnlyWords {...parts} />;
  if (step) return <Position key={step.playbackId} step={step} {...parts} />;
  if (!experiment) return null;
  const ask = (
    <div class="fw-ask">
      <Question kicker={parts.kicker} sentences={experiment.say} />
    </div>
  );
  const actions = <div class="fw-actions">{parts.actions}</div>;
  return isPooled ? (
    <div class="fw-stage">
      {ask}
      <PooledResults key={experiment.playbackId} experiment={experiment} />
      <div class="fw-reply">
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
        <div class="fw-scroll" tabIndex={0}>
          {parts.children}
        </div>
        {actions}
      </div>
    </div>
  ) : (
    <div class="fw-sheet fw-own-question">
      {ask}
      {parts.children}
      {actions}
    </div>
  );
}

function Position({ step, kicker, picked, ...parts }: Omit<Props, "content"> & { step: StepView }) {
  const board = { ...step.board, moves: [] };
  const playback = usePlayback(board);
  const labels = new Map(step.choices?.map(({ id, label }) => [id, label]));
  return (
    <BoardLayout
      board={board}
      playback={playback}
      identity={step.playbackId}
      hasOnlyWords
      picking={picked?.length ? { picked, labels, toggle() {} } : undefined}
      bar={!board.asking && <PlaybackBar playback={playback} />}
      ask={<Question kicker={kicker} sentences={step.say} />}
      {...parts}
    />
  );
}

function PooledResults({ experiment: { labels, samples, series } }: { experiment: ExperimentView }) {
  const [chosen, choose] = useState<number | null>(null);
  const sizes = (samples ?? series?.tallies ?? []).map(({ size }) => size);
  const setting = chosen ?? Math.max(0, sizes.findIndex(Boolean));
  const sample = samples?.[setting];
  return (
    <div class="fw-board">
      <div class="fw-felt">
        <div class="fw-bench fw-pool">
          <fieldset class="fw-tabs" aria-label={experimentWords.setting}>
            {labels.slice(0, -1).map((label, place) => (
              <button
                key={label}
                type="button"
                aria-pressed={place === setting}
                onClick={() => choose(place)}
              >
                {label}
              </button>
            ))}
          </fieldset>
          {sample && <SampleChart sample={sample} />}
          {series && <Tallies series={series} labels={labels} setting={setting} />}
        </div>
      </div>
      <BoardBar caption={say.pooled} />
    </div>
  );
}

/** A bar for each first answer. With `nameOf`, it says who gave it. */
export function AnswerCounts({ spread, nameOf }: { spread: AnswerCount[]; nameOf?: NameOf }) {
  const answered = spread.reduce((sum, { count }) => sum + count, 0) || 1;
  return (
    <ol class="fw-answer-counts">
      {spread.map(({ answer, count, right, why, students }, place) => (
        <li
          key={place}
          data-right={right ?? undefined}
          style={{ "--filled": `${(100 * count) / answered}%` }}
        >
          <b>{answer}</b>
          {right && <small class="fw-chip fw-right">{say.right}</small>}
          <strong>{count}</strong>
          {why && <p>{why}</p>}
          {nameOf && !!students?.length && (
            <p class="fw-who" translate={false}>
              {students.map(nameOf).join(", ")}
            </p>
          )}
        </li>
      ))}
    </ol>
  );
}

export function Meter({ part, whole, label }: { part: number; whole: number; label: string }) {
  return (
    <p class="fw-meter fw-count" role="status" style={{ "--filled": `${(100 * part) / (whole || 1)}%` }}>
      {label}
    </p>
  );
}
