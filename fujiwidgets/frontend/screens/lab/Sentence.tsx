// A sentence whose words are menus.

import { Fragment } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Icon } from "../../parts/controls/Icon";
import type { Menu } from "../../wire";

type Choose = (menu: string, value: string) => void;

const PENDING_MS = 600;

const isPunctuation = (part?: string | Menu) => part === "," || part === ".";

export function Sentence({ parts, onChoose }: { parts: (string | Menu)[]; onChoose: Choose }) {
  return (
    <p class="fw-sentence">
      {parts.map((part, place) => {
        if (isPunctuation(part)) return null;
        const next = parts[place + 1];
        // A comma stays on the line of the words before it.
        const stop = isPunctuation(next) && next;
        return typeof part === "string" ? (
          <Fragment key={place}>
            {part}
            {stop}{" "}
          </Fragment>
        ) : (
          <Fragment key={part.name}>
            <span class="fw-worded">
              <Words menu={part} onChoose={onChoose} />
              {stop}
            </span>{" "}
          </Fragment>
        );
      })}
    </p>
  );
}

/** The browser's own menu lies unseen over the words, so it suits a phone, a keyboard and a screen reader. */
function Words({ menu, onChoose }: { menu: Menu; onChoose: Choose }) {
  // Arrow keys can choose faster than Python answers, and an answer must not put the menu back meanwhile.
  const [pending, setPending] = useState<string | null>(null);
  useEffect(() => {
    const timer = setTimeout(() => setPending(null), PENDING_MS);
    return () => clearTimeout(timer);
  }, [pending, menu.value]);
  const choose = (value: string) => {
    setPending(value);
    onChoose(menu.name, value);
  };
  const isListed = menu.groups.some(({ choices }) => choices.some(([value]) => value === menu.value));
  const options = (choices: [string, string][]) =>
    choices.map(([value, label]) => (
      <option key={value} value={value}>
        {label}
      </option>
    ));
  return (
    <span class="fw-words" data-unset={menu.value === "" ? "" : undefined}>
      <span aria-hidden="true">{menu.words}</span>
      <Icon name="forward" />
      <select
        aria-label={menu.label}
        value={pending ?? menu.value}
        onChange={(event) => choose(event.currentTarget.value)}
      >
        {!isListed && <option value={menu.value}>{menu.words}</option>}
        {menu.groups.map(({ label, choices }) =>
          label ? (
            <optgroup key={label} label={label}>
              {options(choices)}
            </optgroup>
          ) : (
            options(choices)
          ),
        )}
      </select>
    </span>
  );
}
