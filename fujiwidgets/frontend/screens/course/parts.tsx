// What the front page and a unit's page both draw.

import { boards } from "../../boards";
import { CourseLink } from "../../parts/controls/buttons";
import { Icon, type IconName, Logo } from "../../parts/controls/Icon";
import type { LessonCard } from "../../wire";

export function Cover({ game, scene }: { game: string; scene: unknown }) {
  const Picture = boards[game]?.Cover;
  return (
    <span class="fw-cover" aria-hidden="true" translate={false}>
      {Picture && <Picture scene={scene} />}
    </span>
  );
}

/** The picture that stands for a game. One with none of its own has the product's. */
export function Emblem({ game }: { game: string }) {
  const Picture = boards[game]?.Emblem ?? Logo;
  return (
    <span class="fw-emblem" aria-hidden="true" translate={false}>
      <Picture />
    </span>
  );
}

export const doneIn = (lessons: LessonCard[]) => lessons.filter(({ done }) => done).length;

/** A bar with a part for each lesson. The words beside it say the same. If `isUnknown`, it only keeps its room. */
export function Strides({ lessons, isUnknown }: { lessons: LessonCard[]; isUnknown?: boolean }) {
  return (
    <span class="fw-strides" aria-hidden="true" style={isUnknown ? "visibility:hidden" : undefined}>
      {lessons.map(({ address, done, at }) => (
        <i key={address} data-state={done ? "done" : at ? "begun" : undefined} />
      ))}
    </span>
  );
}

export interface WayWords {
  icon: IconName;
  title: string;
  note: string;
}

export function WayContent({ icon, title, note }: WayWords) {
  return (
    <>
      <Icon name={icon} />
      <span>
        <b>{title}</b> <small>{note}</small>
      </span>
    </>
  );
}

/** A tile that leads to something to do. */
export function Way({ to, tone, ...words }: WayWords & { to: string; tone?: "due" | "done" }) {
  return (
    <CourseLink to={to} class={`fw-tile fw-way ${tone ? `fw-${tone}-way` : ""}`}>
      <WayContent {...words} />
    </CourseLink>
  );
}
