// What the page keeps for itself between visits: what Python last said of the learner, and unjudged answers.

import { currentAddress } from "../host/address";
import { storageStamp } from "../host/storage";
import { storedJson } from "../host/storedValue";
import { type Acquaintance, EMBED_PREFIX } from "../wire";

const NEWCOMER: Acquaintance = { isNew: true, begun: [], homework: [] };

/** One value for each site of an origin. */
const stored = <Value>(storage: () => Storage, name: string) =>
  storedJson<Value>(storage, `fujiwidgets-${name} ${new URL(".", location.href).pathname}`);

const note = stored<Acquaintance & { course: string; stamp: string }>(() => localStorage, "acquaintance");

/** Null if the lessons or the learner's record have changed since Python last spoke. */
export function recallLearner(course: string): Acquaintance | null {
  const [known, stamp] = [note.get(), storageStamp()];
  if (!stamp) return NEWCOMER;
  return known?.course === course && known.stamp === stamp ? known : null;
}

/** Call this once a reply's writes are stored. Another tab may have noted work that this Python has not seen. */
export function noteLearner(course: string, { isNew, begun, homework }: Acquaintance): void {
  const noted = note.get();
  const known = noted?.course === course ? noted : NEWCOMER;
  note.set({
    course,
    stamp: storageStamp(),
    isNew: isNew && known.begun.every((address) => begun.includes(address)),
    begun: [...new Set([...known.begun, ...begun])],
    homework,
  });
}

/** An action on a lesson's first step, which Python has yet to see. */
export interface Held {
  address: string;
  fingerprint: string;
  action: { do: string };
}

// A tab's own storage outlasts a reload, and no second tab can send the same answer. Frames in one tab share it.
const frame = currentAddress().startsWith(EMBED_PREFIX) ? ` ${currentAddress()}` : "";
const keptAnswers = stored<Held[]>(() => sessionStorage, `answers${frame}`);
let answers = keptAnswers.get() ?? [];

function setAnswers(changed: Held[]): void {
  answers = changed;
  keptAnswers.set(answers);
}

export const heldAnswers = {
  all: () => answers,
  add: (held: Held) => setAnswers([...answers, held]),
  remove: (held: Held) => setAnswers(answers.filter((other) => other !== held)),
};
