import { useLayoutEffect, useRef } from "preact/hooks";
import { fieldWords as say } from "../words";
import { type ControlProps, isWrong } from "./props";

interface BoxProps {
  value: string;
  rows: number;
  id?: string;
  placeholder?: string;
  onType(text: string): void;
  [aria: `aria-${string}`]: string | boolean | undefined;
}

/** A box that grows with its text, so that all of it can be read. */
export function TextBox({ onType, ...rest }: BoxProps) {
  const area = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => {
    const box = area.current;
    if (box?.value && box.scrollHeight > box.clientHeight) box.style.height = `${box.scrollHeight + 2}px`;
  });
  return <textarea ref={area} onInput={(event) => onType(event.currentTarget.value)} {...rest} />;
}

export function Text({ field, value: [text = ""], onChange, id, described }: ControlProps) {
  const common = { id, value: text, "aria-describedby": described, "aria-invalid": isWrong(field) };
  const { suggestion } = field;
  return (
    <>
      {field.control === "line" ? (
        <input
          type="text"
          autoComplete="off"
          onInput={(event) => onChange([event.currentTarget.value])}
          {...common}
        />
      ) : (
        <TextBox rows={2} onType={(typed) => onChange([typed])} {...common} />
      )}
      {suggestion && !text.includes("?") && (
        <button
          type="button"
          class="fw-link"
          onClick={() => onChange([`${text.trim()} ${suggestion}`.trim()])}
        >
          {say.use(suggestion)}
        </button>
      )}
    </>
  );
}
