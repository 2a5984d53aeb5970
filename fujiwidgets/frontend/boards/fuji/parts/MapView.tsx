import { Icon } from "../../../parts/controls/Icon";
import { SymbolSign } from "../../../parts/dice/dice";
import { diceWords } from "../../../parts/dice/words";
import { nameOf } from "../../labels";
import { PickTarget } from "../../PickTarget";
import type { RouteOption, Scene, Tile } from "../wire";
import { fujiWords } from "../words";
import { House, Pawn, Volcano } from "./art";
import { partsOf } from "./draft";
import { useOddsSwitch } from "./odds";
import type { Props } from "./props";
import { GRADE_MARKS, hasBonus, withoutBonus } from "./tiles";

const say = fujiWords;

type MapProps = Props & { odds: boolean };

export function MapView(props: MapProps) {
  const { scene, frame } = props;
  const [wanted, toggleOdds] = useOddsSwitch();
  const [rows, columns] = ([1, 2] as const).map(
    (axis) => Math.max(...scene.tiles.map((tile) => tile[axis])) + 1,
  );
  const letters = new Map(scene.tiles.map(([at, , column]) => [column, at.replace(/\d+/, "")]));
  return (
    <div class="fw-country">
      <section class="fw-map-frame" aria-label={say.map}>
        <div class="fw-map" style={{ "--rows": rows, "--columns": columns }}>
          {[...letters].map(([column, letter]) => (
            <small key={letter} aria-hidden="true" style={{ gridArea: `1 / ${column + 2}` }}>
              {letter}
            </small>
          ))}
          {Array.from({ length: rows ?? 0 }, (_, row) => (
            <small key={row} aria-hidden="true" style={{ gridArea: `${row + 2} / 1` }}>
              {row + 1}
            </small>
          ))}
          {scene.tiles.map((tile) => (
            <Location key={tile[0]} tile={tile} {...props} />
          ))}
          <Routes scene={scene} size={`${columns} ${rows}`} />
        </div>
        {scene.over && (
          <p class="fw-ending" data-won={frame.winners.length > 0}>
            {frame.winners.length ? say.won : say.lost}
          </p>
        )}
      </section>
      <div class="fw-map-foot">
        <Legend {...props} />
        {props.board.guided && (
          <button type="button" class="fw-switch" aria-pressed={wanted} onClick={toggleOdds}>
            {say.odds}
          </button>
        )}
      </div>
    </div>
  );
}

/** The route that the viewer has chosen to a location, or else its usual one. */
function optionAt({ own, team }: Scene, at: string): RouteOption | undefined {
  const here = own?.options.filter(({ route }) => route.at(-1) === at);
  return here?.find(({ route }) => route.join() === team[own?.seat ?? 0]?.route.join()) ?? here?.[0];
}

const hasRerolls = ({ own }: Scene) => own?.options.some(({ rerolls }) => rerolls > 0);

const showsTotals = ({ board, odds }: MapProps) => !odds && (board.guided || board.moves.length > 0);

function Location(props: MapProps & { tile: Tile }) {
  const { tile, scene, board, draft, picking, odds } = props;
  const [at, row, column, id, ground, symbol] = tile;
  const lava = scene.lava.includes(at);
  const next = scene.nextLava.includes(at) && !board.asking;
  const option = odds || showsTotals(props) ? optionAt(scene, at) : undefined;
  const free = option?.heldBy === null ? option : undefined;
  const seats = scene.team.flatMap((member, seat) => (member.at === at ? [seat] : []));
  const signals = scene.signals.filter((signal) => signal[1] === at);
  const [token, marker, bonus] = [scene.tokens.includes(at), scene.markers.includes(at), hasBonus(symbol)];
  const aim = scene.turn?.at ?? (scene.own && scene.team[scene.own.seat]?.destination);
  const suggested =
    partsOf(board.suggested ?? "", []).places.includes(at) ||
    (board.suggested === "stay" && seats.includes(board.near));
  const facts = [
    lava && ground !== "volcano" ? say.tile.lava : say.grounds[ground],
    !lava && withoutBonus(symbol),
    !lava && bonus && say.tile.bonus,
    token && say.tile.token,
    marker && say.tile.marker,
    next && say.tile.next,
    seats.length > 0 && say.tile.here(seats.map((seat) => nameOf(board, seat))),
    option && option.heldBy !== null && say.tile.held(nameOf(board, option.heldBy)),
    free && `${say.tile.total(free.total)}, ${diceWords.rerolls(free.rerolls)}`,
    free && odds && free.chance !== null && diceWords.percent(free.chance),
    ...signals.map(([seat, , grade]) => say.tile.signal(nameOf(board, seat), grade)),
  ];
  const description = facts.filter(Boolean).join(", ");
  return (
    <div
      class="fw-place fw-location"
      style={{ gridArea: `${row + 2} / ${column + 2}` }}
      data-ground={lava && ground !== "volcano" ? "lava" : ground}
      data-next={next || undefined}
      data-fresh={scene.erupted.includes(at) || undefined}
      data-aim={aim === at || undefined}
      data-lit={board.lit?.includes(id) || suggested || undefined}
      data-far={(draft.offered.places.length > 0 ? !draft.offered.places.includes(at) : false) || undefined}
    >
      <div class="fw-print" role="img" aria-label={`${at}: ${description}`}>
        {ground === "volcano" && <Volcano />}
        {free && !draft.start && (
          <span class="fw-forecast">
            {(board.guided || (odds && hasRerolls(scene))) && (
              <span>
                <Icon name="again" />
                {free.rerolls}
              </span>
            )}
            <b>{odds ? (free.chance === null ? "?" : diceWords.percent(free.chance)) : free.total}</b>
          </span>
        )}
        <span class="fw-things">
          {ground === "village" && !lava && seats.length < 2 && <House />}
          {token && <Badge kind="token" />}
          {marker && <Badge kind="marker" />}
          {bonus && !lava && <Badge kind="bonus" />}
        </span>
        {symbol && !lava && <SymbolSign symbol={withoutBonus(symbol)} />}
      </div>
      <span class="fw-pawns">
        {seats.map((seat) => (
          <Pawn key={seat} seat={seat} name={nameOf(board, seat)} moves />
        ))}
      </span>
      <span class="fw-signals" aria-hidden="true">
        {signals.map(([seat, , grade]) => (
          <i key={seat} data-seat={seat} data-mark={GRADE_MARKS[grade]} />
        ))}
      </span>
      {symbol && !picking && <Tap {...props} at={at} description={description} />}
      <PickTarget id={id} picking={picking} />
    </div>
  );
}

