import { Dice, ScoredRow, SymbolSign } from "../../parts/dice/dice";
import { diceWords } from "../../parts/dice/words";
import type { BoardView, DiceRun, Frame } from "../../wire";
import type { GameBoard } from "../types";
import { Board } from "./Board";
import { House, Volcano } from "./parts/art";
import { startingWith } from "./parts/draft";
import { FIRST_PLACE, symbolAt } from "./parts/tiles";
import { SidePanel } from "./SidePanel";
import type { Scene } from "./wire";
import { fujiWords } from "./words";

const say = fujiWords;
// Milliseconds for each event. One whose result stays on the board can be brief.
const PACE: Record<string, number> = {
  start: 300,
  ready: 90,
  roll: 130,
  neutral: 300,
  plan: 220,
  signal: 220,
  keep: 150,
  leave: 150,
  reroll: 350,
  phase: 400,
  round: 500,
  move: 900,
  compare: 2000,
  stamina: Infinity,
};
const ROUTINE_MS = 500;

function Cover({ scene: given }: { scene: unknown }) {
  const scene = given as Scene;
  const me = scene.team[scene.own?.seat ?? 0];
  const at = me?.destination ?? scene.own?.options.find(({ heldBy }) => heldBy === null)?.route.at(-1);
  if (scene.markers.length || scene.lava.length > 1) {
    return (
      <span class="fw-fuji-cover">
        <span data-burning={scene.markers.length || undefined}>
          {scene.markers.length ? <Volcano /> : <House />}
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

function howToMove(frame: Frame, { moves, guided }: BoardView): string {
  const { demand, phase } = frame.scene as Scene;
  const can = (verb: string) => startingWith(moves, verb).length > 0;
  if (phase === "plan" && !guided && can("signal")) return say.howToMove.planOrSignal;
  if (phase === "reroll" && !can("reroll")) return say.howToMove.noReroll;
  if (phase === "equipment" && !demand && can("reroll")) return say.howToMove.reroll;
  if (phase === "equipment" && !demand && !can("use")) return say.howToMove.noCard;
  return say.howToMove[demand?.verb === "reroll" ? "carabiner" : (demand?.verb ?? phase)];
}

export const fuji: GameBoard = {
  Board,
  Cover,
  SidePanel,
  Trial,
  extraActivity: { to: "dice", icon: "die", title: diceWords.lab, note: say.diceLabNote },
  tall: true,
  howToMove,
  isRoutine: ({ kind }) => (PACE[kind] ?? Infinity) <= ROUTINE_MS,
  howToPick: (piece) => (piece < FIRST_PLACE ? say.tapDice : say.tapTiles),
  pace: ({ kind }) => PACE[kind] ?? 1500,
};
