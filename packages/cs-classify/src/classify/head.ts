// Rows of logits and probabilities, in label order.

/** What a classifier predicts: exactly one of `labels`, or any subset of them. */
export interface Head {
  labels: readonly string[];
  headType: "single-label" | "multi-label";
}

export type Rows = readonly (readonly number[])[];
/** The indices of a row's labels, ascending. A single-label row has one. */
export type ClassIndices = readonly number[];

/** Keeps the logit of a probability that has underflowed finite. */
const MIN_PROBABILITY = 1e-12;

export const sigmoid = (logit: number): number => 1 / (1 + Math.exp(-logit));
export const clippedLog = (probability: number): number => Math.log(Math.max(probability, MIN_PROBABILITY));

/** A softmax over `logits`, or the sigmoid of each. */
export function toProbabilities(logits: readonly number[], { headType }: Pick<Head, "headType">): number[] {
  if (headType === "multi-label") return logits.map(sigmoid);
  // Calibration calls this for every row in every iteration, so it uses plain loops.
  const probabilities = logits.slice();
  let [maxLogit, total] = [-Infinity, 0];
  for (let i = 0; i < logits.length; i++) maxLogit = Math.max(maxLogit, logits[i]!);
  for (let i = 0; i < logits.length; i++) {
    probabilities[i] = Math.exp(logits[i]! - maxLogit);
    total += probabilities[i]!;
  }
  for (let i = 0; i < logits.length; i++) probabilities[i]! /= total;
  return probabilities;
}

/** The inverse of `toProbabilities`. */
export function toLogits(probabilities: readonly number[], { headType }: Pick<Head, "headType">): number[] {
  return probabilities.map((value) => clippedLog(value) - (headType === "multi-label" ? clippedLog(1 - value) : 0));
}

/** The negative log-likelihood of a row's labels. */
export function computeLogLoss(probabilities: readonly number[], truth: ClassIndices, head: Head): number {
  if (head.headType === "single-label") return -clippedLog(probabilities[truth[0]!]!);
  return probabilities.reduce((sum, value, index) => sum - clippedLog(truth.includes(index) ? value : 1 - value), 0);
}

/** The number of rows that have each label. */
export function countLabels(truths: readonly ClassIndices[], labelCount: number): number[] {
  const counts = Array<number>(labelCount).fill(0);
  for (const truth of truths) for (const index of truth) counts[index]!++;
  return counts;
}
