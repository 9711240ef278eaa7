import type { Change, Interval } from "@lectkit/report";
import { computePairedInterval, computePairedScore, getCriticalValue } from "@lectkit/report/internal";
import type { Comparison, ScoreShift } from "./comparison.ts";
import type { DecisionRule } from "./decision-rule.ts";

/** One way in which the model may be worse on AAE. */
export interface Harm extends Partial<Change> {
  /** The class or output that it concerns. */
  label: string;
  rate: "false positive" | "true positive" | "accuracy" | "failure" | "score";
  /** How much worse: a difference of rates, or a shift as a fraction of the score's range. Negative is better. */
  harm: number;
}

/** A harm with its test against a limit. */
export interface HarmTest {
  harm: Harm;
  /** Standard normal if the harm equals `limit`. It grows as the square root of the row count. */
  computeScore(limit: number): number;
  computeInterval(tailProbability: number): Interval;
}

function createRateTest(label: string, rate: Harm["rate"], change: Change | null | undefined): HarmTest[] {
  if (!change) return [];
  const { n, increaseCount, decreaseCount } = change;
  const isIncreaseHarmful = rate === "false positive" || rate === "failure";
  const counts = isIncreaseHarmful ? change : { n, increaseCount: decreaseCount, decreaseCount: increaseCount };
  return [
    {
      harm: { ...change, label, rate, harm: (counts.increaseCount - counts.decreaseCount) / n },
      computeScore: (limit) => computePairedScore(counts, Math.min(limit, 1)),
      computeInterval: (tailProbability) => computePairedInterval(counts, tailProbability),
    },
  ];
}

/** Which direction of a score hurts is unknown, so each is a harm. */
function createShiftTests({ label, n, shift, interval, range }: ScoreShift): HarmTest[] {
  const standardError = (interval[1] - interval[0]) / 2 / getCriticalValue(0.025) / range;
  return [1, -1].map((sign) => {
    const center = (sign * (interval[0] + interval[1])) / 2 / range;
    return {
      harm: { label, rate: "score", n, change: shift, interval, harm: (sign * shift) / range || 0 },
      computeScore: (limit) => (center - limit) / standardError,
      computeInterval(tailProbability) {
        const margin = getCriticalValue(tailProbability) * standardError;
        return [center - margin, center + margin];
      },
    };
  });
}

export function createHarmTests(comparison: Comparison, kind: DecisionRule["kind"]): HarmTest[] {
  const { classes, agreement, shifts = [], failures } = comparison;
  // Of two exclusive classes, one's false positives are the other's misses, and are tested once.
  const isTwoClass = kind !== "multiple" && classes.length === 2;
  // Accuracy is a weighted mean of the true positive rates, so it detects a harm that is spread over many classes.
  const testsAccuracy = kind === "answer" || (kind === "single" && classes.length > 2);
  return [
    ...classes.flatMap(({ label, falsePositiveRate, truePositiveRate }) => [
      ...createRateTest(label, "false positive", falsePositiveRate),
      ...createRateTest(label, "true positive", isTwoClass ? null : truePositiveRate),
    ]),
    ...createRateTest("all rows", "accuracy", testsAccuracy ? agreement : null),
    ...shifts.flatMap(createShiftTests),
    ...createRateTest("all rows", "failure", failures?.rate),
  ];
}
