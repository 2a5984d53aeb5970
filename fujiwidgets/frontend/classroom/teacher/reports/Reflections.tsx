// The Reflections tab: the students' written answers.

import type { TabProps } from "../props";
import { reflectionWords } from "../words";

export function Reflections({ view: { reflections = [] }, nameOf }: TabProps) {
  return (
    <div class="fw-page">
      {reflections.length === 0 && <p class="fw-lead">{reflectionWords.none}</p>}
      {reflections.map(({ question, written }, place) => (
        <div key={place} class="fw-written-by">
          <h2>{question}</h2>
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
