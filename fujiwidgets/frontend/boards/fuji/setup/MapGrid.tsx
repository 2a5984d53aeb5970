import { Icon } from "../../../parts/controls/Icon";
import { Avatar } from "../art/Avatar";
import { Picture } from "../art/Picture";
import { Backdrop, Flag } from "../art/scenery";
import type { Cell, Layout } from "../wire";
import { symbolName, TileSymbol } from "./Tools";
import { placingWords as say } from "./words";

interface MapProps {
  layout: Layout;
  names: string[];
  /** Shows the empty places too, with a spare row and column. */
  canGrow: boolean;
  onTap(at: string): void;
}

export function MapGrid(props: MapProps) {
  const cells = props.layout.cells.filter(({ ground }) => ground || props.canGrow);
  const columns = cells.reduce((most, { column }) => Math.max(most, column + 1), 1);
  return (
    <section class="fw-sketch" aria-label={say.sketch}>
      <div style={{ "--columns": columns }}>
        {cells.map((cell) => (
          <Place key={cell.at} cell={cell} {...props} />
        ))}
      </div>
    </section>
  );
}

function Place({ cell, layout: { team }, names, canGrow, onTap }: MapProps & { cell: Cell }) {
  const { at, row, column } = cell;
  const ground = cell.hasLava && cell.ground !== "volcano" ? "lava" : cell.ground;
  const symbol = cell.hasLava ? "" : cell.symbol;
  const here = team.flatMap((player, seat) => (player.at === at ? [seat] : []));
  const heading = team.flatMap((player, seat) => (player.destination === at ? [seat] : []));
  const things = [
    ground === "village" && "village",
    cell.hasMarker && "marker",
    cell.hasToken && "token",
  ] as const;
  const description = [
    ground === "lava" ? say.lava : say.grounds[ground && cell.isStart ? "start" : (ground ?? "none")],
    symbolName(symbol),
    cell.hasMarker && say.marker,
    cell.hasToken && say.token,
    ...here.map((seat) => say.stands(names[seat] ?? "")),
    ...heading.map((seat) => say.heads(names[seat] ?? "")),
  ].flatMap((part) => part || []);
  return (
    <div
      class="fw-location"
      style={{ gridArea: `${row + 1} / ${column + 1}` }}
      data-ground={ground ?? "none"}
    >
      {ground && <Backdrop ground={ground} />}
      <small translate={false} aria-hidden="true">
        {at}
      </small>
      <span class="fw-things">
        {things.map(
          (thing) =>
            thing && (
              <i key={thing}>
                <Picture name={thing} />
              </i>
            ),
        )}
        {cell.isStart && canGrow && <Icon name="person" />}
        {here.map((seat) => (
          <i key={seat} class="fw-pawn">
            <Avatar seat={seat} skill={team[seat]?.skill} />
          </i>
        ))}
        {heading.map((seat) => (
          <i key={`flag${seat}`}>
            <Flag seat={seat} />
          </i>
        ))}
      </span>
      {ground && symbol && <TileSymbol symbol={symbol} />}
      <button type="button" data-rapid aria-label={say.cell(at, description)} onClick={() => onTap(at)} />
    </div>
  );
}
