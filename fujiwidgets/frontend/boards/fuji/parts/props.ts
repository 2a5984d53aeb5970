import type { BoardProps } from "../../types";
import type { Scene } from "../wire";
import type { Draft } from "./draft";

/** What the board passes to each of its parts. */
export interface Props extends BoardProps {
  scene: Scene;
  draft: Draft;
  /** The legal moves, at the frame where they can be made. */
  moves: string[];
}
