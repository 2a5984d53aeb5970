// Students by steps. Those who need help come first, with the reason.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useShell } from "../../../context";
import { Icon, type IconName } from "../../../parts/controls/Icon";
import type { GridRow, Grid as GridView, Square, StudentRow } from "../../../wire";
import type { TabProps } from "../props";
import { gridWords } from "./words";

const say = gridWords;

const HOLD_MS = 1500;
const MARKS: Record<Square, IconName | null> = {
  empty: null,
  right: "check",
  helped: "hint",
  wrong: "cross",
  mended: "again",
  done: "pencil",
};
const MOVES: Record<string, [number, number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

export function Mark({ square }: { square: Square }) {
  const icon = MARKS[square];
  return (
    <i class="fw-square" data-square={square}>
      {icon && <Icon name={icon} />}
    </i>
  );
}

export function GridKey() {
  return (
    <p class="fw-grid-key">
      {(["right", "helped", "wrong", "mended", "done"] as const).map((square) => (
        <span key={square}>
          <Mark square={square} />
          {say.squares[square]}
        </span>
      ))}
    </p>
  );
}

export function Grid({ view, grid: { lessons, rows }, nameOf }: TabProps & { grid: GridView }) {
  const { channel } = useShell();
  const [order, hold] = useSteadyOrder(rows);
  const students = new Map(view.students.map((student) => [student.id, student]));
  const columns = lessons.flatMap(({ address, title, steps }) =>
    steps.map((step, place) => ({ address, title, place, ...step })),
  );
  const frame = useBusiestInView(lessons, view.students);
  return (
    <div ref={frame} class="fw-grid" style={{ "--rows": rows.length, "--columns": columns.length }}>
      <table onKeyDown={moveFocus} onPointerMove={hold}>
        <thead>
          <tr>
            <td colSpan={2} rowSpan={2} class="fw-corner" />
            <td rowSpan={2} class="fw-tally" />
            {lessons.map(
              ({ address, title, steps }) =>
                steps.length > 0 && (
                  <th
                    key={address}
                    colSpan={steps.length}
                    scope="colgroup"
                    title={title}
                    data-lesson={address}
                  >
                    <span>{title}</span>
                  </th>
                ),
            )}
          </tr>
          <tr>
            {columns.map(({ address, title, at, place, say: question }, column) => (
              <th key={`${address}/${at}`} scope="col" data-first={!place || undefined}>
                <button
                  type="button"
                  tabIndex={column ? -1 : 0}
                  aria-label={say.column(title, at + 1)}
                  title={question}
                  onClick={() => channel.send("open_column", { lesson: address, step: at })}
                >
                  {at + 1}
                </button>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {order.map((row, place) => {
            const student = students.get(row.student);
            const name = nameOf(row.student);
            return (
              <tr key={row.student} data-away={!student?.here || undefined} data-need={row.need ?? undefined}>
                <th scope="row">
                  <button
                    type="button"
                    tabIndex={place ? -1 : 0}
                    title={name}
                    onClick={() => channel.send("open_record", { student: row.student })}
                  >
                    <bdi translate={view.hidesNames}>{name}</bdi>
                  </button>
                </th>
                <td class="fw-reason">
                  <span title={reason(row, student, columns)}>
                    {row.need && row.practice && (
                      <b class="fw-chip" title={say.practising(row.practice.streak, row.practice.needed)}>
                        <Icon name="target" />
                        {`${row.practice.streak}/${row.practice.needed}`}
                      </b>
                    )}
                    <span>{reason(row, student, columns)}</span>
                  </span>
                </td>
                <td class="fw-tally">{row.marked > 0 && `${row.right}/${row.marked}`}</td>
                {row.squares.flat().map((square, column) => {
                  const { address = "", title = "", at = 0, place } = columns[column] ?? {};
                  const isOn = student?.here && student.lesson === address && student.at === at;
                  return (
                    <td key={`${address}/${at}`} data-first={!place || undefined}>
                      <button
                        type="button"
                        tabIndex={-1}
                        aria-current={isOn ? "step" : undefined}
                        aria-label={say.square(name, title, at + 1, say.squares[square])}
                        onClick={() =>
                          channel.send("open_answer", { student: row.student, lesson: address, step: at })
                        }
                      >
                        <Mark square={square} />
                      </button>
                    </td>
                  );
                })}
              </tr>
            );
          })}
        </tbody>
      </table>
    </div>
  );
}

/** Why a student needs help, or else where they are if the grid does not show it. */
function reason(
  { need, practice }: GridRow,
  student: StudentRow | undefined,
  columns: { address: string }[],
): string {
  if (need || !student) return need ?? "";
  if (practice) return say.practising(practice.streak, practice.needed);
  if (!student.here && student.hasSeat) return say.away;
  return columns.some(({ address }) => address === student.lesson) ? "" : student.place;
}

/** Rows keep their places while the pointer moves over them, or a press would land on somebody else. */
function useSteadyOrder(rows: GridRow[]): [GridRow[], () => void] {
  const [isHeld, setHeld] = useState(false);
  const [order, timer] = [useRef<number[]>([]), useRef(0)];
  if (!isHeld) order.current = rows.map(({ student }) => student);
  const hold = () => {
    setHeld(true);
    clearTimeout(timer.current);
    timer.current = setTimeout(() => setHeld(false), HOLD_MS);
  };
  const place = ({ student }: GridRow) => order.current.indexOf(student) + 1 || rows.length + 1;
  return [[...rows].sort((one, other) => place(one) - place(other)), hold];
}

/** The grid is one stop for the Tab key, and the arrows move about in it. */
function moveFocus(event: KeyboardEvent): void {
  const [down, across] = MOVES[event.key] ?? [];
  if (down === undefined || across === undefined) return;
  const rows = [...(event.currentTarget as HTMLTableElement).rows].map((row) => [
    ...row.querySelectorAll("button"),
  ]);
  const row = rows.findIndex((buttons) => buttons.includes(event.target as HTMLButtonElement));
  const [from = [], to = []] = [rows[row], rows[row + down]];
  // Counted from the end, since the row of steps has no name at its start.
  const column = from.indexOf(event.target as HTMLButtonElement) - from.length + to.length + across;
  event.preventDefault();
  to[Math.max(0, column)]?.focus();
}

/** With more lessons than fit, the grid scrolls to the one that most of the class is in. */
function useBusiestInView(lessons: GridView["lessons"], students: StudentRow[]) {
  const frame = useRef<HTMLDivElement>(null);
  const counts = lessons.map(
    ({ address }) => students.filter((it) => it.here && it.lesson === address).length,
  );
  const busiest = lessons[counts.indexOf(Math.max(1, ...counts))]?.address;
  useLayoutEffect(() => {
    const titles = [...(frame.current?.querySelectorAll<HTMLElement>("[data-lesson]") ?? [])];
    const title = titles.find(({ dataset }) => dataset.lesson === busiest);
    if (title)
      frame.current?.scrollTo({ left: title.offsetLeft + title.offsetWidth - frame.current.clientWidth });
  }, [busiest]);
  return frame;
}
