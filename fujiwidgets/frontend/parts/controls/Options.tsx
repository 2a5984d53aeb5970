import type { Setting } from "../../wire";

/** A setting that takes `many` holds its choices as one text, with commas between them. */
export function Options(props: {
  setting: Setting;
  value?: string;
  onChoose(name: string, value: string): void;
}) {
  const { setting, value = setting.many ? "" : (setting.choices[0]?.value ?? ""), onChoose } = props;
  const chosen = value.split(",");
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
              onChange={() =>
                onChoose(setting.name, setting.many ? toggled(choice.value).join() : choice.value)
              }
            />
            <b>{choice.label}</b>
            {choice.note && <small>{choice.note}</small>}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
