// The choices that need no map: cards and a die at the start, and an injury.

import { useState } from "preact/hooks";
import { Button } from "../../../parts/controls/buttons";
import { Icon } from "../../../parts/controls/Icon";
import { Dice } from "../../../parts/dice/dice";
import type { Member } from "../wire";
import { fujiWords } from "../words";
import { startingWith } from "./draft";
import { useGear } from "./gear";
import type { Props } from "./props";

const say = fujiWords;

export function ChoicePanel(props: Props) {
  const { scene, moves } = props;
  const gear = useGear();
  const me = scene.team[scene.own?.seat ?? 0] as Member;
  const [keeps, leaves] = [startingWith(moves, "keep"), startingWith(moves, "leave")];
  if (scene.demand) return <Injuries {...props} />;
  return (
    <div class="fw-choosing">
      <h3>{say.yourSkill(gear(me.skill ?? "").title)}</h3>
      <p>{gear(me.skill ?? "").text}</p>
      {keeps.length > 0 ? (
        <Keep {...props} drawn={me.drawn} keeps={keeps} />
      ) : leaves.length > 0 ? (
        <>
          <h3>{say.leave}</h3>
          <Kinds {...props} choices={leaves} />
        </>
      ) : (
        <div class="fw-leaves">
          {me.cards.map(({ name }) => (
            <div key={name} class="fw-leaf">
              <Text name={name} />
            </div>
          ))}
        </div>
      )}
    </div>
  );
}

function Text({ name }: { name: string }) {
  const { title, text } = useGear()(name);
  return (
    <>
      <b>{title}</b> <small>{text}</small>
    </>
  );
}

function Keep({ drawn, keeps, onMove }: Props & { drawn: string[]; keeps: string[] }) {
  const [picked, setPicked] = useState<string[]>([]);
  const count = (keeps[0] ?? "").split(" ").length - 1;
  const toggle = (name: string) =>
    setPicked(
      picked.includes(name) ? picked.filter((other) => other !== name) : [...picked, name].slice(-count),
    );
  return (
    <>
      <div class="fw-leaves">
        {drawn.map((name) => (
          <button
            key={name}
            type="button"
            class="fw-leaf"
            aria-pressed={picked.includes(name)}
            onClick={() => toggle(name)}
          >
            <span class="fw-tick">{picked.includes(name) && <Icon name="check" />}</span>
            <Text name={name} />
          </button>
        ))}
      </div>
      <Button
        label={say.keep(count)}
        look="primary"
        off={picked.length < count}
        onPress={() => onMove?.(`keep ${picked.join(" ")}`)}
      />
    </>
  );
}

function Kinds({ scene, choices, onMove }: Props & { choices: string[] }) {
  return (
    <div class="fw-kinds">
      {choices.map((move, place) => {
        const faces = scene.kinds?.[move.slice(-1)] ?? [];
        return (
          <button key={move} type="button" data-heir={place ? undefined : ""} onClick={() => onMove?.(move)}>
            <span class="fw-unseen">{say.kind} </span>
            <Dice dice={faces} />
          </button>
        );
      })}
    </div>
  );
}

function Injuries(props: Props) {
  const { moves, onMove } = props;
  const [leg, setLeg] = useState(false);
  const injuries = [...new Set(moves.map((move) => move.split(" ")[1] ?? ""))];
  return (
    <div class="fw-choosing">
      <h3>{say.injury}</h3>
      <div class="fw-leaves">
        {injuries.map((name) => {
          const whole = moves.includes(`injury ${name}`);
          return (
            <button
              key={name}
              type="button"
              class="fw-leaf"
              aria-expanded={whole ? undefined : leg}
              onClick={() => (whole ? onMove?.(`injury ${name}`) : setLeg(!leg))}
            >
              <Text name={name} />
            </button>
          );
        })}
      </div>
      {leg && <p>{say.whichDie}</p>}
      {leg && <Kinds {...props} choices={startingWith(moves, "injury leg")} />}
    </div>
  );
}
