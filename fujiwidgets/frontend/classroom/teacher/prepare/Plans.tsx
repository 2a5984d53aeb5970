// The plans, to run, copy and change.

import { useShell } from "../../../context";
import { Button } from "../../../parts/controls/buttons";
import { Confirmed } from "../Confirmed";
import type { TabProps } from "../props";
import { planWords } from "../words";
import { PlanEditor } from "./PlanEditor";

const say = planWords;

export function Plans({ view }: TabProps) {
  const { channel } = useShell();
  const { plans = [], planProblems = [], draft } = view;
  if (draft) return <PlanEditor key={draft.key} view={view} draft={draft} />;
  return (
    <div class="fw-page">
      {planProblems.length > 0 && (
        <div class="fw-note fw-wrong">
          <h2>{say.problems}</h2>
          {planProblems.map((problem) => (
            <p key={problem}>{problem}</p>
          ))}
        </div>
      )}
      <div class="fw-plans">
        {plans.map(({ name, title, objective, isOwn, stages }) => (
          <section key={name} class="fw-box" aria-label={title}>
            <h2>
              <span>{title}</span> <small class="fw-chip">{say.length(stages)}</small>
            </h2>
            <p class="fw-aside">{objective}</p>
            <ol>
              {stages.map((stage, place) => (
                <li key={place}>
                  <span>{stage.title}</span> <small>{say.minutes(stage.minutes)}</small>
                </li>
              ))}
            </ol>
            <div class="fw-actions">
              {isOwn && (
                <Button
                  label={say.change}
                  icon="pencil"
                  onPress={() => channel.send("edit_plan", { name, copy: false })}
                />
              )}
              <Button
                label={say.copy}
                icon="copy"
                bare={isOwn}
                onPress={() => channel.send("edit_plan", { name, copy: true })}
              />
              {isOwn && (
                <Confirmed
                  label={say.delete(title)}
                  icon="bin"
                  bare
                  really={say.reallyDelete(title)}
                  note={say.deleteNote}
                  yes={say.deleteShort}
                  onPress={() => channel.send("delete_plan", { name })}
                />
              )}
              <Button
                label={say.runShort}
                icon="play"
                look="primary"
                onPress={() => channel.send("run_plan", { name })}
              />
            </div>
          </section>
        ))}
      </div>
    </div>
  );
}
