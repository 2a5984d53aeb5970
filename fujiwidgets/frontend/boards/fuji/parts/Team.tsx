// The players: a chip each while their dice are secret, and a row each once there is more to read.

import { Icon } from "../../../parts/controls/Icon";
import { Dice, SymbolSign } from "../../../parts/dice/dice";
import { nameOf, noteFor } from "../../labels";
import { PickTarget } from "../../PickTarget";
import type { Seat } from "../../types";
import { Avatar } from "../art/Avatar";
import { Picture } from "../art/Picture";
import { Flag } from "../art/scenery";
import type { DiceComparison, Member, Score } from "../wire";
import { fujiWords } from "../words";
import type { Props } from "./props";
import { memberAt, symbolAt } from "./tiles";

const say = fujiWords;
const NEUTRAL_DICE = 6;

interface TeamProps extends Props {
  /** The comparison whose totals are written out. */
  counted?: DiceComparison;
  /** Opens a player's skill, cards and injuries. Without it, the rows hold only what a comparison needs. */
  onOpen?(seat: Seat): void;
  /** Whose rows to draw, with null for the neutral dice. It is everybody by default. */
  seats?: (Seat | null)[];
  hidesStamina?: boolean;
}

export function Team(props: TeamProps) {
  const { scene, counted } = props;
  const seats = props.seats ?? [...scene.team.keys(), ...(scene.neutral.length ? [null] : [])];
  const hasRows = seats.some((seat) => seat !== null && (shownDice(props, seat) || said(props, seat).length));
  const neutral = counted?.scores.find(({ seat }) => seat === null);
  return (
    <div class="fw-team" data-rows={hasRows || undefined}>
      {seats.map((seat) =>
        seat === null ? (
          <div key="neutral" class="fw-member" data-neutral>
            <b class="fw-name">{say.neutral}</b>
            <span class="fw-throw" data-dice-of="neutral">
              <Dice
                dice={scene.neutral}
                worths={neutral?.worths}
                hidden={hasRows ? NEUTRAL_DICE - scene.neutral.length : 0}
              />
            </span>
            <Total score={neutral} counted={counted} />
          </div>
        ) : (
          <Player key={seat} {...props} seat={seat} />
        ),
      )}
    </div>
  );
}

/** The viewer's own dice are in their hand until all are revealed. */
const shownDice = ({ scene }: Props, seat: Seat) =>
  seat === scene.own?.seat && scene.phase !== "move" ? null : memberAt(scene, seat).dice;

/** In a lesson, what a player has signalled and what they will do next. */
function said({ scene, board, frame }: Props, seat: Seat): string[] {
  const signals = board.guided || scene.phase === "move" ? [] : scene.signals.filter(([by]) => by === seat);
  return [say.signalled(signals), noteFor(board, frame, seat) ?? ""].filter(Boolean);
}

function Total({ score, counted }: { score?: Score; counted?: DiceComparison }) {
  if (!score || !counted) return null;
  const role = score === counted.scores[0] ? "mover" : score.total === counted.toBeat ? "rival" : undefined;
  return (
    <b class="fw-total" data-role={role}>
      {score.total}
    </b>
  );
}

/** The names of the pictures of all that a player carries or suffers from. */
const belongings = ({ cards, injuries, bars, bandaged }: Member): string[] => [
  ...cards.map(({ name }) => name),
  ...Array(bars).fill("bar"),
  ...(bandaged ? ["first-aid-kit"] : []),
  ...injuries,
];

function Player(props: TeamProps & { seat: Seat }) {
  const { seat, counted, scene, board, frame, picking, onOpen } = props;
  const member = memberAt(scene, seat);
  const name = nameOf(board, seat);
  const score = counted?.scores.find((found) => found.seat === seat);
  const dice = shownDice(props, seat);
  const loss = scene.mover === seat && member.result?.loss;
  const acts = frame.seat === seat && (scene.cause.gear.length > 0 || scene.cause.seats.length > 0);
  const kit = onOpen ? belongings(member) : member.bandaged ? ["first-aid-kit"] : [];
  const Name = onOpen && props.playback ? "button" : "span";
  const isOpposite = onOpen && scene.own && seat !== scene.own.seat && !scene.own.neighbours.includes(seat);
  return (
    <div
      class="fw-place fw-member"
      data-turn={scene.mover === seat || acts || undefined}
      data-lit={board.lit?.includes(seat) || scene.cause.seats.includes(seat) || undefined}
      data-idle={(counted && !score) || undefined}
    >
      <Name
        class="fw-name"
        {...(Name === "button" && {
          type: "button",
          "aria-label": say.about(name),
          onClick: () => onOpen?.(seat),
        })}
      >
        <Avatar seat={seat} skill={member.skill} />
        <b translate={seat === board.you}>{name}</b>
      </Name>
      {(dice || member.aside.length > 0 || member.bonus > 0) && (
        <span class="fw-throw" data-dice-of={dice ? seat : undefined}>
          {dice && <Dice dice={dice} worths={score?.worths} />}
          {member.aside.length > 0 && onOpen && (
            <span class="fw-set-aside" title={say.aside}>
              <span class="fw-unseen">{say.aside}</span>
              <Dice dice={member.aside} worths={[]} />
            </span>
          )}
          {member.bonus > 0 && !(score && !score.bonus) && <b>{`+${member.bonus}`}</b>}
        </span>
      )}
      <Total score={score} counted={counted} />
      {!counted && onOpen && member.destination && (
        <span class="fw-goal">
          <Flag seat={seat} />
          <SymbolSign symbol={symbolAt(scene, member.destination)} />
        </span>
      )}
      {!props.hidesStamina && (
        <span class="fw-stamina" role="img" aria-label={say.stamina(member.stamina)}>
          {Boolean(loss) && <em>{`−${loss}`}</em>}
          <Icon name="heart" />
          <b>{member.stamina}</b>
        </span>
      )}
      {kit.length > 0 && (
        <span class="fw-kit">
          {kit.map((thing, place) => (
            <i key={place}>
              <Picture name={thing} />
            </i>
          ))}
        </span>
      )}
      {acts && onOpen && frame.kind !== "keep" && scene.cause.gear.length > 0 && (
        <span class="fw-played" key={frame.text}>
          {scene.cause.gear.map((thing) => (
            <Picture key={thing} name={thing} />
          ))}
        </span>
      )}
      {isOpposite && <small class="fw-speech fw-opposite">{say.opposite}</small>}
      {said(props, seat).map((line) => (
        <small key={line} class="fw-speech" data-note={line === board.notes?.[seat] ? seat : undefined}>
          <Icon name="talk" />
          {line}
        </small>
      ))}
      <PickTarget id={seat} picking={picking} />
    </div>
  );
}
