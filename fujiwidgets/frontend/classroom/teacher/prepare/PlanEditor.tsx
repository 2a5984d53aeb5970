// Changing a plan. The draft is kept in the tab until it is saved, so a reload loses nothing.

import { useState } from "preact/hooks";
import { useShell } from "../../../context";
import { storedJson } from "../../../host/storedValue";
import { Button } from "../../../parts/controls/buttons";
import type { PlanDraft, StageDraft, StageKind, TeacherView } from "../../../wire";
import { Confirmed } from "../Confirmed";
import { DealChoices } from "../DealChoices";
import { Field, Menu } from "../Field";
import { LessonOptions, SomeLessons } from "../LessonChoices";
import { planWords, teacherWords } from "../words";

const say = planWords;

const kept = storedJson<PlanDraft>(() => sessionStorage, "fujiwidgets-plan-draft");
const MOST_STAGES = 30;
const MOST_MINUTES = 180;
const ON_A_STEP: StageKind[] = ["ask", "hold"];
/** The kinds of stage that have words of their own on the projector. */
const WITH_WORDS: StageKind[] = ["invite", "lessons", "studio", "talk"];
const BLANK = {
  show: "",
  note: "",
  listen: "",
  lessons: [],
  step: "",
  game: "",
  players: 0,
  rules: [],
  source: null,
};

export function PlanEditor({ view, draft }: { view: TeacherView; draft: PlanDraft }) {
  const { channel } = useShell();
  const [plan, setPlan] = useState<PlanDraft>(() => {
    const earlier = kept.get();
    return earlier?.key === draft.key ? earlier : draft;
  });
  const [at, setAt] = useState(0);
  const { stages } = plan;
  const change = (part: Partial<PlanDraft>) => {
    setPlan({ ...plan, ...part });
    kept.set({ ...plan, ...part });
  };
  const setStages = (changed: StageDraft[], open: number) => {
    change({ stages: changed });
    setAt(open);
  };
  const others = stages.filter((_, place) => place !== at);
  const placed = (among: StageDraft[], stage: StageDraft, to: number) =>
    setStages([...among.slice(0, to), stage, ...among.slice(to)], to);
  const stage = stages[at] as StageDraft;
  const save = () => {
    const unfinished = stages.findIndex(lacks);
    if (unfinished >= 0) return setAt(unfinished);
    channel.send("save_plan", {
      title: plan.title,
      objective: plan.objective,
      stages: JSON.stringify(stages.map(asInFile)),
    });
  };
  const leave = { label: teacherWords.cancel, onPress: () => channel.send("drop_draft") };
  return (
    <div class="fw-page fw-plan-editor">
      <section class="fw-box" aria-label={say.stages}>
        <Field label={say.title} longest={80} value={plan.title} onType={(title) => change({ title })} />
        <Field
          label={say.objective}
          longest={1000}
          value={plan.objective}
          onType={(objective) => change({ objective })}
        />
        <ol class="fw-stage-list">
          {stages.map((it, place) => (
            <li key={place}>
              <button
                type="button"
                aria-current={place === at || undefined}
                data-lacks={lacks(it)}
                onClick={() => setAt(place)}
              >
                <span>{it.title}</span> <small>{say.minutes(it.minutes)}</small>
              </button>
            </li>
          ))}
        </ol>
        <div class="fw-actions">
          <Button
            label={say.add}
            icon="plus"
            look="quiet"
            off={stages.length >= MOST_STAGES}
            onPress={() => placed(stages, { ...BLANK, do: "talk", title: say.newStage, minutes: 5 }, at + 1)}
          />
          <b class="fw-plan-length">{say.length(stages)}</b>
        </div>
        <div class="fw-actions">
          {JSON.stringify(plan) === JSON.stringify(draft) ? (
            <Button {...leave} />
          ) : (
            <Confirmed {...leave} really={say.reallyDrop} note={say.dropNote} yes={say.drop} />
          )}
          <Button label={say.save} look="primary" onPress={save} />
        </div>
      </section>
      <section class="fw-box fw-setup" aria-label={stage.title || say.newStage}>
        <div class="fw-actions fw-form-row">
          <Field
            label={say.stageTitle}
            longest={120}
            value={stage.title}
            onType={(title) => placed(others, { ...stage, title }, at)}
          />
          <Field
            label={say.stageMinutes}
            class="fw-short"
            value={`${stage.minutes || ""}`}
            onType={(typed) =>
              placed(others, { ...stage, minutes: Number.parseInt(typed.normalize("NFKC"), 10) || 0 }, at)
            }
          />
          <Button
            label={say.up}
            icon="up"
            bare
            rapid
            off={!at}
            onPress={() => placed(others, stage, at - 1)}
          />
          <Button
            label={say.down}
            icon="down"
            bare
            rapid
            off={at === others.length}
            onPress={() => placed(others, stage, at + 1)}
          />
          <Button
            label={say.remove}
            icon="bin"
            bare
            off={!others.length}
            onPress={() => setStages(others, Math.max(0, at - 1))}
          />
        </div>
        <StageForm
          key={at}
          view={view}
          stage={stage}
          onChange={(part) => placed(others, { ...stage, ...part }, at)}
        />
      </section>
    </div>
  );
}

