// What follows an answer: the verdict and its reason, any hints, or a model answer.

import { RuleLink } from "../../parts/controls/buttons";
import { Icon } from "../../parts/controls/Icon";
import { Verdict } from "../../parts/layout/Verdict";
import type { StepView } from "../../wire";
import { stepWords } from "./words";

const say = stepWords;

export function Feedback({ step }: { step: StepView }) {
  const { feedback, given, truth, after, hints = [] } = step;
  return (
    <>
      {given !== undefined && (
        <Verdict right={feedback?.right ?? false} answer={given} tag={say.yourAnswer} />
      )}
      {given !== undefined && !feedback?.right && <Verdict right answer={truth} tag={say.whatHappened} />}
      {feedback && (
        <div class={`fw-note fw-judged ${feedback.right ? "fw-right" : "fw-wrong"}`}>
          <strong>
            <Icon name={feedback.right ? "check" : "cross"} />
            {feedback.headline}
          </strong>
          {feedback.body && <p>{feedback.body}</p>}
          {after && <p>{after}</p>}
          <RuleLink game={step.board.game} rule={feedback.rule} />
        </div>
      )}
      {hints.map((hint, grade) => (
        <p class="fw-note fw-hint" key={hint}>
          <strong>{say.hintGrades[grade]}</strong> {hint}
        </p>
      ))}
      {step.written && (
        <>
          <p class="fw-note">
            <strong>{say.youWrote}</strong> {step.written}
          </p>
          <p class="fw-note fw-right">
            <strong>{say.model}</strong> {step.model}
          </p>
        </>
      )}
    </>
  );
}
