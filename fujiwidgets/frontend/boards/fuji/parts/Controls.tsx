// The buttons under the dice, and the controls for a move that takes several taps.

import { Button, type ButtonProps } from "../../../parts/controls/buttons";
import { Icon } from "../../../parts/controls/Icon";
import { diceWords } from "../../../parts/dice/words";
import { nameOf } from "../../labels";
import type { Member } from "../wire";
import { fujiWords } from "../words";
import { type Part, startingWith } from "./draft";
import { useGear } from "./gear";
import type { Props } from "./props";

const say = fujiWords;
const KNIFE = "use pocketknife";

export function Controls(props: Props) {
  const { scene, board, draft, moves } = props;
  const main = primary(props);
  const gear = useGear();
  if (draft.start && moves.length) return <Composer {...props} />;
  const cards =
    scene.own && ["plan", "equipment"].includes(scene.phase)
      ? (scene.team[scene.own.seat] as Member).cards
      : [];
  return (
    <div class="fw-controls">
      {cards.map(({ name }) => (
        <button
          key={name}
          type="button"
          class="fw-gear"
          title={gear(name).text}
          data-usable={startingWith(moves, `use ${name}`).length > 0 || undefined}
          aria-disabled={!moves.length || undefined}
          onClick={() => moves.length && draft.open(`use ${name}`)}
        >
          <Icon name="pack" />
          {gear(name).title}
        </button>
      ))}
      {extras(props).map((action) => (
        <Button key={action.label} {...action} />
      ))}
      {(board.guided ? !scene.over || props.goOn : !main.off) && (
        <Button key="primary" look="primary" {...main} />
      )}
    </div>
  );
}

function extras({ scene, draft, moves, onMove }: Props): ButtonProps[] {
  const has = (start: string) => startingWith(moves, start).length > 0;
  const send = (label: string, move: string) => ({
    label,
    off: !moves.includes(move),
    onPress: () => onMove?.(move),
  });
  const me = scene.own && scene.team[scene.own.seat];
  const routes = scene.own?.options.filter(({ route }) => route.at(-1) === me?.destination) ?? [];
  const others = routes.flatMap(({ route }, place) => {
    const move = place ? `go ${route.at(-1)} via ${route.slice(1, -1).join(" ")}` : `go ${route.at(-1)}`;
    return moves.includes(move) && route.join() !== me?.route.join()
      ? [send(say.otherRoute(route.length - 1), move)]
      : [];
  });
  const actions = [
    has("signal") && { label: say.signal, icon: "talk", onPress: () => draft.open("signal") },
    has("aside") && send(say.setAside, `aside ${draft.picked.dice.join(" ")}`),
    has("refuse") && send(say.refuse, "refuse"),
    has("bar") && { label: say.bar, onPress: () => draft.open("bar") },
    has("order") && { label: say.order, onPress: () => draft.open("order") },
  ];
  return [...others, ...(actions.filter(Boolean) as ButtonProps[])];
}

function primary({ scene, draft, moves, onMove, goOn }: Props): ButtonProps {
  if (goOn && scene.phase === "move") return { label: say.goOn, onPress: goOn };
  const verb = scene.demand?.verb === "lend" ? "lend" : "reroll";
  const count = draft.picked.dice.length;
  if (startingWith(moves, verb).length && (count || scene.demand)) {
    const label = verb === "lend" ? say.lend : diceWords.reroll(count);
    return { label, off: !count, onPress: () => onMove?.(`${verb} ${draft.picked.dice.join(" ")}`) };
  }
  const undecided = scene.phase === "plan" && !scene.team[scene.own?.seat ?? 0]?.destination;
  const unsettled = moves.some((move) => /^(keep|leave|injury) /.test(move));
  return {
    label: say.ready[scene.phase],
    off: !moves.length || undecided || unsettled,
    onPress: () => onMove?.("ready"),
  };
}

/** A card, a signal, a power bar or an order, while its details are being picked. */
function Composer({ scene, board, draft, moves, onMove }: Props) {
  const gear = useGear();
  const { start, offered, picked, move } = draft;
  const card = start.startsWith("use ") ? start.split(" ").at(-1) : undefined;
  const { title, text, confirm } = card
    ? { ...gear(card), confirm: say.use }
    : say.drafts[start as keyof typeof say.drafts];
  const possible = startingWith(moves, start).length > 0;
  const copies =
    start === KNIFE ? [...new Set(startingWith(moves, KNIFE).map((use) => use.split(" ")[3] ?? ""))] : [];
  const seatName = (name: string) => nameOf(board, board.names.indexOf(name));
  const chips = (part: Part, label: (value: string) => string) =>
    (start === KNIFE
      ? []
      : [...offered[part]].sort((a, b) => (part === "names" ? a.localeCompare(b) : 0))
    ).map((value) => (
      <button
        key={value}
        type="button"
        class="fw-choice"
        aria-pressed={picked[part].includes(value)}
        onClick={() => draft.toggle(part, value)}
      >
        {start === "order" && picked.names.includes(value) && `${picked.names.indexOf(value) + 1}. `}
        {label(value)}
      </button>
    ));
  const withLead = (name: string) => {
    const comparison = board.guided && scene.comparisons[board.names.indexOf(name)];
    return comparison ? `${seatName(name)}: ${say.lead(comparison.lead)}` : seatName(name);
  };
  const prompt = !possible
    ? say.notNow
    : start === KNIFE
      ? ""
      : offered.dice.length
        ? say.pickDice
        : card && offered.places.length
          ? say.pickTiles
          : "";
  return (
    <fieldset class="fw-composer" aria-label={title}>
      <p>
        <b>{title}.</b> {text} <em>{prompt}</em>
      </p>
      <div class="fw-controls">
        {copies.map((name) => (
          <button
            key={name}
            type="button"
            class="fw-gear"
            title={gear(name).text}
            data-usable
            onClick={() => draft.open(`${KNIFE} as ${name}`)}
          >
            {gear(name).title}
          </button>
        ))}
        {chips("words", (word) => say.grades[word] ?? say.face(word))}
        {chips("names", withLead)}
        {startingWith(moves, `give ${start.slice("use ".length)}`).map((gift) => (
          <Button
            key={gift}
            label={say.giveTo(seatName(gift.split(" ").at(-1) ?? ""))}
            onPress={() => onMove?.(gift)}
          />
        ))}
        <span class="fw-confirm">
          <button
            type="button"
            class="fw-round"
            aria-label={say.cancel}
            title={say.cancel}
            data-heir
            onClick={() => draft.open("")}
          >
            <Icon name="cross" />
          </button>
          {possible && start !== KNIFE && (
            <Button label={confirm} look="primary" off={!move} onPress={() => move && onMove?.(move)} />
          )}
        </span>
      </div>
    </fieldset>
  );
}
