// Plays a board's frames one after another, with pause and seek.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { boards } from "../../boards";
import type { Playback } from "../../boards/types";
import type { BoardView, Frame } from "../../wire";

interface Cursor {
  playbackId: string;
  index: number;
  playing: boolean;
  backward: boolean;
  opening: boolean;
}

// A question's move waits a moment, so that the learner sees the position first.
const QUESTION_PAUSE_MS = 450;
const OPENING_PAUSE_MS = 30;
const LONGEST_IN_A_LESSON_MS = 2600;
// Multipliers of the pace used in lessons.
const AT_THE_TABLE = 0.7;
const FAST = 0.25;

let prefersFast = false;

function paceOf(frame: Frame, board: BoardView): number {
  const usual = frame.guide ? Infinity : (boards[board.game]?.pace(frame, board) ?? 0);
  return board.guided ? usual : Math.min(usual, LONGEST_IN_A_LESSON_MS);
}

/** Tracks which of a board's frames is showing. It resets whenever `board.playbackId` changes. */
export function usePlayback(board: BoardView): Playback {
  const last = board.frames.length - 1;
  const [kept, setCursor] = useState<Cursor | null>(null);
  const fresh = {
    playbackId: board.playbackId,
    index: board.start,
    playing: board.auto,
    backward: false,
    opening: true,
  };
  const cursor = kept?.playbackId === board.playbackId ? kept : fresh;
  const index = Math.min(cursor.index, last);
  const playing = cursor.playing && index < last;
  const frame = board.frames[index] as Frame;

  const [fast, setFast] = useState(prefersFast);
  const pace = paceOf(frame, board) * (fast ? FAST : board.guided ? AT_THE_TABLE : 1);
  // Playback opens on the position that the last one ended with, whose pause is over.
  const isSpent = cursor.opening && !(frame.guide && frame.kind === "start");
  const waitsForPress = playing && !isSpent && pace === Infinity;
  const nextWhere = (holds: (pace: number) => boolean) => {
    const found = board.frames.findIndex((later, place) => place > index && holds(paceOf(later, board)));
    return found < 0 ? last : found;
  };
  const following = () => nextWhere((pace) => pace > 0);

  const timer = useRef(0);
  const go = (to: number, playOn: boolean) => {
    clearTimeout(timer.current);
    const target = Math.max(0, Math.min(last, to));
    setCursor({
      playbackId: board.playbackId,
      index: target,
      playing: playOn,
      backward: target < index,
      opening: false,
    });
  };

  // The timer is set before the paint, or a seek made in between could not cancel it.
  useLayoutEffect(() => {
    if (!playing || waitsForPress) return;
    const opening = board.asking ? QUESTION_PAUSE_MS : OPENING_PAUSE_MS;
    const pause = cursor.opening ? opening : pace;
    timer.current = setTimeout(() => go(following(), true), pause);
    return () => clearTimeout(timer.current);
  }, [board.playbackId, index, playing]);

  return {
    index,
    last,
    frame,
    playing: playing && !waitsForPress,
    waitsForPress,
    backward: cursor.backward,
    fast,
    toggleFast: () => {
      prefersFast = !fast;
      setFast(prefersFast);
    },
    advance: () => go(following(), true),
    skip: () =>
      go(
        nextWhere((pace) => pace === Infinity),
        true,
      ),
    seek: (to) => go(to, false),
    toggle: () => (playing && !waitsForPress ? go(index, false) : go(index === last ? 0 : following(), true)),
  };
}
