// A round's results as one card: one player's comparison in full, and a line for each of the rest.

import { useState } from "preact/hooks";
import { Button } from "../../../parts/controls/buttons";
import { Icon } from "../../../parts/controls/Icon";
import { SymbolSign } from "../../../parts/dice/dice";
import { Actions } from "../../../parts/layout/slots";
import type { BoardView, Frame } from "../../../wire";
import { nameOf } from "../../labels";
import type { Seat } from "../../types";
import { Avatar } from "../art/Avatar";
import { Picture } from "../art/Picture";
import { Backdrop } from "../art/scenery";
import type { DiceComparison, Scene } from "../wire";
import { fujiWords, type Outcome } from "../words";
import { useGear } from "./gear";
import type { Props } from "./props";
import { Team } from "./Team";
import { memberAt, sceneAt, seatsWhere, symbolAt } from "./tiles";

const say = fujiWords;
/** The rules whose events the card draws. It quotes any other, such as a marker's or a house rule's. */
const DRAWN = /^fuji\.(compare|order|stamina|injury|lava|total|win)$/;

/** The frames of this round's moves, up to this one. */
function framesOfResults(board: BoardView, frame: Frame): Frame[] {
  const { round } = frame.scene as Scene;
  return board.frames.slice(0, board.frames.indexOf(frame) + 1).filter((earlier) => {
    const scene = earlier.scene as Scene;
    return scene.round === round && scene.team.some(({ result }) => result);
  });
}

function outcomeOf(scene: Scene, seat: Seat): Outcome {
  const { succeeds, lead } = scene.comparisons[seat] as DiceComparison;
  if (!succeeds) return lead > 0 ? "short" : lead ? "behind" : "tied";
  const steps = memberAt(scene, seat).result?.route.length;
  return steps ? (steps > 1 ? "moved" : "stayed") : "blocked";
}

export function Results(props: Props & { onSeeMap(): void }) {
  const { scene, board, frame } = props;
  const gear = useGear();
  const done = seatsWhere(scene, ({ result }) => result !== null);
  const [picked, pick] = useState(scene.demand?.seats[0] ?? board.near);
  const seat = done.includes(picked) ? picked : (done[0] ?? 0);
  const comparison = scene.comparisons[seat] as DiceComparison;
  const { result, bandaged } = memberAt(scene, seat);
  const verdict = (of: Seat) =>
    say.outcome(
      outcomeOf(scene, of),
      of === board.you ? null : nameOf(board, of),
      scene.comparisons[of]?.lead ?? 0,
    );
  const quoted = framesOfResults(board, frame).filter(({ rule }) => rule && !DRAWN.test(rule));
  const got = ["moved", "stayed"].includes(outcomeOf(scene, seat));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <section class="fw-round-card" aria-label={say.resultsOf(scene.round)} tabIndex={0}>
      <div aria-live="polite">
        <p class="fw-fate" data-good={got} data-read>
          {verdict(seat)}
        </p>
        <p class="fw-counted-on">
          <span>{say.countedOn}</span>
          <SymbolSign symbol={symbolAt(scene, comparison.at)} />
        </p>
        <Team
          {...props}
          scene={{ ...scene, mover: seat }}
          counted={comparison}
          seats={comparison.scores.map((score) => score.seat)}
          hidesStamina
        />
        {result?.loss != null && (
          <p data-read>{say.cost(got ? comparison.lead : 0, result.loss, bandaged)}</p>
        )}
      </div>
      <ol>
        {done.map((other) => {
          const member = memberAt(scene, other);
          const { loss, injuries = [] } = member.result ?? {};
          const gained = [...member.cards.flatMap(({ name, fresh }) => (fresh ? [name] : [])), ...injuries];
          return (
            <li key={other}>
              <button type="button" aria-pressed={other === seat} onClick={() => pick(other)}>
                <Avatar seat={other} skill={member.skill} />
                <span>{verdict(other)}</span>
                {gained.map((name) => (
                  <i key={name} role="img" aria-label={gear(name).title} title={gear(name).title}>
                    <Picture name={name} />
                  </i>
                ))}
                <b class="fw-stamina" role="img" aria-label={say.paid(loss ?? 0, member.stamina)}>
                  {Boolean(loss) && <em>{`−${loss}`}</em>}
                  <Icon name="heart" />
                  <b>{member.stamina}</b>
                </b>
                <Icon name="forward" />
              </button>
            </li>
          );
        })}
        {scene.closesRound && (
          <li>
            <button type="button" onClick={props.onSeeMap}>
              <span class="fw-lava-swatch">
                <Backdrop ground="lava" />
              </span>
              <span>{say.lavaTakes(scene.erupted.length)}</span>
              <b>{say.see}</b>
              <Icon name="forward" />
            </button>
          </li>
        )}
        {quoted.map(({ text }, place) => (
          <li key={`quoted${place}`} class="fw-also">
            {text}
          </li>
        ))}
      </ol>
    </section>
  );
}

/** The buttons of the card, and of the steps that lead to it. */
export function ResultButtons(props: Props & { card?: { isShown: boolean; flip(): void } }) {
  const { scene, board, frame, playback, card } = props;
  if (!playback) return null;
  const { index, last, playing, waitsForPress, seek } = playback;
  const stepThrough = () => seek(board.frames.indexOf(framesOfResults(board, frame)[0] ?? frame));
  // Skipping stops at the card as playback would, ready to go on to the next round.
  const step = () =>
    index < last && sceneAt(board, index + 1).closesRound ? playback.skip() : seek(index + 1);
  return (
    <Actions>
      {card && !card.isShown && <Button label={say.results} onPress={card.flip} />}
      {card?.isShown && <Button label={say.stepThrough} onPress={stepThrough} />}
      {scene.closesRound && waitsForPress && (
        <Button key="main" label={say.nextRound} look="primary" onPress={playback.advance} />
      )}
      {!playing && !waitsForPress && index < last && <Button label={say.nextStep} rapid onPress={step} />}
    </Actions>
  );
}
