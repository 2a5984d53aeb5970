/* build.mjs writes this from the folders beside it. */
import { daifugo } from "./daifugo";
import { flush } from "./flush";
import { fuji } from "./fuji";
import type { GameBoard } from "./types";

export const boards: Record<string, GameBoard> = { daifugo, flush, fuji };
