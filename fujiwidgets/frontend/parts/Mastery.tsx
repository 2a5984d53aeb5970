import type { Mastery as Results } from "../views";
import { words } from "../words";
import { Icon } from "./Icon";

/** The latest fresh positions for an objective: a tick for each got right without help. */
export function Mastery({ mastery: { latest, needed, mastered } }: { mastery: Results }) {
  const label = mastered
    ? words.mastery.mastered
    : words.mastery.soFar(latest.filter(Boolean).length, needed);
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
