// A unit's own page: its path of lessons, and for a game all else that there is to do.

import { boards } from "../../boards";
import { useShell } from "../../context";
import { Button, CourseLink } from "../../parts/controls/buttons";
import { Header } from "../../parts/frame/Header";
import type { GameStanding, Unit, UnitView } from "../../wire";
import { Path } from "./Path";
import { doneIn, Emblem, Strides, Way, WayContent } from "./parts";
import { homeWords, unitWords } from "./words";

const say = unitWords;

export function UnitPage({ view: { unit, next, isProgressUnknown } }: { view: UnitView }) {
  const { name, title, lessons, game } = unit;
  const done = doneIn(lessons);
  const mastered = lessons.filter(({ mastery }) => mastery.mastered).length;
  return (
    <>
      <Header game={game ? name : undefined} title={title} back="" />
      <div class="fw-unit">
        <div class="fw-hero fw-unit-hero">
          <Emblem game={name} />
          <p data-read>{unit.blurb}</p>
          <div class="fw-unit-standing">
            {lessons.length > 0 && (
              <span>
                {isProgressUnknown
                  ? say.length(lessons.length)
                  : say.progress(done, lessons.length, mastered)}
              </span>
            )}
            {game && game.wins > 0 && <b>{say.wins(game.wins)}</b>}
            <Strides lessons={lessons} isUnknown={isProgressUnknown} />
          </div>
          <div class="fw-actions">
            {isProgressUnknown && (
              <Button label={homeWords.findingPlace} look="primary" off onPress={() => {}} />
            )}
            {next && (
              <CourseLink to={next.address} class="fw-button fw-primary">
                {done || next.at ? homeWords.resume(next.title) : say.start(next.title)}
              </CourseLink>
            )}
            {game && (
              <CourseLink
                to={`play/${name}`}
                class={`fw-button ${next || isProgressUnknown ? "" : "fw-primary"}`}
                label={homeWords.playGame(title)}
              >
                {homeWords.playShort}
              </CourseLink>
            )}
          </div>
        </div>
        <UnitContents unit={unit} next={next?.address} isProgressUnknown={isProgressUnknown} />
      </div>
    </>
  );
}

export function UnitContents({
  unit,
  next,
  isProgressUnknown,
}: {
  unit: Unit;
  next?: string;
  isProgressUnknown?: boolean;
}) {
  const { game } = unit;
  return (
    <>
      {game?.underWay && (
        <Way to={game.underWay} tone="due" icon="play" title={say.backToGame} note={say.backToGameNote} />
      )}
      {unit.lessons.length > 0 && (
        <div class="fw-unit-path">
          <h2>{say.path}</h2>
          <Path lessons={unit.lessons} next={next} />
        </div>
      )}
      {game && <Activities unit={unit} game={game} />}
      {game && game.maps.length > 0 && <Maps maps={game.maps} isProgressUnknown={isProgressUnknown} />}
    </>
  );
}

function Activities({ unit: { name, title }, game }: { unit: Unit; game: GameStanding }) {
  const { games, showRules } = useShell();
  const extra = boards[name]?.extraActivity;
  const ways = {
    practice: { icon: "target", title: say.practiceGame(title), note: say.practiceNote },
    puzzles: { icon: "hint", title: say.puzzlesOf(title), note: say.puzzlesNote(game.solved, game.puzzles) },
    lab: { icon: "flask", title: say.labGame(title), note: say.labNote },
  } as const;
  return (
    <div class="fw-unit-ways">
      <h2>{say.more}</h2>
      {games[name]?.activities.map(
        (activity) =>
          activity !== "play" && <Way key={activity} to={`${activity}/${name}`} {...ways[activity]} />,
      )}
      {extra && <Way {...extra} />}
      <button type="button" class="fw-tile fw-way" onClick={() => showRules(name)}>
        <WayContent icon="book" title={say.rules} note={say.rulesNote} />
      </button>
    </div>
  );
}

function Maps({ maps, isProgressUnknown }: { maps: GameStanding["maps"]; isProgressUnknown?: boolean }) {
  return (
    <div>
      <h2>
        {isProgressUnknown
          ? say.mapsTitle
          : say.maps(maps.filter(({ isBeaten }) => isBeaten).length, maps.length)}
      </h2>
      <ol class="fw-peaks">
        {maps.map(({ title, isBeaten }) => (
          <li key={title} data-beaten={isBeaten || undefined}>
            <svg viewBox="0 0 48 40" aria-hidden="true">
              {isBeaten && <path d="M23 16V1l13 4.5L25 10v6z" fill="#d8492f" />}
              <path d="M0 40c9-4 15-12 19-24h10c4 12 10 20 19 24z" fill="currentColor" />
              <path d="m19 16-3 7 4.5-1.5 3.5 3 3.5-3L32 23l-3-7z" fill="#dfe8f5" />
            </svg>
            <span>{title}</span>
            {!isProgressUnknown && <span class="fw-unseen">{isBeaten ? say.beaten : say.notBeaten}</span>}
          </li>
        ))}
      </ol>
    </div>
  );
}
