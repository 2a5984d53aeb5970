// The buttons of a turn, and the words that go with them.

import { Button, type ButtonProps } from "../../../parts/controls/buttons";
import { diceWords } from "../../../parts/dice/words";
import { Actions, Detail } from "../../../parts/layout/slots";
import type { BoardView } from "../../../wire";
import { nameOf } from "../../labels";
import type { Props } from "../parts/props";
import type { Scene } from "../wire";
import { fujiWords } from "../words";
import { Composer } from "./Composer";
import { partsOf, startingWith } from "./draft";
import { moveFor } from "./look";
import { MapKey, TileDetail } from "./TileDetail";

const say = fujiWords;

export function howToMove({ demand, phase, own, team, signals }: Scene, board: BoardView): string {
  const { moves, guided } = board;
  const can = (verb: string) => startingWith(moves, verb).length > 0;
  if (demand) return say.howToMove[demand.verb === "reroll" ? "carabiner" : demand.verb];
  if (can("reroll")) return say.howToReroll(own?.rerolls ?? 0);
  const chosen = team[own?.seat ?? -1]?.destination;
  if (phase === "plan" && chosen) {
    const warning = signals.find(
      ([seat, at, grade]) => at === chosen && grade === "good" && own?.neighbours.includes(seat),
    );
    return guided && warning ? say.warned(nameOf(board, warning[0])) : say.howToMove.planned;
  }
  if (phase === "plan" && !guided && can("signal")) return say.howToMove.planOrSignal;
  if (phase === "move" && guided && can("order") && !can("bar")) return say.howToMove.order;
  if (phase === "equipment" && !can("use")) return say.howToMove.noCard;
  return say.howToMove[phase];
}

export function Controls(props: Props) {
  const { scene, board, draft, look, moves } = props;
  if (draft.start && moves.length) return <Composer {...props} />;
  const isTapped = look.at && !look.isPlan;
  const isPlanning = board.guided && scene.phase === "plan" && moves.length > 0;
  return (
    <>
      {(isTapped || isPlanning || (look.at && moves.length > 0 && scene.phase !== "move")) && (
        <Detail>
          <div class="fw-look" aria-live="polite" data-read={look.at} data-roomy={isPlanning || undefined}>
            {look.at ? <TileDetail {...props} at={look.at} /> : <MapKey {...props} />}
          </div>
        </Detail>
      )}
      {moves.length > 0 && (
        <Actions>
          {buttons(props).map((button, place, { length }) =>
            place < length - 1 ? (
              <Button key={button.label} {...button} />
            ) : (
              <Button key="main" look="primary" {...button} />
            ),
          )}
        </Actions>
      )}
    </>
  );
}

/** The main button comes last. */
function buttons({ scene, board, draft, look, moves, onMove }: Props): ButtonProps[] {
  const has = (start: string) => startingWith(moves, start).length > 0;
  const send = (label: string, move: string, off = false) => ({
    label,
    off,
    onPress: () => onMove?.(move, board.guided),
  });
  const picked = draft.picked.dice;
  const withDice = (label: string, verb: string, dice = picked) =>
    send(label, `${verb} ${dice.join(" ")}`, !dice.length);
  const canSignalHere = has(`signal ${look.at}`) && !look.isPlan;
  const others = [
    has("signal") && {
      label: say.signal,
      onPress: () => draft.open("signal", { places: canSignalHere && look.at ? [look.at] : [] }),
    },
    has("aside") && picked.length === 1 && withDice(say.setAside, "aside"),
    has("refuse") && send(say.refuse, "refuse"),
    has("bar") && { label: say.bar, onPress: () => draft.open("bar") },
    has("order") && { label: say.order, onPress: () => draft.open("order") },
  ].filter(Boolean) as ButtonProps[];
  const ready = send(say.ready[scene.phase], "ready");

  if (scene.demand?.verb === "lend") return [...others, withDice(say.lend, "lend")];
  if (has("reroll") && (picked.length || scene.demand))
    return [...others, withDice(diceWords.reroll(picked.length), "reroll")];
  if (scene.phase === "plan" && !look.isPlan) {
    const move = moveFor(scene, look);
    return [...others, send(move === "stay" ? say.stayHere : say.goHere, move, !look.at)];
  }
  const hinted = board.suggested ?? "";
  if (startingWith([hinted], "reroll").length) {
    const { dice } = partsOf(hinted, []);
    return [...others, ready, withDice(diceWords.reroll(dice.length), "reroll", dice)];
  }
  // The usual reroll is of the dice that add nothing, so at a table it takes one press.
  const misses = scene.own?.worths.flatMap((worth, place) => (worth ? [] : [`${place + 1}`])) ?? [];
  if (board.guided && !hinted && moves.includes(`reroll ${misses.join(" ")}`))
    return [...others, ready, withDice(say.rerollMisses(misses.length), "reroll", misses)];
  return [...others, ready];
}
