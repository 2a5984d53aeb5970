import type { Setting } from "../../wire";
import { recipeWords } from "../recipes/words";

/** A setting that takes `many` holds its choices as one text, with commas between them. */
export function Options(props: {
  setting: Setting;
  value?: string;
  /** Why a value cannot be chosen now, if it cannot. */
  whyNot?(value: string): string | undefined;
  onChoose(name: string, value: string): void;
}) {
  const { setting, value = setting.many ? "" : (setting.choices[0]?.value ?? ""), onChoose } = props;
  const chosen = setting.many ? value.split(",") : [value];
  // A choice with a note has room for its own reason. The others share a line.
  const barred = setting.choices.filter((choice) => !choice.note && props.whyNot?.(choice.value));
  const reason = barred[0] && props.whyNot?.(barred[0].value);
  const toggled = (name: string) =>
    setting.choices.map(({ value }) => value).filter((value) => chosen.includes(value) !== (value === name));
  return (
    <fieldset
      class={setting.many || (setting.choices.length > 3 && setting.choices[0]?.note) ? "fw-many" : undefined}
    >
      <legend>{setting.label}</legend>
      <div class="fw-options">
        {setting.choices.map((choice) => (
          <label key={choice.value}>
            <input
              type={setting.many ? "checkbox" : "radio"}
              name={setting.name}
              checked={chosen.includes(choice.value)}
              disabled={Boolean(props.whyNot?.(choice.value))}
              onChange={() =>
                onChoose(setting.name, setting.many ? toggled(choice.value).join() : choice.value)
              }
            />
            <b>{choice.label}</b>
            {choice.note && <small>{props.whyNot?.(choice.value) ?? choice.note}</small>}
          </label>
        ))}
      </div>
      {reason && (
        <p class="fw-aside">
          {recipeWords.greyedOut(
            barred.map(({ label }) => label),
            reason,
          )}
        </p>
      )}
    </fieldset>
  );
}
