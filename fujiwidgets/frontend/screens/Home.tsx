import { boards } from "../boards";
import { useShell } from "../context";
import { Landscape } from "../parts/art";
import { Button, Go } from "../parts/controls";
import { Icon, type IconName, Logo } from "../parts/Icon";
import type { HomeView, LessonCard } from "../views";
import { words } from "../words";

const say = words.home;

export function Home({ view }: { view: HomeView }) {
  const { games } = useShell();
  const first = view.games[0]?.name ?? "";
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
          <p class="fw-kicker">{say.kicker}</p>
          <h1 tabIndex={-1}>{say.title}</h1>
          <p class="fw-lead">{say.pitch}</p>
          <Go to={view.next?.address ?? `practice/${first}`} class="fw-button fw-primary">
            {call}
            <Icon name="arrow" />
          </Go>
          <p class="fw-reassure">
            {say.reassure}
            {view.games.map(({ name, lessons }) => {
              const open = lessons.find(({ done }) => !done);
              return (
                open &&
                !view.next?.address.startsWith(`${name}/`) && (
                  <Go key={name} to={open.address} class="fw-link">
                    {say.orLearn(games[name]?.title ?? name)}
                  </Go>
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
      {view.games.map((game) => (
        <Unit key={game.name} game={game} next={view.next?.address} />
      ))}
      <p class="fw-section fw-aside">{say.footer}</p>
    </div>
  );
}

function Unit({ game, next }: { game: HomeView["games"][number]; next?: string }) {
  const { games, showRules } = useShell();
  const title = games[game.name]?.title ?? game.name;
  const way = boards[game.name]?.way;
  const done = game.lessons.filter((lesson) => lesson.done).length;
  return (
    <div class="fw-section">
      <div class="fw-unit-head">
        <div>
          <h2>{title}</h2>
          <p>{game.blurb}</p>
        </div>
        <p class="fw-meter" style={{ "--filled": `${(100 * done) / game.lessons.length}%` }}>
          {say.progress(done, game.lessons.length)}
        </p>
        <Button label={words.rules} icon="book" onPress={() => showRules(game.name)} />
      </div>
      <ol class="fw-lessons">
        {game.lessons.map((lesson, place) => (
          <li key={lesson.address}>
            <LessonTile
              game={game.name}
              lesson={lesson}
              number={place + 1}
              isNext={lesson.address === next}
            />
          </li>
        ))}
      </ol>
      <div class="fw-ways">
        <Way
          to={`practice/${game.name}`}
          icon="target"
          title={say.practiceGame(title)}
          note={say.practiceNote}
        />
        <Way to={`play/${game.name}`} icon="cards" title={say.playGame(title)} note={say.playNote} />
        <Way to={`lab/${game.name}`} icon="flask" title={say.labGame(title)} note={say.labNote} />
        {way && <Way {...way} />}
      </div>
    </div>
  );
}

function LessonTile(props: { game: string; lesson: LessonCard; number: number; isNext: boolean }) {
  const { game, lesson, number, isNext } = props;
  const Cover = boards[game]?.Cover;
  const status = lesson.done
    ? say.done
    : lesson.at
      ? say.atStep(lesson.at + 1, lesson.steps)
      : isNext && say.upNext;
  return (
    <Go to={lesson.address} class={`fw-tile ${isNext ? "fw-next" : ""}`}>
      <div class="fw-cover" aria-hidden="true">
        {Cover && <Cover scene={lesson.cover} />}
      </div>
      <div class="fw-tile-words">
        <h3>{lesson.title}</h3>
        <p>{lesson.objective}</p>
        <p class="fw-tile-foot">
          {say.lessonNumber(number)} · {say.minutes(lesson.minutes)}
          {status && (
            <b class={lesson.done ? "fw-chip fw-right" : "fw-chip"}>
              {lesson.done && <Icon name="check" />}
              {status}
            </b>
          )}
        </p>
      </div>
    </Go>
  );
}

function Way({ to, icon, title, note }: { to: string; icon: IconName; title: string; note: string }) {
  return (
    <Go to={to} class="fw-tile fw-way">
      <Icon name={icon} />
      <div>
        <h3>{title}</h3>
        <p>{note}</p>
      </div>
      <Icon name="arrow" />
    </Go>
  );
}
