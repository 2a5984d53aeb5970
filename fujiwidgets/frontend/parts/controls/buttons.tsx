import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { useShell } from "../../context";
import type { Channel } from "../../host/channel";
import { base64 } from "../../host/files";
import { LARGEST_FILE } from "../../wire";
import { words } from "../../words";
import { useRuleTexts } from "../frame/ruleTexts";
import { Icon, type IconName } from "./Icon";

export type Look = "primary" | "plain" | "quiet";

export interface ButtonProps {
  label: string;
  onPress(): void;
  look?: Look;
  icon?: IconName;
  /** Shows the icon alone, and keeps the label for screen readers. */
  bare?: boolean;
  /** On a phone, shows the icon alone. */
  shrinks?: boolean;
  off?: boolean;
  /** Takes fast repeated presses. Any other button ignores a double click, and what replaces it is shielded. */
  rapid?: boolean;
}

/** True for the second click of a double click. Quick taps on a touch screen are taken as deliberate. */
export const isDoubleClick = (event: MouseEvent) =>
  event.detail > 1 && (event as PointerEvent).pointerType === "mouse";

export function Button({ label, onPress, look = "plain", icon, bare, shrinks, off, rapid }: ButtonProps) {
  return (
    <button
      type="button"
      class={bare ? "fw-round" : `fw-button fw-${look}`}
      aria-label={bare ? label : undefined}
      title={bare ? label : undefined}
      // A disabled button would drop the keyboard's focus.
      aria-disabled={off || undefined}
      data-rapid={rapid || undefined}
      data-shrinks={shrinks || undefined}
      data-heir={look === "primary" && !off ? "" : undefined}
      onClick={(event) => !off && (rapid || !isDoubleClick(event)) && onPress()}
    >
      {icon && <Icon name={icon} />}
      {!bare && (shrinks ? <span>{label}</span> : label)}
    </button>
  );
}

interface ToggleProps extends Pick<ButtonProps, "label" | "onPress"> {
  class?: string;
  "aria-pressed"?: boolean;
  "aria-expanded"?: boolean;
  /** Its picture. */
  children: ComponentChildren;
}

/** A round button that switches something on and off. */
export function Toggle({ label, onPress, class: className = "", ...rest }: ToggleProps) {
  return (
    <button
      type="button"
      class={`fw-round ${className}`}
      aria-label={label}
      title={label}
      onClick={onPress}
      {...rest}
    />
  );
}

interface CourseLinkProps {
  to: string;
  class: string;
  label?: string;
  children: ComponentChildren;
}

/** A link to another address of the course. */
export function CourseLink({ to, class: className, label, children }: CourseLinkProps) {
  const { channel } = useShell();
  const follow = (event: MouseEvent) => {
    if (channel.ownsAddress && (event.ctrlKey || event.metaKey || event.shiftKey)) return;
    event.preventDefault();
    event.stopPropagation();
    channel.send("go", { address: to });
  };
  return (
    <a href={`#${to}`} class={className} aria-label={label} onClick={follow}>
      {children}
    </a>
  );
}

export function RuleLink({ game, rule }: { game: string; rule: string }) {
  const { showRules } = useShell();
  const title = useRuleTexts(game).find(({ id }) => id === rule)?.title;
  if (!title) return null;
  return (
    <button type="button" class="fw-link" onClick={() => showRules(game, rule)}>
      {words.ruleLink(title)}
    </button>
  );
}

type OpenProps = Pick<ButtonProps, "label" | "look" | "icon"> & {
  action?: "open" | "hand_in";
  multiple?: boolean;
  onChosen?(): void;
  /** Takes each file in place of the `action`. */
  onFile?(file: { name: string; data: string }): void;
};

/** Sends each file that is within the limit. Of several, Python lists one that is too large with the others' problems. */
export async function sendFiles(
  channel: Channel,
  action: NonNullable<OpenProps["action"]>,
  files: File[],
  send: OpenProps["onFile"] = (file) => channel.send(action, file),
) {
  for (const file of files) {
    if (file.size <= LARGEST_FILE) send({ name: file.name, data: await base64(file) });
    else if (action === "hand_in") channel.send(action, { name: file.name, data: "", is_too_large: true });
    else channel.showNotice(words.trouble.fileTooLarge(file.name));
  }
}

export function OpenButton({ action = "open", multiple, onChosen, onFile, ...button }: OpenProps) {
  const { channel } = useShell();
  const input = useRef<HTMLInputElement>(null);
  const open = async (chooser: HTMLInputElement) => {
    await sendFiles(channel, action, [...(chooser.files ?? [])], onFile);
    // Reset it, or choosing the same file again would raise no event.
    chooser.value = "";
    onChosen?.();
  };
  return (
    <>
      <Button {...button} onPress={() => input.current?.click()} />
      <input
        ref={input}
        type="file"
        multiple={multiple}
        hidden
        onChange={(event) => open(event.currentTarget)}
      />
    </>
  );
}
