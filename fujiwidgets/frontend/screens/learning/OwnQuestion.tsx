// A question with the author's own answer: a choice or a number, with or without a board.

import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { useShell } from "../../context";
import { Button } from "../../parts/controls/buttons";
import { Icon } from "../../parts/controls/Icon";
import { scrollIntoView } from "../../parts/hooks/scroll";
import { BoardLayout } from "../../parts/layout/BoardLayout";
import { usePlayback } from "../../parts/layout/playback";
import { Question } from "../../parts/layout/Question";
import { Verdict } from "../../parts/layout/Verdict";
import type { BoardView, OwnQuestionView } from "../../wire";
import { words } from "../../words";
import { Judgement } from "./Feedback";
import { stepWords } from "./words";

const say = stepWords;

/** Give it `key={step.playbackId}`, so that each try starts clean. */
export function OwnQuestion({ step, place }: { step: OwnQuestionView; place: string }) {
  const { channel, paced } = useShell();
  const [answer, setAnswer] = useState("");
  const { feedback, given, truth } = step;
  const check = () => answer.trim() && channel.send("answer", { answer });
  const newest = useRef<HTMLDivElement>(null);
  useEffect(() => scrollIntoView(newest.current?.lastElementChild), [given, step.hints.length]);
  const actions = (
    <>
      {feedback && paced !== "asked" && (
        <Button label={say.retry} icon="again" onPress={() => channel.send("retry")} />
      )}
      {!feedback && step.hintsLeft > 0 && (
        <Button label={say.hint[step.hints.length] ?? ""} icon="hint" onPress={() => channel.send("hint")} />
      )}
      {!feedback && step.wasAnswered && !paced && (
        <Button label={say.next} onPress={() => channel.send("next")} />
      )}
      {!feedback && (
        <Button key="primary" label={say.check} look="primary" off={!answer.trim()} onPress={check} />
      )}
      {feedback && !paced && (
        <Button key="primary" label={say.next} look="primary" onPress={() => channel.send("next")} />
      )}
    </>
  );
  return (
    <OwnQuestionFrame step={step} kicker={[say.kinds[step.kind], place]} actions={actions}>
      {!feedback && step.choices.length > 0 && (
        <Choices choices={step.choices} picked={answer} onPick={setAnswer} />
      )}
      {!feedback && step.choices.length === 0 && (
        <div class="fw-number fw-any-number">
          {/* A phone's pad of digits has no minus and no slash. */}
          <input
            type="text"
            autoComplete="off"
            autoCapitalize="off"
            spellcheck={false}
            aria-label={say.number}
            placeholder="?"
            maxLength={step.longest}
            value={answer}
            onInput={(event) => setAnswer(event.currentTarget.value)}
            onKeyDown={(event) => event.key === "Enter" && !event.isComposing && check()}
          />
          <p class="fw-aside">{say.howToAnswer.number}</p>
        </div>
      )}
      <div class="fw-feedback" aria-live="polite" data-read ref={newest}>
        {feedback && (
          <>
            <div class="fw-verdicts">
              <Verdict right={feedback.right} answer={given} tag={say.yourAnswer} />
              {!feedback.right && <Verdict right answer={truth} tag={say.rightAnswer} />}
            </div>
            <Judgement feedback={feedback} after={step.after} />
          </>
        )}
        {step.hints.map((hint) => (
          <p class="fw-note fw-hint" key={hint}>
            <strong>{say.ownHint}</strong> {hint}
          </p>
        ))}
      </div>
      {feedback && paced && <p class="fw-aside">{words.paced}</p>}
    </OwnQuestionFrame>
  );
}

const LONGEST_SHORT_CHOICE = 30;

function Choices(props: { choices: string[]; picked: string; onPick(choice: string): void }) {
  return (
    <fieldset
      class="fw-own-choices"
      aria-label={say.choices}
      data-long={props.choices.some(({ length }) => length > LONGEST_SHORT_CHOICE) || undefined}
    >
      {props.choices.map((choice) => (
        <button
          key={choice}
          type="button"
          class="fw-option"
          aria-pressed={choice === props.picked}
          onClick={() => props.onPick(choice)}
        >
          <span class="fw-tick">{choice === props.picked && <Icon name="check" />}</span>
          <span data-read>{choice}</span>
        </button>
      ))}
    </fieldset>
  );
}

interface FrameProps {
  step: OwnQuestionView;
  kicker: (string | false | undefined)[];
  actions: ComponentChildren;
  hasOnlyWords?: boolean;
  children: ComponentChildren;
}

/** The question and its answers, beside the board if there is one. */
export function OwnQuestionFrame({ step, kicker, actions, hasOnlyWords, children }: FrameProps) {
  const ask = <Question kicker={kicker} sentences={step.say} />;
  return step.board ? (
    <BesideBoard board={step.board} ask={ask} actions={actions} hasOnlyWords={hasOnlyWords}>
      {children}
    </BesideBoard>
  ) : (
    <div class="fw-sheet fw-own-question">
      <div class="fw-ask">{ask}</div>
      {children}
      <div class="fw-actions">{actions}</div>
    </div>
  );
}

function BesideBoard(
  props: Pick<FrameProps, "actions" | "hasOnlyWords" | "children"> & {
    board: BoardView;
    ask: ComponentChildren;
  },
) {
  const playback = usePlayback(props.board);
  return (
    <BoardLayout
      {...props}
      playback={playback}
      identity={props.board.playbackId}
      bar={null}
      class="fw-writing"
    />
  );
}
