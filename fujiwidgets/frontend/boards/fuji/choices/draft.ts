// A move that takes several taps. What can be tapped is read off the legal moves that Python sent.

import { useState } from "preact/hooks";
import type { BoardView } from "../../../wire";

export type Part = "places" | "dice" | "names" | "words";
export type Parts = Record<Part, string[]>;

export interface Draft {
  /** How the move's text begins, such as "use shovel". It is empty while no such move is open. */
  start: string;
  picked: Parts;
  offered: Parts;
  /** The legal move that the picks add up to. */
  move?: string;
  /** Begins a move, perhaps with some of its parts picked already. */
  open(start: string, picked?: Partial<Parts>): void;
  toggle(part: Part, value: string): void;
}

const nothing = (): Parts => ({ places: [], dice: [], names: [], words: [] });
const PARTS = Object.keys(nothing()) as Part[];

export const startingWith = (moves: string[], start: string) =>
  moves.filter((move) => move === start || move.startsWith(`${start} `));

export function partsOf(text: string, names: string[]): Parts {
  const parts = nothing();
  const tokens = text.split(" ").filter(Boolean);
  for (const [place, token] of tokens.entries()) {
    if (token === "to") continue;
    // The number after "to" is a face, and not a die's place.
    const isDie = /^\d+$/.test(token) && tokens[place - 1] !== "to";
    parts[
      isDie ? "dice" : names.includes(token) ? "names" : /^[a-z]+\d+$/.test(token) ? "places" : "words"
    ].push(token);
  }
  return parts;
}

/** A key for comparing moves. Order matters for names, and not for the other parts. */
const key = (parts: Parts) =>
  PARTS.map((part) => (part === "names" ? parts[part] : [...parts[part]].sort()).join()).join("/");

/** With no move open, the dice can be picked for whichever of `dieVerbs` is legal. */
export function useDraft(board: BoardView, dieVerbs: string[]): Draft {
  const fresh = { playbackId: board.playbackId, start: "", picked: nothing() };
  const [kept, setKept] = useState(fresh);
  const { start, picked } = kept.playbackId === board.playbackId ? kept : fresh;
  const candidates = (start ? [start] : dieVerbs).flatMap((opening) =>
    startingWith(board.moves, opening).map((move) => ({
      move,
      parts: partsOf(move.slice(opening.length), board.names),
    })),
  );
  const offered = nothing();
  for (const part of PARTS) offered[part] = [...new Set(candidates.flatMap(({ parts }) => parts[part]))];
  return {
    start,
    picked,
    offered,
    move: candidates.find(({ parts }) => key(parts) === key(picked))?.move,
    open: (opening, parts) => setKept({ ...fresh, start: opening, picked: { ...nothing(), ...parts } }),
    toggle: (part, value) => {
      const most = Math.max(...candidates.map(({ parts }) => parts[part].length));
      const others = picked[part].filter((other) => other !== value);
      const values = picked[part].includes(value) ? others : [...others, value].slice(-most);
      setKept({ playbackId: board.playbackId, start, picked: { ...picked, [part]: values } });
    },
  };
}
