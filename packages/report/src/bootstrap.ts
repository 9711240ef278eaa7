import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { mersenne } from "pure-rand/generator/mersenne";

/** A 95% confidence interval. */
export type Interval = [low: number, high: number];

const RESAMPLE_COUNT = 2000;

/** Samples the number of successes in `trialCount` trials. It skips each run of failures, whose length is geometric. */
function sampleBinomial(trialCount: number, probability: number, uniform: () => number): number {
  if (probability > 0.5) return trialCount - sampleBinomial(trialCount, 1 - probability, uniform);
  if (!(probability > 0)) return 0;
  const step = 1 / Math.log1p(-probability);
  let successCount = -1;
  for (let trial = 0; trial <= trialCount; trial += 1 + Math.floor(Math.log1p(-uniform()) * step)) successCount++;
  return successCount;
}

/**
 * Percentile bootstrap intervals, the same at every call. Rows that a statistic cannot distinguish form one cell, so a
 * resample is a multinomial draw of `counts`. A resample on which a statistic is undefined (NaN) is left out of it.
 */
export function bootstrap<Name extends string>(
  counts: readonly number[],
  statistics: (counts: readonly number[]) => Record<Name, number>,
): Record<Name, Interval> {
  const random = mersenne(1);
  const uniform = (): number => uniformFloat64(random);
  const total = counts.reduce((a, b) => a + b, 0);
  const resamples = Array.from({ length: RESAMPLE_COUNT }, () => {
    let [remainingRowCount, remainingMass] = [total, total];
    return statistics(
      counts.map((count) => {
        const resampledCount = sampleBinomial(remainingRowCount, count / remainingMass, uniform);
        remainingRowCount -= resampledCount;
        remainingMass -= count;
        return resampledCount;
      }),
    );
  });
  const computeInterval = (name: Name): Interval => {
    const values = Float64Array.from(resamples, (resample) => resample[name])
      .filter(Number.isFinite)
      .sort();
    const tailCount = Math.floor(values.length * 0.025);
    return [values[tailCount] ?? Number.NaN, values.at(-1 - tailCount) ?? Number.NaN];
  };
  return Object.fromEntries(Object.keys(resamples[0]!).map((name) => [name, computeInterval(name as Name)])) as Record<
    Name,
    Interval
  >;
}

/** Returns the distinct rows of integer `columns`, and the count of each. */
export function countDistinctRows(...columns: (readonly number[])[]): { cells: number[][]; counts: number[] } {
  const counts = new Map<string, number>();
  for (const row of columns[0]!.keys()) {
    const key = columns.map((column) => column[row]).join();
    counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  const keys = [...counts.keys()].sort();
  return { cells: keys.map((key) => key.split(",").map(Number)), counts: keys.map((key) => counts.get(key)!) };
}
