// The text of the charts and the mastery marks.

import { percent } from "../../words";

export const sampleWords = {
  roll: (n: number) => (n === 1 ? "Roll once" : `Roll ${n.toLocaleString("en")}`),
  rolls: (n: number) => (n === 1 ? "1 roll" : `${n.toLocaleString("en")} rolls`),
  yours: "Your rolls",
  exact: "Exact",
  average: "Average",
  chance: "How often",
  empty: "Roll the dice to fill this chart.",
  chart: (axis: string, rolls: string, seen: string | null, exact: string | null) =>
    `Chart: ${axis}. After ${rolls}: ${seen ?? "nothing yet"}. Exactly: ${exact ?? "not shown yet"}.`,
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
  right: "Your runs agree with you.",
  wrong: "Your runs say otherwise.",
};

export const coachWords = {
  chance: (chance: number) => percent(Math.min(0.995, Math.max(0.005, chance))),
};

export const masteryWords = {
  mastered: "Mastered",
  soFar: (right: number, needed: number) =>
    needed > 1
      ? `${right} of the last ${needed} right without help`
      : "Missed without help. Go through it again",
  untested: "Go through it again to master it",
  open: (topics: string[]) => `Still to get right: ${topics.join(", ")}`,
  review: "Mixed review",
  offer: (titles: string[]) => `Six new positions, to help you master: ${titles.join(", ")}.`,
  place: (n: number, of: number) => `Position ${n} of ${of}`,
  done: "Review complete",
  rule: "Put every mix-up right, and get three new positions in a row without a hint. Then you have mastered it.",
  again: "Six more",
};
