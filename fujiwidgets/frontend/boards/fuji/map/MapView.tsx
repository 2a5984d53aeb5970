import { useRef, useState } from "preact/hooks";
import { Toggle } from "../../../parts/controls/buttons";
import { useMotion } from "../../../parts/hooks/motion";
import { Picture } from "../art/Picture";
import { partsOf } from "../choices/draft";
import type { Props } from "../parts/props";
import { fujiWords } from "../words";
import { useFollow } from "./follow";
import { Location } from "./Location";
import { type Journey, Routes } from "./Routes";

const say = fujiWords;

/** The map, close enough to read, and a switch to all of it when that does not fit. */
export function MapView(props: Props) {
  const { scene, board } = props;
  const [isWhole, setWhole] = useState(false);
  const frame = useRef<HTMLElement>(null);
  const grid = useRef<HTMLDivElement>(null);
  const positions = scene.team.map(({ at }) => at);
  useMotion(grid, positions, props.backward);
  const reach = scene.own?.options.flatMap(({ route }) => route.slice(-1)) ?? [];
  const goals = scene.team.flatMap(({ destination }) => destination ?? []);
  const isCut = useFollow(frame, [...positions, ...(scene.phase === "plan" ? reach : goals)], needed(props));
  const [rows = 0, columns = 0] = ([1, 2] as const).map(
    (axis) => Math.max(...scene.tiles.map((tile) => tile[axis])) + 1,
  );
  const letters = new Map(scene.tiles.map(([at, , column]) => [column, at.replace(/\d+/, "")]));
  return (
    <>
      <section
        class="fw-country"
        aria-label={say.map}
        tabIndex={isCut ? 0 : undefined}
        data-zoom={isWhole ? "whole" : board.guided ? "close" : undefined}
        ref={frame}
      >
        <div class="fw-map" style={{ "--rows": rows, "--columns": columns }} translate={false} ref={grid}>
          {[...letters].map(([column, letter]) => (
            <small key={letter} aria-hidden="true" style={{ gridArea: `1 / ${column + 2}`, top: 0 }}>
              {letter}
            </small>
          ))}
          {Array.from({ length: rows }, (_, row) => (
            <small key={row} aria-hidden="true" style={{ gridArea: `${row + 2} / 1`, left: 0 }}>
              {row + 1}
            </small>
          ))}
          {scene.tiles.map((tile) => (
            <Location key={tile[0]} tile={tile} {...props} />
          ))}
          <Routes scene={scene} journeys={journeys(props)} />
        </div>
      </section>
      {(isCut || isWhole) && props.playback && (
        <Toggle
          class="fw-zoom"
          label={say.wholeMap}
          aria-pressed={isWhole}
          onPress={() => setWhole(!isWhole)}
        >
          <Picture name="map" />
        </Toggle>
      )}
    </>
  );
}

/** The tiles that must be in view, with the most important last. */
function needed({ scene, board, frame, draft, look }: Props): string[] {
  const lit = scene.tiles.flatMap(([at, , , id]) => (board.lit?.includes(id) ? [at] : []));
  const followed = scene.team[scene.mover ?? board.near];
  return [
    ...scene.team.map(({ at }) => at),
    followed?.at ?? [],
    (scene.mover === null ? (look.option?.route ?? look.at) : followed?.destination) ?? [],
    lit,
    partsOf(board.suggested ?? "", []).places,
    draft.picked.places,
    scene.erupted,
    frame === board.frames.at(-1) && !scene.over ? [] : scene.cause.places,
  ].flat();
}

/** The routes to draw: of the move being played, or to the tile being looked at, or in a lesson all of them. */
function journeys({ scene, board, frame, look }: Props): Journey[] {
  const { mover, own, team, cause } = scene;
  if (frame.kind === "move") return [[frame.seat ?? 0, cause.places]];
  if (mover !== null) return [[mover, team[mover]?.result?.route ?? []]];
  return team.flatMap(({ route, destination, result }, seat): Journey[] => {
    if (seat === own?.seat && look.option)
      return look.option.heldBy === null ? [[seat, look.option.route]] : [];
    const isNews = frame.kind === "plan" && frame.seat === seat && frame !== board.frames.at(-1);
    return !result && (!board.guided || isNews || destination === look.at) ? [[seat, route]] : [];
  });
}
