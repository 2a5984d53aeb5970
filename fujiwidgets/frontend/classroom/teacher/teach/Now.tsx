// The panel beside the grid: the plan's stage, whatever else is on every screen, or a way to begin.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useShell } from "../../../context";
import { SampleChart, SampleTable } from "../../../parts/charts/sample";
import { Button } from "../../../parts/controls/buttons";
import { Icon } from "../../../parts/controls/Icon";
import { StaticBoard } from "../../../parts/layout/StaticBoard";
import { stepWords } from "../../../screens/learning/words";
import type { RunningPlan, StageKind, StagePreview } from "../../../wire";
import { Answered, useNextStage, useQuestionButton, useStepButtons } from "../controls";
import { LetIn } from "../Invite";
import type { TabProps } from "../props";
import { AnswerCounts, Meter } from "../ShownStep";
import { Designs, useChosenDesigns, WithoutSeat } from "../TableParts";
import { inviteWords, nowWords, planWords, projectorWords, teacherWords } from "../words";
import { AskOwn } from "./AskOwn";

const say = nowWords;

export function Now({ view, nameOf }: TabProps) {
  const { channel } = useShell();
  const [isAsking, setAsking] = useState(false);
  const { plan, activity } = view;
  const askOwn = <Button label={say.askOwn} icon="talk" bare onPress={() => setAsking(true)} />;
  return (
    <section class="fw-box fw-now" aria-label={say.title}>
      {view.isPaused && (
        <p class="fw-note fw-hint">
          <span>
            <span>{say.paused}</span>{" "}
            <button type="button" class="fw-link" onClick={() => channel.send("pause", { on: false })}>
              {say.resume}
            </button>
          </span>
        </p>
      )}
      {activity && !plan?.ownsActivity ? (
        <Unplanned view={view} nameOf={nameOf} tools={askOwn} />
      ) : plan ? (
        <Stage key={plan.at} view={view} nameOf={nameOf} plan={plan} tools={askOwn} />
      ) : (
        <Start view={view} onAsk={() => setAsking(true)} />
      )}
      {isAsking && <AskOwn view={view} onClose={() => setAsking(false)} />}
    </section>
  );
}

type PanelProps = TabProps & { tools: ComponentChildren };

function Start({ view: { plans = [], invitation }, onAsk }: Pick<TabProps, "view"> & { onAsk(): void }) {
  const { channel } = useShell();
  return (
    <>
      <div class="fw-now-body">
        {invitation && <LetIn invitation={invitation} />}
        <h2>{say.runAPlan}</h2>
        <ol class="fw-plan-choices">
          {plans.map(({ name, title, objective, stages }) => (
            <li key={name}>
              <button
                type="button"
                title={planWords.run(title)}
                onClick={() => channel.send("run_plan", { name })}
              >
                <div>
                  <h3>{title}</h3>
                  <small>{planWords.length(stages)}</small>
                  <p class="fw-aside">{objective}</p>
                </div>
                <Icon name="play" />
              </button>
            </li>
          ))}
        </ol>
      </div>
      <div class="fw-actions">
        <Button label={say.askOwn} icon="talk" onPress={onAsk} />
      </div>
    </>
  );
}

/** Something that the teacher put on every screen without a plan. Any plan waits until it ends. */
function Unplanned({ view, nameOf, tools }: PanelProps) {
  const { channel } = useShell();
  const onward = useQuestionButton(view);
  const stepping = useStepButtons(view);
  const { projected, activity } = view;
  const content = projected?.step ?? projected?.question ?? projected?.experiment;
  const board = projected?.step?.board ?? projected?.question?.board;
  const release = {
    label: teacherWords.release[activity ?? "hold"],
    onPress: () => channel.send(activity === "ask" ? "end_question" : "release"),
  };
  return (
    <>
      <header>
        <b>{projected?.title ?? say.onEveryScreen}</b>
        <span>{projected && projected.steps > 1 && stepWords.place(projected.at + 1, projected.steps)}</span>
        {tools}
      </header>
      <div class="fw-now-body">
        <h2>{content?.say.at(-1) ?? (activity === "play" ? say.atTables : say.stepGone)}</h2>
        {board && !projected?.spread && <StaticBoard board={{ ...board, frames: board.frames.slice(-1) }} />}
        <Live view={view} nameOf={nameOf} />
      </div>
      <div class="fw-actions">
        {stepping.map((button) => (
          <Button key={button.label} {...button} />
        ))}
        <Button look={onward ? "plain" : "primary"} {...release} />
        {onward && <Button key="primary" look="primary" {...onward} />}
      </div>
    </>
  );
}

