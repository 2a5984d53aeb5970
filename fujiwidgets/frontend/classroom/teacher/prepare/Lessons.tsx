// The Lessons tab: assigning and writing lessons, and putting a step on every screen.

import { useShell } from "../../../context";
import { Button } from "../../../parts/controls/buttons";
import { stepWords } from "../../../screens/learning/words";
import type { TeacherView } from "../../../wire";
import { Confirmed } from "../Confirmed";
import type { TabProps } from "../props";
import { lessonListWords } from "../words";

const say = lessonListWords;

export function Lessons({
  view: { lessons = [], problems = [], missing = [], unsavedLessons = [], folder },
}: TabProps) {
  const { channel } = useShell();
  return (
    <div class="fw-page">
      <div class="fw-actions fw-headed">
        <p>{say.note}</p>
        <Button label={say.write} icon="plus" look="primary" onPress={() => channel.send("new_lesson")} />
      </div>
      {unsavedLessons.length > 0 && (
        <div class="fw-note fw-hint">
          <h2>{say.unsaved}</h2>
          <div class="fw-actions">
            {unsavedLessons.map(({ key, title }) => (
              <Button
                key={key}
                label={say.resume(title)}
                icon="pencil"
                onPress={() => channel.send("resume_lesson", { work: key })}
              />
            ))}
          </div>
        </div>
      )}
      {problems.length > 0 && (
        <div class="fw-note fw-wrong">
          <h2>{say.problems}</h2>
          {problems.map(({ message, file }) => (
            <div key={message} class="fw-actions fw-headed">
              <p>{message}</p>
              <OwnFile file={file} title={file} />
            </div>
          ))}
        </div>
      )}
      {missing.length > 0 && (
        <div class="fw-note fw-hint">
          <h2>{say.missing}</h2>
          <div class="fw-actions">
            {missing.map(({ address, title }) => (
              <Button
                key={address}
                label={say.unassign(title)}
                onPress={() => channel.send("assign", { lesson: address, on: false })}
              />
            ))}
          </div>
        </div>
      )}
      {[...new Set(lessons.map(({ unit }) => unit))].map((unit) => (
        <div key={unit} class="fw-syllabus">
          <h2>{unit}</h2>
          {lessons
            .filter((lesson) => lesson.unit === unit)
            .map((lesson) => (
              <Lesson key={lesson.address} lesson={lesson} />
            ))}
        </div>
      ))}
      <p class="fw-aside">
        {say.folder} <code>{folder}</code>
      </p>
    </div>
  );
}

function Lesson({ lesson }: { lesson: NonNullable<TeacherView["lessons"]>[number] }) {
  const { channel } = useShell();
  const { address, title, objective, assigned, file, steps } = lesson;
  return (
    <div>
      <input
        type="checkbox"
        aria-label={say.assign(title)}
        checked={assigned}
        onClick={() => channel.send("assign", { lesson: address, on: !assigned })}
      />
      <details>
        <summary>
          <b>{title}</b> {file && <i class="fw-chip">{say.own}</i>} <span class="fw-aside">{objective}</span>
        </summary>
        <div class="fw-actions">
          {file && <OwnFile file={file} title={title} />}
          <Button label={say.copy} onPress={() => channel.send("copy_lesson", { lesson: address })} />
        </div>
        <ol aria-label={say.steps}>
          {steps.map(({ kind, say: words, canAsk }, step) => (
            <li key={step}>
              <p>
                <span class="fw-kicker">{`${step + 1}. ${stepWords.kinds[kind]}:`}</span> {words}
              </p>
              {canAsk && (
                <Button
                  label={say.ask}
                  icon="talk"
                  onPress={() => channel.send("ask", { lesson: address, step })}
                />
              )}
              <Button label={say.hold} onPress={() => channel.send("hold", { lesson: address, step })} />
            </li>
          ))}
        </ol>
      </details>
    </div>
  );
}

function OwnFile({ file, title }: { file: string; title: string }) {
  const { channel } = useShell();
  return (
    <>
      <Button label={say.edit} icon="pencil" onPress={() => channel.send("edit_lesson", { file })} />
      <Confirmed
        label={say.delete}
        icon="bin"
        really={say.reallyDelete(title)}
        note={say.deleteNote}
        yes={say.deleteForGood}
        onPress={() => channel.send("delete_lesson", { file })}
      />
    </>
  );
}
