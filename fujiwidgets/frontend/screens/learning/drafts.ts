// Half-written reflections, which outlast their screen: a teacher may interrupt, or the page be reloaded.

import { useState } from "preact/hooks";
import { storedValue } from "../../host/storedValue";

const kept = storedValue(() => sessionStorage, "fujiwidgets-reflection-drafts");
const drafts = (): Record<string, string> => JSON.parse(kept.get() ?? "{}");

/** The text of an answer box. With a `question`, it is there again when that question next opens. */
export function useDraft(question: string | null, initial: string): [string, (text: string) => void] {
  // Once it has been sent it is the step's own initial text, so an older draft no longer matches.
  const key = question && `${question}\n${initial}`;
  const [text, setText] = useState(() => (key && drafts()[key]) || initial);
  const type = (typed: string) => {
    if (key) kept.set(JSON.stringify({ ...drafts(), [key]: typed }));
    setText(typed);
  };
  return [text, type];
}

export function forgetDrafts(): void {
  kept.set("{}");
}
