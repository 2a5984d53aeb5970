import type { ComponentType } from "preact";
import type { BoardView, Frame, Seat } from "../views";

export interface Picking {
  picked: Seat[];
  labels: Map<Seat, string>;
  toggle(seat: Seat): void;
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
  Teaser: ComponentType;
  /** How many milliseconds an event of this kind stays up when the player runs by itself. */
  pace(kind: string): number;
}
