import type { Interval } from "./bootstrap.ts";

/** Formats a score such as F1. */
export const figure = (value: number): string => value.toFixed(3);

/** Formats a fraction as percentage points. */
export const points = (fraction: number, digits = 1): string => (100 * fraction).toFixed(digits);

export const percent = (fraction: number): string => `${points(fraction)}%`;

/** Formats a value with its interval. */
export function within(value: number, [low, high]: Interval, formatValue: (value: number) => string = figure): string {
  return `${formatValue(value)} (${formatValue(low)} to ${formatValue(high)})`;
}
