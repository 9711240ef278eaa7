import { bootstrap, countDistinctRows, type Interval } from "./bootstrap.ts";

export interface Agreement {
  /** Null where it is undefined: no unit has two ratings, or all ratings are equal. */
  alpha: number | null;
  /** At 95%, by a bootstrap over units. */
  interval: Interval | null;
  /** The number of units with two or more ratings. The others do not affect α. */
  units: number;
}

/** α = 1 - (n - 1)·Σ disagreeing pairs / (m - 1) ÷ (n² - Σ n_c²). A cell holds how often a unit got each value. */
function computeAlpha(cells: number[][], counts: readonly number[]): number {
  const sumSquares = (values: number[]): number => values.reduce((sum, value) => sum + value ** 2, 0);
  const totals = cells[0]!.map((_, value) => cells.reduce((sum, cell, i) => sum + cell[value]! * counts[i]!, 0));
  const n = totals.reduce((a, b) => a + b);
  const observedDisagreement = cells.reduce((sum, cell, i) => {
    const m = cell.reduce((a, b) => a + b);
    return sum + (counts[i]! * (m ** 2 - sumSquares(cell))) / (m - 1);
  }, 0);
  return 1 - ((n - 1) * observedDisagreement) / (n ** 2 - sumSquares(totals));
}

/** Krippendorff's α for nominal values. Each unit lists the ratings that it has, so any may be missing. */
export function krippendorffAlpha(ratings: readonly (readonly unknown[])[]): Agreement {
  const units = ratings.filter(({ length }) => length > 1);
  const values = [...new Set(units.flat())];
  if (values.length < 2) return { alpha: null, interval: null, units: units.length };
  const { cells, counts } = countDistinctRows(
    ...values.map((value) => units.map((unit) => unit.filter((rating) => rating === value).length)),
  );
  return {
    alpha: computeAlpha(cells, counts),
    interval: bootstrap(counts, (resampledCounts) => ({ alpha: computeAlpha(cells, resampledCounts) })).alpha,
    units: units.length,
  };
}
