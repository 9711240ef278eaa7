import type { Classes } from "@lectkit/report";
import { z } from "zod";
import type { Calibration } from "./calibration.ts";
import { type Head, sigmoid, toLogits } from "./head.ts";
import { nameValues } from "./model-classifier.ts";

/**
 * With two classes, the probability from which a text is positive. With more, a factor on each probability. For
 * multi-label data, the probability from which each label applies.
 */
export const Decision = z.union([
  z.object({ threshold: z.number() }),
  z.object({ weights: z.array(z.number()) }),
  z.object({ thresholds: z.array(z.number()) }),
]);
export type Decision = z.infer<typeof Decision>;

/** A `Decision` by label name, so that a prediction's label follows from it and the probabilities alone. */
export type NamedDecision = (
  | { positive: string; threshold: number }
  | { weights: Record<string, number> }
  | { thresholds: Record<string, number> }
) & { abstainBelow?: number };

export function nameDecision(decision: Decision, labels: readonly string[], positive?: string): NamedDecision {
  if ("threshold" in decision) return { positive: positive!, threshold: decision.threshold };
  if ("weights" in decision) return { weights: nameValues(decision.weights, labels) };
  return { thresholds: nameValues(decision.thresholds, labels) };
}

/** The first class with the highest weighted probability, other than `excludedClass`. */
export function findTopClass(probabilities: readonly number[], weights: readonly number[], excludedClass = -1): number {
  let [topClass, topScore] = [-1, -Infinity];
  for (let classIndex = 0; classIndex < weights.length; classIndex++) {
    const score = probabilities[classIndex]! * weights[classIndex]!;
    if (score > topScore && classIndex !== excludedClass) [topClass, topScore] = [classIndex, score];
  }
  return topClass;
}

/** The indices of the predicted labels. */
export function selectClasses(probabilities: readonly number[], decision: Decision, { positive }: Classes): number[] {
  if ("threshold" in decision) return [probabilities[positive!]! >= decision.threshold ? positive! : 1 - positive!];
  if ("weights" in decision) return [findTopClass(probabilities, decision.weights)];
  return [...probabilities.keys()].filter((index) => probabilities[index]! >= decision.thresholds[index]!);
}

/** The predicted class of a single-label classifier. */
export const decide: (...parameters: Parameters<typeof selectClasses>) => number = (...parameters) =>
  selectClasses(...parameters)[0]!;

/** The probability that the prediction is correct. For multi-label data, the lowest such probability of any label. */
export function computeConfidence(probabilities: readonly number[], classIndices: number[], head: Head): number {
  if (head.headType === "single-label") return probabilities[classIndices[0]!]!;
  return Math.min(...probabilities.map((value, index) => (classIndices.includes(index) ? value : 1 - value)));
}

/** The decision on a model's uncalibrated probabilities that predicts what `decision` does on calibrated ones. */
export function uncalibrateDecision(decision: Decision, { scale, biases }: Calibration, classes: Classes): Decision {
  const invert = (threshold: number, bias: number): number =>
    sigmoid((toLogits([threshold], { headType: "multi-label" })[0]! - bias) / scale);
  if ("thresholds" in decision) return { thresholds: decision.thresholds.map((value, i) => invert(value, biases[i]!)) };
  if ("threshold" in decision)
    return { threshold: invert(decision.threshold, biases[classes.positive!]! - biases[1 - classes.positive!]!) };
  const logWeights = decision.weights.map((weight, i) => (Math.log(weight) + biases[i]!) / scale);
  const maxLogWeight = Math.max(...logWeights);
  return { weights: logWeights.map((value) => Math.exp(value - maxLogWeight)) };
}