function Tap({
  at,
  description,
  scene,
  board,
  draft,
  onMove,
}: MapProps & { at: string; description: string }) {
  if (draft.start) {
    if (!draft.offered.places.includes(at)) return null;
    const picked = draft.picked.places.includes(at);
    return (
      <button
        type="button"
        class="fw-pick"
        aria-label={say.pickTile(at)}
        aria-pressed={picked}
        data-tile
        onClick={() => draft.toggle("places", at)}
      />
    );
  }
  if (scene.phase !== "plan" || !scene.own || !board.moves.length) return null;
  const here = scene.team[scene.own.seat]?.at === at;
  return (
    <button
      type="button"
      class="fw-tap"
      aria-label={here ? say.stayOn(at) : say.goTo(at)}
      title={description}
      aria-disabled={!onMove || undefined}
      // An unreachable tile can be tapped for an explanation, but is left out of the tab order.
      tabIndex={optionAt(scene, at) ? 0 : -1}
      onClick={() => onMove?.(here ? "stay" : `go ${at}`)}
    />
  );
}

function Badge({ kind }: { kind: "token" | "marker" | "bonus" }) {
  return (
    <span class="fw-badge" data-kind={kind}>
      {kind === "marker" ? "!" : <Icon name={kind === "token" ? "pack" : "again"} />}
    </span>
  );
}

function Routes({ scene, size }: { scene: Scene; size: string }) {
  const centres = new Map(scene.tiles.map(([at, row, column]) => [at, [column + 0.5, row + 0.47]]));
  return (
    <svg class="fw-routes" viewBox={`0 0 ${size}`} preserveAspectRatio="none" aria-hidden="true">
      {scene.team.map(({ route }, seat) => {
        // Side by side, so that routes which share a stretch can all be seen.
        const shift = (seat - (scene.team.length - 1) / 2) * 0.075;
        const points = route.map((at) => (centres.get(at) ?? []).map((along) => along + shift));
        const done = scene.phase === "move" && !scene.order.includes(seat) && scene.turn?.seat !== seat;
        if (points.length < 2 || done) return null;
        return (
          <g key={seat} data-seat={seat}>
            <polyline points={points.join(" ")} />
            <path d={`M${points.at(-1)}h0`} />
          </g>
        );
      })}
    </svg>
  );
}

function Legend(props: MapProps) {
  const { scene, board, odds } = props;
  const planning = Boolean(scene.own?.options.length);
  const kinds = [
    scene.tokens.length > 0 && "token",
    scene.markers.length > 0 && "marker",
    scene.tiles.some((tile) => hasBonus(tile[5])) && "bonus",
  ].filter(Boolean) as ("token" | "marker" | "bonus")[];
  if (odds && scene.own?.options.some(({ chance }) => chance === null))
    return <p class="fw-fine fw-legend">{say.unknownOdds}</p>;
  if (planning && odds)
    return <p class="fw-fine fw-legend">{hasRerolls(scene) ? say.assumes : say.assumesNoRerolls}</p>;
  return (
    <p class="fw-fine fw-legend" aria-hidden="true">
      {planning && showsTotals(props) && (
        <span>
          <b class="fw-swatch">#</b> {say.legend.total}
        </span>
      )}
      {!board.asking && (
        <span>
          <i class="fw-swatch" /> {say.legend.next}
        </span>
      )}
      {kinds.map((kind) => (
        <span key={kind}>
          <Badge kind={kind} /> {say.legend[kind]}
        </span>
      ))}
    </p>
  );
}
