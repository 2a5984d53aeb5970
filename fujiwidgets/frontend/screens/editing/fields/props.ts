import type { EditorView, FormField } from "../../../wire";

export interface ControlProps {
  field: FormField;
  view: EditorView;
  /** The field's value, with any edit that Python has not answered yet. */
  value: string[];
  onChange(value: string[]): void;
  /** For the element that takes the input. */
  id: string;
  /** The id of the field's note and remarks. */
  described: string;
}

export const isWrong = ({ remarks }: FormField, row: number | null = null) =>
  remarks.some((remark) => remark.severity === "problem" && remark.row === row);

export const replaced = (value: string[], place: number, text: string) =>
  value.map((old, at) => (at === place ? text : old));
