import type { ComponentType } from "preact";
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
}

/** All that the front end knows about a game. */
export interface GameBoard {
  Board: ComponentType<BoardProps>;
  /** A small picture of a scene, for a lesson's tile. */
  Cover: ComponentType<{ scene: unknown }>;
  /** A riddle for the front page. */
  Teaser?: ComponentType;
  /** Stands beside the board at the table. */
  Aside?: ComponentType<{ board: BoardView; frame: Frame }>;
  howToMove: string;
  /** How many milliseconds an event stays up when the player runs by itself. Infinity waits for a press. */
  pace(frame: Frame): number;
}
