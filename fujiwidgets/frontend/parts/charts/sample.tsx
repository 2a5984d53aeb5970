// A chart and a table that compare rolls with the exact odds, and the buttons that roll more.

import { useShell } from "../../context";
import type { SampleView } from "../../wire";
import { Button } from "../controls/buttons";
import { sampleWords } from "./words";

const say = sampleWords;
const BATCHES = [1, 100, 10_000];
const MOST_LABELS = 13;

export function SampleChart({ sample }: { sample: SampleView }) {
  const { bars, size, axis, seen, exact } = sample;
  const share = (count: number) => count / (size || 1);
  // A first few rolls would dwarf the exact odds, so they may run off the top.
  const likeliest = Math.max(...bars.map((bar) => bar.exact));
  const top = Math.min(2.2 * likeliest, Math.max(1.1 * likeliest, ...bars.map(({ count }) => share(count))));
  const every = bars.length > 2 * MOST_LABELS ? 5 : bars.length > MOST_LABELS ? 2 : 1;
  const height = (part: number) => `${100 * Math.min(1, part / top)}%`;
  return (
    <div class="fw-chart">
      <p class="fw-figures" aria-hidden="true">
        <span>{sample.average ? say.average : say.chance}</span>
        <span data-series="sample">
          {say.rolls(size)} <b>{seen ?? "–"}</b>
        </span>
        <span data-series="exact">
          {say.exact} <b>{exact ?? "?"}</b>
        </span>
      </p>
      <div class="fw-bars" role="img" aria-label={say.chart(axis, say.rolls(size), seen, exact)}>
        {bars.length === 0 && <p>{say.empty}</p>}
        {bars.map((bar) => (
          <div
            key={bar.name}
            data-hit={bar.hit || sample.average || undefined}
            data-last={bar.last || undefined}
          >
            <i data-series="sample" style={{ height: height(share(bar.count)) }} />
            {bar.exact > 0 && <i data-series="exact" style={{ height: height(bar.exact) }} />}
            {!(Number(bar.name) % every) && <span>{bar.name}</span>}
          </div>
        ))}
      </div>
      <p class="fw-axis">{axis}</p>
    </div>
  );
}

export function RollButtons({ primary }: { primary?: number }) {
  const { channel } = useShell();
  return (
    <>
      {BATCHES.map((count) => (
        <Button
          key={count}
          label={say.roll(count)}
          look={count === primary ? "primary" : "plain"}
          rapid
          onPress={() => channel.send("sample", { count })}
        />
      ))}
    </>
  );
}

export function SampleTable({ samples, whose = say.yours }: { samples: SampleView[]; whose?: string }) {
  return (
    <table class="fw-findings">
      <thead>
        <tr>
          <th>{samples[0]?.average ? say.average : say.chance}</th>
          <th>{whose}</th>
          <th>{say.exact}</th>
        </tr>
      </thead>
      <tbody>
        {samples.map(({ label, seen, exact }) => (
          <tr key={label}>
            <th scope="row">{label}</th>
            <td>{seen ?? "–"}</td>
            <td>{exact ?? "?"}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
