// The Teach tab: who needs help, beside what the class is doing now.

import { useState } from "preact/hooks";
import { useShell } from "../../../context";
import { Button } from "../../../parts/controls/buttons";
import type { TabProps } from "../props";
import { GivePractice } from "./GivePractice";
import { Grid, GridKey } from "./Grid";
import { Now } from "./Now";
import { gridWords } from "./words";

const say = gridWords;

export function Teach({ view, nameOf }: TabProps) {
  const { channel } = useShell();
  const [isGiving, setGiving] = useState(false);
  const { grid } = view;
  if (!grid) return null;
  const { alert, rows, lessons } = grid;
  return (
    <div class="fw-teach">
      <section class="fw-box fw-who-needs-help" aria-label={say.title}>
        {rows.length > 0 && (
          <div class="fw-alert" data-calm={!alert || undefined}>
            {alert ? (
              <p>
                <b>{alert.label}</b>{" "}
                <span translate={view.hidesNames}>
                  {view.hidesNames
                    ? say.students(alert.students.length)
                    : alert.students.map(nameOf).join(", ")}
                </span>
              </p>
            ) : (
              <p>{lessons.length ? say.how : say.noLessons}</p>
            )}
            {lessons.length ? (
              <Button label={alert ? say.giveThem : say.give} onPress={() => setGiving(true)} />
            ) : (
              <Button label={say.assign} onPress={() => channel.send("tab", { tab: "lessons" })} />
            )}
          </div>
        )}
        {rows.length > 0 ? (
          <Grid view={view} grid={grid} nameOf={nameOf} />
        ) : (
          <div class="fw-nobody">
            <p class="fw-lead">{say.nobody}</p>
            <Button label={say.invite} icon="person" onPress={() => channel.send("tab", { tab: "join" })} />
          </div>
        )}
        {rows.length > 0 && lessons.length > 0 && <GridKey />}
      </section>
      <Now view={view} nameOf={nameOf} />
      {isGiving && (
        <GivePractice
          view={view}
          nameOf={nameOf}
          misconception={alert?.id}
          students={alert?.students}
          onClose={() => setGiving(false)}
        />
      )}
    </div>
  );
}