/** How the class is getting on with what is on every screen. */
function Live({ view, nameOf }: TabProps) {
  const { channel } = useShell();
  const { projected, tables = [] } = view;
  const over = tables.filter(({ waiting }) => !waiting.length).length;
  if (view.activity === "play")
    return (
      <>
        <Meter part={over} whole={tables.length} label={say.tablesOver(over, tables.length)} />
        <WithoutSeat view={view} nameOf={nameOf} />
        <Button label={say.seeTables} icon="cards" onPress={() => channel.send("tab", { tab: "tables" })} />
      </>
    );
  if (!projected) return null;
  const samples = projected.experiment?.samples;
  return (
    <>
      {projected.spread ? (
        <AnswerCounts spread={projected.spread} />
      ) : (
        <Answered view={view} projected={projected} />
      )}
      {samples && <SampleTable samples={samples} whose={projectorWords.everybody} />}
    </>
  );
}

function Stage({ view, nameOf, plan, tools }: PanelProps & { plan: RunningPlan }) {
  const { channel } = useShell();
  const [designers, toggle] = useChosenDesigns(view);
  const [onward, next] = [useQuestionButton(view), useNextStage(plan)];
  const { at, stages, preview, minutesGone } = plan;
  const [stage, following] = [stages[at], stages[at + 1]];
  if (!stage) return null;
  const isBegun = minutesGone !== null;
  // Something else has been on every screen since, so this stage can be put back.
  const isLive = isBegun && (plan.ownsActivity || !TAKE_OVER.includes(stage.do));
  const begin = {
    label: say.begin[stage.do],
    off: preview.problem !== null || (stage.do === "designs" && !designers.length),
    onPress: () => channel.send("begin_stage", { at, designers }),
  };
  return (
    <>
      <header>
        <b>{plan.title}</b>
        <span data-late={(minutesGone ?? 0) >= stage.minutes || undefined}>
          {say.place(at + 1, stages.length, stage.minutes, minutesGone)}
        </span>
        {tools}
        <Button label={say.stop} icon="cross" bare onPress={() => channel.send("end_plan")} />
      </header>
      <div class="fw-now-body">
        <h2>{stage.title}</h2>
        {preview.problem && <p class="fw-note fw-wrong">{preview.problem}</p>}
        {isLive && <Live view={view} nameOf={nameOf} />}
        {!(isLive && view.activity && !preview.board) && <Preview preview={preview} />}
        {stage.show && <p class="fw-on-the-wall">{stage.show}</p>}
        {!(isLive && view.activity) && (
          <Gathered view={view} nameOf={nameOf} kind={stage.do} chosen={designers} onToggle={toggle} />
        )}
        {(stage.listen || stage.note) && (
          <div class="fw-note fw-hint">
            {stage.note && <p>{stage.note}</p>}
            {stage.listen && <strong>{say.listen}</strong>}
            {stage.listen && <p>{stage.listen}</p>}
          </div>
        )}
        {following && <p class="fw-aside">{say.following(following.title)}</p>}
      </div>
      <div class="fw-actions">
        <Button label={say.back} off={!at} onPress={() => channel.send("stage", { at: at - 1 })} />
        {(!isLive || onward) && <Button {...next} />}
        <Button key="primary" look="primary" {...(isLive ? (onward ?? next) : begin)} />
      </div>
    </>
  );
}

const TAKE_OVER: StageKind[] = ["ask", "hold", "tables", "designs"];

function Preview({ preview: { board, sample, lines } }: { preview: StagePreview }) {
  return (
    <>
      {board && <StaticBoard board={board} />}
      {sample && (
        <div class="fw-board fw-chart-preview">
          <SampleChart sample={sample} />
        </div>
      )}
      {lines.length > 0 && (
        <div class="fw-preview-lines">
          {lines.map((line) => (
            <p key={line}>{line}</p>
          ))}
        </div>
      )}
    </>
  );
}

/** The part of a stage's preview that comes from the class, and not from the plan. */
function Gathered(props: TabProps & { kind: StageKind; chosen: number[]; onToggle(student: number): void }) {
  const { view, nameOf, kind } = props;
  const { invitation, designs = [], grid, compared = [] } = view;
  const commonest = grid?.misconceptions[0];
  if (kind === "invite" && invitation)
    return invitation.isPrivate ? (
      <LetIn invitation={invitation} />
    ) : (
      <div class="fw-small-invite">
        <img src={invitation.qr} alt={inviteWords.qr(invitation.url)} />
        <p>
          <b translate={false}>{invitation.url}</b>{" "}
          <span>{inviteWords.joined(view.seatsTaken, view.seats)}</span>
        </p>
      </div>
    );
  if (kind === "studio")
    return <Meter part={designs.length} whole={view.seatsTaken} label={say.submitted(designs.length)} />;
  if (kind === "designs")
    return designs.length ? (
      <Designs designs={designs} nameOf={nameOf} chosen={props.chosen} onToggle={props.onToggle} />
    ) : (
      <p>{say.submitted(0)}</p>
    );
  if (kind === "misconception")
    return (
      <p class="fw-on-the-wall">
        {commonest?.students.length ? say.commonest(commonest.label) : say.noMistake}
      </p>
    );
  if (kind === "results")
    return <p class="fw-on-the-wall">{say.results(compared.reduce((sum, it) => sum + it.finished, 0))}</p>;
  return kind === "reflections" ? <p class="fw-on-the-wall">{say.reflections}</p> : null;
}
