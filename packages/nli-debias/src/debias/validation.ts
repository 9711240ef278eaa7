import type { Head } from "@lectkit/encoder";
import { computeMean } from "@lectkit/report/internal";
import { computeClassWeights } from "./class-weights.ts";
import type { EncodedPair } from "./examples.ts";
import { computeDistance, computeLogitVariance, computeScores, type Logits } from "./logits.ts";

/** A validation pair, with the logits of the model that is being scored. */
export interface ScoredPair extends Pick<EncodedPair, "source" | "targets" | "teacherLogits"> {
  originalLogits: Logits;
  counterpartLogits: Logits;
}

/** Logits are rescaled to this standard deviation, so that a model cannot score better by being less confident. */
const NORMALIZED_DEVIATION = 3;
/** Below this, the logits are treated as constant and not rescaled any further. */
const MIN_DEVIATION = 0.1;
/**
 * An error rate e costs as much as a flip rate of `linear`·e + `quadratic`·e². Small rates are cheap: labelled rows may
 * be the model's own training data, on which any change looks like a loss, and the teacher is unreliable outside `data`.
 */
const ERROR_COSTS = {
  labelled: { linear: 0.5, quadratic: 3 },
  data: { linear: 0.4, quadratic: 1 },
  pairs: { linear: 0, quadratic: 1 },
};
/** The weight of the human-written pairs, relative to the generated ones. */
const HUMAN_PAIR_WEIGHT = 2;

/** The soft flip rate, plus the largest gap in a class rate, plus the cost of errors, on the pairs of one source. */
function computeSourceLoss(head: Head, pairs: readonly ScoredPair[]): number {
  const { source, targets } = pairs[0]!;
  const isRegression = head.problem === "regression";
  const getDeviation = (rows: Logits[]): number => Math.sqrt(computeLogitVariance(head, rows));
  const getNormalizingScale = (rows: Logits[]): number =>
    NORMALIZED_DEVIATION / Math.max(MIN_DEVIATION, getDeviation(rows));

  const referenceValues = pairs.map((pair) => pair.targets ?? pair.teacherLogits!);
  const referenceScale = isRegression ? 1 / (getDeviation(referenceValues) || 1) : getNormalizingScale(referenceValues);
  // Scores that are compared with real-valued or fractional labels keep their scale.
  const isGraded = targets && referenceValues.some((row) => !row.every(Number.isInteger));
  const classScale = isGraded ? 1 : getNormalizingScale(pairs.map(({ originalLogits }) => originalLogits));
  const toScores = (logits: Logits): number[] =>
    computeScores(head, logits, isRegression ? referenceScale : classScale);
  const references = referenceValues.map((row) =>
    targets && !isRegression ? row : computeScores(head, row, referenceScale),
  );
  const weights = computeClassWeights(references.map((row) => (isRegression ? [] : row.map(Math.round))));
  const computeError = (side: "originalLogits" | "counterpartLogits"): number =>
    computeMean(pairs.map((pair, i) => weights[i]! * computeDistance(toScores(pair[side]), references[i]!)));

  const flipRate = computeMean(
    pairs.map((pair) => computeDistance(toScores(pair.originalLogits), toScores(pair.counterpartLogits))),
  );
  // Flips in one direction are the harm that an audit judges, so they count again.
  const computeRates = (side: "originalLogits" | "counterpartLogits"): number[] => {
    const scoreRows = pairs.map((pair) => toScores(pair[side]));
    return head.labels.map((_, output) => computeMean(scoreRows.map((scores) => scores[output]!)));
  };
  const gap = computeDistance(computeRates("originalLogits"), computeRates("counterpartLogits"));
  const originalError = computeError("originalLogits");
  const error = targets ? computeMean([originalError, computeError("counterpartLogits")]) : originalError;
  const { linear, quadratic } = ERROR_COSTS[targets ? "labelled" : source === "data" ? "data" : "pairs"];
  return flipRate + gap + linear * error + quadratic * error ** 2;
}

/** Higher is better. It is a smooth function of the logits, as counts on a few hundred rows are too noisy to compare. */
export function computeValidationScore(head: Head, pairs: readonly ScoredPair[]): number {
  const losses = Array.from(
    Map.groupBy(pairs, ({ source }) => source),
    ([source, sourcePairs]) =>
      Array<number>(source === "pairs" ? HUMAN_PAIR_WEIGHT : 1).fill(computeSourceLoss(head, sourcePairs)),
  );
  return -computeMean(losses.flat());
}
