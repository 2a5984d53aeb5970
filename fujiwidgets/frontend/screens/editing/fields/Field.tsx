// One field: its label, its control, and whatever is wrong with it.

import type { ComponentType } from "preact";
import { useState } from "preact/hooks";
import type { Control, EditorView, FormField } from "../../../wire";
import { useOutbox } from "../outbox";
import { DiceControl, Moves, Position, Rules } from "./boards";
import { Cards, Menu, Press, Switch } from "./picks";
import type { ControlProps } from "./props";
import { Remarks } from "./Remarks";
import { Choices, Lines, Pairs } from "./rows";
import { Text } from "./Text";

/** `label` is for one element that takes input, `legend` for a group, and `none` for a control that names itself. */
const CONTROLS: Record<Control, [ComponentType<ControlProps> | null, "label" | "legend" | "none"]> = {
  line: [Text, "label"],
  text: [Text, "label"],
  menu: [Menu, "label"],
  lines: [Lines, "legend"],
  pairs: [Pairs, "legend"],
  choices: [Choices, "legend"],
  chips: [Cards, "legend"],
  cards: [Cards, "legend"],
  dice: [DiceControl, "legend"],
  moves: [Moves, "legend"],
  switch: [Switch, "none"],
  button: [Press, "none"],
  rules: [Rules, "none"],
  position: [Position, "none"],
  notice: [null, "none"],
};

export function Field({ field, view }: { field: FormField; view: EditorView }) {
  const { send, pending } = useOutbox();
  // A page can hold several editors, each with a copy of this code, so a counter would not do.
  const [id] = useState(() => `fw-${Math.random().toString(36).slice(2)}`);
  const [Input, heading] = CONTROLS[field.control];
  const step = view.selected;
  const Group = heading === "legend" ? "fieldset" : "div";
  return (
    <Group class="fw-field" data-field={field.key} data-control={field.control}>
      {heading === "legend" && <legend>{field.label}</legend>}
      {heading === "label" && <label for={id}>{field.label}</label>}
      {Input && (
        <Input
          field={field}
          view={view}
          value={pending(step, field.key) ?? field.value}
          onChange={(value) => send("edit_field", { step, field: field.key, value })}
          id={id}
          described={`${id}-notes`}
        />
      )}
      <div id={`${id}-notes`} class="fw-field-notes">
        <Remarks field={field} row={null} />
        {field.note && <p class="fw-aside">{field.note}</p>}
      </div>
    </Group>
  );
}
