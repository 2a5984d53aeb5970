// A short run of new positions drawn from several lessons.

import { useShell } from "../../context";
import { Mastery } from "../../parts/charts/Mastery";
import { masteryWords } from "../../parts/charts/words";
import { Button, CourseLink } from "../../parts/controls/buttons";
import { Summit } from "../../parts/frame/art";
import { Header } from "../../parts/frame/Header";
import type { MixedReviewView } from "../../wire";
import { words } from "../../words";
import { reviewWords } from "../course/words";
import { Step } from "./Step";

const say = masteryWords;

export function MixedReview({ view }: { view: MixedReviewView }) {
  const { channel } = useShell();
  const isEmpty = !view.objectives?.length;
  return (
    <>
      <Header game={view.game} title={say.review} back="" />
      {view.step ? (
        <Step
          key={view.step.playbackId}
          step={view.step}
          place={say.place((view.at ?? 0) + 1, view.of ?? 0)}
        />
      ) : (
        <div class="fw-sheet fw-centred fw-closing">
          <Summit />
          <h2 tabIndex={-1} data-lead>
            {isEmpty ? reviewWords.nothing : say.done}
          </h2>
          <p>{isEmpty ? reviewWords.nothingNote : say.rule}</p>
          {view.objectives?.map(({ address, objective, mastery }) => (
            <p key={address} class="fw-note">
              <CourseLink to={address} class="fw-link">
                {objective}
              </CourseLink>
              <Mastery mastery={mastery} />
            </p>
          ))}
          <div class="fw-row">
            {view.canGoOn && <Button label={say.again} icon="again" onPress={() => channel.send("again")} />}
            <CourseLink to="" class="fw-button fw-primary">
              {words.allLessons}
            </CourseLink>
          </div>
        </div>
      )}
    </>
  );
}
