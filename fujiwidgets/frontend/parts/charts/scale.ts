const MOST_STEPS = 4;

/** The marks of a scale, in round steps from 0 until they reach `highest`. */
export function scaleTo(highest: number): number[] {
  const unit = 10 ** Math.floor(Math.log10(highest / MOST_STEPS));
  const step = unit * ([1, 2, 5].find((size) => MOST_STEPS * size * unit >= highest) ?? 10);
  // Without the rounding, three steps of 0.1 would be written as 0.30000000000000004.
  const mark = (place: number) => Number((place * step).toPrecision(3));
  return Array.from({ length: Math.ceil(highest / step - 1e-9) + 1 }, (_, place) => mark(place));
}
