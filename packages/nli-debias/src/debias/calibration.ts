import type { DecisionRule } from "@lectkit/audit/internal";
import type { Head, Model } from "@lectkit/encoder";
import { computeMean } from "@lectkit/report/internal";
import type { Weights } from "@lectkit/tensor";
import { addOffsets, computeLogitVariance, type Logits, predictClasses } from "./logits.ts";

const ITERATION_COUNT = 32;
/** The step starts at half a standard deviation of the logits, and is multiplied by this after each iteration. */
const STEP_DECAY = 0.8;

/**
 * The offset of each logit under which `rule` predicts each class on as many rows as it does from `referenceRows`. For
 * a regression head, the offsets restore the mean scores.
 */
export function fitOffsets(
  head: Head,
  rule: DecisionRule,
  rows: readonly Logits[],
  referenceRows: readonly Logits[],
): number[] {
  let offsets = head.labels.map(() => 0);
  if (rows.length === 0) return offsets;
  if (head.problem === "regression")
    return offsets.map((_, output) => computeMean(rows.map((row, i) => referenceRows[i]![output]! - row[output]!)));

  const outputIndices = rule.classes.map((label) => head.labels.indexOf(label));
  const countPredictions = (logitRows: readonly Logits[]): number[] => {
    const counts = head.labels.map(() => 0);
    for (const classIndex of logitRows.flatMap((row) => predictClasses(head, rule, row)))
      if (outputIndices[classIndex]! >= 0) counts[outputIndices[classIndex]!]!++;
    return counts;
  };
  const expectedCounts = countPredictions(referenceRows);
  let best = { offsets, error: Infinity };
  let step = Math.sqrt(computeLogitVariance(head, rows)) / 2;
  for (let iteration = 0; iteration < ITERATION_COUNT && best.error > 0; iteration++, step *= STEP_DECAY) {
    const counts = countPredictions(rows.map((row) => addOffsets(row, offsets)));
    const deficits = expectedCounts.map((count, output) => count - counts[output]!);
    const error = computeMean(deficits.map(Math.abs));
    if (error < best.error) best = { offsets, error };
    offsets = offsets.map((offset, output) => offset + step * Math.sign(deficits[output]!));
  }
  return best.offsets;
}

/** Returns `weights` with `offsets` added to the bias of the output layer. */
export function addOutputBias({ config }: Model, weights: Weights, offsets: Logits): Weights {
  const name = `${config.family.head.output}.bias`;
  const { shape, read } = weights[name]!;
  return { ...weights, [name]: { shape, read: async () => (await read()).map((bias, i) => bias + offsets[i]!) } };
}
