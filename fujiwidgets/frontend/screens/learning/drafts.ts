// Half-written reflections, which outlast their screen: a teacher may interrupt, or the page be reloaded.

import { useState } from "preact/hooks";
import { storedJson } from "../../host/storedValue";

const kept = storedJson<Record<string, string>>(() => sessionStorage, "fujiwidgets-reflection-drafts");

/** The text of an answer box. With a `question`, it is there again when that question next opens. */
export function useDraft(question: string | null, initial: string): [string, (text: string) => void] {
  // Once it has been sent it is the step's own initial text, so an older draft no longer matches.
  const key = question && `${question}\n${initial}`;
  const [text, setText] = useState(() => (key && kept.get()?.[key]) || initial);
  const type = (typed: string) => {
    if (key) kept.set({ ...kept.get(), [key]: typed });
    setText(typed);
  };
  return [text, type];
}

export function forgetDrafts(): void {
  kept.set({});
}
