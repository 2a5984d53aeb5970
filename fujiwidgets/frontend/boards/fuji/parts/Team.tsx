// A row for each player, with their dice, stamina and cards.

import { Icon } from "../../../parts/controls/Icon";
import { Dice } from "../../../parts/dice/dice";
import { nameOf, noteFor } from "../../labels";
import { PickTarget } from "../../PickTarget";
import type { Seat } from "../../types";
import type { DiceComparison, Member, Score } from "../wire";
import { fujiWords } from "../words";
import { Pawn } from "./art";
import { useGear } from "./gear";
import type { Props } from "./props";
import { GRADE_MARKS } from "./tiles";

const say = fujiWords;
const FULL_STAMINA = 25;
const NEUTRAL_DICE = 6;

/** The comparison whose totals are written out: the one being played, or the learner's after a hint. */
function counted({ scene, board }: Props): DiceComparison | undefined {
  return scene.turn ?? (board.asking && board.conceal === false ? scene.comparisons[board.near] : undefined);
}

export function Team(props: Props) {
  const { scene } = props;
  const comparison = counted(props);
  const neutral = comparison?.scores.find(({ seat }) => seat === null);
  return (
    <div class="fw-team">
      {scene.team.map((member, seat) => (
        <Player key={seat} {...props} seat={seat} member={member} comparison={comparison} />
      ))}
      {scene.neutral.length > 0 && (
        <div class="fw-member">
          <b class="fw-name">{say.neutral}</b>
          <span class="fw-throw">
            <Dice
              dice={scene.neutral}
              worths={neutral?.worths}
              hidden={NEUTRAL_DICE - scene.neutral.length}
            />
            <Total score={neutral} comparison={comparison} />
          </span>
        </div>
      )}
    </div>
  );
}

function Total({ score, comparison }: { score?: Score; comparison?: DiceComparison }) {
  if (!score || !comparison) return null;
  const mover = score === comparison.scores[0];
  return (
    <b class="fw-total" data-role={mover ? "mover" : score.total === comparison.toBeat ? "rival" : undefined}>
      {score.total}
    </b>
  );
}

function Player(props: Props & { seat: Seat; member: Member; comparison?: DiceComparison }) {
  const { seat, member, comparison, scene, board, frame, picking } = props;
  const gear = useGear();
  const name = nameOf(board, seat);
  const score = comparison?.scores.find((found) => found.seat === seat);
  const loss = scene.turn?.seat === seat && scene.turn.loss;
  const tags = [
    member.skill && !member.injuries.includes("amnesia") && gear(member.skill).title,
    ...member.injuries.map((injury) => gear(injury).title),
    member.bars > 0 && say.bars(member.bars),
    member.bandaged && say.bandaged,
  ];
  const said = Object.keys(say.grades).flatMap((grade) => {
    const places = scene.signals
      .filter((signal) => signal[0] === seat && signal[2] === grade)
      .map(([, at]) => at);
    return places.length && scene.phase !== "move"
      ? [say.says(GRADE_MARKS[grade] ?? "", say.grades[grade] ?? "", places)]
      : [];
  });
  const speech = said.join(" · ") || noteFor(board, frame, seat);
  const inHand = seat === scene.own?.seat && scene.phase !== "move";
  return (
    <div
      class="fw-place fw-member"
      data-turn={scene.turn?.seat === seat || undefined}
      data-lit={board.lit?.includes(seat) || (board.about === seat && seat !== board.you) || undefined}
      data-shown={(member.dice && !inHand) || undefined}
      data-idle={(comparison && !score) || undefined}
    >
      <span class="fw-name">
        <Pawn seat={seat} name={name} />
        <b>{name}</b>
        {member.ready && board.guided && (
          <span role="img" aria-label={say.isReady}>
            <Icon name="check" />
          </span>
        )}
      </span>
      <small class="fw-tags">{tags.filter(Boolean).join(" · ")}</small>
      <span
        class="fw-stamina"
        role="img"
        aria-label={say.stamina(member.stamina)}
        style={{ "--filled": `${(100 * member.stamina) / FULL_STAMINA}%` }}
      >
        {Boolean(loss) && <em>−{loss}</em>}
        <Icon name="heart" />
        {member.stamina}
      </span>
      <span class="fw-throw">
        {!inHand && (
          <Dice dice={member.dice ?? []} worths={score?.worths} hidden={member.dice ? 0 : member.holds} />
        )}
        {member.bonus > 0 && !(score && !score.bonus) && <b class="fw-bonus">+{member.bonus}</b>}
        <Total score={score} comparison={comparison} />
      </span>
      {scene.team.length === 4 && seat === (board.near + 2) % 4 && board.guided && (
        <small class="fw-speech fw-opposite">{say.opposite}</small>
      )}
      {member.aside.length > 0 && (
        <small class="fw-speech">
          {say.aside} <Dice dice={member.aside} />
        </small>
      )}
      {speech && (
        <small class="fw-speech">
          <Icon name="talk" />
          {speech}
        </small>
      )}
      <PickTarget id={seat} picking={picking} />
    </div>
  );
}
