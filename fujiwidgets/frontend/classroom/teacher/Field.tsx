// A labelled line or box of text, and a labelled menu.

import type { ComponentChildren } from "preact";

interface FieldProps {
  label: string;
  value: string;
  onType(text: string): void;
  /** With more than one, it is a box. */
  rows?: number;
  placeholder?: string;
  longest?: number;
  class?: string;
}

export function Field({
  label,
  value,
  onType,
  rows,
  placeholder,
  longest,
  class: className = "",
}: FieldProps) {
  const shared = {
    value,
    placeholder,
    maxLength: longest,
    onInput: (event: Event) => onType((event.currentTarget as HTMLInputElement).value),
  };
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: either branch is its control
    <label class={`fw-labelled ${className}`}>
      <span>{label}</span>
      {rows ? <textarea rows={rows} {...shared} /> : <input type="text" autoComplete="off" {...shared} />}
    </label>
  );
}

interface MenuProps {
  label: string;
  value: string | number;
  onChoose(value: string): void;
  /** Its options. */
  children: ComponentChildren;
}

export function Menu({ label, value, onChoose, children }: MenuProps) {
  return (
    <label class="fw-labelled">
      <span>{label}</span>
      <select value={value} onChange={(event) => onChoose(event.currentTarget.value)}>
        {children}
      </select>
    </label>
  );
}
