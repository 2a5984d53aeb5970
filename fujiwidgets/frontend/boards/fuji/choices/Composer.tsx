// A card, a signal, a power bar or an order, while its details are being picked.

import type { ComponentChildren } from "preact";
import { Button } from "../../../parts/controls/buttons";
import { Icon } from "../../../parts/controls/Icon";
import { Die } from "../../../parts/dice/dice";
import { diceWords } from "../../../parts/dice/words";
import { Actions, Detail } from "../../../parts/layout/slots";
import { nameOf } from "../../labels";
import { Avatar } from "../art/Avatar";
import { Picture } from "../art/Picture";
import { GRADE_ICONS } from "../map/Location";
import { useGear } from "../parts/gear";
import type { Props } from "../parts/props";
import { memberAt } from "../parts/tiles";
import { fujiWords } from "../words";
import { type Part, startingWith } from "./draft";

const say = fujiWords;
const KNIFE = "use pocketknife";

export function Composer(props: Props) {
  const { scene, board, draft, moves, onMove } = props;
  const gear = useGear();
  const { start, offered, picked, move } = draft;
  const card = start.startsWith("use ") ? start.split(" ").at(-1) : undefined;
  const { title, text, confirm } = card
    ? { ...gear(card), confirm: say.use }
    : say.drafts[start as keyof typeof say.drafts];
  const uses = startingWith(moves, start);
  const isKnife = start === KNIFE;
  const copies = isKnife ? [...new Set(uses.map((use) => use.split(" ")[3] ?? ""))] : [];
  const seatOf = (name: string) => board.names.indexOf(name);
  const choice = (part: Part, value: string, content: ComponentChildren, label?: string) => (
    <button
      key={value}
      type="button"
      class="fw-choice"
      aria-label={label}
      aria-pressed={picked[part].includes(value)}
      onClick={() => draft.toggle(part, value)}
    >
      {content}
    </button>
  );
  const player = (name: string) => {
    const seat = seatOf(name);
    const place = start === "order" ? picked.names.indexOf(name) + 1 : 0;
    const lead = board.guided ? scene.comparisons[seat]?.lead : undefined;
    return choice("names", name, [
      <Avatar key="face" seat={seat} skill={memberAt(scene, seat).skill} />,
      say.pickPlayer(place, nameOf(board, seat), lead),
    ]);
  };
  const word = (value: string) => {
    const icon = GRADE_ICONS[value];
    if (icon) return choice("words", value, [<Icon key="mark" name={icon} />, say.grades[value]]);
    const face = facesOffered(props).find((offer) => offer.slice(1) === value);
    return face && choice("words", value, <Die face={face} />, say.turnTo(diceWords.name(face)));
  };
  const prompt = () => {
    if (!uses.length) return say.notNow;
    if (isKnife || !card) return "";
    if (offered.words.length) return picked.dice.length ? say.pickFace : say.pickDie;
    return offered.dice.length ? say.pickDice : offered.places.length ? say.pickTiles : "";
  };
  return (
    <>
      <Detail>
        <fieldset class="fw-composer" aria-label={title}>
          <p>{text}</p>
          <p aria-live="polite">{prompt()}</p>
          <div class="fw-offers">
            {copies.map((name) => (
              <button
                key={name}
                type="button"
                class="fw-choice"
                onClick={() => draft.open(`${KNIFE} as ${name}`)}
              >
                <Picture name={name} />
                {gear(name).title}
              </button>
            ))}
            {!isKnife && offered.words.map(word)}
            {!isKnife && [...offered.names].sort().map(player)}
            {startingWith(moves, `give ${start.slice("use ".length)}`).map((gift) => (
              <button key={gift} type="button" class="fw-choice" onClick={() => onMove?.(gift)}>
                {say.giveTo(nameOf(board, seatOf(gift.split(" ").at(-1) ?? "")))}
              </button>
            ))}
          </div>
        </fieldset>
      </Detail>
      <Actions>
        <Button label={say.cancel} onPress={() => draft.open("")} />
        {uses.length > 0 && !isKnife && (
          <Button label={confirm} look="primary" off={!move} onPress={() => move && onMove?.(move)} />
        )}
      </Actions>
    </>
  );
}

/** Every face of the die that has been picked. No two kinds of die share a face. */
function facesOffered({ scene, draft }: Props): string[] {
  const die = scene.team[scene.own?.seat ?? -1]?.dice?.[Number(draft.picked.dice[0]) - 1] ?? "";
  return Object.values(scene.kinds ?? {}).find((faces) => faces.includes(die)) ?? [];
}
