import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { boards } from "../../boards";
import type { Playback } from "../../boards/types";
import { useShell } from "../../context";
import { Button, type ButtonProps } from "../../parts/controls/buttons";
import { useRefusal } from "../../parts/hooks/refusal";
import { scrollIntoView } from "../../parts/hooks/scroll";
import { PlaybackBar } from "../../parts/layout/BoardBar";
import { BoardLayout } from "../../parts/layout/BoardLayout";
import { usePlayback } from "../../parts/layout/playback";
import { Question } from "../../parts/layout/Question";
import type { Action, StepView } from "../../wire";
import { words } from "../../words";
import { NumberAnswer, PickAnswer, WrittenAnswer } from "./AnswerInputs";
import { useDraft } from "./drafts";
import { Feedback } from "./Feedback";
import { stepWords } from "./words";

const say = stepWords;

type StepButton = Pick<ButtonProps, "label" | "onPress" | "off" | "rapid" | "icon" | "shrinks"> & {
  /** Set on the buttons that a teacher's pacing can take away. */
  role?: "next" | "retry";
};
type Send = (...action: Action) => void;

/** One step of a lesson or of practice. Give it `key={step.playbackId}`, so that each try starts clean. */
export function Step({
  step,
  place,
  children,
}: {
  step: StepView;
  place: string;
  children?: ComponentChildren;
}) {
  const { channel, paced } = useShell();
  const send: Send = (...action) => channel.send(...action);
  const playback = usePlayback(step.board);
  const [picked, setPicked] = useState<number[] | null>(null);
  const [typed, setTyped] = useDraft(
    step.draft === undefined ? null : `${place} ${step.say}`,
    step.draft ?? "",
  );
  const isRefused = step.kind === "do" && !step.finished;
  const [refusal, onPick] = useRefusal(isRefused ? step.feedback : null);
  const [watched, setWatched] = useState(false);
  if (playback.index === playback.last && !watched) setWatched(true);

  // On a small screen the newest words may be below the fold. The headline comes up at once, and the rest
  // waits for the cards to stop moving, so that it does not push them out of sight.
  const newest = useRef<HTMLDivElement>(null);
  const said = `${step.feedback?.body}/${step.hints?.length}/${step.written}`;
  useEffect(() => {
    const part = playback.playing ? ".fw-judged strong" : ".fw-judged";
    scrollIntoView(newest.current?.querySelector(part) ?? newest.current?.lastElementChild);
  }, [said, playback.playing && step.finished]);

  const asking = step.board.asking;
  const answer = step.form === "number" ? typed || null : picked;
  const check = () => answer !== null && send("answer", { answer });
  const primary: StepButton | null = asking
    ? { label: say.check, off: answer === null, onPress: check }
    : primaryButton(step, playback, watched, typed, send);
  const isBarred = ({ role }: StepButton) =>
    (role === "next" && !!paced) || (role === "retry" && paced === "asked");
  const waits = primary && isBarred(primary);
  const toggle = (id: number) => {
    const others = step.form === "player" ? [] : (picked ?? []).filter((other) => other !== id);
    const ids = picked?.includes(id) ? others : [...others, id];
    setPicked(ids.length ? ids : null);
  };
  const labels = new Map(step.choices?.map(({ id, label }) => [id, label]));

  return (
    <BoardLayout
      board={step.board}
      playback={playback}
      identity={step.playbackId}
      picking={step.choices && { picked: picked ?? [], labels, toggle }}
      onPick={onPick}
      bar={
        <PlaybackBar
          playback={playback}
          caption={caption(step, playback)}
          frozen={asking}
          startsOpen={step.kind === "watch"}
        />
      }
      class={step.kind === "reflect" ? "fw-writing" : undefined}
      actions={
        <>
          {!paced && (
            <Button label={say.explore} icon="cards" look="quiet" shrinks onPress={() => send("explore")} />
          )}
          {otherButtons(step, send)
            .filter((button) => !isBarred(button))
            .map((action) => (
              <Button key={action.icon ?? action.label} {...action} />
            ))}
          {primary && !waits && <Button key="primary" look="primary" {...primary} />}
        </>
      }
      ask={<Question kicker={[say.kinds[step.kind], place, step.alone && say.alone]} sentences={step.say} />}
    >
      {asking && step.form !== "number" && <PickAnswer step={step} picked={picked} onPick={setPicked} />}
      {asking && step.form === "number" && (
        <NumberAnswer step={step} typed={typed} onType={setTyped} onEnter={check} />
      )}
      {step.kind === "reflect" && !step.written && (
        <WrittenAnswer step={step} typed={typed} onType={setTyped} />
      )}
      {step.kind === "watch" && <EventsSoFar step={step} playback={playback} />}
      <div class="fw-feedback" aria-live="polite" data-read ref={newest}>
        <Feedback step={isRefused ? { ...step, feedback: refusal } : step} />
      </div>
      {children}
      {waits && <p class="fw-aside">{words.paced}</p>}
    </BoardLayout>
  );
}

