// The front page: the next step, the games, and a few more things to do.

import { useShell } from "../../context";
import { masteryWords } from "../../parts/charts/words";
import { Button, CourseLink } from "../../parts/controls/buttons";
import { Icon, Logo } from "../../parts/controls/Icon";
import type { DailyOffer, GameStanding, HomeView, Unit } from "../../wire";
import { words } from "../../words";
import { FindingPlace, NextStep, Pitch } from "./Hero";
import { ProgressTransfer } from "./ProgressTransfer";
import { doneIn, Emblem, Strides, Way } from "./parts";
import { UnitContents } from "./UnitPage";
import { homeWords, homeworkWords, unitWords } from "./words";

const say = homeWords;

export function Home({ view }: { view: HomeView }) {
  const { channel } = useShell();
  const { units, review, isProgressUnknown } = view;
  // A course of one unit has nothing to choose between, so its path is here.
  const only = units.length === 1 ? units[0] : undefined;
  return (
    <div class="fw-front">
      <div class="fw-brand">
        <Logo />
        <b translate={false}>{words.product}</b>
        {view.transfer && view.begun && (
          <Button
            label={words.saveProgress}
            icon="save"
            look="quiet"
            onPress={() => channel.send("save_progress")}
          />
        )}
      </div>
      {isProgressUnknown ? <FindingPlace /> : view.begun ? <NextStep view={view} /> : <Pitch view={view} />}
      {view.assigned.length > 0 && <Assignment view={view} />}
      {view.problems.length > 0 && (
        <div class="fw-note fw-wrong">
          <h2>{say.problems}</h2>
          {view.problems.map((problem) => (
            <p key={problem}>{problem}</p>
          ))}
        </div>
      )}
      <div class="fw-games">
        {units.map(
          (unit) =>
            unit.game && (
              <Game key={unit.name} unit={unit} game={unit.game} isProgressUnknown={isProgressUnknown} />
            ),
        )}
      </div>
      <div class="fw-ways">
        {view.daily && <Daily daily={view.daily} />}
        <Way to="lab" icon="flask" title={say.lab} note={say.labNote} />
        {units.map(
          ({ name, title, lessons, game }) =>
            !game && (
              <Way
                key={name}
                to={name}
                icon="book"
                title={title}
                note={
                  isProgressUnknown
                    ? unitWords.length(lessons.length)
                    : unitWords.lessons(doneIn(lessons), lessons.length)
                }
              />
            ),
        )}
        {review && (
          <Way
            to={review.address}
            tone="due"
            icon="again"
            title={masteryWords.review}
            note={say.reviewNote(review.titles.length)}
          />
        )}
      </div>
      {only && (
        <div class="fw-unit">
          <UnitContents unit={only} next={view.next?.address} />
        </div>
      )}
      <ProgressTransfer view={view} />
    </div>
  );
}

function Assignment({ view: { assigned: lessons, student, isProgressUnknown } }: { view: HomeView }) {
  return (
    <div class="fw-assignment">
      <h2>{isProgressUnknown ? say.assignmentTitle : say.assignment(doneIn(lessons), lessons.length)}</h2>
      <ol>
        {lessons.map(({ address, title, done }) => (
          <li key={address}>
            <CourseLink to={address} class="fw-button">
              {done && <Icon name="check" />}
              <span>{title}</span>
              {done && <span class="fw-unseen">{unitWords.done}</span>}
            </CourseLink>
          </li>
        ))}
        {!student && (
          <li>
            <CourseLink to="homework" class="fw-button">
              {homeworkWords.finish}
            </CourseLink>
          </li>
        )}
      </ol>
    </div>
  );
}

function Game({
  unit,
  game,
  isProgressUnknown,
}: {
  unit: Unit;
  game: GameStanding;
  isProgressUnknown?: boolean;
}) {
  const { name, title, lessons } = unit;
  const isBegun = lessons.some(({ at, done }) => at || done);
  const facts = [
    isProgressUnknown && unitWords.length(lessons.length),
    isBegun && unitWords.lessons(doneIn(lessons), lessons.length),
    game.wins > 0 && unitWords.wins(game.wins),
  ].filter(Boolean);
  return (
    <div class="fw-tile fw-game">
      <Emblem game={name} />
      <div class="fw-game-words">
        <h2 translate={false}>{title}</h2>
        <small>{facts.join(" · ") || (game.underWay ? unitWords.underWay : unitWords.notStarted)}</small>
        <Strides lessons={lessons} isUnknown={isProgressUnknown} />
      </div>
      <CourseLink to={name} class="fw-button fw-learn" label={say.learnGame(title)}>
        {say.learn}
      </CourseLink>
      <CourseLink
        to={`play/${name}`}
        class={`fw-button ${game.underWay ? "fw-under-way" : ""}`}
        label={game.underWay ? say.playOn(title) : say.playGame(title)}
      >
        {say.playShort}
      </CourseLink>
    </div>
  );
}

function Daily({ daily: { address, game, grade, isSolved } }: { daily: DailyOffer }) {
  const title = useShell().games[game ?? ""]?.title;
  const note = title && grade ? say.dailyNote(title, grade) : say.dailyUnknown;
  return isSolved ? (
    <Way to={address} tone="done" icon="check" title={say.daily} note={say.dailySolved} />
  ) : (
    <Way to={address} icon="hint" title={say.daily} note={note} />
  );
}
