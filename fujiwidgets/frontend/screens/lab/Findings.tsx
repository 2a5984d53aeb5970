// What a design's test shows: a row for each measure, with both intervals and a verdict.

import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { Button } from "../../parts/controls/buttons";
import { Dialog } from "../../parts/controls/Dialog";
import { Icon } from "../../parts/controls/Icon";
import type { Send } from "../../parts/hooks/longJob";
import { prefersReducedMotion } from "../../parts/hooks/motion";
import type { MeasureRow, StudioView, TestProgress } from "../../wire";
import { words } from "../../words";
import { Tellings } from "./Tellings";
import { findingsWords as say, studioWords } from "./words";

const OUTCOME_ICONS = { met: "check", missed: "cross", unsure: "level" } as const;
const SECONDS_TO_JUDGE = 3;
const percent = (part: number) => `${100 * part}%`;

export function Findings({ view: { findings, test, key, failure }, send }: { view: StudioView; send: Send }) {
  const panel = useRef<HTMLElement>(null);
  const [isExplained, setExplained] = useState(false);
  // A test must not begin unseen: below the design on a phone, or above the button of a long design.
  useEffect(() => {
    const top = panel.current?.getBoundingClientRect().top ?? 0;
    if (!test?.isRunning || (top >= 0 && top < innerHeight / 2)) return;
    panel.current?.scrollIntoView({ behavior: prefersReducedMotion() ? "auto" : "smooth" });
  }, [test?.isRunning]);
  return (
    <section
      class="fw-part fw-measured"
      ref={panel}
      aria-label={say.title}
      data-stale={findings.isStale ? "" : undefined}
    >
      <div class="fw-measured-top">
        <div aria-live="polite">
          {failure && <div class="fw-note fw-wrong">{failure}</div>}
          <h2 data-outcome={findings.outcome}>{findings.headline}</h2>
        </div>
        <p class="fw-measured-note">
          {findings.note}{" "}
          <button type="button" class="fw-link" onClick={() => setExplained(true)}>
            {say.how}
          </button>
        </p>
        <p class="fw-sides">
          {findings.names.map((name, side) => (
            <span key={side} data-side={side}>
              {name}
            </span>
          ))}
        </p>
      </div>
      {test && <Progress test={test} send={send} />}
      <ol class="fw-measures">
        {findings.rows.map((row) => (
          <Measure key={row.name} row={row} onMeasure={() => send("measure_skill")} />
        ))}
      </ol>
      {findings.games > 0 && (
        <Tellings findings={findings} design={key} send={send}>
          {findings.moreGames && (
            <Button
              label={say.more(findings.moreGames)}
              look={findings.outcome === "unsure" ? "primary" : "quiet"}
              icon="plus"
              onPress={() => send("more_games")}
            />
          )}
        </Tellings>
      )}
      {isExplained && (
        <Dialog title={say.how} onClose={() => setExplained(false)}>
          {(close) => (
            <>
              {say.howText.map((text) => (
                <p key={text}>{text}</p>
              ))}
              <div class="fw-actions">
                <Button label={studioWords.done} look="primary" onPress={close} />
              </div>
            </>
          )}
        </Dialog>
      )}
    </section>
  );
}

/** The seconds that a test still needs, once it has run for long enough to tell. */
function useSecondsLeft({ done, games, isRunning }: TestProgress): number | null {
  const began = useMemo(() => ({ done, at: performance.now() }), [isRunning, games]);
  const seconds = (performance.now() - began.at) / 1000;
  const isKnown = isRunning && seconds > SECONDS_TO_JUDGE && done > began.done;
  return isKnown ? (seconds * (games - done)) / (done - began.done) : null;
}

function Progress({ test, send }: { test: TestProgress; send: Send }) {
  const left = useSecondsLeft(test);
  return (
    <div class="fw-test-progress">
      <div>
        <progress aria-label={say.playing} max={test.games} value={test.done} />
        <span>
          {say.progress(test.done, test.games)}
          {left !== null && ` · ${say.left(left)}`}
        </span>
      </div>
      {!test.isRunning && <Button label={say.drop} look="quiet" onPress={() => send("drop_test")} />}
      <Button
        label={test.isRunning ? words.stop : say.goOn}
        icon={test.isRunning ? "pause" : "play"}
        onPress={() => (test.isRunning ? send("stop") : send("go_on"))}
      />
    </div>
  );
}

function Measure({ row, onMeasure }: { row: MeasureRow; onMeasure(): void }) {
  return (
    <li data-outcome={row.outcome} data-changed={row.isChanged ? "" : undefined}>
      <div class="fw-measure-name">
        <b>{row.title}</b>
        <small>{row.question}</small>
      </div>
      <div class="fw-intervals" aria-hidden="true">
        {row.target && (
          <span
            class="fw-target"
            style={{ left: percent(row.target.at) }}
            data-late={row.target.at > 0.6 ? "" : undefined}
          >
            {say.target(row.target.figure)}
          </span>
        )}
        {row.intervals.map(({ low, high }, side) => (
          <i
            key={side}
            data-side={side}
            style={{ left: percent((low + high) / 2), width: percent(high - low) }}
          />
        ))}
      </div>
      <div class="fw-measure-verdict">
        {row.verdict && (
          <b>
            {row.outcome && (
              <span
                class="fw-outcome"
                role="img"
                aria-label={say.outcomes[row.outcome]}
                title={say.outcomes[row.outcome]}
              >
                <Icon name={OUTCOME_ICONS[row.outcome]} />
              </span>
            )}
            {row.verdict}
          </b>
        )}
        <small>
          {row.figures || (row.hasOwnGames && !row.ownGames && say.ownGames)}{" "}
          {row.guess && <em data-right={row.guessedRight ?? undefined}>{row.guess}</em>}
          {row.ownGames && (
            <button type="button" class="fw-link" onClick={onMeasure}>
              {row.figures ? say.measureMore(row.ownGames) : say.measure}
            </button>
          )}
        </small>
      </div>
    </li>
  );
}
