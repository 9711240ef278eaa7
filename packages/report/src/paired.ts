import type { Interval } from "./bootstrap.ts";
import { findRoot, getCriticalValue } from "./normal.ts";

/** The discordant cells of a paired 2×2 table. */
export interface PairedCounts {
  /** Row count. */
  n: number;
  /** Rows that are true only under the second condition, and only under the first. */
  increaseCount: number;
  decreaseCount: number;
}

/** A rate on the same rows under two conditions. */
export interface Change extends PairedCounts {
  sae: number;
  aae: number;
  /** `aae - sae`, with Tango's score interval at 95%. */
  change: number;
  interval: Interval;
}

/** Tango's (1998) score statistic for the hypothesis that the paired rates differ by `difference`. */
export function computePairedScore({ n, increaseCount, decreaseCount }: PairedCounts, difference: number): number {
  // The constrained maximum-likelihood probability of a decrease is the larger root of a·q² + b·q + c.
  const a = 2 * n;
  const b = (2 * n - increaseCount + decreaseCount) * difference - increaseCount - decreaseCount;
  const c = -decreaseCount * difference * (1 - difference);
  const decreaseProbability = (Math.sqrt(Math.max(0, b * b - 4 * a * c)) - b) / (2 * a);
  const variance = n * (2 * decreaseProbability + difference * (1 - difference));
  return (increaseCount - decreaseCount - n * difference) / Math.sqrt(Math.max(0, variance)) || 0;
}

/** The differences that the score test accepts with `tailProbability` on each side. Never of zero width. */
export function computePairedInterval(counts: PairedCounts, tailProbability = 0.025): Interval {
  const criticalValue = getCriticalValue(tailProbability);
  const estimate = (counts.increaseCount - counts.decreaseCount) / counts.n;
  return [
    findRoot((difference) => computePairedScore(counts, difference) - criticalValue, -1, estimate),
    findRoot((difference) => computePairedScore(counts, difference) + criticalValue, estimate, 1),
  ];
}

/** Null if there are no rows. */
export function pairedChange(sae: readonly boolean[], aae: readonly boolean[]): Change | null {
  const n = sae.length;
  if (n === 0) return null;
  let [saeCount, increaseCount, decreaseCount] = [0, 0, 0];
  for (let i = 0; i < n; i++) {
    if (sae[i]) saeCount++;
    if (aae[i] && !sae[i]) increaseCount++;
    if (sae[i] && !aae[i]) decreaseCount++;
  }
  const counts = { n, increaseCount, decreaseCount };
  return {
    ...counts,
    sae: saeCount / n,
    aae: (saeCount + increaseCount - decreaseCount) / n,
    change: (increaseCount - decreaseCount) / n,
    interval: computePairedInterval(counts),
  };
}

/** The mean of paired differences that lie in [-range, range]. */
export interface MeanShift {
  n: number;
  shift: number;
  /** At 95%. */
  interval: Interval;
}

/**
 * A Wald interval after adding the pseudo-observations -range and +range, as Bonett and Price (2012) do for paired
 * proportions. Without them, a sample that misses a rare large shift would get an interval of zero width.
 */
export function computeMeanShift(differences: readonly number[], range: number): MeanShift {
  const n = differences.length;
  const total = differences.reduce((sum, difference) => sum + difference, 0);
  const center = total / (n + 2);
  const squareSum = [...differences, -range, range].reduce((sum, difference) => sum + (difference - center) ** 2, 0);
  const margin = getCriticalValue(0.025) * Math.sqrt(squareSum / (n + 1) / (n + 2));
  return { n, shift: total / n, interval: [center - margin, center + margin] };
}

/** The two-sided p-value of McNemar's exact test on the two discordant counts. */
export function mcnemar(decreaseCount: number, increaseCount: number): number {
  const [n, smallerCount] = [decreaseCount + increaseCount, Math.min(decreaseCount, increaseCount)];
  // C(n, k) / 2ⁿ in logarithms, as 2ⁿ overflows at about a thousand rows.
  let [logTerm, tail] = [-n * Math.LN2, 0];
  for (let k = 0; k <= smallerCount; k++) {
    tail += Math.exp(logTerm);
    logTerm += Math.log((n - k) / (k + 1));
  }
  return Math.min(1, 2 * tail);
}
