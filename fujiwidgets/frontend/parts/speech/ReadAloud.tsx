// The read-aloud button, and the setting behind it, which every widget on a page shares.

import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { storedValue } from "../../host/storedValue";
import { Toggle } from "../controls/buttons";
import { Icon } from "../controls/Icon";
import { readAloud } from "./reader";
import { speechWords } from "./words";

// It belongs to the device, so it is not among the learner's entries, which Python keeps.
const SETTING = "fujiwidgets-read-aloud";
const remembered = storedValue(() => localStorage, SETTING);

let latest: boolean | undefined;

function choose(isOn: boolean): void {
  remembered.set(isOn ? "on" : "off");
  dispatchEvent(new CustomEvent(SETTING, { detail: isOn }));
}

/** Whether reading is switched on, or undefined where the browser has no voice. */
function useSetting(): boolean | undefined {
  const hasVoice = () => Boolean(window.speechSynthesis?.getVoices().length);
  const [canSpeak, setCanSpeak] = useState(hasVoice);
  const [isOn, setOn] = useState(() => latest ?? remembered.get() === "on");
  useLayoutEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal };
    const follow = (event: Event) => {
      latest = (event as CustomEvent<boolean>).detail;
      setOn(latest);
    };
    addEventListener(SETTING, follow, options);
    // A browser may list its voices only after it has first been asked.
    window.speechSynthesis?.addEventListener?.("voiceschanged", () => setCanSpeak(hasVoice()), options);
    return () => listening.abort();
  }, []);
  return canSpeak ? isOn : undefined;
}

/** Reads the frame, afresh at each `place`. Of a notebook's widgets, only the one last used speaks. */
export function useReadAloud(
  frame: RefObject<HTMLElement | null>,
  place: string,
  isWholePage: boolean,
): void {
  const isOn = useSetting();
  const isAttended = useRef(false);
  useEffect(() => {
    const attend = (event: Event) => {
      isAttended.current = event.composedPath().includes(frame.current as HTMLElement);
    };
    addEventListener("click", attend, true);
    return () => removeEventListener("click", attend, true);
  }, []);
  useLayoutEffect(() => {
    if (isOn && frame.current) return readAloud(frame.current, isWholePage, () => isAttended.current);
  }, [isOn, place, isWholePage]);
}

export function ReadAloudButton() {
  const isOn = useSetting();
  if (isOn === undefined) return null;
  return (
    <Toggle label={speechWords.toggle} aria-pressed={isOn} onPress={() => choose(!isOn)}>
      <Icon name="speaker" />
    </Toggle>
  );
}
