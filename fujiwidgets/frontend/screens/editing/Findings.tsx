// What the engine makes of the chosen step, and all that is still to fix in the lesson.

import { boards } from "../../boards";
import { Button, Toggle } from "../../parts/controls/buttons";
import { Icon } from "../../parts/controls/Icon";
import { Summit } from "../../parts/frame/art";
import { InForce } from "../../parts/layout/InForce";
import type { BoardView, EditorView, Exposure, Frame, LocatedRemark } from "../../wire";
import { Mark } from "./fields/Remarks";
import { useOutbox } from "./outbox";
import { outlineWords, findingsWords as say } from "./words";

interface FindingsProps {
  view: EditorView;
  onShow(remark: LocatedRemark): void;
  onBrowse(): void;
}

export function Findings({ view, onShow, onBrowse }: FindingsProps) {
  const { send } = useOutbox();
  const { findings, selected } = view;
  const step = selected || view.outline[0]?.key;
  return (
    <section class="fw-step-findings" aria-label={say.label}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div class="fw-findings-body" tabIndex={0}>
        {!step && <Welcome onBrowse={onBrowse} />}
        {findings?.board && <Picture key={selected} board={findings.board} />}
        {findings?.answer && (
          <div class="fw-note fw-right fw-computed">
            <h3 class="fw-kicker">{say.answer}</h3>
            <strong>{findings.answer}</strong>
            {findings.details.map((detail) => (
              <p key={detail}>{detail}</p>
            ))}
          </div>
        )}
        {findings?.exposures && (
          <Exposures
            exposures={findings.exposures}
            note={view.isStudying ? say.studying : findings.isTooSlow ? say.tooSlow : undefined}
          />
        )}
        {step && !selected && view.remarks.every(({ severity }) => severity === "tip") && <Summit />}
        {step && <Checklist view={view} onShow={onShow} />}
        {step && !selected && view.aims.length > 0 && <Aims aims={view.aims} />}
      </div>
      {step && (
        <Button
          label={selected ? say.preview : say.previewAll}
          icon="play"
          off={Boolean(selected) && !view.canPreview}
          onPress={() => send("preview", { step })}
        />
      )}
    </section>
  );
}

function Welcome({ onBrowse }: { onBrowse(): void }) {
  return (
    <div class="fw-welcome">
      <Summit />
      <h2>{say.welcome}</h2>
      <ol class="fw-move-list">
        {say.steps.map((text, place) => (
          <li key={text} data-number={place + 1}>
            {text}
          </li>
        ))}
      </ol>
      <Button label={say.otherStart} icon="folder" onPress={onBrowse} />
    </div>
  );
}

function Picture({ board }: { board: BoardView }) {
  const [Board, frame] = [boards[board.game]?.Board, board.frames[0] as Frame];
  return (
    <div class="fw-board fw-step-picture">
      <InForce board={board} frame={frame} />
      <div class="fw-felt">
        {Board && (
          <Board key={`${board.names.length}/${board.near}`} board={board} frame={frame} backward={false} />
        )}
      </div>
    </div>
  );
}

function Exposures({ exposures, note }: { exposures: Exposure[]; note?: string }) {
  const { send } = useOutbox();
  return (
    <div class="fw-exposures">
      <h3>{say.exposes}</h3>
      {exposures.map(({ name, text, answer, isAimedAt }) => (
        <div key={name}>
          <p>
            {text} {answer && <small>{say.wouldSay(answer)}</small>}
          </p>
          <Toggle
            label={say.aimAt(text)}
            aria-pressed={isAimedAt}
            onPress={() => send("aim_at", { misconception: name, is_aimed_at: !isAimedAt })}
          >
            <Icon name="target" />
          </Toggle>
        </div>
      ))}
      <p class="fw-aside">{note ?? (exposures.length ? say.aim : say.none)}</p>
    </div>
  );
}

function Aims({ aims }: Pick<EditorView, "aims">) {
  return (
    <div class="fw-exposures">
      <h3>{say.aims}</h3>
      {aims.map(({ text, steps }) => (
        <div key={text}>
          <p>
            {text} <small>{say.inSteps(steps)}</small>
          </p>
        </div>
      ))}
    </div>
  );
}

function Checklist({ view, onShow }: Pick<FindingsProps, "view" | "onShow">) {
  const placeOf = (step: string) =>
    step ? say.step(view.outline.findIndex(({ key }) => key === step) + 1) : outlineWords.lesson;
  const list = (remarks: LocatedRemark[]) =>
    remarks.map((remark, place) => (
      <button
        key={place}
        type="button"
        class="fw-field-remark"
        data-severity={remark.severity}
        onClick={() => onShow(remark)}
      >
        <Mark severity={remark.severity} />
        <span>
          <b>{placeOf(remark.step)}</b> {remark.text}
        </span>
      </button>
    ));
  const tips = view.remarks.filter(({ severity }) => severity === "tip");
  const isHere = ({ step }: LocatedRemark) => Number(step === view.selected);
  const problems = view.remarks
    .filter(({ severity }) => severity !== "tip")
    .sort((one, other) => isHere(other) - isHere(one));
  return (
    <div class="fw-checklist">
      <h3 data-ready={!problems.length || undefined}>
        {!problems.length && <Icon name="check" />}
        {problems.length ? say.toFix(problems.length) : say.ready}
      </h3>
      {list(problems)}
      {tips.length > 0 && <h3>{say.tips}</h3>}
      {list(tips)}
    </div>
  );
}
