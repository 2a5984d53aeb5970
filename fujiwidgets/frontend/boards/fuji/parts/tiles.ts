// Reading the scene's tiles and players.

import type { BoardView, Frame } from "../../../wire";
import type { Member, RouteOption, Scene } from "../wire";

/** Pieces below this number are seats and dice. */
export const FIRST_PLACE = 100;

const BONUS = " ↻";

export const hasBonus = (symbol: string) => symbol.endsWith(BONUS);
export const withoutBonus = (symbol: string) => symbol.replace(BONUS, "");
export const tileAt = (scene: Scene, at?: string | null) => scene.tiles.find((tile) => tile[0] === at);
export const symbolAt = (scene: Scene, at?: string | null) => withoutBonus(tileAt(scene, at)?.[5] ?? "");

/** The scene of one of a board's frames. -1 is the last. */
export const sceneAt = ({ frames }: BoardView, place: number) => (frames.at(place) as Frame).scene as Scene;

export const memberAt = (scene: Scene, seat: number) => scene.team[seat] as Member;
export const seatsWhere = (scene: Scene, holds: (member: Member) => boolean) =>
  scene.team.flatMap((member, seat) => (holds(member) ? [seat] : []));

/** The viewer's routes to a location, with the usual one first. */
export const optionsTo = (scene: Scene, at?: string): RouteOption[] =>
  scene.own?.options.filter(({ route }) => route.at(-1) === at) ?? [];
