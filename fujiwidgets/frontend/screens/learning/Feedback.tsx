// What follows an answer: the verdict and its reason, any hints, or a model answer.

import { useState } from "preact/hooks";
import { Button, RuleLink } from "../../parts/controls/buttons";
import { Dialog } from "../../parts/controls/Dialog";
import { Icon } from "../../parts/controls/Icon";
import { Verdict } from "../../parts/layout/Verdict";
import type { StepFeedback, StepView } from "../../wire";
import { words } from "../../words";
import { stepWords } from "./words";

const say = stepWords;

export function Feedback({ step }: { step: StepView }) {
  const { feedback, given, truth, after, hints = [] } = step;
  const { names } = step.board;
  return (
    <>
      {given !== undefined && (
        <div class="fw-verdicts">
          <Verdict right={feedback?.right ?? false} answer={given} names={names} tag={say.yourAnswer} />
          {!feedback?.right && <Verdict right answer={truth} names={names} tag={say.whatHappened} />}
        </div>
      )}
      {feedback && <Judgement feedback={feedback} after={after} game={step.board.game} />}
      {hints.map((hint, grade) => (
        <details class="fw-note fw-hint" key={hint} open>
          <summary>
            <strong>{say.hintGrades[grade]}</strong>
          </summary>
          <p>{hint}</p>
        </details>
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

export function Judgement({
  feedback,
  after,
  game,
}: {
  feedback: StepFeedback;
  after?: string;
  game?: string;
}) {
  return (
    <div class={`fw-note fw-judged ${feedback.right ? "fw-right" : "fw-wrong"}`}>
      <strong>
        <Icon name={feedback.right ? "check" : "cross"} />
        {feedback.headline}
      </strong>
      {feedback.body && <p>{feedback.body}</p>}
      {after && <p class="fw-afterword">{after}</p>}
      <div class="fw-links">
        {game && <RuleLink game={game} rule={feedback.rule} />}
        {after && !feedback.right && <Afterword text={after} />}
      </div>
    </div>
  );
}

/** On a phone, the reason for a wrong answer takes the room that the author's closing words would need. */
function Afterword({ text }: { text: string }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="fw-link fw-afterword-link" onClick={() => setOpen(true)}>
        {say.afterword}
      </button>
      {isOpen && (
        <Dialog title={say.afterword} onClose={() => setOpen(false)}>
          {(close) => (
            <>
              <p data-read>{text}</p>
              <Button label={words.close} onPress={close} />
            </>
          )}
        </Dialog>
      )}
    </>
  );
}
