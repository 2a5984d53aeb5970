// Reads a screen's words aloud as they appear, and stops when they go.

import { type Passage, passagesIn } from "./passages";
import { pronounced } from "./words";

/** Long enough for a screen to finish drawing. */
const SETTLE_MS = 150;

/** A voice that is not on the device sends the words away to be spoken, so it is the last resort. */
function voiceFor(language: string): SpeechSynthesisVoice | undefined {
  const parts = (tag: string) => tag.toLowerCase().split(/[-_]/);
  const [tongue, region = parts(navigator.language)[1]] = parts(language);
  const merit = (voice: SpeechSynthesisVoice) =>
    4 * Number(voice.localService) + 2 * Number(parts(voice.lang)[1] === region) + Number(!!voice.default);
  const fitting = speechSynthesis.getVoices().filter((voice) => parts(voice.lang)[0] === tongue);
  return fitting.sort((one, other) => merit(other) - merit(one))[0];
}

/** A translator writes its language on the page. So does a notebook, whose language our words do not follow. */
function languageOf(within: Element, isWholePage: boolean): string {
  const canBeTranslated = isWholePage || within.querySelector("font");
  return (canBeTranslated && within.closest("[lang]")?.getAttribute("lang")) || "en";
}

function utteranceOf(text: string, language: string): SpeechSynthesisUtterance {
  const utterance = new SpeechSynthesisUtterance(/^en\b/i.test(language) ? pronounced(text) : text);
  const voice = voiceFor(language);
  utterance.lang = voice?.lang ?? language;
  if (voice) utterance.voice = voice;
  utterance.rate = 0.9;
  return utterance;
}

/** Starts reading a frame, and returns the function that stops it. */
export function readAloud(frame: Element, isWholePage: boolean, isAttended: () => boolean): () => void {
  let seen = new Set<string>();
  const unfinished = new Map<SpeechSynthesisUtterance, Passage>();
  let hasActed = false;
  let timer: number | undefined;

  const hush = () => {
    // The voice is shared with the rest of the page, so it is stopped only while it has words of ours.
    if (unfinished.size) speechSynthesis.cancel();
    unfinished.clear();
  };
  const speak = (passage: Passage) => {
    const utterance = utteranceOf(passage.text, languageOf(passage.within, isWholePage));
    unfinished.set(utterance, passage);
    utterance.onend = () => unfinished.delete(utterance);
    utterance.onerror = ({ error }) => {
      unfinished.delete(utterance);
      // After a reload a browser stays silent until the first press. It is tried again then.
      if (error === "not-allowed") seen.delete(passage.text);
    };
    speechSynthesis.speak(utterance);
  };
  const look = () => {
    timer = undefined;
    if (!isWholePage && !isAttended()) return hush();
    const showing = passagesIn(frame);
    const front = [...frame.querySelectorAll("dialog[open]")].at(-1) ?? frame;
    const fresh = showing.filter(({ text, within }) => !seen.has(text) && front.contains(within));
    seen = new Set(showing.map(({ text }) => text));
    // What a press has brought is wanted at once. What comes by itself waits its turn.
    const kept =
      hasActed && fresh.length ? [] : [...unfinished.values()].filter(({ text }) => seen.has(text));
    if (fresh.length) hasActed = false;
    if (kept.length < unfinished.size) {
      hush();
      kept.forEach(speak);
    }
    fresh.forEach(speak);
  };
  const lookSoon = () => {
    timer ??= window.setTimeout(look, SETTLE_MS);
  };
  const onPress = () => {
    hasActed = true;
    lookSoon();
  };

  const observer = new MutationObserver(lookSoon);
  observer.observe(frame, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: ["open", "data-read"],
  });
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  addEventListener("click", onPress, options);
  addEventListener("keydown", onPress, options);
  addEventListener("pagehide", hush, options);
  // At once, since an iPad lets a page begin to speak only during a press.
  look();
  return () => {
    observer.disconnect();
    listening.abort();
    clearTimeout(timer);
    hush();
  };
}
