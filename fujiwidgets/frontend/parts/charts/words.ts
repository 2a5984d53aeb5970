// The text of the charts and the mastery marks.

import type { Bar } from "../../wire";
import { percent } from "../../words";

const rolls = (n: number) => (n === 1 ? "1 roll" : `${n.toLocaleString("en")} rolls`);

export const sampleWords = {
  roll: (n: number) => (n === 1 ? "Roll once" : `Roll ${n.toLocaleString("en")}`),
  rolls,
  yours: "Your rolls",
  exact: "Exact",
  average: "Average",
  chance: "How often",
  empty: "Roll the dice to fill this chart.",
  figure: (name: string, value: string) => `${name}: ${value}`,
  chart: (axis: string) => `Chart: ${axis}`,
  bar: ({ name, count, exact }: Bar, size: number) =>
    size
      ? `${name}: ${rolls(count)} (${percent(count / size, 1)}). Exact: ${percent(exact, 1)}.`
      : `${name}: exactly ${percent(exact, 1)}. Tap a bar to read it.`,
};

export const seriesWords = {
  run: (n: number) => `Run ${n.toLocaleString("en")}`,
  tries: (n: number) => (n ? "1 run" : "Not run yet"),
  between: (n: number, [low, high]: string[]) => `${n.toLocaleString("en")} runs: likely ${low} to ${high}`,
  running: (n: number) => `Playing… ${n.toLocaleString("en")} to go.`,
  test: (n: number) => `Run each setting at least ${n} times.`,
  next: "Now pick another setting, and run that too.",
  overlap: "The white lines still overlap, so it could be luck. Run more of each.",
  key: "Each white line shows where the true figure very likely lies. More runs make it shorter.",
  truth: "your runs",
  right: "Good guess! Your runs agree with you.",
  wrong: "Good testing! Your runs found a surprise.",
};

export const coachWords = {
  chance: (chance: number) => percent(Math.min(0.995, Math.max(0.005, chance))),
};

export const masteryWords = {
  mastered: "Mastered",
  soFar(right: number, needed: number, topics: string[]) {
    const next = `Still to get right: ${topics.join(", ")}`;
    if (!right && topics.length) return next;
    if (!right)
      return needed > 1 ? `Get ${needed} right in a row to master it` : "Go through it again to master it";
    const count = right < needed ? `${right} right so far, ${needed - right} to go` : `${right} right so far`;
    return topics.length ? `${count}. ${next}` : count;
  },
  review: "Mixed review",
  place: (n: number, of: number) => `Position ${n} of ${of}`,
  done: "Review complete",
  rule: "To master an idea, fix your mix-ups. Then get three in a row right, with no hint.",
  again: "Six more",
};
