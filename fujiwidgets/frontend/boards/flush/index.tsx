import { owedLabel } from "../labels";
import type { GameBoard } from "../types";
import { boardWords } from "../words";
import { Board } from "./Board";
import { card } from "./card/panels";
import { Emblem } from "./Emblem";
import { Card } from "./parts/Card";
import type { Scene } from "./wire";
import { flushWords } from "./words";

const PACE: Record<string, number> = {
  start: 500,
  play: 750,
  draw: 500,
  rule: 1900,
  give: 1400,
  discard: 1400,
};

function Cover({ scene }: { scene: unknown }) {
  const { seats, hand } = scene as Scene;
  const table = seats.flatMap(({ card }) => card ?? []);
  return (
    <span class="fw-flush-cover">
      {(table.length ? table : hand).slice(0, 3).map((value, place) => (
        <Card key={place} value={value} />
      ))}
    </span>
  );
}

function Teaser() {
  return (
    <div class="fw-flush-teaser">
      <div>
        <Card value={5} />
        <Card value={5} />
        <em aria-hidden="true">?</em>
        <Card value={8} />
      </div>
      <p>{flushWords.teaser}</p>
    </div>
  );
}

export const flush: GameBoard = {
  Board,
  Cover,
  Emblem,
  card,
  Teaser,
  howToMove: (frame, board) => owedLabel(board, frame) ?? flushWords.howToMove,
  howToPick: () => boardWords.tapCards,
  pace: ({ kind }) => PACE[kind] ?? 950,
};
