// Renaming a student, signing them in elsewhere, and merging or removing them.

import { useState } from "preact/hooks";
import { useShell } from "../../../context";
import { Button } from "../../../parts/controls/buttons";
import type { StudentRow } from "../../../wire";
import { Confirmed } from "../Confirmed";
import { Field, Menu } from "../Field";
import type { TabProps } from "../props";
import { studentListWords } from "../words";

const say = studentListWords;

export function Manage({
  view,
  nameOf,
  student: { id, nickname, code },
}: TabProps & { student: StudentRow }) {
  const { channel } = useShell();
  const [typed, setTyped] = useState(view.hidesNames ? "" : nickname);
  const [into, setInto] = useState(0);
  const others = view.students.filter((other) => other.id !== id);
  const rename = (event: Event) => {
    event.preventDefault();
    channel.send("rename", { student: id, nickname: typed });
  };
  return (
    <div class="fw-note fw-manage">
      <form class="fw-actions fw-form-row" onSubmit={rename}>
        <Field label={say.nickname} value={typed} onType={setTyped} />
        <button type="submit" class="fw-button">
          {say.rename}
        </button>
        <Button label={say.move} onPress={() => channel.send("code", { student: id })} />
      </form>
      <b role="status">{code && say.code(code)}</b>
      <div class="fw-actions fw-form-row">
        {others.length > 0 && (
          <>
            <Menu label={say.sameAs} value={into} onChoose={(value) => setInto(Number(value))}>
              <option value={0}>{say.nobodyElse}</option>
              {others.map((other) => (
                <option key={other.id} value={other.id} translate={false}>
                  {nameOf(other.id)}
                </option>
              ))}
            </Menu>
            <Confirmed
              label={say.merge}
              off={!into}
              really={say.reallyMerge(nameOf(id), nameOf(into))}
              note={say.mergeNote(nameOf(into))}
              yes={say.merge}
              onPress={() => channel.send("merge", { student: id, into })}
            />
          </>
        )}
        <Remove students={[id]} label={say.remove} nameOf={nameOf} />
      </div>
    </div>
  );
}

export function Remove({
  students,
  label,
  nameOf,
}: Pick<TabProps, "nameOf"> & { students: number[]; label: string }) {
  const { channel } = useShell();
  return (
    <Confirmed
      label={label}
      icon="bin"
      off={!students.length}
      really={say.reallyRemove(students.length)}
      note={say.removeNote(students.map(nameOf))}
      yes={say.remove}
      onPress={() => channel.send("remove", { students })}
    />
  );
}
