// What the class believes, and what it has written.

import { useShell } from "../../context";
import { Button } from "../../parts/controls/controls";
import { Still } from "../Still";
import type { TabProps } from "../views";
import { words } from "../words";

export function Beliefs({ view: { beliefs = [], students }, nameOf }: TabProps) {
  const { link } = useShell();
  return (
    <div class="fw-page">
      {beliefs.length === 0 && <p class="fw-lead">{words.beliefs.none}</p>}
      {beliefs.map(({ id, supposed, truth, students: holders, say, board, place }) => (
        <div key={id} class="fw-belief">
          <div>
            <p class="fw-meter" style={{ "--filled": `${(100 * holders.length) / students.length}%` }}>
              {words.beliefs.count(holders.length)}
            </p>
            <h2>{supposed}</h2>
            <p>{truth}</p>
            <p class="fw-aside fw-who">{holders.map(nameOf).join(", ")}</p>
            <p class="fw-note">{say}</p>
            {place && (
              <Button
                label={words.lessons.ask}
                icon="talk"
                onPress={() => link.send("ask", { lesson: place[0], step: place[1] })}
              />
            )}
          </div>
          <Still board={board} />
        </div>
      ))}
    </div>
  );
}

export function Reflections({ view: { reflections = [] }, nameOf }: TabProps) {
  return (
    <div class="fw-page">
      {reflections.length === 0 && <p class="fw-lead">{words.reflections.none}</p>}
      {reflections.map(({ question, written }, place) => (
        <div key={place} class="fw-written-by">
          <h2>{question}</h2>
          <ol>
            {written.map(([student, text, earlier]) => (
              <li key={student}>
                <p>{text}</p>
                {earlier.map((version) => (
                  <p key={version} class="fw-aside">
                    {words.reflections.earlier(version)}
                  </p>
                ))}
                <p class="fw-aside fw-who">{nameOf(student)}</p>
              </li>
            ))}
          </ol>
        </div>
      ))}
    </div>
  );
}
