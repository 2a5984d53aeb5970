// The top of the front page: the pitch for a stranger, and the next step for anybody else.

import { boards } from "../../boards";
import { Button, CourseLink } from "../../parts/controls/buttons";
import { Icon } from "../../parts/controls/Icon";
import { Landscape } from "../../parts/frame/art";
import type { HomeView } from "../../wire";
import { homeWords } from "./words";

const say = homeWords;

const firstGame = ({ units: [unit] }: HomeView) => unit?.lessons[0]?.game ?? unit?.name ?? "";

export function Pitch({ view }: { view: HomeView }) {
  const game = firstGame(view);
  const Teaser = boards[game]?.Teaser;
  return (
    <div class="fw-hero fw-pitch">
      <Landscape />
      <div class="fw-hero-words">
        <p class="fw-kicker">{say.kicker}</p>
        <h1 tabIndex={-1} data-read>
          {say.title}
        </h1>
        <p class="fw-lead" data-read>
          {say.pitch}
        </p>
        <div class="fw-actions">
          {view.next && (
            <CourseLink to={view.next.address} class="fw-button fw-primary">
              {say.start}
            </CourseLink>
          )}
          <CourseLink to={`play/${game}`} class="fw-button">
            {say.play}
          </CourseLink>
        </div>
        <p class="fw-reassure">{say.reassure}</p>
      </div>
      {Teaser && <Teaser />}
    </div>
  );
}

/** It keeps the place of `NextStep`. */
export function FindingPlace() {
  return (
    <div class="fw-hero fw-next-step">
      <Landscape />
      <div class="fw-hero-words">
        <p class="fw-kicker">{say.welcomeBack}</p>
        <h1 tabIndex={-1}>{say.findingPlace}</h1>
        <p class="fw-lead">{say.meanwhile}</p>
        <Button label={say.goOn} look="primary" off onPress={() => {}} />
      </div>
    </div>
  );
}

export function NextStep({ view }: { view: HomeView }) {
  const { next, units, assigned, review } = view;
  const unit = units.find(({ name }) => name === next?.unit);
  const isAssigned = assigned.some(({ address }) => address === next?.address);
  return (
    <div class="fw-hero fw-next-step">
      <Landscape />
      <div class="fw-hero-words">
        {unit && <p class="fw-kicker">{isAssigned ? say.assigned : say.upNextIn(unit.title)}</p>}
        <h1 tabIndex={-1} data-read>
          {next?.title ?? say.allDone}
        </h1>
        <p class="fw-lead" data-read>
          {next?.objective ?? say.keepGoing}
        </p>
        <CourseLink
          to={(next ?? review)?.address ?? `practice/${firstGame(view)}`}
          class="fw-button fw-primary"
          label={next ? say.resume(next.title) : undefined}
        >
          {next ? say.goOn : say.practice}
          <Icon name="arrow" />
        </CourseLink>
      </div>
    </div>
  );
}
