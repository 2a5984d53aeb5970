// Coloured dice, and the symbols that say which of them count. Each colour also has a shape.

import type { DiceRow } from "../../wire";
import { diceWords } from "./words";

const say = diceWords;
const LETTERS: Record<string, string> = { blue: "B", yellow: "Y", pink: "P" };
export const COLOURS = Object.keys(LETTERS);

/** `counts` is left out where nothing is being counted. */
export function Die({ face, counts }: { face: string; counts?: boolean }) {
  return (
    <span
      class="fw-die"
      role="img"
      translate={false}
      aria-label={counts === undefined ? say.name(face) : say.counting(face, counts)}
      data-colour={face.charAt(0)}
      data-counts={counts}
    >
      {face.slice(1)}
    </span>
  );
}

export function Dice({ dice, worths, hidden = 0 }: { dice: string[]; worths?: number[]; hidden?: number }) {
  return (
    <span class="fw-dice">
      {dice.map((face, place) => (
        <Die key={`${place}${face}`} face={face} counts={worths && Boolean(worths[place])} />
      ))}
      {hidden > 0 && (
        <span class="fw-dice" role="img" aria-label={say.hidden(hidden)}>
          {Array.from({ length: hidden }, (_, place) => (
            <span key={place} class="fw-die" />
          ))}
        </span>
      )}
    </span>
  );
}

export function Sum({ worths, bonus = 0 }: { worths: number[]; bonus?: number }) {
  const parts = [...worths, bonus].filter(Boolean);
  const total = parts.reduce((sum, part) => sum + part, 0);
  return (
    <span class="fw-addition" translate={false}>
      {parts.length > 1 && `${parts.join(" + ")} = `}
      <b>{total}</b>
    </span>
  );
}

export function ScoredRow({ row }: { row: DiceRow }) {
  return (
    <p class="fw-scored">
      {row.owner && <span>{row.owner}</span>}
      <Dice dice={row.dice} worths={row.worths} />
      <b>{row.total}</b>
    </p>
  );
}

export function SymbolWord({ word }: { word: string }) {
  if (word in LETTERS) return <i class="fw-word" data-colour={LETTERS[word]} />;
  return (
    <i class={/^\d$/.test(word) ? "fw-word" : undefined} translate={/\d/.test(word) ? false : undefined}>
      {word.replace("-", "–")}
    </i>
  );
}

export function SymbolSign({ symbol }: { symbol: string }) {
  const alternatives = symbol.split(" or ");
  return (
    <span
      class="fw-sign"
      role="img"
      aria-label={symbol}
      data-long={symbol.split(" ").length > 3 || undefined}
    >
      {alternatives.map((alternative, place) => (
        <span key={place}>
          {place > 0 && <small>{say.or}</small>}
          {alternative.split(" ").map((word) => (
            <SymbolWord key={word} word={word} />
          ))}
        </span>
      ))}
      {symbol in LETTERS && <small>{symbol}</small>}
    </span>
  );
}
