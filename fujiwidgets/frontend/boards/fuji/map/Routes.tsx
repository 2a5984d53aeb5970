import type { Seat } from "../../types";
import { tileAt } from "../parts/tiles";
import type { Scene, Tile } from "../wire";

export type Journey = [seat: Seat, route: string[]];

/** An arrow on each edge that a route crosses. A line from tile to tile would run over their symbols. */
export function Routes({ scene, journeys }: { scene: Scene; journeys: Journey[] }) {
  const crossings = new Map<string, number>();
  return journeys.flatMap(([seat, route]) =>
    route.slice(1).map((at, step) => {
      const [[, fromRow, fromColumn], [, row, column]] = [route[step], at].map((end) =>
        tileAt(scene, end),
      ) as [Tile, Tile];
      const heading = row === fromRow ? (column > fromColumn ? 0 : 2) : row > fromRow ? 1 : 3;
      const gridArea = `${Math.max(row, fromRow) + 2} / ${Math.max(column, fromColumn) + 2}`;
      const edge = `${gridArea}/${heading % 2}`;
      const lane = crossings.get(edge) ?? 0;
      crossings.set(edge, lane + 1);
      return (
        <svg
          key={`${seat}${at}`}
          class="fw-stride"
          data-seat={seat}
          data-edge={heading % 2 ? "top" : "left"}
          style={{ gridArea, rotate: `${heading * 90}deg`, "--lane": lane }}
          viewBox="0 0 24 24"
          aria-hidden="true"
        >
          <path d="M2 8h9V2l11 10-11 10v-6H2z" />
        </svg>
      );
    }),
  );
}
