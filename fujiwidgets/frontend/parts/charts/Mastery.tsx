import type { MasteryView } from "../../wire";
import { Icon } from "../controls/Icon";
import { masteryWords } from "./words";

const say = masteryWords;

/** Progress toward mastering an objective: a tick for each recent new position solved without help. */
export function Mastery({ mastery: { latest, needed, mastered, open } }: { mastery: MasteryView }) {
  const right = latest.filter(Boolean).length;
  const soFar = needed === 1 && latest.length === 0 ? say.untested : say.soFar(right, needed);
  const label = mastered ? say.mastered : open.length ? say.open(open) : soFar;
  return (
    <span class="fw-mastery" data-mastered={mastered || undefined}>
      {Array.from({ length: needed }, (_, place) => (
        <i key={place} data-right={latest[place]?.toString()}>
          {place < latest.length && <Icon name={latest[place] ? "check" : "cross"} />}
        </i>
      ))}
      {label}
    </span>
  );
}
