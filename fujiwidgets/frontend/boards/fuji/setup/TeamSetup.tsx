// Each player's dice and stamina, and behind a press the rest that a position can say of them.

import { Fragment } from "preact";
import { useState } from "preact/hooks";
import { Button, Toggle } from "../../../parts/controls/buttons";
import { Icon } from "../../../parts/controls/Icon";
import { Die } from "../../../parts/dice/dice";
import { FacePalette, MOST_DICE } from "../../../parts/dice/FacePalette";
import { diceWords } from "../../../parts/dice/words";
import { setupWords } from "../../setupWords";
import type { Seat, SetupProps } from "../../types";
import { Avatar } from "../art/Avatar";
import { Picture } from "../art/Picture";
import type { Layout, PlacedPlayer } from "../wire";
import { placingWords as say } from "./words";

type TeamProps = Omit<SetupProps, "layout"> & { layout: Layout };

export function TeamSetup(props: TeamProps) {
  const { layout, names, learner, place } = props;
  const [cursor, setCursor] = useState<{ seat: Seat; die: number } | null>(null);
  const [opened, open] = useState<Seat | null>(null);
  const rows = [...layout.team.map(({ dice }) => dice), ...(layout.neutral.length ? [layout.neutral] : [])];
  return rows.map((dice, seat) => {
    const [player, owner] = [layout.team[seat], names[seat] ?? say.neutral];
    const die = cursor?.seat === seat ? Math.min(cursor.die, dice.length) : null;
    const setFace = (value: string) => {
      place({ verb: "die", seat, value, at: `${cursor?.die}` });
      setCursor(
        cursor && cursor.die + 1 < Math.max(dice.length, MOST_DICE) ? { seat, die: cursor.die + 1 } : null,
      );
    };
    return (
      <Fragment key={seat}>
        <div class="fw-placed-row" data-chosen={die !== null || opened === seat || undefined}>
          <span class="fw-owner">
            {player && <Avatar seat={seat} skill={player.skill} />}
            <span>
              <b translate={!player}>{owner}</b>
              {seat === learner && <small>{setupWords.learner}</small>}
            </span>
          </span>
          <div class="fw-placed-dice">
            {[...dice, ""].slice(0, MOST_DICE).map((face, at) => (
              <button
                key={at}
                type="button"
                aria-label={face ? say.die(owner, at + 1, diceWords.name(face)) : say.addDie(owner)}
                aria-pressed={at === die}
                onClick={() => setCursor(at === die ? null : { seat, die: at })}
              >
                {face ? <Die key={face} face={face} /> : <Icon name="plus" />}
              </button>
            ))}
            {player?.isRolled && <p>{say.byChance}</p>}
          </div>
          {player && (
            <>
              <label class="fw-placed-ready">
                <input
                  type="checkbox"
                  aria-label={say.hasConfirmed(owner)}
                  checked={player.isReady}
                  onChange={() => place({ verb: "ready", seat })}
                />
                {say.isReady}
              </label>
              <span class="fw-placed-stamina">
                <Icon name="heart" />
                <Count
                  label={say.staminaOf(owner)}
                  range={[1, layout.mostStamina]}
                  value={player.stamina}
                  onChoose={(value) => place({ verb: "stamina", seat, value })}
                />
              </span>
              <Toggle
                label={say.more(owner)}
                aria-expanded={opened === seat}
                onPress={() => open(opened === seat ? null : seat)}
              >
                <Icon name="more" />
              </Toggle>
            </>
          )}
        </div>
        {die !== null && (
          <div class="fw-drawer">
            <FacePalette label={say.pickFace(owner, die + 1)} onPick={setFace} />
            <div class="fw-placing-tools">
              <Button
                label={say.dropDie}
                rapid
                off={dice.length < 2}
                onPress={() => place({ verb: "drop", seat })}
              />
              <Button label={say.roll} onPress={() => place({ verb: "roll", seat })} />
              <Button label={say.done} onPress={() => setCursor(null)} />
            </div>
          </div>
        )}
        {player && opened === seat && <More {...props} seat={seat} player={player} />}
      </Fragment>
    );
  });
}

function More({ layout, place, seat, player }: TeamProps & { seat: Seat; player: PlacedPlayer }) {
  return (
    <div class="fw-drawer">
      <div class="fw-placing-tools">
        <label>
          <input type="checkbox" checked={player.isShown} onChange={() => place({ verb: "shown", seat })} />
          {say.isShown}
        </label>
        {!layout.isBasic && (
          <>
            <label>
              {say.skill}
              <select
                value={player.skill}
                onChange={(event) => place({ verb: "skill", seat, value: event.currentTarget.value })}
              >
                {Object.entries({ ...say.skills, ...layout.skills }).map(([value, title]) => (
                  <option key={value} value={value}>
                    {title}
                  </option>
                ))}
              </select>
            </label>
            <span>
              {say.bars}
              <Count
                label={say.bars}
                range={[0, layout.mostBars]}
                value={player.bars}
                onChoose={(value) => place({ verb: "bars", seat, value })}
              />
            </span>
          </>
        )}
      </div>
      {!layout.isBasic && (
        <fieldset class="fw-palette" data-tray="gear">
          <legend>{say.gear}</legend>
          {Object.entries(layout.gear).map(([value, title]) => (
            <button
              key={value}
              type="button"
              aria-pressed={player.gear.includes(value)}
              onClick={() => place({ verb: "gear", seat, value })}
            >
              <Picture name={value} />
              {title}
            </button>
          ))}
        </fieldset>
      )}
    </div>
  );
}

function Count(props: {
  label: string;
  range: [number, number];
  value: number;
  onChoose(value: string): void;
}) {
  const [least, most] = props.range;
  return (
    <select
      aria-label={props.label}
      value={props.value}
      onChange={(event) => props.onChoose(event.currentTarget.value)}
    >
      {Array.from({ length: most - least + 1 }, (_, step) => (
        <option key={step} value={most - step}>
          {most - step}
        </option>
      ))}
    </select>
  );
}
