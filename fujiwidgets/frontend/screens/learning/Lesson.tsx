import { useShell } from "../../context";
import { Button, CourseLink, RuleLink } from "../../parts/controls/buttons";
import { Icon } from "../../parts/controls/Icon";
import { Summit } from "../../parts/frame/art";
import { Header } from "../../parts/frame/Header";
import type { LessonView } from "../../wire";
import { SaveReminder } from "../course/ProgressTransfer";
import { homeWords, homeworkWords } from "../course/words";
import { Experiment } from "./Experiment";
import { OwnQuestion } from "./OwnQuestion";
import { Step } from "./Step";
import { lessonWords, stepWords } from "./words";

export function Lesson({ view }: { view: LessonView }) {
  const { channel } = useShell();
  const steps = view.marks.length;
  const place = stepWords.place(view.at + 1, steps);
  return (
    <>
      <Header game={view.game} title={view.title} back={view.unit?.address} backTitle={view.unit?.title}>
        <ol class="fw-pips" aria-label={stepWords.steps}>
          {view.marks.map((_, step) => (
            <li key={step}>
              <button
                type="button"
                aria-label={stepWords.place(step + 1, steps)}
                aria-current={step === view.at ? "step" : undefined}
                data-unanswered={view.unanswered?.includes(step) || undefined}
                disabled={step > view.reached}
                onClick={() => channel.send("step", { step })}
              />
            </li>
          ))}
        </ol>
      </Header>
      {view.step ? (
        <Step key={view.step.playbackId} step={view.step} place={place} />
      ) : view.question ? (
        <OwnQuestion key={view.question.playbackId} step={view.question} place={place} />
      ) : view.experiment ? (
        <Experiment key={view.experiment.playbackId} game={view.game} step={view.experiment} place={place} />
      ) : (
        <Closing view={view} />
      )}
    </>
  );
}

function Closing({ view }: { view: LessonView }) {
  const { channel, games, inCourse } = useShell();
  const say = lessonWords;
  const marked = view.score ?? [];
  const score = marked.filter(Boolean).length;
  const shaky = score * 2 < marked.length;
  const onward = view.endsHomework
    ? { to: "homework", label: homeworkWords.finish }
    : view.following
      ? { to: view.following.address, label: say.following(view.following.title) }
      : { to: `play/${view.game}`, label: homeWords.play };
  return (
    <div class="fw-sheet fw-centred fw-closing fw-summed-up" data-read>
      <Summit />
      <h2 tabIndex={-1} data-lead>
        {say.complete}
      </h2>
      {(shaky || view.objective) && <p class="fw-lead">{shaky ? say.shaky : say.canNow(view.objective)}</p>}
      {marked.length > 0 && (
        <p class="fw-score">
          {marked.map((right, place) => (
            <span key={place} class={right ? "fw-right" : "fw-wrong"}>
              <Icon name={right ? "check" : "cross"} />
            </span>
          ))}
          <b>{say.score(score, marked.length)}</b>
        </p>
      )}
      {!!view.remember?.length && (
        <div class="fw-note">
          <h3>{say.remember}</h3>
          {view.remember.map(({ game, text, rule }) => (
            <p key={text}>
              {text} <RuleLink game={game} rule={rule} />
            </p>
          ))}
        </div>
      )}
      {inCourse && !!view.challenges?.length && (
        <div class="fw-row fw-try-it">
          <b>{say.challenges}</b>
          {view.challenges.map(({ address, title }) => (
            <CourseLink key={address} to={address} class="fw-button">
              <Icon name="flask" />
              {title}
            </CourseLink>
          ))}
        </div>
      )}
      {inCourse && (
        <CourseLink to={onward.to} class={`fw-button ${shaky ? "fw-plain" : "fw-primary"}`}>
          {onward.label}
          <Icon name="arrow" />
        </CourseLink>
      )}
      <div class="fw-row">
        <Button label={say.again} icon="again" onPress={() => channel.send("step", { step: 0 })} />
        {inCourse && games[view.game]?.activities.includes("practice") && (
          <CourseLink to={`practice/${view.game}`} class={`fw-button ${shaky ? "fw-primary" : "fw-plain"}`}>
            <Icon name="target" />
            {homeWords.practice}
          </CourseLink>
        )}
      </div>
      {inCourse && !view.student && (
        <p class="fw-aside">
          <SaveReminder />
        </p>
      )}
    </div>
  );
}
