// The Misconceptions tab: the mistaken rules that explain wrong answers, and who holds each.

import { useState } from "preact/hooks";
import { useShell } from "../../../context";
import { Button } from "../../../parts/controls/buttons";
import { StaticBoard } from "../../../parts/layout/StaticBoard";
import type { SharedMisconception } from "../../../wire";
import type { TabProps } from "../props";
import { GivePractice } from "../teach/GivePractice";
import { gridWords } from "../teach/words";
import { lessonListWords, misconceptionWords, teacherWords } from "../words";

export function Misconceptions({ view, nameOf }: TabProps) {
  const { beliefs = [], students } = view;
  const [giving, setGiving] = useState<SharedMisconception | null>(null);
  const { channel } = useShell();
  return (
    <div class="fw-page">
      {beliefs.length === 0 && <p class="fw-lead">{misconceptionWords.none}</p>}
      {giving && (
        <GivePractice
          view={view}
          nameOf={nameOf}
          misconception={giving.id}
          students={giving.students}
          onClose={() => setGiving(null)}
        />
      )}
      {beliefs.map(({ id, supposed, truth, students: holders, say, board, place }, rank) => (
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
            <div class="fw-actions">
              <Button
                label={gridWords.giveThem}
                icon="target"
                onPress={() => setGiving(beliefs[rank] ?? null)}
              />
              {place && (
                <Button
                  label={lessonListWords.ask}
                  icon="talk"
                  onPress={() => channel.send("ask", { lesson: place[0], step: place[1] })}
                />
              )}
              <Button
                label={teacherWords.project}
                icon="screen"
                onPress={() => channel.send("project", { what: "misconception", which: id })}
              />
            </div>
          </div>
          <StaticBoard board={board} />
        </div>
      ))}
    </div>
  );
}
