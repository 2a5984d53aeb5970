import { Dice, ScoredRow, SymbolSign } from "../../parts/dice/dice";
import { diceWords } from "../../parts/dice/words";
import type { DiceRun, Frame } from "../../wire";
import type { GameBoard } from "../types";
import { Picture } from "./art/Picture";
import { Backdrop } from "./art/scenery";
import { Board } from "./Board";
import { card } from "./card/panels";
import { howToMove } from "./choices/Controls";
import { Emblem } from "./Emblem";
import { isRoutine, pace } from "./pace";
import { FIRST_PLACE, symbolAt } from "./parts/tiles";
import type { Scene } from "./wire";
import { fujiWords } from "./words";

const say = fujiWords;

function Cover({ scene: given }: { scene: unknown }) {
  const scene = given as Scene;
  const me = scene.team[scene.own?.seat ?? 0];
  const at = me?.destination ?? scene.own?.options.find(({ heldBy }) => heldBy === null)?.route.at(-1);
  if (scene.markers.length || scene.lava.length > 1) {
    return (
      <span class="fw-fuji-cover">
        <span data-burning={scene.markers.length || undefined}>
          {scene.markers.length ? <Backdrop ground="volcano" /> : <Picture name="village" />}
        </span>
      </span>
    );
  }
  return (
    <span class="fw-fuji-cover">
      <span>
        <SymbolSign symbol={symbolAt(scene, at ?? me?.at ?? null)} />
      </span>
      <Dice dice={me?.dice ?? []} />
    </span>
  );
}

function Trial({ run, small }: { run: unknown; small?: boolean }) {
  const { symbol, rows } = run as DiceRun;
  if (small) return symbol === "any" ? null : <SymbolSign symbol={symbol} />;
  return (
    <div class="fw-trial" data-alone={rows.length === 1 || undefined}>
      <SymbolSign symbol={symbol} />
      <div>
        {rows.map((row) => (
          <ScoredRow key={row.owner} row={row} />
        ))}
      </div>
    </div>
  );
}

function title(frame: Frame): string {
  const { round, phase, team } = frame.scene as Scene;
  return say.title(round, team.some(({ result }) => result) ? "results" : phase);
}

export const fuji: GameBoard = {
  Board,
  Cover,
  Emblem,
  card,
  Trial,
  extraActivity: { to: "dice", icon: "die", title: diceWords.lab, note: say.diceLabNote },
  title,
  howToMove: (frame, board) => howToMove(frame.scene as Scene, board),
  isRoutine,
  howToPick: (piece) => (piece < FIRST_PLACE ? say.tapDice : say.tapTiles),
  pace,
};
