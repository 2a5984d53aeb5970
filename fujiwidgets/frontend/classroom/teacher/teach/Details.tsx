// What a square, a column and a name open.

import { useState } from "preact/hooks";
import { useShell } from "../../../context";
import { Button } from "../../../parts/controls/buttons";
import { stepWords } from "../../../screens/learning/words";
import type { OpenAnswer, OpenColumn, OpenRecord, OpenStep } from "../../../wire";
import { Overlay } from "../Overlay";
import type { TabProps } from "../props";
import { Manage } from "../reports/Manage";
import { AnswerCounts, ShownStep } from "../ShownStep";
import { lessonListWords } from "../words";
import { GivePractice } from "./GivePractice";
import { Mark } from "./Grid";
import { detailWords, gridWords } from "./words";

const say = detailWords;

type Give = (student: number, misconception?: string) => void;

export function Details({ view, nameOf }: TabProps) {
  const { channel } = useShell();
  const [giving, setGiving] = useState<{ students: number[]; misconception?: string } | null>(null);
  const give: Give = (student, misconception) => setGiving({ students: [student], misconception });
  const { answer, column, record } = view;
  const student = answer?.student ?? record?.student;
  const close = () => channel.send("close_detail");
  return (
    <>
      {(student || column) && (
        <Overlay
          title={student ? nameOf(student) : say.column}
          isName={!!student && !view.hidesNames}
          isWide={!record}
          onClose={close}
        >
          {answer && <Answer answer={answer} give={give} />}
          {column && <Column view={view} nameOf={nameOf} column={column} />}
          {record && <Record view={view} nameOf={nameOf} record={record} give={give} />}
        </Overlay>
      )}
      {giving && <GivePractice view={view} nameOf={nameOf} {...giving} onClose={() => setGiving(null)} />}
    </>
  );
}

const kicker = ({ title, at, steps }: OpenStep) => [title, steps > 1 && stepWords.place(at + 1, steps)];

function Answer({ answer, give }: { answer: OpenAnswer; give: Give }) {
  const { channel } = useShell();
  const { student, answers, truth, misconception, picked } = answer;
  const actions = (
    <>
      <Button label={say.record} onPress={() => channel.send("open_record", { student })} />
      {misconception && (
        <Button label={gridWords.give} look="primary" onPress={() => give(student, misconception)} />
      )}
    </>
  );
  return (
    <ShownStep content={answer} kicker={kicker(answer)} picked={picked} actions={actions}>
      {answers.length === 0 && <p class="fw-note">{say.notYet}</p>}
      {answers.map(({ text, right, hints, why }, place) => (
        <div key={place} class={`fw-note ${right === null ? "" : right ? "fw-right" : "fw-wrong"}`}>
          <small>{say.attempt(place + 1, hints)}</small>
          <strong>{text}</strong>
          {why && <p>{why}</p>}
        </div>
      ))}
      {truth && !answers.some(({ right }) => right) && (
        <div class="fw-note fw-right">
          <small>{say.truth}</small>
          <strong>{truth}</strong>
        </div>
      )}
    </ShownStep>
  );
}

function Column({ column, nameOf }: TabProps & { column: OpenColumn }) {
  const { channel } = useShell();
  const { address: lesson, at: step, spread, unanswered, truth, canAsk, canHold } = column;
  const actions = (
    <>
      {canHold && (
        <Button label={lessonListWords.hold} onPress={() => channel.send("hold", { lesson, step })} />
      )}
      {canAsk && (
        <Button
          label={lessonListWords.ask}
          look="primary"
          onPress={() => channel.send("ask", { lesson, step })}
        />
      )}
    </>
  );
  return (
    <ShownStep content={column} kicker={kicker(column)} actions={actions}>
      <AnswerCounts spread={spread} nameOf={nameOf} />
      {truth && !spread.some(({ right }) => right) && (
        <div class="fw-note fw-right">
          <small>{say.truth}</small>
          <strong>{truth}</strong>
        </div>
      )}
      {unanswered.length > 0 && (
        <p class="fw-aside">
          <span>{say.unanswered(unanswered.length)}</span>{" "}
          <span class="fw-who" translate={false}>
            {unanswered.map(nameOf).join(", ")}
          </span>
        </p>
      )}
    </ShownStep>
  );
}

function Record({ view, nameOf, record, give }: TabProps & { record: OpenRecord; give: Give }) {
  const { channel } = useShell();
  const { student, lessons, open } = record;
  const listed = view.students.find(({ id }) => id === student);
  return (
    <div class="fw-overlay-body fw-record">
      {listed && (
        <p class="fw-aside">
          {listed.here ? say.isAt(listed.place) : listed.hasSeat ? gridWords.away : listed.place}
        </p>
      )}
      {open.map(({ id, label, truth }) => (
        <div key={id} class="fw-note fw-wrong fw-let-in">
          <p>
            <strong>{label}</strong> <span>{truth}</span>
          </p>
          <Button label={gridWords.give} onPress={() => give(student, id)} />
        </div>
      ))}
      {lessons.length === 0 && <p>{say.noAnswers}</p>}
      {lessons.map(({ address, title, isDone, answers }) => (
        <section key={address}>
          <h3>
            <span>{title}</span> {isDone && <span class="fw-chip fw-right">{say.finished}</span>}
          </h3>
          <ol>
            {answers.map(({ at, say: question, wasAsked, square, answer, why }, place) => (
              <li key={place}>
                <button
                  type="button"
                  disabled={at === null}
                  onClick={() =>
                    at !== null && channel.send("open_answer", { student, lesson: address, step: at })
                  }
                >
                  <Mark square={square} />
                  <span>
                    <span class="fw-unseen">{gridWords.squares[square]}</span>
                    <span class="fw-aside">{wasAsked ? say.askedTheRoom(question) : question}</span>{" "}
                    <b>{answer}</b> {why && <span>{why}</span>}
                  </span>
                </button>
              </li>
            ))}
          </ol>
        </section>
      ))}
      {listed && <Manage key={student} view={view} nameOf={nameOf} student={listed} />}
    </div>
  );
}
