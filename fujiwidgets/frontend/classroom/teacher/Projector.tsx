// The On screen tab: the step that the whole class is on, with their answers, for the projector.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useShell } from "../../context";
import { SampleChart, SampleTable } from "../../parts/charts/sample";
import { Tallies } from "../../parts/charts/Tallies";
import { Button } from "../../parts/controls/buttons";
import { BoardBar, PlaybackBar } from "../../parts/layout/BoardBar";
import { BoardLayout } from "../../parts/layout/BoardLayout";
import { usePlayback } from "../../parts/layout/playback";
import { Question } from "../../parts/layout/Question";
import { experimentWords, stepWords } from "../../screens/learning/words";
import type { ExperimentView, Projected, StepView } from "../../wire";
import type { TabProps } from "./props";
import { projectorWords } from "./words";

const say = projectorWords;

export function Projector({ view: { projected, students, activity } }: TabProps) {
  const { channel } = useShell();
  if (!projected) return <p class="fw-page fw-lead">{say.nothing}</p>;
  const { address, title, at, steps, phase, answered, step, experiment } = projected;
  const here = students.filter((student) => student.here).length;
  const go = (to: number) => () => channel.send("hold", { lesson: address, step: to });
  const ask = (
    <Question kicker={[title, stepWords.place(at + 1, steps)]} sentences={(step ?? experiment)?.say ?? []} />
  );
  const reply = (
    <>
      {step?.kind !== "watch" && (
        <p
          class="fw-meter fw-count"
          role="status"
          style={{ "--filled": `${(100 * answered) / (Math.max(here, answered) || 1)}%` }}
        >
          {(step?.kind === "play" ? say.finished : say.answered)(answered, here)}
        </p>
      )}
      <AnswerCounts projected={projected} />
      {experiment?.samples && <SampleTable samples={experiment.samples} whose={say.everybody} />}
      {step?.feedback && <p class="fw-note">{step.feedback.body}</p>}
    </>
  );
  const actions = (
    <>
      {activity === "hold" && <Button label={say.previous} off={at === 0} onPress={go(at - 1)} />}
      {activity === "hold" && (
        <Button label={say.next} look="primary" off={at + 1 === steps} onPress={go(at + 1)} />
      )}
      {activity === "ask" && phase !== "played" && (
        <Button
          label={phase === "asking" ? say.spread : say.play}
          look="primary"
          onPress={() => channel.send("phase", { phase: phase === "asking" ? "spread" : "played" })}
        />
      )}
    </>
  );
  return step ? (
    <Position key={step.playbackId} step={step} ask={ask} actions={actions}>
      {reply}
    </Position>
  ) : (
    <div class="fw-stage">
      <div class="fw-ask">{ask}</div>
      {experiment && <PooledResults key={experiment.playbackId} experiment={experiment} />}
      <div class="fw-reply">
        <div class="fw-scroll">{reply}</div>
        <div class="fw-actions">{actions}</div>
      </div>
    </div>
  );
}

function Position({
  step,
  ...parts
}: {
  step: StepView;
  ask: ComponentChildren;
  actions: ComponentChildren;
  children: ComponentChildren;
}) {
  const board = { ...step.board, moves: [] };
  const playback = usePlayback(board);
  const bar = <PlaybackBar playback={playback} frozen={board.asking} />;
  return <BoardLayout board={board} playback={playback} identity={step.playbackId} bar={bar} {...parts} />;
}

function PooledResults({ experiment: { labels, samples, series } }: { experiment: ExperimentView }) {
  const [setting, setSetting] = useState(0);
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
                onClick={() => setSetting(place)}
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

function AnswerCounts({ projected: { spread, answered } }: { projected: Projected }) {
  return spread ? (
    <div class="fw-chances fw-spread">
      <ol>
        {spread.map(({ answer, count, right, why }) => (
          <li key={answer} data-right={right} style={{ "--filled": `${(100 * count) / answered}%` }}>
            <b>
              {right && <small>{say.right}</small>}
              {answer}
            </b>
            <b>{count}</b>
            {why && <span>{why}</span>}
          </li>
        ))}
      </ol>
    </div>
  ) : null;
}
