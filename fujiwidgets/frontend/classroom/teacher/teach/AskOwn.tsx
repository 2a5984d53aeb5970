// A question typed on the spot, to be put to the room.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useShell } from "../../../context";
import { Button } from "../../../parts/controls/buttons";
import { Options } from "../../../parts/controls/Options";
import { Field } from "../Field";
import { Overlay } from "../Overlay";
import type { TabProps } from "../props";
import { askWords } from "./words";

const say = askWords;

const MOST_ANSWERS = 6;
const BLANK = { text: "", feedback: "" };
const KINDS = (["choice", "number"] as const).map((value) => ({ value, label: say.kinds[value], note: "" }));

export function AskOwn({ view, onClose }: Pick<TabProps, "view"> & { onClose(): void }) {
  const { channel } = useShell();
  const [question, setQuestion] = useState("");
  const [kind, setKind] = useState("choice");
  const [choices, setChoices] = useState([BLANK, BLANK, BLANK]);
  const [right, setRight] = useState<number | null>(null);
  const [number, setNumber] = useState({ answer: "", within: "" });
  const [slips, setSlips] = useState([BLANK]);
  const isChoice = kind === "choice";
  const [answers, setAnswers] = isChoice ? [choices, setChoices] : [slips, setSlips];
  const change = (place: number, part: Partial<typeof BLANK>) =>
    setAnswers(answers.map((answer, at) => (at === place ? { ...answer, ...part } : answer)));

  // It stays open, with all that was typed, until the question has been taken.
  const shownBefore = useRef(view.projected?.question?.playbackId);
  const shown = view.projected?.question?.playbackId;
  useLayoutEffect(() => void (shown && shown !== shownBefore.current && onClose()), [shown]);

  const answer = (isChoice ? (choices[right ?? -1]?.text ?? "") : number.answer).trim();
  const filled = answers.filter(({ text }) => text.trim());
  const missing = !question.trim()
    ? say.needsQuestion
    : isChoice && filled.length < 2
      ? say.needsChoices
      : !answer && say.needsAnswer;
  const ask = () =>
    channel.send("ask_own", {
      say: question,
      choices: isChoice ? filled.map(({ text }) => text) : [],
      answer,
      within: number.within.trim(),
      feedback: Object.fromEntries(
        filled
          .filter(({ text, feedback }) => feedback.trim() && text.trim() !== answer)
          .map(({ text, feedback }) => [text, feedback]),
      ),
    });
  return (
    <Overlay title={say.title} onClose={onClose}>
      <div class="fw-overlay-body fw-setup">
        <Field label={say.question} rows={2} longest={1000} value={question} onType={setQuestion} />
        <Options
          setting={{ name: "kind", label: say.kind, choices: KINDS }}
          value={kind}
          onChoose={(_, it) => setKind(it)}
        />
        {!isChoice && (
          <div class="fw-actions fw-form-row">
            <Field
              label={say.answer}
              placeholder={say.example}
              value={number.answer}
              onType={(it) => setNumber({ ...number, answer: it })}
            />
            <Field
              label={say.within}
              placeholder="0"
              value={number.within}
              onType={(it) => setNumber({ ...number, within: it })}
            />
          </div>
        )}
        {answers.map(({ text, feedback }, place) => (
          <div key={`${kind}/${place}`} class="fw-actions fw-form-row fw-typed-answer">
            {isChoice && (
              <input
                type="radio"
                name="right"
                aria-label={say.isRight(place + 1)}
                title={say.isRight(place + 1)}
                checked={right === place}
                onChange={() => setRight(place)}
              />
            )}
            <Field
              label={isChoice ? say.choice(place + 1) : say.slip}
              longest={120}
              value={text}
              onType={(text) => change(place, { text })}
            />
            {isChoice && right === place ? (
              <span class="fw-labelled">
                <span class="fw-chip fw-right">{say.right}</span>
              </span>
            ) : (
              <Field
                label={say.feedback}
                longest={300}
                value={feedback}
                onType={(feedback) => change(place, { feedback })}
              />
            )}
          </div>
        ))}
        <div class="fw-actions fw-form-row">
          {answers.length < MOST_ANSWERS && (
            <Button
              label={say.add}
              icon="plus"
              look="quiet"
              onPress={() => setAnswers([...answers, BLANK])}
            />
          )}
          <p class="fw-aside">{missing}</p>
          <Button label={say.ask} look="primary" off={Boolean(missing)} onPress={ask} />
        </div>
      </div>
    </Overlay>
  );
}
