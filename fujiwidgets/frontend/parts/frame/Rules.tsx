import { useLayoutEffect, useRef } from "preact/hooks";
import { useShell } from "../../context";
import { words } from "../../words";
import { Button } from "../controls/buttons";
import { useRuleTexts } from "./ruleTexts";

/** A dialog with a game's rules, scrolled to `rule` if one is given. */
export function Rules({ game, rule, onClose }: { game: string; rule?: string; onClose(): void }) {
  const known = useShell().games[game];
  const rules = useRuleTexts(game);
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    dialog.current?.showModal();
    dialog.current?.querySelector("[aria-current]")?.scrollIntoView({ block: "center" });
  }, []);
  const title = words.rulesOf(known?.title ?? game);
  const close = () => dialog.current?.close();
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the click is on the backdrop, and Escape does the same
    <dialog
      class="fw-rules"
      ref={dialog}
      aria-label={title}
      onClose={onClose}
      onClick={(event) => event.target === dialog.current && close()}
    >
      <div class="fw-rules-head">
        <h2>{title}</h2>
        <Button label={words.close} icon="cross" bare onPress={close} />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <ol tabIndex={0}>
        {rules.map(({ id, title, text, section }, place) => (
          <li key={id} aria-current={id === rule || undefined}>
            {section && section !== rules[place - 1]?.section && <p class="fw-kicker">{section}</p>}
            <h3>{title}</h3>
            <p>{text}</p>
          </li>
        ))}
      </ol>
    </dialog>
  );
}
