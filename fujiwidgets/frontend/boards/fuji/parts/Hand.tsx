import { Icon } from "../../../parts/controls/Icon";
import { Die, Sum, SymbolSign } from "../../../parts/dice/dice";
import { diceWords } from "../../../parts/dice/words";
import { nameOf } from "../../labels";
import { PickTarget } from "../../PickTarget";
import { boardWords } from "../../words";
import type { Member, Scene } from "../wire";
import { fujiWords } from "../words";
import { partsOf } from "./draft";
import type { Props } from "./props";
import { symbolAt } from "./tiles";

const say = fujiWords;

/** The viewer's dice and their sum, or the comparison that is being played out. */
export function Hand(props: Props) {
  const { scene, board, draft, picking, moves } = props;
  if (scene.turn) return <Contest {...props} turn={scene.turn} />;
  if (!scene.own) return <p class="fw-in-hand fw-fine">{boardWords.hidden}</p>;
  const { seat, firstDie, worths, rerolls } = scene.own;
  const { dice, destination, bonus } = scene.team[seat] as Member;
  const sums = destination && !board.asking && (scene.phase !== "move" || board.guided);
  // Revealed dice stand in the team's rows, where they can be compared.
  const revealed = scene.phase === "move" && !picking?.labels.has(firstDie);
  const suggested = partsOf(board.suggested ?? "", board.names).dice;
  return (
    <div class="fw-in-hand" data-revealed={revealed || undefined}>
      <div class="fw-row-of-dice">
        {(revealed ? [] : dice)?.map((face, place) => {
          const number = `${place + 1}`;
          const die = <Die key={face} face={face} counts={sums ? Boolean(worths[place]) : undefined} />;
          return (
            <div
              key={place}
              class="fw-place"
              data-lit={board.lit?.includes(firstDie + place) || suggested.includes(number) || undefined}
            >
              {moves.length > 0 && draft.offered.dice.includes(number) ? (
                <button
                  type="button"
                  class="fw-die-button"
                  aria-label={diceWords.numbered(place + 1, face)}
                  aria-pressed={draft.picked.dice.includes(number)}
                  onClick={() => draft.toggle("dice", number)}
                >
                  {die}
                </button>
              ) : (
                die
              )}
              <PickTarget id={firstDie + place} picking={picking} />
            </div>
          );
        })}
      </div>
      <p class="fw-reckoning">
        {destination && !sums && <span>{say.yourTile}</span>}
        {destination && <SymbolSign symbol={symbolAt(scene, destination)} />}
        {sums && <Sum worths={worths} bonus={bonus} />}
        {(scene.phase === "reroll" || rerolls > 0) && (
          <span class="fw-rerolls-left">
            <Icon name="again" />
            {diceWords.rerolls(rerolls)}
          </span>
        )}
      </p>
    </div>
  );
}

function Contest({ scene, board, turn }: Props & { turn: NonNullable<Scene["turn"]> }) {
  const own = turn.scores[0];
  return (
    <div class="fw-in-hand fw-contest" key={turn.seat}>
      <p class="fw-reckoning">
        <b>{say.versus(nameOf(board, turn.seat))}</b>
        <SymbolSign symbol={symbolAt(scene, turn.at)} />
        <Sum worths={own?.worths ?? []} bonus={own?.bonus} />
      </p>
      <p class="fw-reckoning" data-wins={turn.succeeds}>
        <Icon name={turn.succeeds ? "check" : "cross"} />
        <b>{say.against(own?.total ?? 0, turn.toBeat, turn.lead)}</b>
      </p>
    </div>
  );
}
