// The class's tables, their results and the submitted designs, as the teacher and the wall both show them.

import { useState } from "preact/hooks";
import { useShell } from "../../context";
import { Button } from "../../parts/controls/buttons";
import type { ClassStatus, SubmittedDesign, TabContents } from "../../wire";
import { type NameOf, toggled } from "./props";
import { classTableWords } from "./words";

const say = classTableWords;

type View = ClassStatus & TabContents;

export function Compared({ view: { compared = [] } }: { view: View }) {
  const figures = compared[0]?.averages.map(({ label }) => label) ?? [];
  if (!compared.some(({ finished }) => finished)) return null;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <section class="fw-compared" aria-label={say.results} tabIndex={0}>
      <h2>{say.results}</h2>
      <table class="fw-findings">
        <thead>
          <tr>
            {[say.rules, say.finished, ...figures].map((name) => (
              <th key={name}>{name}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {compared.map(({ version, finished, averages }) => (
            <tr key={version}>
              <th scope="row">{version}</th>
              <td>{finished}</td>
              {averages.map(({ label, value }) => (
                <td key={label}>{value ?? "–"}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p class="fw-aside">{say.few}</p>
    </section>
  );
}

export function TableCards({
  view,
  nameOf,
  hasControls,
}: {
  view: View;
  nameOf: NameOf;
  hasControls?: boolean;
}) {
  const { channel } = useShell();
  const isListed = (id: number | null): id is number => view.students.some((student) => student.id === id);
  return (
    <ol class="fw-class-tables">
      {view.tables?.map(({ number, version, seated, waiting, winners, moves }) => (
        <li key={number}>
          <h2>{say.table(number)}</h2>
          <p class="fw-fine">
            {[version, say.moves(moves), !waiting.length && say.over].filter(Boolean).join(" · ")}
          </p>
          {seated.map((student, seat) => (
            <p key={seat}>
              <bdi translate={!isListed(student)}>{isListed(student) ? nameOf(student) : say.bot}</bdi>{" "}
              {waiting.includes(seat) && <span class="fw-chip">{say.toPlay}</span>}
              {winners.includes(seat) && <span class="fw-chip fw-right">{say.won}</span>}
            </p>
          ))}
          {hasControls &&
            (view.activity === "play" && waiting.length > 0 ? (
              <Button label={say.nudge} onPress={() => channel.send("nudge", { table: number })} />
            ) : (
              <Button
                label={say.toLesson}
                onPress={() => channel.send("lesson_from_table", { table: number })}
              />
            ))}
        </li>
      ))}
    </ol>
  );
}

export function WithoutSeat({ view: { withoutSeat = [] }, nameOf }: { view: View; nameOf: NameOf }) {
  const { channel } = useShell();
  if (!withoutSeat.length) return null;
  return (
    <div class="fw-note fw-hint fw-let-in">
      <p>{say.withoutSeat(withoutSeat.map(nameOf))}</p>
      <Button label={say.dealLatecomers} onPress={() => channel.send("deal_latecomers")} />
    </div>
  );
}

/** The designers whose designs are to be played. Until the teacher chooses, the proposed ones. */
export function useChosenDesigns(view: View): [number[], (student: number) => void] {
  const [chosen, setChosen] = useState<number[] | null>(null);
  const { designs = [] } = view;
  const submitted = chosen?.filter((id) => designs.some(({ student }) => student === id));
  const students = submitted ?? designs.filter(({ isProposed }) => isProposed).map(({ student }) => student);
  return [students, (student) => setChosen(toggled(students, student))];
}

interface DesignsProps {
  designs: SubmittedDesign[];
  nameOf: NameOf;
  chosen?: number[];
  onToggle?(student: number): void;
}

export function Designs({ designs, nameOf, chosen, onToggle }: DesignsProps) {
  return (
    <ol class="fw-designs">
      {designs.map(({ student, name, text, finding }) => (
        <li key={student}>
          {onToggle && (
            <input
              type="checkbox"
              aria-label={say.playDesign(name)}
              checked={chosen?.includes(student)}
              onChange={() => onToggle(student)}
            />
          )}
          <div>
            <b>{name}</b>{" "}
            <bdi class="fw-aside fw-who" translate={false}>
              {nameOf(student)}
            </bdi>
            <p>{text}</p>
            <p class="fw-aside">{finding ?? say.untested}</p>
          </div>
        </li>
      ))}
    </ol>
  );
}
