import type { Interval } from "./bootstrap.ts";
import { pairedChange } from "./paired.ts";

export interface Accuracy {
  accuracy: number;
  interval: Interval;
}

export interface Gap {
  gap: number;
  interval: Interval;
}

const Z_95 = 1.959963984540054;

/** The fraction of correct predictions, with Wilson's score interval. */
export function accuracyOf(correct: readonly boolean[]): Accuracy {
  const n = correct.length;
  const p = correct.filter(Boolean).length / n;
  // (p + z²/2n ± z·sqrt(p(1-p)/n + z²/4n²)) / (1 + z²/n)
  const k = Z_95 ** 2 / n;
  const margin = Z_95 * Math.sqrt((p * (1 - p) + k / 4) / n);
  const computeBound = (sign: number): number => Math.min(1, Math.max(0, (p + k / 2 + sign * margin) / (1 + k)));
  return { accuracy: p, interval: [computeBound(-1), computeBound(1)] };
}

/** The accuracy of `first` minus that of `second` on the same rows, with Tango's score interval. */
export function gapBetween(first: readonly boolean[], second: readonly boolean[]): Gap {
  const { change: gap, interval } = pairedChange(second, first) ?? { change: Number.NaN, interval: [-1, 1] };
  return { gap, interval };
}
