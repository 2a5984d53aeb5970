// The Reflections tab: the students' written answers.

import { useShell } from "../../../context";
import { Button } from "../../../parts/controls/buttons";
import type { TabProps } from "../props";
import { reflectionWords, teacherWords } from "../words";

export function Reflections({ view: { reflections = [] }, nameOf }: TabProps) {
  const { channel } = useShell();
  return (
    <div class="fw-page">
      {reflections.length === 0 && <p class="fw-lead">{reflectionWords.none}</p>}
      {reflections.map(({ id, question, written }) => (
        <div key={id} class="fw-written-by">
          <div class="fw-actions fw-headed">
            <h2>{question}</h2>
            <Button
              label={teacherWords.project}
              icon="screen"
              onPress={() => channel.send("project", { what: "reflections", which: id })}
            />
          </div>
          <ol>
            {written.map(([student, text, earlier]) => (
              <li key={student}>
                <p>{text}</p>
                {earlier.map((version) => (
                  <p key={version} class="fw-aside">
                    {reflectionWords.earlier(version)}
                  </p>
                ))}
                <p class="fw-aside fw-who" translate={false}>
                  {nameOf(student)}
                </p>
              </li>
            ))}
          </ol>
        </div>
      ))}
    </div>
  );
}
