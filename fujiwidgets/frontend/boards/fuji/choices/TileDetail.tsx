// What the panel says of the tile that the player is looking at.

import { Icon } from "../../../parts/controls/Icon";
import { Sum, SymbolSign } from "../../../parts/dice/dice";
import { nameOf } from "../../labels";
import { Picture } from "../art/Picture";
import { Flag } from "../art/scenery";
import { Bubble } from "../map/Location";
import type { Props } from "../parts/props";
import { hasBonus, memberAt, optionsTo, seatsWhere, symbolAt, tileAt } from "../parts/tiles";
import { fujiWords } from "../words";
import { Odds } from "./Odds";

const say = fujiWords;

/** What each of the viewer's dice adds on the tile that they are looking at, if Python has said. */
export const worthsInView = ({ scene, board, look }: Props) =>
  board.asking ? undefined : (look.option?.worths ?? (look.isPlan ? scene.own?.worths : undefined));

// In a lesson the odds would be the answer, so they wait for a hint or for the end of the puzzle.
const mayShowOdds = ({ board }: Props) => board.guided || board.isSettled || board.conceal === false;

/** What the pictures on the map mean. */
export function MapKey({ scene, board }: Props) {
  const speaker = scene.signals[0]?.[0];
  const shown = {
    village: true,
    next: !board.asking,
    token: scene.tokens.length,
    marker: scene.markers.length,
  };
  return (
    <ol class="fw-map-key">
      {Object.entries(say.things).map(
        ([thing, [name]]) =>
          Boolean(shown[thing as keyof typeof shown]) && (
            <li key={thing}>
              <Picture name={thing} />
              {name}
            </li>
          ),
      )}
      <li>
        <Icon name="again" />
        {say.arrow[0]}
      </li>
      <li>
        <Flag seat={scene.own?.seat ?? 0} />
        {say.flag}
      </li>
      {speaker !== undefined && (
        <li>
          {Object.keys(say.grades).map((grade) => (
            <Bubble key={grade} seat={speaker} grade={grade} />
          ))}
          {say.bubbles}
        </li>
      )}
    </ol>
  );
}

export function TileDetail(props: Props & { at: string }) {
  const { scene, look, at } = props;
  if (scene.lava.includes(at)) return <p>{say.burnt}</p>;
  const worths = worthsInView(props);
  const bonus = look.isPlan ? memberAt(scene, scene.own?.seat ?? 0).bonus : 0;
  return (
    <>
      <div class="fw-reckoning">
        <SymbolSign symbol={symbolAt(scene, at)} />
        {worths && <Sum worths={worths} bonus={bonus} />}
        {worths && mayShowOdds(props) && look.option?.heldBy == null && (
          <Odds {...props} total={worths.reduce((sum, worth) => sum + worth, bonus)} />
        )}
      </div>
      <p>{facts(props, at).filter(Boolean).join(" ")}</p>
      {optionsTo(scene, at).map(
        (way, place) =>
          way !== look.option && (
            <button key={place} type="button" class="fw-link" onClick={() => look.to(at, place)}>
              {say.otherRoute(way.route.length - 1)}
            </button>
          ),
      )}
    </>
  );
}

function facts(props: Props, at: string): (string | false | undefined)[] {
  const { scene, board, look } = props;
  const { own } = scene;
  const route = look.option?.route;
  const isPlanning = scene.phase === "plan" && own;
  const heading = seatsWhere(scene, ({ destination }) => destination === at).filter((it) => it !== own?.seat);
  const heldBy = look.option?.heldBy ?? null;
  if (heldBy !== null) return [say.heldBy(nameOf(board, heldBy)), ...signalsOn(props, at, false)];
  if (route)
    return [
      say.distance(route.length - 1, mayShowOdds(props) ? look.option?.rerolls : undefined),
      route.slice(1).some((step) => scene.markers.includes(step)) && say.setsOff,
      scene.nextLava.includes(at) ? say.things.next[1] : scene.tokens.includes(at) && say.things.token[1],
      ...signalsOn(props, at, true),
    ];
  if (look.isPlan) return scene.phase === "equipment" ? signalsOn(props, at, true) : [];
  return [
    isPlanning ? say.tooFar : undefined,
    ...heading.map((seat) => say.headsHere(nameOf(board, seat))),
    tileAt(scene, at)?.[4] === "village" && say.things.village[1],
    scene.tokens.includes(at) && say.things.token[1],
    scene.markers.includes(at) && say.things.marker[1],
    scene.nextLava.includes(at) && say.things.next[1],
    hasBonus(tileAt(scene, at)?.[5] ?? "") && say.arrow[1],
    ...signalsOn(props, at, false),
  ];
}

/** `isForYou` adds what a neighbour's signal means for the viewer's own move there. */
function signalsOn({ scene, board }: Props, at: string, isForYou: boolean): string[] {
  return Object.keys(say.grades).flatMap((grade) => {
    const seats = scene.signals.flatMap(([seat, place, said]) =>
      place === at && said === grade ? [seat] : [],
    );
    const others = seats.filter((seat) => seat !== scene.own?.seat);
    const matters = isForYou && board.guided && others.some((seat) => scene.own?.neighbours.includes(seat));
    const names = others.map((seat) => nameOf(board, seat));
    return [
      ...(names.length ? [say.theirSignal(names, grade, Boolean(matters))] : []),
      ...(others.length < seats.length ? [say.ownSignal(grade)] : []),
    ];
  });
}
