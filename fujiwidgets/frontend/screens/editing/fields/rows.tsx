// The controls that are lists of texts. A value holds the cells of all rows, one after another.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../../../parts/controls/buttons";
import { fieldWords as say } from "../words";
import { type ControlProps, isWrong, replaced } from "./props";
import { Remarks } from "./Remarks";
import { TextBox } from "./Text";

interface RowsProps extends ControlProps {
  /** How many cells a row has. */
  width: number;
  fewest?: number;
  addLabel?: string;
  nameOf(row: number): string;
  onRemove?(row: number, rest: string[]): void;
  children(row: number): ComponentChildren;
}

function Rows({
  field,
  value,
  onChange,
  width,
  fewest = 0,
  addLabel,
  nameOf,
  onRemove,
  children,
}: RowsProps) {
  const count = Math.floor(value.length / width);
  const list = useRef<HTMLDivElement>(null);
  const isNewRowWanted = useRef(false);
  useLayoutEffect(() => {
    const rows = [...(list.current?.querySelectorAll(".fw-entry") ?? [])];
    if (isNewRowWanted.current) rows.at(-1)?.querySelector<HTMLElement>("textarea")?.focus();
    isNewRowWanted.current = false;
  }, [count]);
  const remove = (row: number) => {
    const rest = value.filter((_, place) => Math.floor(place / width) !== row);
    return onRemove ? onRemove(row, rest) : onChange(rest);
  };
  const add = () => {
    isNewRowWanted.current = true;
    onChange([...value, ...Array<string>(width).fill("")]);
  };
  return (
    <div class="fw-entries" ref={list}>
      {Array.from({ length: count }, (_, row) => (
        <div key={row}>
          <div class="fw-entry">
            {children(row)}
            {count > fewest && (
              <Button label={say.removeRow(nameOf(row))} icon="cross" bare onPress={() => remove(row)} />
            )}
          </div>
          <Remarks field={field} row={row} />
        </div>
      ))}
      {count < field.most && <Button label={addLabel ?? say.addRow} icon="plus" look="quiet" onPress={add} />}
    </div>
  );
}

function Cell(props: ControlProps & { place: number; row?: number; label: string; placeholder?: string }) {
  const { field, value, place, row } = props;
  return (
    <TextBox
      rows={1}
      aria-label={props.label}
      aria-invalid={row !== undefined && isWrong(field, row)}
      placeholder={props.placeholder}
      value={value[place] ?? ""}
      onType={(text) => props.onChange(replaced(value, place, text))}
    />
  );
}

export function Lines(props: ControlProps) {
  const nameOf = (row: number) => say.entry(props.field.label, row + 1);
  return (
    <Rows {...props} width={1} nameOf={nameOf}>
      {(row) => <Cell {...props} place={row} row={row} label={nameOf(row)} />}
    </Rows>
  );
}

/** Wrong numbers, each with what is said to it. */
export function Pairs(props: ControlProps) {
  const nameOf = (row: number) => say.wrongNumber(row + 1);
  return (
    <Rows {...props} width={2} nameOf={nameOf}>
      {(row) => (
        <>
          <Cell {...props} place={2 * row} row={row} label={nameOf(row)} />
          <Cell
            {...props}
            place={2 * row + 1}
            label={say.saidTo(nameOf(row))}
            placeholder={say.saidPlaceholder}
          />
        </>
      )}
    </Rows>
  );
}

/** Its value begins with the place of the right choice. */
export function Choices(given: ControlProps) {
  const [right = "", ...value] = given.value;
  const props = { ...given, value, onChange: (rows: string[]) => given.onChange([right, ...rows]) };
  const nameOf = (row: number) => say.choice(row + 1);
  const onRemove = (row: number, rest: string[]) => {
    const stays = right !== "" && Number(right) !== row;
    given.onChange([stays ? `${Number(right) - Number(Number(right) > row)}` : "", ...rest]);
  };
  return (
    <Rows {...props} width={2} fewest={2} addLabel={say.addChoice} nameOf={nameOf} onRemove={onRemove}>
      {(row) => (
        <>
          <input
            type="radio"
            name={given.id}
            aria-label={say.isRight(row + 1)}
            checked={right === `${row}`}
            onChange={() => given.onChange([`${row}`, ...value])}
          />
          <div>
            <Cell {...props} place={2 * row} row={row} label={nameOf(row)} placeholder={nameOf(row)} />
            {right !== `${row}` && (
              <Cell
                {...props}
                place={2 * row + 1}
                label={say.saidTo(nameOf(row))}
                placeholder={say.saidPlaceholder}
              />
            )}
          </div>
        </>
      )}
    </Rows>
  );
}
