// What the teacher's panel and the projector share: how far the class has got, and the way on.

import { useShell } from "../../context";
import type { ButtonProps } from "../../parts/controls/buttons";
import type { ClassStatus, Projected, RunningPlan, TabContents } from "../../wire";
import { hereIn } from "./props";
import { Meter } from "./ShownStep";
import { nowWords, projectorWords } from "./words";

type View = ClassStatus & TabContents;
type Press = Pick<ButtonProps, "label" | "onPress" | "off">;

export function Answered({ view, projected }: { view: ClassStatus; projected: Projected }) {
  const { answered, step } = projected;
  const whole = Math.max(answered, hereIn(view));
  if (step?.kind === "watch") return null;
  const label = step?.kind === "play" ? projectorWords.finished : projectorWords.answered;
  return <Meter part={answered} whole={whole} label={label(answered, whole)} />;
}

/** The next thing to do with an open question, if there is any. */
export function useQuestionButton({ activity, projected }: View): Press | null {
  const { channel } = useShell();
  if (activity !== "ask" || !projected || projected.phase === "played") return null;
  if (projected.phase === "asking")
    return { label: projectorWords.spread, onPress: () => channel.send("phase", { phase: "spread" }) };
  const label = projected.question ? projectorWords.reveal : projectorWords.play;
  return { label, onPress: () => channel.send("phase", { phase: "played" }) };
}

/** The buttons that move a held class through its lesson. */
export function useStepButtons({ activity, projected }: View): Press[] {
  const { channel } = useShell();
  if (activity !== "hold" || !projected) return [];
  const { address, at, steps } = projected;
  const go = (step: number) => () => channel.send("hold", { lesson: address, step });
  return [
    { label: projectorWords.previous, off: at === 0, onPress: go(at - 1) },
    { label: projectorWords.next, off: at + 1 === steps, onPress: go(at + 1) },
  ];
}

/** Goes on to look at the next stage, or after the last ends the plan. */
export function useNextStage(plan: RunningPlan): Press {
  const { channel } = useShell();
  return plan.at + 1 < plan.stages.length
    ? { label: nowWords.next, onPress: () => channel.send("stage", { at: plan.at + 1 }) }
    : { label: nowWords.finish, onPress: () => channel.send("end_plan") };
}
