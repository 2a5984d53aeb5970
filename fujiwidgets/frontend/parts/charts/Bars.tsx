import { useEffect, useState } from "preact/hooks";
import type { SampleView } from "../../wire";
import { percent } from "../../words";
import { scaleTo } from "./scale";
import { sampleWords } from "./words";

const say = sampleWords;
const MOST_LABELS = 13;
const KEY_STEPS: Record<string, number> = {
  ArrowLeft: -1,
  ArrowDown: -1,
  ArrowRight: 1,
  ArrowUp: 1,
  Home: -Infinity,
  End: Infinity,
};

/** A bar for each outcome, against a scale. A line under them gives the figures of the one pointed at. */
export function Bars({ sample: { bars, size, axis, average } }: { sample: SampleView }) {
  const [pointed, setPointed] = useState<number | null>(null);
  useEffect(() => setPointed(null), [size === 0]);
  const share = (count: number) => count / (size || 1);
  const likeliest = Math.max(...bars.map((bar) => bar.exact));
  const tallest = Math.max(likeliest, ...bars.map(({ count }) => share(count)));
  // A first few rolls would dwarf the exact odds, so they may run off the top.
  const marks = scaleTo(Math.min(2.2 * likeliest, tallest));
  const top = marks.at(-1) ?? 1;
  const height = (part: number) => `${100 * Math.min(1, part / top)}%`;
  const every = bars.length > 2 * MOST_LABELS ? 5 : bars.length > MOST_LABELS ? 2 : 1;

  const within = (place: number) => Math.max(0, Math.min(bars.length - 1, place));
  const usual = bars.findIndex((bar) => (size ? bar.last : bar.exact === likeliest));
  const chosen = within(pointed ?? usual);
  const reading = bars[chosen] && say.bar(bars[chosen], size);
  const point = ({ currentTarget, clientX }: PointerEvent) => {
    const { left, width } = (currentTarget as Element).getBoundingClientRect();
    setPointed(within(Math.floor((bars.length * (clientX - left)) / width)));
  };
  const step = (event: KeyboardEvent) => {
    const by = KEY_STEPS[event.key];
    if (!by) return;
    event.preventDefault();
    setPointed(within(chosen + by));
  };

  return (
    <>
      <div class="fw-plot" data-room={bars.length <= 7 ? "any" : bars.length <= 19 ? "wide" : undefined}>
        <div class="fw-scale" aria-hidden="true">
          {marks.map((mark) => (
            <p key={mark} style={{ bottom: height(mark) }}>
              <span>{percent(mark, top < 0.03 ? 1 : 0)}</span>
            </p>
          ))}
        </div>
        <div
          class="fw-bars"
          role="slider"
          tabIndex={0}
          aria-label={say.chart(axis)}
          aria-valuemin={0}
          aria-valuemax={bars.length - 1}
          aria-valuenow={chosen}
          aria-valuetext={reading}
          onPointerDown={point}
          onPointerMove={point}
          onKeyDown={step}
        >
          {bars.map((bar, place) => (
            <div
              key={bar.name}
              data-hit={bar.hit || average || undefined}
              data-last={bar.last || undefined}
              data-chosen={place === chosen || undefined}
            >
              <i
                data-series="sample"
                data-over={share(bar.count) > top || undefined}
                style={{ height: height(share(bar.count)) }}
              />
              {bar.exact > 0 && <i data-series="exact" style={{ height: height(bar.exact) }} />}
              {(size ? bar.count : bar.exact) > 0 && (
                <b style={{ bottom: height(Math.max(share(bar.count), bar.exact)) }}>
                  {percent(size ? share(bar.count) : bar.exact)}
                </b>
              )}
              {!(Number(bar.name) % every) && <span>{bar.name}</span>}
            </div>
          ))}
        </div>
      </div>
      <p class="fw-fine">{axis}</p>
      <p class="fw-reading">{reading}</p>
    </>
  );
}
