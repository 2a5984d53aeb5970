import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { boards } from "../../boards";
import { useShell } from "../../context";
import { words } from "../../words";
import { Button } from "../controls/buttons";
import { RuleCard } from "../rules/RuleCard";
import { cardWords } from "../rules/words";
import { ReadAloudButton } from "../speech/ReadAloud";
import { useRuleTexts } from "./ruleTexts";

const say = cardWords;

/** A dialog with a game's rule card and its full rules. It opens at `rule` if one is given. */
export function Rules({ game, rule, onClose }: { game: string; rule?: string; onClose(): void }) {
  const { games, inForce } = useShell();
  const card = boards[game]?.card;
  const [wantsCard, setWantsCard] = useState(!rule);
  const panels = wantsCard ? card?.() : undefined;
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    dialog.current?.showModal();
    dialog.current?.querySelector("[aria-current]")?.scrollIntoView({ block: "center" });
  }, []);
  const title = (panels ? say.title : words.rulesOf)(games[game]?.title ?? game);
  const close = () => dialog.current?.close();
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the click is on the backdrop, and Escape does the same
    <dialog
      class="fw-rules"
      ref={dialog}
      aria-label={title}
      data-card={panels && ""}
      onClose={onClose}
      onClick={(event) => event.target === dialog.current && close()}
    >
      <div class="fw-rules-head">
        <h2 data-read>{title}</h2>
        <ReadAloudButton />
        <Button label={words.close} icon="cross" bare onPress={close} />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div class="fw-rules-body" key={title} tabIndex={0}>
        {panels ? <RuleCard panels={panels} inForce={inForce} /> : <AllRules game={game} current={rule} />}
      </div>
      <div class="fw-rules-foot">
        <Button label={say.print} icon="print" onPress={() => print()} />
        {card && (
          <Button label={panels ? say.all : say.card} icon="book" onPress={() => setWantsCard(!panels)} />
        )}
      </div>
    </dialog>
  );
}

function AllRules({ game, current }: { game: string; current?: string }) {
  const rules = useRuleTexts(game);
  return (
    <ol>
      {rules.map(({ id, title, text, section }, place) => (
        <li
          key={id}
          aria-current={id === current || undefined}
          data-read={!current || id === current || undefined}
        >
          {section && section !== rules[place - 1]?.section && <p class="fw-kicker">{section}</p>}
          <h3>{title}</h3>
          <p>{text}</p>
        </li>
      ))}
    </ol>
  );
}
