// The end of a game: a celebration, what went well, and one thing to try next.

import { useShell } from "../../context";
import { CourseLink } from "../../parts/controls/buttons";
import { Icon } from "../../parts/controls/Icon";
import { Summit } from "../../parts/frame/art";
import type { Ending, TableView } from "../../wire";
import { endingWords } from "./words";

const say = endingWords;
const PIECES = 28;

export function EndingBanner({ ending, result }: { ending: Ending; result: string }) {
  return (
    <div class="fw-ending-banner" data-win={ending.isWin || undefined} data-read>
      <Summit hasFlag={ending.isWin} />
      <div>
        <h2 tabIndex={-1} data-lead>
          {ending.headline}
        </h2>
        {result !== ending.headline && <p>{result}</p>}
      </div>
    </div>
  );
}

export function Confetti() {
  return (
    <div class="fw-confetti" aria-hidden="true">
      {Array.from({ length: PIECES }, (_, piece) => (
        // A multiplier that shares no factor with the count gives each piece a moment of its own.
        <i
          key={piece}
          style={{ "--across": (piece + 0.5) / PIECES, "--late": ((piece * 11) % PIECES) / PIECES }}
        />
      ))}
    </div>
  );
}

export function EndingNotes({ view, ending: { wentWell, tryNext } }: { view: TableView; ending: Ending }) {
  const { channel, inCourse } = useShell();
  return (
    <div class="fw-debrief" data-read>
      <ol aria-label={say.wentWell}>
        {wentWell.map((sentence) => (
          <li key={sentence}>
            <Icon name="star" />
            {sentence}
          </li>
        ))}
      </ol>
      {tryNext && (
        <div class="fw-note">
          <p class="fw-kicker">{say.tryNext}</p>
          <p>{tryNext.text}</p>
          {tryNext.lesson && inCourse && !view.shared && (
            <CourseLink to={tryNext.lesson.address} class="fw-link">
              {say.lesson(tryNext.lesson.title)}
            </CourseLink>
          )}
          {view.isAStep && inCourse && !tryNext.lesson && (
            <CourseLink to={`play/${view.game}`} class="fw-link">
              {say.setUp}
            </CourseLink>
          )}
          {tryNext.choices && (
            <button
              type="button"
              class="fw-link"
              onClick={() => channel.send("deal", { choices: tryNext.choices ?? {} })}
            >
              {say.deal}
            </button>
          )}
        </div>
      )}
    </div>
  );
}
