import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button, isDoubleClick } from "../../../parts/controls/buttons";
import { handLabel, owedLabel } from "../../labels";
import type { BoardProps } from "../../types";
import { boardWords } from "../../words";
import type { Scene } from "../wire";
import { flushWords } from "../words";
import { Card } from "./Card";

interface Shedding {
  /** Places in the hand. */
  picked: number[];
  toggle(place: number): void;
  prompt: ComponentChildren;
}

/** The choice of cards to give or discard, while a house rule asks for it. A tap then only picks a card. */
export function useShedding({ board, frame, onMove }: BoardProps): Shedding | undefined {
  const { hand } = frame.scene as Scene;
  const [kept, setKept] = useState({ turn: "", places: [] as number[] });
  const owed = frame.effects?.owed;
  if (!owed || !onMove) return undefined;
  const turn = `${board.playbackId}/${board.suggested}`;
  const picked = kept.turn === turn ? kept.places : placesOf(board.suggested ?? "", hand);
  const toggle = (place: number) => {
    const others = picked.filter((other) => other !== place);
    setKept({ turn, places: picked.includes(place) ? others : [...others, place].slice(-owed.count) });
  };
  const prompt = (
    <div class="fw-shed">
      <b>{owedLabel(board, frame)}</b>
      <Button
        label={boardWords.settle[owed.verb]}
        look="primary"
        off={picked.length !== owed.count}
        onPress={() => onMove([owed.verb, ...picked.map((place) => hand[place])].join(" "))}
      />
    </div>
  );
  return { picked, toggle, prompt };
}

/** The places of the cards in a move such as "give 4 4". Both lists are sorted. */
function placesOf(move: string, hand: number[]): number[] {
  const cards = move.split(" ").slice(1).map(Number);
  return cards.map((card, at) => hand.indexOf(card) + at - cards.indexOf(card));
}

export function Hand({ board, frame, onMove, shedding }: BoardProps & { shedding?: Shedding }) {
  const { hand, seats } = frame.scene as Scene;
  const hidden = hand.length ? 0 : (seats[board.near]?.holds ?? 0);
  return (
    <fieldset
      class="fw-hand"
      aria-label={handLabel(board, hidden > 0)}
      data-live={onMove && ""}
      style={{ "--held": hand.length || hidden }}
    >
      {hand.map((value, place) => {
        const name = `hand-${value}-${place - hand.indexOf(value)}`;
        const suggested = onMove && board.suggested === String(value) && place === hand.indexOf(value);
        const picked = shedding?.picked.includes(place);
        const press = () => (shedding ? shedding.toggle(place) : onMove?.(String(value)));
        return (
          <button
            type="button"
            key={name}
            aria-label={shedding ? flushWords.pick(value) : flushWords.play(value)}
            aria-pressed={picked}
            aria-disabled={!onMove || undefined}
            tabIndex={board.moves.length ? 0 : -1}
            data-suggested={suggested || picked || undefined}
            onClick={(event) => !isDoubleClick(event) && press()}
          >
            <Card value={value} data-piece={name} data-from="pile" />
          </button>
        );
      })}
      {Array.from({ length: hidden }, (_, place) => (
        <span key={place} class="fw-card fw-back" />
      ))}
    </fieldset>
  );
}
