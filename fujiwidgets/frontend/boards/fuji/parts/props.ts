import type { BoardProps } from "../../types";
import type { Draft } from "../choices/draft";
import type { Look } from "../choices/look";
import type { Scene } from "../wire";

/** What the board passes to each of its parts. */
export interface Props extends BoardProps {
  scene: Scene;
  draft: Draft;
  look: Look;
  /** The legal moves, at the frame where they can be made. */
  moves: string[];
}
