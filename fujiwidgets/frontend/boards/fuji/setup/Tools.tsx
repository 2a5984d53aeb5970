import type { ComponentChildren } from "preact";
import { Icon } from "../../../parts/controls/Icon";
import { SymbolSign } from "../../../parts/dice/dice";
import { Avatar } from "../art/Avatar";
import { Picture } from "../art/Picture";
import { Backdrop, Flag } from "../art/scenery";
import { hasBonus, withoutBonus } from "../parts/tiles";
import type { Layout } from "../wire";
import { placingWords as say } from "./words";

/** What a tap on the map puts down. */
export interface Tool {
  verb: keyof typeof say.howTo;
  seat?: number;
  value?: string;
}

interface Offer {
  tool: Tool;
  label: string;
  picture: ComponentChildren;
  /** Set where the picture says it all. */
  isBare?: boolean;
}

export function TileSymbol({ symbol }: { symbol: string }) {
  return (
    <span class="fw-symbol" aria-hidden="true">
      <SymbolSign symbol={withoutBonus(symbol)} />
      {hasBonus(symbol) && <Icon name="again" />}
    </span>
  );
}

export const symbolName = (symbol: string) =>
  hasBonus(symbol) ? say.withReroll(withoutBonus(symbol)) : symbol;

function Swatch({ ground, children }: { ground: string; children?: ComponentChildren }) {
  return (
    <span class="fw-location fw-swatch" data-ground={ground}>
      <Backdrop ground={ground as "lava"} />
      {children}
    </span>
  );
}

const GROUND_PICTURES: Record<keyof typeof say.grounds, ComponentChildren> = {
  land: (
    <Swatch ground="land">
      <Picture name="tree" />
    </Swatch>
  ),
  village: (
    <Swatch ground="village">
      <Picture name="village" />
    </Swatch>
  ),
  start: (
    <Swatch ground="land">
      <Icon name="person" />
    </Swatch>
  ),
  rubble: <Swatch ground="rubble" />,
  volcano: <Swatch ground="volcano" />,
  none: <Icon name="erase" />,
};

function offersOf(layout: Layout, names: string[]): Record<"players" | "symbols" | "map", Offer[]> {
  const things = layout.isBasic ? (["marker"] as const) : (["marker", "token"] as const);
  return {
    players: names.flatMap((name, seat): Offer[] => [
      { tool: { verb: "pawn", seat }, label: say.stands(name), picture: <Avatar seat={seat} /> },
      { tool: { verb: "flag", seat }, label: say.heads(name), picture: <Flag seat={seat} /> },
    ]),
    symbols: layout.symbols.map((value) => ({
      tool: { verb: "symbol", value },
      label: symbolName(value),
      picture: <TileSymbol symbol={value} />,
      isBare: true,
    })),
    map: [
      ...Object.entries(say.grounds).map(
        ([value, label]): Offer => ({
          tool: { verb: "ground", value },
          label,
          picture: GROUND_PICTURES[value as keyof typeof say.grounds],
        }),
      ),
      { tool: { verb: "lava" }, label: say.lava, picture: <Swatch ground="lava" /> },
      ...things.map((verb) => ({ tool: { verb }, label: say[verb], picture: <Picture name={verb} /> })),
    ],
  };
}

const isSame = (one: Tool, other: Tool) =>
  one.verb === other.verb && one.seat === other.seat && one.value === other.value;

export function Tools(props: { layout: Layout; names: string[]; tool: Tool; onPick(tool: Tool): void }) {
  const { tool, onPick } = props;
  const trays = Object.entries(offersOf(props.layout, props.names));
  const open = trays.find(([, offers]) => offers.some((offer) => isSame(offer.tool, tool))) ?? trays[0];
  return (
    <div class="fw-fuji-tools">
      <fieldset class="fw-trays" aria-label={say.tabs}>
        {trays.map(([tray, [first]]) => (
          <button
            key={tray}
            type="button"
            aria-pressed={tray === open?.[0]}
            onClick={() => first && onPick(first.tool)}
          >
            {say[tray as "map"]}
          </button>
        ))}
      </fieldset>
      <fieldset class="fw-palette" data-tray={open?.[0]}>
        <legend>{say.howTo[tool.verb]}</legend>
        {open?.[1].map((offer) => (
          <button
            key={offer.label}
            type="button"
            aria-pressed={isSame(offer.tool, tool)}
            onClick={() => onPick(offer.tool)}
          >
            {offer.picture}
            <span class={offer.isBare ? "fw-unseen" : undefined}>{offer.label}</span>
          </button>
        ))}
      </fieldset>
    </div>
  );
}
