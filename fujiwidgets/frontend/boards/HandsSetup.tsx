// Sets up a card game's position in the lesson editor: choose a hand, and tap cards into it.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../parts/controls/buttons";
import type { CardLayout } from "../wire";
import { setupWords } from "./setupWords";
import type { Seat, SetupProps } from "./types";

const say = setupWords;

interface HandsProps extends SetupProps {
  draw(card: string): ComponentChildren;
  nameOf(card: string): string;
  /** What a game adds at the end of a seat's row. */
  beside?(seat: Seat): ComponentChildren;
  children?: ComponentChildren;
}

export function HandsSetup({ layout, names, learner, place, draw, nameOf, beside, children }: HandsProps) {
  const { hands, pile, spare, isDealt } = layout as CardLayout;
  const rows = pile && (!isDealt || pile.length) ? [...hands, pile] : hands;
  const [picked, pick] = useState(0);
  const chosen = Math.min(picked, rows.length - 1);
  const owner = (seat: Seat) => (seat < hands.length ? (names[seat] ?? "") : say.pile);
  return (
    <div class="fw-placing fw-hands">
      {rows.map((cards, seat) => (
        <div key={seat} class="fw-placed-row" data-chosen={(!isDealt && seat === chosen) || undefined}>
          <button
            type="button"
            class="fw-owner"
            aria-pressed={!isDealt && seat === chosen}
            disabled={isDealt}
            onClick={() => pick(seat)}
          >
            <b translate={seat === hands.length}>{owner(seat)}</b>{" "}
            {seat === learner && <small>{say.learner}</small>}
          </button>
          <div class="fw-placed-cards">
            {cards.map((card, at) => (
              <button
                key={`${card}/${at}`}
                type="button"
                data-rapid
                aria-label={say.take(nameOf(card), owner(seat))}
                disabled={isDealt}
                onClick={() => {
                  pick(seat);
                  place({ verb: "take", seat, value: card, at: `${at}` });
                }}
              >
                {draw(card)}
              </button>
            ))}
            {seat === hands.length && !cards.length && <p>{say.shuffled}</p>}
          </div>
          {seat < hands.length && beside?.(seat)}
          {!isDealt && cards.length > 0 && (
            <Button
              label={say.clear(owner(seat))}
              icon="erase"
              bare
              onPress={() => place({ verb: "clear", seat })}
            />
          )}
        </div>
      ))}
      {!isDealt && (
        <fieldset class="fw-palette">
          <legend>{say.howToPlace(owner(chosen))}</legend>
          {spare.map(({ card, left }) => (
            <button
              key={card}
              type="button"
              data-rapid
              aria-label={say.add(nameOf(card))}
              aria-disabled={!left || undefined}
              onClick={() => left && place({ verb: "add", seat: chosen, value: card })}
            >
              {draw(card)}
            </button>
          ))}
        </fieldset>
      )}
      <div class="fw-placing-tools">
        {isDealt && (
          <Button label={say.takeOver} icon="pencil" onPress={() => place({ verb: "take_over" })} />
        )}
        <Button
          label={isDealt ? say.dealAgain : say.deal}
          icon="cards"
          onPress={() => place({ verb: "deal" })}
        />
        {children}
      </div>
    </div>
  );
}
