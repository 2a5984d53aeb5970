// The Misconceptions tab: the mistaken rules that explain wrong answers, and who holds each.

import { useShell } from "../../context";
import { Button } from "../../parts/controls/buttons";
import { StaticBoard } from "../StaticBoard";
import type { TabProps } from "./props";
import { lessonListWords, misconceptionWords } from "./words";

export function Misconceptions({ view: { beliefs = [], students }, nameOf }: TabProps) {
  const { channel } = useShell();
  return (
    <div class="fw-page">
      {beliefs.length === 0 && <p class="fw-lead">{misconceptionWords.none}</p>}
      {beliefs.map(({ id, supposed, truth, students: holders, say, board, place }) => (
        <div key={id} class="fw-belief">
          <div>
            <p class="fw-meter" style={{ "--filled": `${(100 * holders.length) / students.length}%` }}>
              {misconceptionWords.count(holders.length)}
            </p>
            <h2>{supposed}</h2>
            <p>{truth}</p>
            <p class="fw-aside fw-who" translate={false}>
              {holders.map(nameOf).join(", ")}
            </p>
            <p class="fw-note">{say}</p>
            {place && (
              <Button
                label={lessonListWords.ask}
                icon="talk"
                onPress={() => channel.send("ask", { lesson: place[0], step: place[1] })}
              />
            )}
          </div>
          <StaticBoard board={board} />
        </div>
      ))}
    </div>
  );
}
