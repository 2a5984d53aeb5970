// The Students tab: each student's progress, and renaming, merging or removing them.

import { useEffect, useRef, useState } from "preact/hooks";
import { useShell } from "../../context";
import { Button } from "../../parts/controls/buttons";
import { ConfirmDialog } from "../../parts/controls/ConfirmDialog";
import { Icon } from "../../parts/controls/Icon";
import { scrollIntoView } from "../../parts/hooks/scroll";
import type { StudentRow } from "../../wire";
import { ConfirmButton } from "./ConfirmButton";
import type { TabProps } from "./props";
import { studentListWords, teacherWords } from "./words";

const say = studentListWords;

export function Students({ view: { students }, nameOf }: TabProps) {
  const [open, setOpen] = useState<number | null>(null);
  const managed = students.find(({ id }) => id === open);
  return (
    <div class="fw-page">
      {students.length === 0 && <p class="fw-lead">{say.nobody}</p>}
      {managed && <Manage key={managed.id} student={managed} all={students} nameOf={nameOf} />}
      <ol class="fw-students">
        {students.map((student) => (
          <li key={student.id} data-away={!student.here || undefined} data-stuck={student.stuck}>
            <button
              type="button"
              aria-label={say.manage(nameOf(student.id))}
              aria-expanded={student.id === open}
              onClick={() => setOpen(student.id === open ? null : student.id)}
            >
              <b translate={false}>{nameOf(student.id)}</b>
            </button>
            <StudentProgress student={student} />
          </li>
        ))}
      </ol>
    </div>
  );
}

function StudentProgress({
  student: { here, place, at = 0, steps, stuck, assigned, finished },
}: {
  student: StudentRow;
}) {
  const count = (value: boolean) => steps?.filter((right) => right === value).length ?? 0;
  const done = assigned.length > 0 && say.assigned(assigned.filter(Boolean).length, assigned.length);
  return (
    <>
      <p>{[place, steps && say.step(at, steps.length)].filter(Boolean).join(", ")}</p>
      {steps && (
        <span class="fw-mastery" role="img" aria-label={say.firstTries(count(true), count(false))}>
          {steps.map((right, step) => (
            <i key={step} data-right={right?.toString()} data-at={step === at || undefined}>
              {right !== null && <Icon name={right ? "check" : "cross"} />}
            </i>
          ))}
        </span>
      )}
      {stuck ? (
        <strong>{say.stuck(stuck)}</strong>
      ) : (
        <p>
          {[finished === undefined ? !here && say.away : say.finished(finished), done]
            .filter(Boolean)
            .join(" · ")}
        </p>
      )}
    </>
  );
}

interface ManageProps extends Pick<TabProps, "nameOf"> {
  student: StudentRow;
  all: StudentRow[];
}

function Merge({ student: { id }, all, nameOf }: ManageProps) {
  const { channel } = useShell();
  const [into, setInto] = useState(0);
  const [asking, setAsking] = useState(false);
  const others = all.filter((other) => other.id !== id);
  const answer = (isYes: boolean) => {
    setAsking(false);
    if (isYes) channel.send("merge", { student: id, into });
  };
  if (others.length === 0) return null;
  return (
    <div class="fw-actions">
      <label class="fw-seed">
        {say.sameAs}
        <select value={into} onChange={(event) => setInto(Number(event.currentTarget.value))}>
          <option value={0}>{say.nobodyElse}</option>
          {others.map((other) => (
            <option key={other.id} value={other.id} translate={false}>
              {nameOf(other.id)}
            </option>
          ))}
        </select>
      </label>
      <Button label={say.merge} off={!into} onPress={() => setAsking(true)} />
      {asking && (
        <ConfirmDialog
          title={say.reallyMerge(nameOf(id), nameOf(into))}
          note={say.mergeNote(nameOf(into))}
          yes={say.merge}
          no={teacherWords.cancel}
          onAnswer={answer}
        />
      )}
    </div>
  );
}

function Manage({ student, all, nameOf }: ManageProps) {
  const { channel } = useShell();
  const { id, nickname, code } = student;
  const name = nameOf(id);
  const [typed, setTyped] = useState(name.startsWith(nickname) ? nickname : "");
  const form = useRef<HTMLFormElement>(null);
  useEffect(() => scrollIntoView(form.current), []);
  const rename = (event: Event) => {
    event.preventDefault();
    channel.send("rename", { student: id, nickname: typed });
  };
  return (
    <form class="fw-note fw-manage" onSubmit={rename} ref={form}>
      <h2 translate={false}>{name}</h2>
      <div class="fw-actions">
        <label class="fw-seed">
          {say.nickname}
          <input
            type="text"
            required
            value={typed}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
        </label>
        <button type="submit" class="fw-button">
          {say.rename}
        </button>
        <Button label={say.move} onPress={() => channel.send("code", { student: id })} />
        <ConfirmButton
          label={say.remove}
          really={say.reallyRemove}
          onPress={() => channel.send("remove", { student: id })}
        />
      </div>
      <Merge student={student} all={all} nameOf={nameOf} />
      <b role="status">{code && say.code(code)}</b>
    </form>
  );
}
