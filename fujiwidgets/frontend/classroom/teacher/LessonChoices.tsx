// Menus of lessons, grouped by their units.

import { Button } from "../../parts/controls/buttons";
import type { ListedLesson } from "../../wire";
import { Menu } from "./Field";
import { planWords } from "./words";

const say = planWords;

export const unitsOf = (lessons: ListedLesson[]) =>
  [...new Set(lessons.map(({ unit }) => unit))].map((unit) => ({
    unit,
    lessons: lessons.filter((it) => it.unit === unit),
  }));

export function LessonOptions({ lessons }: { lessons: ListedLesson[] }) {
  return (
    <>
      {unitsOf(lessons).map(({ unit, lessons }) => (
        <optgroup key={unit} label={unit}>
          {lessons.map(({ address, title }) => (
            <option key={address} value={address}>
              {title}
            </option>
          ))}
        </optgroup>
      ))}
    </>
  );
}

interface Props {
  lessons: ListedLesson[];
  chosen: string[];
  onChange(chosen: string[]): void;
}

/** Some lessons in order, each of which can be taken off, and a menu that adds one. */
export function SomeLessons({ lessons, chosen, onChange }: Props) {
  const titleOf = (address: string) => lessons.find((it) => it.address === address)?.title ?? address;
  return (
    <div class="fw-some-lessons">
      <ol>
        {chosen.map((address) => (
          <li key={address} class="fw-chip">
            {titleOf(address)}
            <Button
              label={say.removeLesson(titleOf(address))}
              icon="cross"
              bare
              onPress={() => onChange(chosen.filter((it) => it !== address))}
            />
          </li>
        ))}
      </ol>
      <Menu label={say.addLesson} value="" onChoose={(address) => onChange([...chosen, address])}>
        <option value="">{say.choose}</option>
        <LessonOptions lessons={lessons.filter(({ address }) => !chosen.includes(address))} />
      </Menu>
    </div>
  );
}
