import type { Series } from "../../wire";
import { percent } from "../../words";
import { scaleTo } from "./scale";
import { seriesWords } from "./words";

/** Each setting's figure so far, with its interval, on one scale. */
export function Tallies({ series, labels, setting }: { series: Series; labels: string[]; setting: number }) {
  const say = seriesWords;
  const highest = Math.max(...series.tallies.map(({ figure, interval }) => interval?.[1] ?? figure));
  const marks = series.isShare ? [0, 0.25, 0.5, 0.75, 1] : scaleTo(highest || 1);
  const top = marks.at(-1) ?? 1;
  const along = (value: number) => `${(100 * value) / top}%`;
  return (
    <div class="fw-tallies">
      <h3>{series.axis}</h3>
      {series.tallies.map(({ size, figure, seen, interval, ends }, place) => (
        <div key={labels[place]} data-chosen={place === setting || undefined}>
          <p>
            <span>{labels[place]}</span>
            <b>{seen ?? "?"}</b>
          </p>
          <div aria-hidden="true">
            <i style={{ width: along(figure) }} />
            {interval && <u style={{ left: along(interval[0]), width: along(interval[1] - interval[0]) }} />}
          </div>
          <p class="fw-fine">{ends ? say.between(size, ends) : say.tries(size)}</p>
        </div>
      ))}
      <p class="fw-ruler" aria-hidden="true">
        {marks.map((mark) => (
          <span key={mark}>{series.isShare ? percent(mark) : mark}</span>
        ))}
      </p>
    </div>
  );
}
