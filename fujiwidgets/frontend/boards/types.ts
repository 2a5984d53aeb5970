// The interface that each folder in boards/ implements.

import type { ComponentType } from "preact";
import type { IconName } from "../parts/controls/Icon";
import type { Panel } from "../parts/rules/pictures";
import type { BoardView, Frame } from "../wire";

/** A place at the table, counted from 0. */
export type Seat = number;

export interface Picking {
  picked: number[];
  /** Everything that can be picked: seats, or pieces as the game numbers them. */
  labels: Map<number, string>;
  toggle(id: number): void;
}

export interface Playback {
  index: number;
  last: number;
  frame: Frame;
  playing: boolean;
  /** Playing, but stopped at an event that waits for a press. */
  waitsForPress: boolean;
  backward: boolean;
  fast: boolean;
  toggleFast(): void;
  seek(index: number): void;
  toggle(): void;
  /** Skips to the next event, and continues playing. */
  advance(): void;
  /** Jumps to the next event that waits for a press, or else to the end. */
  skip(): void;
}

export interface BoardProps {
  board: BoardView;
  frame: Frame;
  backward: boolean;
  picking?: Picking;
  /**
   * Undefined while no move can be made. Python checks whatever is sent.
   * With `onward`, a table then plays on until a person has something to decide.
   */
  onMove?(move: string, onward?: boolean): void;
  /** Undefined on a board that is only a picture. */
  playback?: Playback;
}

export interface SetupProps {
  /** The position, as the game's `Pieces.layout` gives it. */
  layout: unknown;
  names: string[];
  learner: Seat | undefined;
  /** Each game has its own verbs. Python checks whatever is sent. */
  place(placement: { verb: string; seat?: Seat; value?: string; at?: string }): void;
}

/** Sets up a position in the lesson editor. A board's optional `setup/` folder exports it, under the game's name. */
export type PositionSetup = ComponentType<SetupProps>;

/** All that the front end knows about a game. */
export interface GameBoard {
  Board: ComponentType<BoardProps>;
  /** A small picture of a scene, for a lesson's tile. */
  Cover: ComponentType<{ scene: unknown }>;
  /** The square picture that stands for the game. */
  Emblem?: ComponentType;
  /** A small puzzle shown at the top of the front page. */
  Teaser?: ComponentType;
  /** Shown beside the board in free play. */
  SidePanel?: ComponentType<{ board: BoardView; frame: Frame }>;
  /** The panels of its one-page rule card. Without them, Rules opens the full rules. */
  card?(): Panel[];
  /** Draws one run of an experiment, or with `small` a thumbnail of its setting. */
  Trial?: ComponentType<{ run: unknown; small?: boolean }>;
  /** An extra tile for this game on the front page. */
  extraActivity?: { to: string; icon: IconName; title: string; note: string };
  /** Shows the usual way that turns go on this board. It is a clockwise arrow by default. */
  directionIcon?: IconName;
  /** Heads a table, in place of the game's name. */
  title?(frame: Frame, board: BoardView): string;
  howToMove(frame: Frame, board: BoardView): string;
  /** Whether an event is so minor that, when it is the latest, `howToMove` is shown instead of its text. */
  isRoutine?(frame: Frame): boolean;
  howToPick(piece: number): string;
  /** The panel's text while playback waits for a press. Without it, the board must show its own button. */
  pressPrompt?: { title: string; goOn: string };
  /** How many milliseconds an event is shown during playback. 0 passes over it, and Infinity waits for a press. */
  pace(frame: Frame, board: BoardView): number;
}
