import { type DecisionRule, getDecision } from "@lectkit/audit/internal";
import type { Head } from "@lectkit/encoder";
import { computeHeadScores } from "@lectkit/encoder/internal";
import { computeMean } from "@lectkit/report/internal";

export type Logits = readonly number[];

export const addOffsets = (logits: Logits, offsets: Logits): number[] => logits.map((logit, i) => logit + offsets[i]!);

/** The largest absolute difference. */
export const computeDistance = (a: readonly number[], b: readonly number[]): number =>
  Math.max(...a.map((value, i) => Math.abs(value - b[i]!)));

export const computeScores = (head: Head, logits: Logits, scale = 1): number[] =>
  computeHeadScores(
    head,
    Float32Array.from(logits, (logit) => scale * logit),
  );

/** Removes the mean of a softmax's logits, which has no effect on its scores. */
export function centerLogits({ problem }: Head, logits: Logits): Logits {
  const mean = problem === "single_label_classification" ? computeMean(logits) : 0;
  return logits.map((logit) => logit - mean);
}

export function computeVariance(values: readonly number[]): number {
  const mean = computeMean(values);
  return computeMean(values.map((value) => (value - mean) ** 2));
}

/** The variance of the centered logits over rows, averaged over the outputs. */
export function computeLogitVariance(head: Head, rows: readonly Logits[]): number {
  const centeredRows = rows.map((row) => centerLogits(head, row));
  return computeMean(head.labels.map((_, output) => computeVariance(centeredRows.map((row) => row[output]!))));
}

/** The indices of the classes that `rule` predicts from `logits`. */
export function predictClasses(head: Head, rule: DecisionRule, logits: Logits): number[] {
  const scores = computeScores(head, logits);
  return getDecision(rule, { scores: Object.fromEntries(head.labels.map((label, i) => [label, scores[i]!])) })
    .classIndices;
}
