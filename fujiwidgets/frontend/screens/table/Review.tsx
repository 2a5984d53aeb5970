// The coach's review of a player's decisions in a game.

import { useState } from "preact/hooks";
import { useShell } from "../../context";
import { Chances } from "../../parts/charts/Chances";
import { coachWords } from "../../parts/charts/words";
import { Button, CourseLink } from "../../parts/controls/buttons";
import { Dialog } from "../../parts/controls/Dialog";
import { Icon } from "../../parts/controls/Icon";
import { Header } from "../../parts/frame/Header";
import { useLongJob } from "../../parts/hooks/longJob";
import { BoardBar } from "../../parts/layout/BoardBar";
import { BoardLayout } from "../../parts/layout/BoardLayout";
import { usePlayback } from "../../parts/layout/playback";
import type { ReviewView } from "../../wire";
import { words } from "../../words";
import { reviewWords } from "./words";

const say = reviewWords;

type Found = NonNullable<ReviewView["found"]>;

export function Review({ view }: { view: ReviewView }) {
  const send = useLongJob(view, !view.headline && "weigh");
  return (
    <>
      <Header game={view.game} title={say.title} leave={{ label: say.close, onPress: () => send("close") }} />
      {view.found ? (
        <Findings view={view} found={view.found} />
      ) : (
        <div class="fw-sheet fw-centred fw-running">
          <h2 tabIndex={-1} data-lead>
            {view.headline ?? say.weighing}
          </h2>
          {!view.headline && <progress aria-label={say.weighing} max={view.total} value={view.done} />}
          <p>{say.fair}</p>
        </div>
      )}
    </>
  );
}

function Findings({ view, found }: { view: ReviewView; found: Found }) {
  const { channel, inCourse } = useShell();
  const { board, lesson, mistake } = found;
  const [isExplaining, setExplaining] = useState(false);
  const chances = (
    <Chances
      aim={found.aim}
      options={found.options}
      tags={[say.made, mistake ? say.better : say.other]}
      stressed={mistake ? 1 : 0}
    />
  );
  const moments = found.moments.map((at, place) => ({ at, label: say.moment(place + 1) }));
  return (
    <BoardLayout
      class="fw-review"
      board={board}
      playback={usePlayback(board)}
      identity={board.playbackId}
      bar={
        <BoardBar
          caption={say.seen(found.at + 1, found.points.length)}
          opener={{ label: say.graph, icon: "chart" }}
        >
          <Graph found={found} />
        </BoardBar>
      }
      ask={
        <div class="fw-overview">
          <h2 tabIndex={-1} data-lead data-read>
            {view.headline}
          </h2>
          <fieldset class="fw-moments" aria-label={say.moments}>
            {(found.best === null ? moments : [{ at: found.best, label: say.best }, ...moments]).map(
              ({ at, label }) => (
                <button
                  key={at}
                  type="button"
                  aria-pressed={at === found.at}
                  onClick={() => channel.send("moment", { at })}
                >
                  {label}
                </button>
              ),
            )}
          </fieldset>
        </div>
      }
      actions={
        <>
          <Button label={say.why} onPress={() => setExplaining(true)} />
          {view.canGoOn && (
            <Button label={say.goOn} icon="play" shrinks onPress={() => channel.send("go_on")} />
          )}
          <Button label={say.redo} look="primary" onPress={() => channel.send("redo")} />
        </>
      }
    >
      <h3 aria-live="polite" data-read>
        {found.verdict}
      </h3>
      {chances}
      {lesson && inCourse && (
        <CourseLink to={lesson.address} class="fw-link">
          {say.lesson(lesson.title)}
        </CourseLink>
      )}
      {isExplaining && (
        <Dialog title={found.verdict} onClose={() => setExplaining(false)}>
          {(close) => (
            <div class="fw-reasons">
              {chances}
              <p>{found.luck}</p>
              <p>{found.totals}</p>
              {lesson && !inCourse && <p>{say.lessonInPython(lesson.title, lesson.address)}</p>}
              <p class="fw-aside">{found.assumes}</p>
              <Button label={words.close} onPress={close} />
            </div>
          )}
        </Dialog>
      )}
    </BoardLayout>
  );
}

/** Plots the chance of winning. It drops by each decision's cost, and luck explains the change in between. */
function Graph({ found: { points, best, moments, at } }: { found: Found }) {
  const { channel } = useShell();
  const x = (place: number) => (100 * place) / points.length;
  const y = (chance: number) => 100 * (1 - chance);
  const luck = points.map(({ made, next }, place) => `M${x(place)} ${y(made)}L${x(place + 1)} ${y(next)}`);
  const area = points.map(({ made, next }, place) => `L${x(place)} ${y(made)}L${x(place + 1)} ${y(next)}`);
  const choices = points.map(({ best, made }, place) =>
    best > made ? `M${x(place)} ${y(best)}V${y(made)}` : "",
  );
  return (
    <figure class="fw-graph">
      <div>
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <path data-series="grid" d="M0 0H100M0 50H100M0 100H100" />
          <path data-series="area" d={`M0 100${area.join("")}V100z`} />
          <path data-series="here" d={`M${x(at)} 0V100`} />
          <path data-series="luck" d={luck.join("")} />
          <path data-series="choice" d={choices.join("")} />
        </svg>
        {[1, 0.5, 0].map((chance) => (
          <small key={chance} aria-hidden="true" style={{ top: `${y(chance)}%` }}>
            {100 * chance}%
          </small>
        ))}
        {(best === null ? moments : [...moments, best]).map((place, rank) => (
          <b
            key={place}
            aria-hidden="true"
            style={{ left: `${x(place)}%`, top: `${y(points[place]?.best ?? 0)}%` }}
          >
            {place === best ? <Icon name="star" /> : rank + 1}
          </b>
        ))}
        <input
          type="range"
          aria-label={say.pick}
          aria-valuetext={`${say.decision(at + 1, points.length)}: ${coachWords.chance(points[at]?.made ?? 0)}`}
          max={points.length - 1}
          value={at}
          style={{ width: `${x(points.length - 1)}%` }}
          onChange={(event) => channel.send("moment", { at: event.currentTarget.valueAsNumber })}
        />
      </div>
      <figcaption class="fw-figures">
        <span data-series="choice">{say.choice}</span>
        <span data-series="luck">{say.luck}</span>
      </figcaption>
    </figure>
  );
}
