// One tile. Whatever stands on it keeps to the upper row, so that the symbol below is always clear.

import { Icon, type IconName } from "../../../parts/controls/Icon";
import { SymbolSign } from "../../../parts/dice/dice";
import { nameOf } from "../../labels";
import { Avatar } from "../art/Avatar";
import { Picture } from "../art/Picture";
import { Backdrop, Flag } from "../art/scenery";
import { partsOf } from "../choices/draft";
import type { Props } from "../parts/props";
import { hasBonus, memberAt, optionsTo, seatsWhere, withoutBonus } from "../parts/tiles";
import type { Tile } from "../wire";
import { fujiWords } from "../words";

const say = fujiWords;

export const GRADE_ICONS: Record<string, IconName> = { good: "plus", fair: "level", poor: "minus" };

/** How many things fit side by side on a phone's tile. */
const MOST_THINGS = 3;

export function Bubble({ seat, grade }: { seat: number; grade: string }) {
  return (
    <span class="fw-bubble" data-seat={seat}>
      <Icon name={GRADE_ICONS[grade] ?? "talk"} />
    </span>
  );
}

export function Location(props: Props & { tile: Tile }) {
  const { tile, scene, board, frame, draft, look, moves } = props;
  const [at, row, column, id, terrain, symbol] = tile;
  const isBurnt = scene.lava.includes(at);
  const ground = isBurnt && terrain !== "volcano" ? "lava" : terrain;
  const sign = isBurnt ? "" : withoutBonus(symbol);
  const givesReroll = !isBurnt && hasBonus(symbol);
  const things = [
    ground === "village" && "village",
    scene.tokens.includes(at) && "token",
    scene.markers.includes(at) && "marker",
    scene.nextLava.includes(at) && !board.asking && "next",
  ].filter(Boolean) as (keyof typeof say.things)[];
  const here = seatsWhere(scene, (member) => member.at === at);
  const heading = seatsWhere(scene, ({ destination, result }) => destination === at && result?.loss == null);
  // The last frame rests, so its small talk is no longer news.
  const isNews = frame.kind !== "plan" && !(frame.kind === "signal" && frame === board.frames.at(-1));
  const isCause =
    isNews && (frame.kind === "card" ? scene.cause.places : scene.cause.places.slice(-1)).includes(at);
  const signals = scene.phase === "move" ? [] : scene.signals.filter((signal) => signal[1] === at);
  // A lesson's answer may hang on any signal. At a table they wait for a tap, and the panel tells them too.
  const hasRoom = [...things, ...here, ...heading, ...signals].length <= MOST_THINGS;
  const isTold = !board.guided || isCause || (look.at === at && hasRoom);
  const names = (seats: number[]) => seats.map((seat) => nameOf(board, seat));
  const description = [
    ground !== "village" && say.grounds[ground],
    ...things.map((thing) => say.things[thing][0]),
    sign,
    givesReroll && say.arrow[0],
    here.length > 0 && say.tile.here(names(here)),
    heading.length > 0 && say.tile.held(names(heading)),
    ...signals.map(([seat, , grade]) => say.tile.signal(nameOf(board, seat), grade)),
  ]
    .filter(Boolean)
    .join(", ");
  const isFar = draft.start
    ? draft.offered.places.length > 0 && !draft.offered.places.includes(at)
    : moves.length > 0 &&
      scene.phase === "plan" &&
      !optionsTo(scene, at).some(({ heldBy }) => heldBy === null);
  const aim = scene.mover === null ? look.at : scene.comparisons[scene.mover]?.at;
  const isLit = board.lit?.includes(id) || partsOf(board.suggested ?? "", []).places.includes(at);
  const control = controlOf(props, `${at}: ${description}`);
  return (
    <div
      class="fw-location"
      style={{ gridArea: `${row + 2} / ${column + 2}` }}
      data-at={at}
      data-ground={ground}
      data-next={things.includes("next") || undefined}
      data-fresh={scene.erupted.includes(at) || undefined}
      data-aim={(aim === at && !draft.start && !props.picking) || undefined}
      data-lit={isLit || isCause || undefined}
      data-far={isFar || undefined}
      data-pick={control?.isPick ? (control.button["aria-pressed"] ? "picked" : "offered") : undefined}
      {...(!control && { role: "img", title: description, "aria-label": `${at}: ${description}` })}
    >
      <Backdrop ground={ground} />
      <span class="fw-things">
        {things.map((thing) => (
          <i key={thing}>
            <Picture name={thing} />
          </i>
        ))}
        {ground === "land" && ![...things, ...here, ...heading].length && !(isTold && signals.length) && (
          <i>
            <Picture name="tree" />
          </i>
        )}
        {isTold &&
          signals.map(([seat, , grade]) => (
            <i key={`signal${seat}`}>
              <Bubble seat={seat} grade={grade} />
            </i>
          ))}
        {here.map((seat) => (
          <i key={seat} class="fw-pawn" data-piece={`pawn-${seat}`}>
            <Avatar seat={seat} skill={memberAt(scene, seat).skill} />
          </i>
        ))}
        {heading.map((seat) => (
          <i key={`flag${seat}`}>
            <Flag seat={seat} />
          </i>
        ))}
      </span>
      {sign && (
        <span class="fw-symbol" aria-hidden={Boolean(control)}>
          <SymbolSign symbol={sign} />
          {givesReroll && <Icon name="again" />}
        </span>
      )}
      {control && <button type="button" title={description} {...control.button} />}
    </div>
  );
}

/** What a tap on the tile does, as the attributes of the button that lies over it. */
function controlOf(
  { tile, scene, board, draft, look, picking, playback }: Props & { tile: Tile },
  label: string,
) {
  const [at, , , id, , symbol] = tile;
  const pick = (name: string | undefined, isPressed: boolean, onClick: () => void) => ({
    isPick: true,
    button: { "aria-label": name, "aria-pressed": isPressed, onClick },
  });
  if (picking?.labels.has(id))
    return pick(picking.labels.get(id), picking.picked.includes(id), () => picking.toggle(id));
  if (draft.start && draft.offered.places.includes(at))
    return pick(say.pickTile(at), draft.picked.places.includes(at), () => draft.toggle("places", at));
  const canLook = playback && (board.guided || board.isSettled || board.moves.length > 0);
  if (draft.start || !canLook || !symbol) return undefined;
  // Any tile can be tapped, but the Tab key stops only where the viewer or a teammate can be heading.
  const matters = optionsTo(scene, at).length > 0 || scene.team.some(({ destination }) => destination === at);
  const { button } = pick(label, look.at === at, () => look.to(at));
  return { isPick: false, button: { ...button, tabIndex: matters ? 0 : -1 } };
}
