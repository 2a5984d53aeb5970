// The tile that the player is looking at. Looking is no move, so Python never hears of it.

import { useState } from "preact/hooks";
import type { BoardView } from "../../../wire";
import { optionsTo } from "../parts/tiles";
import type { RouteOption, Scene } from "../wire";

export interface Look {
  /** The tile last tapped, or else the one that a hint names, or else the viewer's destination. */
  at?: string;
  /** The viewer's way there, while planning. */
  option?: RouteOption;
  /** Whether the viewer has chosen this tile and this route already. */
  isPlan: boolean;
  /** `way` counts among the routes to the tile. */
  to(at: string, way?: number): void;
}

/** The move that chooses a route. */
export function moveFor(scene: Scene, { at, option }: Pick<Look, "at" | "option">): string {
  if (at === scene.team[scene.own?.seat ?? -1]?.at) return "stay";
  const isUsual = !option || option === optionsTo(scene, at)[0];
  return isUsual ? `go ${at}` : `go ${at} via ${option.route.slice(1, -1).join(" ")}`;
}

export function useLook(scene: Scene, { suggested }: BoardView): Look {
  const moment = [scene.round, scene.phase, scene.own?.seat, suggested].join();
  const [kept, keep] = useState<{ moment: string; at: string; way?: number }>();
  const tapped = kept?.moment === moment ? kept : undefined;
  const me = scene.team[scene.own?.seat ?? -1];
  const hinted = scene.own?.options.find(
    (option) => moveFor(scene, { at: option.route.at(-1), option }) === suggested,
  );
  const at = tapped?.at ?? hinted?.route.at(-1) ?? me?.destination ?? undefined;
  const ways = optionsTo(scene, at);
  const planned = ways.find(({ route }) => route.join() === me?.route.join());
  const option = (tapped ? ways[tapped.way ?? -1] : hinted) ?? planned ?? ways[0];
  return {
    at,
    option,
    isPlan: at === me?.destination && option === planned,
    to: (place, way) => keep({ moment, at: place, way }),
  };
}
