// The choices that are made among pictures: cards and a die at the start, and an injury.

import { useState } from "preact/hooks";
import { Button } from "../../../parts/controls/buttons";
import { Dice } from "../../../parts/dice/dice";
import { Actions, Detail } from "../../../parts/layout/slots";
import { Avatar } from "../art/Avatar";
import { Picture } from "../art/Picture";
import { useGear } from "../parts/gear";
import type { Props } from "../parts/props";
import { memberAt } from "../parts/tiles";
import { fujiWords } from "../words";
import { startingWith } from "./draft";

const say = fujiWords;

/** Give it a key that changes with each move, so that it starts with nothing picked. */
export function Pictures(props: Props) {
  const { scene, board, moves, onMove } = props;
  const gear = useGear();
  const [picked, setPicked] = useState<string[]>([]);
  const [read, setRead] = useState<string>();
  const seat = scene.own?.seat ?? 0;
  const { skill, drawn, cards } = memberAt(scene, seat);
  const keeps = startingWith(moves, "keep");
  const injuries = [...new Set(startingWith(moves, "injury").map((move) => move.split(" ")[1] ?? ""))];
  const offered = injuries.length ? injuries : keeps.length ? drawn : [];
  const count = injuries.length ? 1 : (keeps[0] ?? "").split(" ").length - 1;
  const tap = (name: string) => {
    const others = picked.filter((other) => other !== name);
    if (offered.includes(name)) setPicked(picked.includes(name) ? others : [...others, name].slice(-count));
    setRead(name);
  };
  const chosen = `${injuries.length ? "injury" : "keep"} ${[...picked].sort().join(" ")}`;
  const dice = startingWith(moves, offered.length ? chosen : "leave").filter((move) => move !== chosen);
  const prompt = () => {
    if (dice.length) return injuries.length ? say.whichDie : say.leave;
    if (injuries.length) return say.howToMove.injury;
    return keeps.length ? say.pickCards(count) : say.readCards;
  };
  const names = offered.length ? offered : cards.map(({ name }) => name);
  return (
    <>
      <div class="fw-leaves">
        {[...(skill && !injuries.length ? [skill] : []), ...names].map((name) => (
          <button
            key={name}
            type="button"
            class="fw-leaf"
            data-skill={name === skill || undefined}
            data-lit={board.suggested?.split(" ").includes(name) || undefined}
            aria-pressed={offered.includes(name) ? picked.includes(name) : undefined}
            onClick={() => tap(name)}
          >
            {name === skill ? <Avatar seat={seat} skill={skill} /> : <Picture name={name} />}
            {gear(name).title}
          </button>
        ))}
      </div>
      <Detail>
        <div class="fw-composer" aria-live="polite" data-roomy>
          <p>{read && say.described(gear(read).title, gear(read).text)}</p>
          <p>{prompt()}</p>
          <div class="fw-offers">
            {dice.map((move, place) => (
              <button
                key={move}
                type="button"
                class="fw-choice fw-kind"
                data-heir={place ? undefined : ""}
                data-lit={move === board.suggested || undefined}
                onClick={() => onMove?.(move)}
              >
                <span class="fw-unseen">{say.kind}</span>
                <Dice dice={scene.kinds?.[move.slice(-1)] ?? []} />
              </button>
            ))}
          </div>
        </div>
      </Detail>
      {!dice.length && (
        <Actions>
          <Button
            label={injuries.length ? say.takeInjury : keeps.length ? say.keep(count) : say.ready.setup}
            look="primary"
            off={offered.length > 0 && picked.length < count}
            onPress={() => onMove?.(offered.length ? chosen : "ready")}
          />
        </Actions>
      )}
    </>
  );
}
