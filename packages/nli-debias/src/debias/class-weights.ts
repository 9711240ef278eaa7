import { computeMean } from "@lectkit/report/internal";

/** A rarer class is weighted as if it had this frequency, which bounds the variance that a few rows add. */
const MIN_CLASS_FREQUENCY = 0.15;

/** Each row's weight, inversely proportional to the frequency of its classes. The mean weight is 1. */
export function computeClassWeights(classRows: readonly (readonly number[])[]): number[] {
  const groups = Map.groupBy(classRows, String);
  const weights = classRows.map(
    (classes) => 1 / Math.max(MIN_CLASS_FREQUENCY, groups.get(String(classes))!.length / classRows.length),
  );
  const meanWeight = computeMean(weights);
  return weights.map((weight) => weight / meanWeight);
}