/** Lists the events played so far, so that the learner need not remember them. */
function EventsSoFar({ step, playback }: { step: StepView; playback: Playback }) {
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => void list.current?.scrollTo(0, list.current.scrollHeight), [playback.index]);
  return (
    <ol class="fw-story" ref={list} aria-hidden="true">
      {step.board.frames.slice(1, playback.index + 1).map(({ text }, place) => (
        <li key={place}>{text}</li>
      ))}
    </ol>
  );
}

function caption(step: StepView, playback: Playback): string | undefined {
  const game = boards[step.board.game];
  if (step.board.asking && step.form === "pieces") return game?.howToPick(step.choices?.[0]?.id ?? 0);
  if (step.board.asking && step.form && step.form !== "pieces") return say.howToAnswer[step.form];
  if (step.kind === "do" && !step.started && playback.index === playback.last)
    return game?.howToMove(playback.frame, step.board);
  return undefined;
}

function primaryButton(
  step: StepView,
  playback: Playback,
  watched: boolean,
  typed: string,
  send: Send,
): StepButton | null {
  if (step.kind === "watch" && !watched) {
    const label = playback.index ? say.goOn : say.showMe;
    // The last press must be an ordinary one, since Next then takes the button's place.
    const rapid = playback.index + 1 < playback.last;
    return { label, rapid, onPress: () => playback.seek(playback.index + 1) };
  }
  if (step.kind === "reflect" && !step.written) {
    const isOwn = !["", ...(step.starters ?? [])].includes(typed.trim());
    return { label: say.compare, off: !isOwn, onPress: () => send("write", { text: typed }) };
  }
  if (step.kind === "do" && !step.finished) return null;
  if (step.kind === "do" && !step.feedback?.right)
    return { label: say.retry, role: "retry", onPress: () => send("retry") };
  return { label: say.next, role: "next", onPress: () => send("next") };
}

function otherButtons(step: StepView, send: Send): StepButton[] {
  const retry: StepButton = { label: say.retry, icon: "again", role: "retry", onPress: () => send("retry") };
  if (step.kind === "do" && step.finished && !step.feedback?.right) {
    return [{ label: say.skip, role: "next", onPress: () => send("next") }];
  }
  if (step.finished || step.written) return [retry];
  const buttons: StepButton[] = [];
  // In a step of moves, the board's own buttons share the row.
  const shrinks = step.kind === "do";
  if (step.hintsLeft) {
    const label = say.hint[step.hints?.length ?? 0] ?? "";
    buttons.push({
      label,
      icon: "hint",
      shrinks: shrinks && (step.started || step.wasAnswered),
      onPress: () => send("hint"),
    });
  }
  for (const move of step.offer ?? []) {
    buttons.push({
      label: move.charAt(0).toUpperCase() + move.slice(1),
      onPress: () => send("move", { move }),
    });
  }
  if (step.started) buttons.push({ ...retry, shrinks });
  return step.wasAnswered
    ? [...buttons, { label: say.next, role: "next", onPress: () => send("next") }]
    : buttons;
}
