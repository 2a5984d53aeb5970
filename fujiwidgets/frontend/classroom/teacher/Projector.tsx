// The projector's view: what the whole class is doing, large, with nothing that is for the teacher alone.

import { useShell } from "../../context";
import { SampleTable } from "../../parts/charts/sample";
import { Button } from "../../parts/controls/buttons";
import { Summit } from "../../parts/frame/art";
import { StaticBoard } from "../../parts/layout/StaticBoard";
import { stepWords } from "../../screens/learning/words";
import type { Projected, ProjectorView, RunningPlan } from "../../wire";
import { words } from "../../words";
import { Answered, useQuestionButton, useStepButtons } from "./controls";
import { Welcome } from "./Invite";
import { namesIn } from "./props";
import { AnswerCounts, ShownStep } from "./ShownStep";
import { Compared, Designs, TableCards } from "./TableParts";
import { misconceptionWords, projectorWords, reflectionWords, teacherWords } from "./words";

const say = projectorWords;

export function Projector({ view }: { view: ProjectorView }) {
  const { channel } = useShell();
  const { invitation, plan } = view;
  return (
    <div class="fw-teacher fw-projector" data-hidden={view.hidesNames || undefined}>
      <header>
        <h1 tabIndex={-1}>{teacherWords.title(view.name)}</h1>
        {invitation && !invitation.isPrivate && <span translate={false}>{invitation.url}</span>}
        {view.isPaused && <b class="fw-chip">{words.paused}</b>}
        {plan && <StageButton plan={plan} />}
        <Button
          label={view.isPaused ? teacherWords.resume : teacherWords.pause}
          icon={view.isPaused ? "play" : "pause"}
          bare
          onPress={() => channel.send("pause", { on: !view.isPaused })}
        />
      </header>
      <Wall view={view} />
    </div>
  );
}

/** With one screen, the plan can be run from here. There is no preview, since the class would see it. */
function StageButton({ plan }: { plan: RunningPlan }) {
  const { channel } = useShell();
  const at = plan.minutesGone === null ? plan.at : plan.at + 1;
  if (at >= plan.stages.length) return null;
  return <Button label={say.nextStage} look="quiet" onPress={() => channel.send("begin_stage", { at })} />;
}

function Wall({ view }: { view: ProjectorView }) {
  const { projected, stage, projection, invitation, activity } = view;
  const nameOf = namesIn(view);
  if (projected) return <Step view={view} projected={projected} />;
  if (activity === "play")
    return (
      <div class="fw-page">
        <Compared view={view} />
        <TableCards view={view} nameOf={nameOf} />
      </div>
    );
  if (projection === "results" && view.tables?.length)
    return (
      <div class="fw-page">
        <Compared view={view} />
        <Designs designs={view.designs?.filter(({ isDealt }) => isDealt) ?? []} nameOf={nameOf} />
      </div>
    );
  if (projection === "misconception") return <Misconception view={view} />;
  if (projection === "reflections") return <Written view={view} />;
  if (stage && projection !== "invitation") return <Words title={stage.title} text={stage.show} />;
  return invitation ? (
    <Welcome view={view} invitation={invitation}>
      {stage?.do === "invite" && stage.show && <p class="fw-note fw-hint fw-wall-question">{stage.show}</p>}
    </Welcome>
  ) : null;
}

function Words({ title, text }: { title: string; text: string }) {
  return (
    <div class="fw-wall-words">
      <Summit />
      {text && <p class="fw-kicker">{title}</p>}
      <h2>{text || title}</h2>
    </div>
  );
}

function Step({ view, projected }: { view: ProjectorView; projected: Projected }) {
  const { title, at, steps, spread, step, question, experiment } = projected;
  const onward = useQuestionButton(view);
  const stepping = useStepButtons(view);
  const told = step?.feedback?.body ?? question?.after;
  return (
    <ShownStep
      content={projected}
      kicker={[title, steps > 1 && stepWords.place(at + 1, steps)]}
      isPooled
      actions={
        <>
          {stepping.map((button) => (
            <Button key={button.label} {...button} />
          ))}
          {onward && <Button look="primary" {...onward} />}
        </>
      }
    >
      {!spread && <Answered view={view} projected={projected} />}
      {!spread && !!question?.choices.length && (
        <ol class="fw-answer-counts">
          {question.choices.map((choice) => (
            <li key={choice}>
              <b>{choice}</b>
            </li>
          ))}
        </ol>
      )}
      {spread && <AnswerCounts spread={spread} />}
      {(step?.truth ?? question?.truth) && !spread?.some(({ right }) => right) && (
        <p class="fw-note fw-right">{say.truth(step?.truth ?? question?.truth ?? "")}</p>
      )}
      {experiment?.samples && <SampleTable samples={experiment.samples} whose={say.everybody} />}
      {told && <p class="fw-note">{told}</p>}
    </ShownStep>
  );
}

function Misconception({ view }: { view: ProjectorView }) {
  const [belief] = view.beliefs ?? [];
  if (!belief) return <Words title={misconceptionWords.none} text="" />;
  return (
    <div class="fw-page">
      <div class="fw-belief">
        <div>
          <p class="fw-kicker">{say.someOfUs(belief.students.length)}</p>
          <h2>{belief.supposed}</h2>
          <p class="fw-note">{belief.say}</p>
          <p class="fw-note fw-right">{belief.truth}</p>
        </div>
        <StaticBoard board={belief.board} />
      </div>
    </div>
  );
}

/** One question's answers. The wall never says whose they are. */
function Written({ view }: { view: ProjectorView }) {
  const latest = view.reflections?.[0];
  if (!latest) return <Words title={reflectionWords.none} text="" />;
  return (
    <div class="fw-page fw-written-by">
      <h2>{latest.question}</h2>
      <ol>
        {latest.written.map(([student, text]) => (
          <li key={student}>{text}</li>
        ))}
      </ol>
    </div>
  );
}
