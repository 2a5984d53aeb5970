// The front page: each game's lessons and other activities.

import { boards } from "../../boards";
import { useShell } from "../../context";
import { Mastery } from "../../parts/charts/Mastery";
import { masteryWords } from "../../parts/charts/words";
import { Button, CourseLink } from "../../parts/controls/buttons";
import { Icon, type IconName, Logo } from "../../parts/controls/Icon";
import { Landscape } from "../../parts/frame/art";
import type { GameActivity, HomeView, LessonCard } from "../../wire";
import { words } from "../../words";
import { ProgressTransfer, SaveReminder } from "./ProgressTransfer";
import { homeWords } from "./words";

const say = homeWords;

export function Home({ view }: { view: HomeView }) {
  const first = view.units[0]?.lessons[0]?.game ?? "";
  const Teaser = boards[first]?.Teaser;
  const call = !view.next ? say.allDone : view.begun ? say.resume(view.next.title) : say.start;
  return (
    <div class="fw-home">
      <div class="fw-hero">
        <Landscape />
        <div class="fw-hero-words">
          <p class="fw-brand">
            <Logo />
            {words.product}
          </p>
          <p class="fw-kicker">
            {view.student ? say.student(view.student.nickname, view.student.of) : say.kicker}
          </p>
          <h1 tabIndex={-1}>{say.title}</h1>
          <p class="fw-lead">{say.pitch}</p>
          <CourseLink to={view.next?.address ?? `practice/${first}`} class="fw-button fw-primary">
            {call}
            <Icon name="arrow" />
          </CourseLink>
          <p class="fw-reassure">
            {view.begun && !view.student ? <SaveReminder /> : say.reassure}
            {view.units.map(({ name, title, lessons }) => {
              const open = lessons.find(({ done }) => !done);
              return (
                open &&
                name in boards &&
                !view.next?.address.startsWith(`${name}/`) && (
                  <CourseLink key={name} to={open.address} class="fw-link">
                    {say.orLearn(title)}
                  </CourseLink>
                )
              );
            })}
          </p>
        </div>
        {Teaser && <Teaser />}
      </div>
      {view.problems.length > 0 && (
        <div class="fw-section">
          <div class="fw-note fw-wrong">
            <h2>{say.problems}</h2>
            {view.problems.map((problem) => (
              <p key={problem}>{problem}</p>
            ))}
          </div>
        </div>
      )}
      {view.assigned.length > 0 && (
        <div class="fw-section">
          <div class="fw-unit-head">
            <h2>{say.assigned}</h2>
          </div>
          <Lessons lessons={view.assigned} next={view.next?.address} unnumbered />
        </div>
      )}
      {view.review && (
        <div class="fw-section fw-weakest">
          <CourseLink to={view.review.address} class="fw-tile fw-way">
            <Icon name="again" />
            <div>
              <h2>{masteryWords.review}</h2>
              <p>{masteryWords.offer(view.review.titles)}</p>
            </div>
            <Icon name="arrow" />
          </CourseLink>
        </div>
      )}
      {view.units.map((unit) => (
        <Unit key={unit.name} unit={unit} next={view.next?.address} />
      ))}
      <ProgressTransfer view={view} />
      <p class="fw-section fw-aside">{view.student ? say.classFooter : say.footer}</p>
    </div>
  );
}

function Unit({ unit, next }: { unit: HomeView["units"][number]; next?: string }) {
  const { games, showRules } = useShell();
  const { name, title, lessons } = unit;
  const game = boards[name];
  const done = lessons.filter((lesson) => lesson.done).length;
  const mastered = lessons.filter((lesson) => lesson.mastery.mastered).length;
  return (
    <div class="fw-section">
      <div class="fw-unit-head">
        <div>
          <h2>{title}</h2>
          <p>{unit.blurb}</p>
        </div>
        {lessons.length > 0 && (
          <p class="fw-meter" style={{ "--filled": `${(100 * done) / lessons.length}%` }}>
            {say.progress(done, lessons.length, mastered)}
          </p>
        )}
        {game && <Button label={words.rules} icon="book" onPress={() => showRules(name)} />}
      </div>
      <Lessons lessons={lessons} next={next} />
      {game && (
        <div class="fw-ways">
          {games[name]?.activities.map((activity) => (
            <ActivityTile key={activity} to={`${activity}/${name}`} {...activityWords(activity, title)} />
          ))}
          {game.extraActivity && <ActivityTile {...game.extraActivity} />}
        </div>
      )}
    </div>
  );
}

function activityWords(activity: GameActivity, game: string) {
  return (
    {
      practice: { icon: "target", title: say.practiceGame(game), note: say.practiceNote },
      puzzles: { icon: "hint", title: say.puzzlesOf(game), note: say.puzzlesNote },
      play: { icon: "cards", title: say.playGame(game), note: say.playNote },
      lab: { icon: "flask", title: say.labGame(game), note: say.labNote },
    } as const
  )[activity];
}

function Lessons({
  lessons,
  next,
  unnumbered,
}: {
  lessons: LessonCard[];
  next?: string;
  unnumbered?: boolean;
}) {
  return (
    <ol class="fw-lessons">
      {lessons.map((lesson, place) => (
        <li key={lesson.address}>
          <LessonTile lesson={lesson} number={unnumbered ? 0 : place + 1} isNext={lesson.address === next} />
        </li>
      ))}
    </ol>
  );
}

function LessonTile(props: { lesson: LessonCard; number: number; isNext: boolean }) {
  const { lesson, number, isNext } = props;
  const Cover = boards[lesson.game]?.Cover;
  const status = lesson.done
    ? say.done
    : lesson.at
      ? say.atStep(lesson.at + 1, lesson.steps)
      : isNext && say.upNext;
  return (
    <CourseLink to={lesson.address} class={`fw-tile ${isNext ? "fw-next" : ""}`}>
      <div class="fw-cover" aria-hidden="true">
        {Cover && <Cover scene={lesson.cover} />}
      </div>
      <div class="fw-tile-words">
        <h3>{lesson.title}</h3>
        <p>{lesson.objective}</p>
        {lesson.done && <Mastery mastery={lesson.mastery} />}
        <p class="fw-tile-foot">
          {number > 0 && `${say.lessonNumber(number)} · `}
          {say.minutes(lesson.minutes)}
          {status && (
            <b class={lesson.done ? "fw-chip fw-right" : "fw-chip"}>
              {lesson.done && <Icon name="check" />}
              {status}
            </b>
          )}
        </p>
      </div>
    </CourseLink>
  );
}

function ActivityTile({
  to,
  icon,
  title,
  note,
}: {
  to: string;
  icon: IconName;
  title: string;
  note: string;
}) {
  return (
    <CourseLink to={to} class="fw-tile fw-way">
      <Icon name={icon} />
      <div>
        <h3>{title}</h3>
        <p>{note}</p>
      </div>
      <Icon name="arrow" />
    </CourseLink>
  );
}
