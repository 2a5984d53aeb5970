import { useLayoutEffect, useRef } from "preact/hooks";
import { fieldWords as say } from "../words";
import { type ControlProps, isWrong } from "./props";

export function Text({ field, value: [text = ""], onChange, id, described }: ControlProps) {
  const area = useRef<HTMLTextAreaElement>(null);
  // The box grows with its text, so that all of it can be read.
  useLayoutEffect(() => {
    const box = area.current;
    if (box && box.scrollHeight > box.clientHeight) box.style.height = `${box.scrollHeight + 2}px`;
  }, [text]);
  const common = {
    id,
    value: text,
    "aria-describedby": described,
    "aria-invalid": isWrong(field),
    onInput: (event: { currentTarget: { value: string } }) => onChange([event.currentTarget.value]),
  };
  const { suggestion } = field;
  return (
    <>
      {field.control === "line" ? (
        <input type="text" autoComplete="off" {...common} />
      ) : (
        <textarea rows={2} ref={area} {...common} />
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
