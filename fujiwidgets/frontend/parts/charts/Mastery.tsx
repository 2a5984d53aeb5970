import type { MasteryView } from "../../wire";
import { Icon } from "../controls/Icon";
import { masteryWords } from "./words";

const say = masteryWords;

/** Progress toward mastering an objective: a tick for each position in a row that was right without help. */
export function Mastery({ mastery: { latest, needed, mastered, open } }: { mastery: MasteryView }) {
  const right = latest.length - 1 - latest.lastIndexOf(false);
  return (
    <span class="fw-mastery" data-mastered={mastered || undefined}>
      {Array.from({ length: needed }, (_, place) => (
        <i key={place} data-right={place < right ? "true" : undefined}>
          {place < right && <Icon name="check" />}
        </i>
      ))}
      {mastered ? say.mastered : say.soFar(right, needed, open)}
    </span>
  );
}
