import type { BoardView, Frame } from "../../wire";
import { nameOf, owedLabel } from "../labels";
import type { GameBoard } from "../types";
import { boardWords } from "../words";
import { Board } from "./Board";
import { card } from "./card/panels";
import { Emblem } from "./Emblem";
import { Card } from "./parts/Card";
import { SidePanel } from "./SidePanel";
import type { Scene } from "./wire";
import { daifugoWords } from "./words";

const PACE: Record<string, number> = {
  start: 500,
  pass: 500,
  play: 850,
  trick: 900,
  exchange: 1900,
  rule: 1900,
};

function pace({ kind, scene }: Frame): number {
  const { deal, deals } = scene as Scene;
  // Wait for a press, or the next deal would replace the results before they are read.
  return kind === "score" && deal !== deals ? Infinity : (PACE[kind] ?? 1400);
}

function howToMove(frame: Frame, board: BoardView): string {
  const { giving, gifts } = frame.scene as Scene;
  const gift = giving && gifts.find(({ cards }) => cards?.length === 0);
  if (gift) return daifugoWords.toGive(gift.count, nameOf(board, gift.taker));
  const mustPass = board.guided && board.moves.join() === "pass";
  return owedLabel(board, frame) ?? (mustPass ? daifugoWords.mustPass : daifugoWords.howToMove);
}

function Cover({ scene }: { scene: unknown }) {
  const { trick, hand } = scene as Scene;
  const played = trick.flatMap(({ cards }) => cards);
  return (
    <span class="fw-playing-cover">
      {(played.length > 1 ? played : [...played, ...hand.slice(played.length - 3)])
        .slice(-3)
        .map(({ code }) => (
          <Card key={code} code={code} />
        ))}
    </span>
  );
}

export const daifugo: GameBoard = {
  Board,
  Cover,
  Emblem,
  card,
  SidePanel,
  directionIcon: "arrow",
  howToMove,
  howToPick: () => boardWords.tapCards,
  pressPrompt: daifugoWords.pressPrompt,
  pace,
};
