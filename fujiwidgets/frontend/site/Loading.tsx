// What an exported site says while Python loads.

import { useLayoutEffect, useState } from "preact/hooks";
import { Button } from "../parts/controls/buttons";
import { Summit } from "../parts/frame/art";
import { sayOnPage } from "../support/check";
import { tooOldForSite } from "../support/words";
import { words } from "../words";
import type { SplashView } from "./early";
import type { SiteModel } from "./model";
import { siteWords } from "./words";

const say = siteWords;

/** In place of a page that only Python can draw. */
export function Splash({ view: { title, message } }: { view: SplashView }) {
  return (
    <div class="fw-sheet fw-centred fw-closing fw-splash">
      <Summit />
      <h1 tabIndex={-1}>{title}</h1>
      <p class="fw-lead">{message}</p>
    </div>
  );
}

/** It lies over the page, so that nothing moves when it goes. */
export function Loading({ model }: { model: SiteModel }) {
  const [, redraw] = useState({});
  useLayoutEffect(() => {
    model.changed = () => redraw({});
    model.changed();
  }, []);
  const { phase, fraction } = model.progress;
  const waitsFor = model.isStarting ? model.waitsFor : null;
  useLayoutEffect(() => (waitsFor === "answer" ? freezeStage() : undefined), [waitsFor]);
  useLayoutEffect(() => {
    if (phase === "too-old") sayOnPage(tooOldForSite());
  }, [phase]);

  if (!model.isStarting) return null;
  if (phase === "failed")
    return (
      <div class="fw-banner fw-unloaded" role="alert" data-waits={waitsFor}>
        <p>{waitsFor === "answer" ? say.failedWithAnswer : say.failed}</p>
        <Button label={words.trouble.reload} onPress={() => location.reload()} />
      </div>
    );
  return (
    <div class="fw-arriving" data-waits={waitsFor}>
      <progress value={fraction} aria-label={say.progress} />
      <p aria-live="polite">
        {waitsFor ? say.waiting[waitsFor] : phase === "fetching" ? say.fetching : say.starting}
      </p>
    </div>
  );
}

/** Keeps the answer on the screen the one that is waiting. Unlike `inert`, it leaves the focus where it is. */
function freezeStage(): () => void {
  const kinds = ["click", "beforeinput", "pointerdown"];
  const stop = (event: Event) => {
    if (!(event.target as Element).closest(".fw-stage")) return;
    event.preventDefault();
    event.stopPropagation();
  };
  for (const kind of kinds) addEventListener(kind, stop, true);
  return () => {
    for (const kind of kinds) removeEventListener(kind, stop, true);
  };
}
