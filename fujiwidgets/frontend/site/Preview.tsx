// What an exported site shows while Python loads: the front page, a unit's page, or a splash screen.

import { App } from "../App";
import { currentAddress } from "../host/address";
import type { Channel } from "../host/channel";
import { Button } from "../parts/controls/buttons";
import { Summit } from "../parts/frame/art";
import { homeWords } from "../screens/course/words";
import { EMBED_PREFIX, type Games, type HomeView, type UnitView } from "../wire";
import { words } from "../words";
import type { Progress } from "./protocol";
import { siteWords } from "./words";

const say = siteWords;

// These pages only lead to others, so changing the hash is enough. There is no progress to save yet.
const channel = {
  ownsAddress: true,
  send(action: string, fields: { address: string }) {
    if (action === "go") location.hash = fields.address;
  },
} as unknown as Channel;

export function Preview({ view, games, progress }: { view: HomeView; games: Games; progress: Progress }) {
  const address = currentAddress().slice(currentAddress().startsWith(EMBED_PREFIX) ? EMBED_PREFIX.length : 0);
  const lesson = view.units.flatMap(({ lessons }) => lessons).find((each) => each.address === address);
  const unit = view.units.find(({ name }) => name === address);
  const page: HomeView | UnitView | undefined = unit
    ? { screen: "unit", address, inCourse: true, unit, next: unit.lessons[0] ?? null }
    : address
      ? undefined
      : view;
  if (page)
    return (
      <>
        <App channel={channel} state={{ view: page, games, notice: "", trouble: null }} />
        <div class="fw-frame fw-floating">
          <Loading progress={progress} />
        </div>
      </>
    );
  return (
    <div class="fw-frame">
      <div class="fw-sheet fw-centred fw-closing fw-splash">
        <Summit />
        <h1>{lesson?.title ?? homeWords.kicker}</h1>
        <p class="fw-lead">{lesson?.objective ?? homeWords.title}</p>
        <Loading progress={progress} />
      </div>
    </div>
  );
}

function Loading({ progress: { phase, fraction } }: { progress: Progress }) {
  return phase === "failed" ? (
    <div class="fw-note fw-wrong fw-arriving" role="alert">
      <p>{say.failed}</p>
      <Button label={words.trouble.reload} onPress={() => location.reload()} />
    </div>
  ) : (
    <div class="fw-note fw-arriving">
      <p role="status">{phase === "fetching" ? say.fetching : say.starting}</p>
      <progress value={fraction} aria-label={say.progress} />
    </div>
  );
}
