import { daifugo } from "./daifugo";
import { flush } from "./flush";
import type { GameBoard } from "./types";

export const boards: Record<string, GameBoard> = { flush, daifugo };
