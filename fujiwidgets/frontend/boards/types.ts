import type { ComponentType } from "preact";
import type { IconName } from "../parts/controls/Icon";
import type { BoardView, Frame } from "../views";

export interface Picking {
  picked: number[];
  /** Everything that can be picked: seats, or pieces as the game numbers them. */
  labels: Map<number, string>;
  toggle(id: number): void;
}

export interface BoardProps {
  board: BoardView;
  frame: Frame;
  backward: boolean;
  picking?: Picking;
  /** Missing while no move can be made. Python judges whatever is sent. */
  onMove?(move: string): void;
  /** Given while there are more events to play. */
  goOn?(): void;
}

/** All that the front end knows about a game. */
export interface GameBoard {
  Board: ComponentType<BoardProps>;
  /** A small picture of a scene, for a lesson's tile. */
  Cover: ComponentType<{ scene: unknown }>;
  /** A riddle for the front page. */
  Teaser?: ComponentType;
  /** Stands beside the board at the table. */
  SidePanel?: ComponentType<{ board: BoardView; frame: Frame }>;
  /** One run of an experiment, or with `small` a hint of what it is about. */
  Trial?: ComponentType<{ run: unknown; small?: boolean }>;
  /** One more way into the game from the front page. */
  extraActivity?: { to: string; icon: IconName; title: string; note: string };
  /** Too tall for a phone to show the words under it as well. */
  tall?: boolean;
  howToMove(frame: Frame, board: BoardView): string;
  /** Whether an event says so little that, as the last one, it gives way to `howToMove`. */
  isRoutine?(frame: Frame): boolean;
  howToPick(piece: number): string;
  /** The panel's words while the player waits at an event. Without them, the board offers the way on. */
  held?: { title: string; goOn: string };
  /** How many milliseconds an event stays up when the player runs by itself. Infinity waits for a press. */
  pace(frame: Frame): number;
}
