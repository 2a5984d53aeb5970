// A chart and a table that compare rolls with the exact odds, and the buttons that roll more.

import { useShell } from "../../context";
import type { SampleView } from "../../wire";
import { Button } from "../controls/buttons";
import { Bars } from "./Bars";
import { sampleWords } from "./words";

const say = sampleWords;
const BATCHES = [1, 100, 10_000];

export function SampleChart({ sample }: { sample: SampleView }) {
  const { bars, size, axis, seen, exact } = sample;
  return (
    <div class="fw-chart">
      <p class="fw-figures">
        <span>{sample.average ? say.average : say.chance}</span>
        <b data-series="sample">{say.figure(say.rolls(size), seen ?? "–")}</b>
        <b data-series="exact">{say.figure(say.exact, exact ?? "?")}</b>
      </p>
      {bars.length ? <Bars key={axis} sample={sample} /> : <p class="fw-no-bars">{say.empty}</p>}
    </div>
  );
}

export function RollButtons({ primary, onRoll }: { primary?: number; onRoll?(): void }) {
  const { channel } = useShell();
  return (
    <>
      {BATCHES.map((count) => (
        <Button
          key={count}
          label={say.roll(count)}
          look={count === primary ? "primary" : "plain"}
          rapid
          onPress={() => {
            channel.send("sample", { count });
            onRoll?.();
          }}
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
