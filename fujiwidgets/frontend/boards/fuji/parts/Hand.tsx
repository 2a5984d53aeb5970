import { Icon } from "../../../parts/controls/Icon";
import { Die } from "../../../parts/dice/dice";
import { diceWords } from "../../../parts/dice/words";
import { PickTarget } from "../../PickTarget";
import { Picture } from "../art/Picture";
import { partsOf, startingWith } from "../choices/draft";
import { useGear } from "./gear";
import type { Props } from "./props";
import { memberAt } from "./tiles";

/** The viewer's dice. With `worths`, those that count stand out. */
export function Hand({ scene, board, draft, picking, moves, worths }: Props & { worths?: number[] }) {
  if (!scene.own) return null;
  const { seat, firstDie } = scene.own;
  const suggested = partsOf(board.suggested ?? "", board.names).dice;
  // A ring alone would pass for the white one of a die that counts.
  const marked = draft.picked.dice.length ? draft.picked.dice : suggested;
  const isForReroll = draft.picked.dice.length
    ? !draft.start && startingWith(moves, "reroll").length > 0
    : board.suggested?.startsWith("reroll");
  return (
    <div class="fw-in-hand" data-dice-of={seat}>
      {memberAt(scene, seat).dice?.map((face, place) => {
        const number = `${place + 1}`;
        return (
          <div
            key={place}
            class="fw-place"
            data-lit={board.lit?.includes(firstDie + place) || suggested.includes(number) || undefined}
          >
            <Die key={face} face={face} counts={worths && Boolean(worths[place])} />
            {/* It lies over the die, since a die that is drawn anew tumbles. */}
            {moves.length > 0 && draft.offered.dice.includes(number) && (
              <button
                type="button"
                class="fw-die-button"
                aria-label={diceWords.numbered(place + 1, face)}
                aria-pressed={draft.picked.dice.includes(number)}
                onClick={() => draft.toggle("dice", number)}
              />
            )}
            {moves.length > 0 && marked.includes(number) && (
              <span class="fw-die-mark">
                <Icon name={isForReroll ? "again" : "check"} />
              </span>
            )}
            <PickTarget id={firstDie + place} picking={picking} />
          </div>
        );
      })}
    </div>
  );
}

/** The viewer's cards that can be used or given now. The others are on their chip. */
export function Cards({ scene, board, draft, moves }: Props) {
  const gear = useGear();
  const cards = (scene.team[scene.own?.seat ?? -1]?.cards ?? []).filter(({ name }) =>
    ["use", "give"].some((verb) => startingWith(moves, `${verb} ${name}`).length),
  );
  if (!cards.length) return null;
  return (
    <div class="fw-cards-in-hand">
      {cards.map(({ name }) => {
        const isOpen = draft.start.split(" ")[1] === name;
        return (
          <button
            key={name}
            type="button"
            class="fw-gear"
            aria-pressed={isOpen}
            data-lit={board.suggested?.split(" ")[1] === name || undefined}
            onClick={() => draft.open(isOpen ? "" : `use ${name}`)}
          >
            <Picture name={name} />
            {gear(name).title}
          </button>
        );
      })}
    </div>
  );
}
