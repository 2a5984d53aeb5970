// The list of students: where each one is, and removing several at once.

import { useState } from "preact/hooks";
import { useShell } from "../../../context";
import { Button } from "../../../parts/controls/buttons";
import { type TabProps, toggled } from "../props";
import { inviteWords, studentListWords } from "../words";
import { Remove } from "./Manage";

const say = studentListWords;

export function Students({ view: { students, isClosed, hidesNames }, nameOf }: TabProps) {
  const { channel } = useShell();
  const [wanted, setTicked] = useState<number[]>([]);
  const ticked = wanted.filter((id) => students.some((student) => student.id === id));
  const idle = students.filter(({ here, hasWork }) => !here && !hasWork).map(({ id }) => id);
  if (!students.length) return <p class="fw-page fw-lead">{say.nobody}</p>;
  return (
    <div class="fw-page">
      <div class="fw-actions">
        <Button
          label={isClosed ? inviteWords.open : inviteWords.close}
          onPress={() => channel.send("door", { closed: !isClosed })}
        />
        {idle.length > 0 && <Button label={say.tickIdle(idle.length)} onPress={() => setTicked(idle)} />}
        <Remove students={ticked} label={say.removeTicked(ticked.length)} nameOf={nameOf} />
      </div>
      <ol class="fw-students">
        {students.map(({ id, here, hasSeat, place, assigned, finished }) => (
          <li key={id} data-away={!here || undefined}>
            <input
              type="checkbox"
              aria-label={say.tick(nameOf(id))}
              checked={ticked.includes(id)}
              onChange={() => setTicked(toggled(ticked, id))}
            />
            <button
              type="button"
              title={say.manage(nameOf(id))}
              onClick={() => channel.send("open_record", { student: id })}
            >
              <b translate={hidesNames}>{nameOf(id)}</b>
              <small>{here || !hasSeat ? place : say.away}</small>
              {assigned.length > 0 && (
                <small>{say.assigned(assigned.filter(Boolean).length, assigned.length)}</small>
              )}
              {finished !== undefined && <small>{say.finished(finished)}</small>}
            </button>
          </li>
        ))}
      </ol>
    </div>
  );
}
