// The list of a teacher's classes, where they are made, opened and deleted.

import { useState } from "preact/hooks";
import { useShell } from "../../context";
import { Icon } from "../../parts/controls/Icon";
import { Summit } from "../../parts/frame/art";
import type { ClassesView } from "../../wire";
import { Confirmed } from "./Confirmed";
import { Field } from "./Field";
import { classesWords } from "./words";

const say = classesWords;

export function Classes({ view: { classes, current, problems, folder } }: { view: ClassesView }) {
  const { channel } = useShell();
  const [name, setName] = useState("");
  const create = (event: Event) => {
    event.preventDefault();
    if (name.trim()) channel.send("new_class", { name });
  };
  return (
    <div class="fw-teacher fw-sheet fw-classes">
      <header>
        <Summit />
        <h1 tabIndex={-1}>{classes.length ? say.title : say.welcome}</h1>
      </header>
      {classes.length === 0 && <p>{say.first}</p>}
      {problems.map((problem) => (
        <p key={problem} class="fw-note fw-wrong">
          {problem}
        </p>
      ))}
      {classes.length > 0 && (
        <ol>
          {classes.map(({ id, name }) => (
            <li key={id} aria-current={id === current || undefined}>
              <button
                type="button"
                aria-label={say.open(name)}
                onClick={() => channel.send("open_class", { of: id })}
              >
                <b translate={false}>{name}</b>
                <Icon name="arrow" />
              </button>
              <DeleteClass id={id} name={name} bare />
            </li>
          ))}
        </ol>
      )}
      <form class="fw-actions fw-form-row" onSubmit={create}>
        <Field label={say.name} placeholder={say.example} longest={40} value={name} onType={setName} />
        <button type="submit" class="fw-button fw-primary">
          {say.create}
        </button>
      </form>
      <p class="fw-aside">
        {say.kept} <span translate={false}>{folder}</span>
      </p>
    </div>
  );
}

export function DeleteClass({ id, name, bare }: { id: string; name: string; bare?: boolean }) {
  const { channel } = useShell();
  return (
    <Confirmed
      label={bare ? say.delete(name) : say.deleteThis}
      icon="bin"
      bare={bare}
      really={say.reallyDelete(name)}
      note={say.deleteNote}
      yes={say.deleteForGood}
      onPress={() => channel.send("delete", { of: id })}
    />
  );
}
