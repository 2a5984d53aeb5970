// The controls that choose from a list.

import { Button } from "../../../parts/controls/buttons";
import { fieldWords as say } from "../words";
import { type ControlProps, isWrong } from "./props";

export function Menu({ field, value: [chosen], onChange, id, described }: ControlProps) {
  const options =
    chosen === undefined ? [{ value: "?", label: say.choose }, ...field.choices] : field.choices;
  return (
    <select
      id={id}
      value={chosen ?? "?"}
      aria-describedby={described}
      aria-invalid={isWrong(field)}
      onChange={(event) => onChange([event.currentTarget.value])}
    >
      {options.map(({ value, label }) => (
        <option key={value} value={value} disabled={value === "?"}>
          {label}
        </option>
      ))}
    </select>
  );
}

/** Radio buttons or tick boxes. The field's `control` says whether they are drawn small or large. */
export function Cards({ field, value, onChange, id }: ControlProps) {
  const toggled = (one: string) =>
    value.includes(one) ? value.filter((other) => other !== one) : [...value, one];
  return (
    <div class="fw-picks">
      {field.choices.map((choice) => (
        <label key={choice.value}>
          <input
            type={field.many ? "checkbox" : "radio"}
            name={id}
            checked={value.includes(choice.value)}
            onChange={() => onChange(field.many ? toggled(choice.value) : [choice.value])}
          />
          <span>
            <span translate={choice.isName ? false : undefined}>{choice.label}</span>{" "}
            {field.control === "cards" && choice.note && <small>{choice.note}</small>}
          </span>
        </label>
      ))}
    </div>
  );
}

export function Switch({ field, value, onChange, described }: ControlProps) {
  return (
    <label class="fw-switch">
      <input
        type="checkbox"
        checked={value.length > 0}
        aria-describedby={described}
        onChange={() => onChange(value.length ? [] : ["on"])}
      />
      {field.label}
    </label>
  );
}

export function Press({ field, onChange }: ControlProps) {
  return <Button label={field.label} onPress={() => onChange([])} />;
}
