import { Mastery } from "../../parts/charts/Mastery";
import { CourseLink } from "../../parts/controls/buttons";
import { Icon } from "../../parts/controls/Icon";
import type { LessonCard } from "../../wire";
import { Cover } from "./parts";
import { unitWords } from "./words";

const say = unitWords;

/** Lessons in order, along a line. `next` is the address of the one to do now. */
export function Path({ lessons, next }: { lessons: LessonCard[]; next?: string }) {
  return (
    <ol class="fw-path">
      {lessons.map((lesson, place) => (
        <li key={lesson.address} data-done={lesson.done || undefined}>
          <span class="fw-waymark" aria-hidden="true">
            {lesson.done ? <Icon name="check" /> : place + 1}
          </span>
          <LessonTile lesson={lesson} isNext={lesson.address === next} />
        </li>
      ))}
    </ol>
  );
}

function LessonTile({ lesson, isNext }: { lesson: LessonCard; isNext: boolean }) {
  const { done, at, steps } = lesson;
  const status = done ? say.done : at ? say.atStep(at + 1, steps) : isNext && say.upNext;
  return (
    <CourseLink to={lesson.address} class={`fw-tile ${isNext ? "fw-next" : ""}`}>
      <Cover game={lesson.game} scene={lesson.cover} />
      <div class="fw-tile-words">
        <div class="fw-tile-head">
          <h3>{lesson.title}</h3>
          {status ? (
            <b class={done ? "fw-chip fw-right" : "fw-chip"}>{status}</b>
          ) : (
            <p>{say.minutes(lesson.minutes)}</p>
          )}
        </div>
        <p>{lesson.objective}</p>
        {done && <Mastery mastery={lesson.mastery} />}
      </div>
    </CourseLink>
  );
}
