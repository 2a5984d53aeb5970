import type { Series } from "../../wire";
import { seriesWords } from "./words";

/** Each setting's figure so far, with its interval, on one scale. */
export function Tallies({ series, labels, setting }: { series: Series; labels: string[]; setting: number }) {
  const say = seriesWords;
  const top = series.isShare
    ? 1
    : 1.1 * Math.max(...series.tallies.map(({ figure, interval }) => interval?.[1] ?? figure)) || 1;
  const along = (value: number) => `${(100 * value) / top}%`;
  return (
    <div class="fw-tallies">
      <h3>{series.axis}</h3>
      {series.tallies.map(({ size, figure, seen, interval, ends }, place) => (
        <div key={labels[place]} data-chosen={place === setting || undefined}>
          <p>
            {labels[place]} <b>{seen ?? "?"}</b>
          </p>
          <div aria-hidden="true">
            <i style={{ width: along(figure) }} />
            {interval && <u style={{ left: along(interval[0]), width: along(interval[1] - interval[0]) }} />}
          </div>
          <p class="fw-fine">{ends ? say.between(size, ends) : say.tries(size)}</p>
        </div>
      ))}
    </div>
  );
}
