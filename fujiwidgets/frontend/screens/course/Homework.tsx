// The page of a homework link: its lessons, and saving the work to hand in.

import { useState } from "preact/hooks";
import { useShell } from "../../context";
import { Button, CourseLink } from "../../parts/controls/buttons";
import { Icon } from "../../parts/controls/Icon";
import { Header } from "../../parts/frame/Header";
import type { HomeworkView } from "../../wire";
import { NicknameField } from "./ProgressTransfer";
import { Cover, doneIn } from "./parts";
import { homeworkWords, unitWords } from "./words";

const say = homeworkWords;

export function Homework({ view: { lessons, missing, name } }: { view: HomeworkView }) {
  const { channel } = useShell();
  const [typed, setTyped] = useState(name);
  const done = doneIn(lessons);
  return (
    <>
      <Header title={say.title} savesItself />
      <div class="fw-sheet fw-homework">
        {lessons.length > 0 && <h2>{say.progress(done, lessons.length)}</h2>}
        {missing.length > 0 && <p class="fw-note fw-wrong">{say.missing(missing)}</p>}
        <ol>
          {lessons.map((lesson) => (
            <li key={lesson.address}>
              <CourseLink to={lesson.address} class="fw-tile">
                <Cover game={lesson.game} scene={lesson.cover} />
                <span class="fw-tile-words">
                  <b>{lesson.title}</b>
                  {lesson.done ? (
                    <span class="fw-chip fw-right">
                      <Icon name="check" />
                      {unitWords.done}
                    </span>
                  ) : (
                    <small>{say.minutes(lesson.minutes)}</small>
                  )}
                </span>
              </CourseLink>
            </li>
          ))}
        </ol>
        <p>{say.handIn}</p>
        <div class="fw-actions">
          <NicknameField name={typed} onType={setTyped} />
          <Button
            label={say.save}
            icon="save"
            look={done === lessons.length ? "primary" : "plain"}
            off={!typed.trim()}
            onPress={() => channel.send("save", { name: typed })}
          />
        </div>
      </div>
    </>
  );
}
