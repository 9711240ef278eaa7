import { countLabels } from "../head.ts";
import { type LinearWeights, sumFeaturesByClass, type TrainingSet } from "./weights.ts";

/**
 * Each entry is log P(feature | class) - log P(feature | other rows), where a feature counts as `getCount` of its
 * value, with additive `smoothing`.
 */
export async function computeLogCountRatios(
  set: TrainingSet,
  getCount: (value: number) => number,
  smoothing: number,
  signal?: AbortSignal,
): Promise<LinearWeights> {
  const ratios = await sumFeaturesByClass(set, getCount, signal);
  const { rowOffsets, classIndices, values } = ratios;
  const [featureTotals, classTotals] = [new Float64Array(set.featureCount), new Float64Array(set.classCount)];
  for (const vector of set.vectors)
    for (let i = 0; i < vector.indices.length; i++) featureTotals[vector.indices[i]!]! += getCount(vector.values[i]!);
  for (let entry = 0; entry < values.length; entry++) classTotals[classIndices[entry]!]! += values[entry]!;
  const [total, smoothingTotal] = [featureTotals.reduce((a, b) => a + b, 0), smoothing * set.featureCount];
  for (let feature = 0; feature < set.featureCount; feature++) {
    for (let entry = rowOffsets[feature]!; entry < rowOffsets[feature + 1]!; entry++) {
      const classTotal = classTotals[classIndices[entry]!]!;
      const otherCount = Math.max(0, featureTotals[feature]! - values[entry]!);
      const classProbability = (values[entry]! + smoothing) / (classTotal + smoothingTotal);
      values[entry] = Math.log((classProbability * (total - classTotal + smoothingTotal)) / (otherCount + smoothing));
    }
  }
  return ratios;
}

const SMOOTHING = 0.1;

/** One-versus-rest multinomial naive Bayes. */
export async function fitNaiveBayes(set: TrainingSet, signal?: AbortSignal): Promise<LinearWeights> {
  const ratios = await computeLogCountRatios(set, (value) => value, SMOOTHING, signal);
  const computePriorLogit = (count: number): number => Math.log((count + 1) / (set.truths.length - count + 1));
  return { ...ratios, bias: Float32Array.from(countLabels(set.truths, set.classCount), computePriorLogit) };
}
