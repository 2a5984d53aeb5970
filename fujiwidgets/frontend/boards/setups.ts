/* build.mjs writes this from the folders beside it. */
import { daifugo } from "./daifugo/setup";
import { flush } from "./flush/setup";
import { fuji } from "./fuji/setup";
import type { PositionSetup } from "./types";

export const setups: Record<string, PositionSetup> = { daifugo, flush, fuji };