function StageForm({
  view,
  stage,
  onChange,
}: {
  view: TeacherView;
  stage: StageDraft;
  onChange(part: Partial<StageDraft>): void;
}) {
  const { games } = useShell();
  const { lessons = [], setups = {} } = view;
  const fits = ({ canAsk }: { canAsk: boolean }) => canAsk || stage.do === "hold";
  const steps = lessons.find(({ address }) => address === stage.lessons[0])?.steps ?? [];
  const withStudio = Object.keys(setups).filter((game) => games[game]?.activities.includes("lab"));
  const changeKind = (kind: StageKind) =>
    onChange({
      do: kind,
      game: stage.game || (withStudio[0] ?? ""),
      players: stage.players || 4,
      step: steps.some(({ id, canAsk }) => id === stage.step && (canAsk || kind === "hold"))
        ? stage.step
        : "",
    });
  return (
    <>
      <Menu label={say.kind} value={stage.do} onChoose={(kind) => changeKind(kind as StageKind)}>
        {Object.entries(say.kinds).map(([kind, label]) => (
          <option key={kind} value={kind}>
            {label}
          </option>
        ))}
      </Menu>
      {stage.do === "lessons" && (
        <SomeLessons
          lessons={lessons}
          chosen={stage.lessons}
          onChange={(chosen) => onChange({ lessons: chosen })}
        />
      )}
      {ON_A_STEP.includes(stage.do) && (
        <div class="fw-actions fw-form-row">
          <Menu
            label={say.lesson}
            value={stage.lessons[0] ?? ""}
            onChoose={(it) => onChange({ lessons: it ? [it] : [], step: "" })}
          >
            <option value="">{say.choose}</option>
            <LessonOptions lessons={lessons.filter((lesson) => lesson.steps.some(fits))} />
          </Menu>
          <Menu label={say.step} value={stage.step} onChoose={(step) => onChange({ step })}>
            <option value="">{say.choose}</option>
            {steps.map(
              (step, place) =>
                fits(step) && <option key={place} value={step.id}>{`${place + 1}. ${step.say}`}</option>,
            )}
          </Menu>
        </div>
      )}
      {stage.do === "studio" && (
        <Menu label={say.game} value={stage.game} onChoose={(game) => onChange({ game, rules: [] })}>
          {withStudio.map((game) => (
            <option key={game} value={game} translate={false}>
              {games[game]?.title}
            </option>
          ))}
        </Menu>
      )}
      {lacks(stage) && <p class="fw-note fw-wrong">{lacks(stage)}</p>}
      {(WITH_WORDS.includes(stage.do) || stage.show) && (
        <Field label={say.show} longest={1000} value={stage.show} onType={(show) => onChange({ show })} />
      )}
      <Field
        label={say.note}
        rows={2}
        longest={1000}
        value={stage.note}
        onType={(note) => onChange({ note })}
      />
      <Field
        label={say.listen}
        rows={2}
        longest={1000}
        value={stage.listen}
        onType={(listen) => onChange({ listen })}
      />
      {stage.do === "tables" && <DealChoices setups={setups} deal={stage} onChange={onChange} />}
    </>
  );
}

/** What must still be given before a stage can be saved. */
function lacks({ do: kind, title, minutes, lessons, step }: StageDraft): string | undefined {
  if (!title.trim()) return say.needsTitle;
  if (minutes < 1 || minutes > MOST_MINUTES) return say.needsMinutes;
  if ((kind === "lessons" || ON_A_STEP.includes(kind)) && !lessons.length) return say.needsLesson;
  return ON_A_STEP.includes(kind) && !step ? say.needsStep : undefined;
}

/** A stage with only the keys that its kind has. */
function asInFile({
  do: kind,
  title,
  minutes,
  show,
  note,
  listen,
  lessons,
  step,
  game,
  players,
  rules,
  source,
}: StageDraft): object {
  const onAStep = { lesson: lessons[0], step };
  const isUsual = rules.length < 2 && !Object.values(rules[0] ?? {}).some(Boolean);
  const tables = { game, players, ...(isUsual ? {} : { rules }) };
  const own: Partial<Record<StageKind, object>> = {
    lessons: { lessons },
    ask: onAStep,
    hold: onAStep,
    tables,
    studio: { game },
  };
  const words = Object.entries({ show, note, listen }).filter(([, text]) => text.trim());
  return { do: kind, title, minutes, ...own[kind], ...Object.fromEntries(words), source };
}
