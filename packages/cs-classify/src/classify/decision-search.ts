import type { Classes, F1Kind } from "@lectkit/report";
import { type Decision, findTopClass } from "./decision.ts";
import type { ClassIndices, Head, Rows } from "./head.ts";

/** What a decision is chosen for. */
export interface DecisionTask extends Classes, Pick<Head, "headType"> {
  metric: F1Kind;
  /** Whether the probabilities are calibrated, so that they can stand in for labels. */
  isCalibrated?: boolean;
}

export interface ScoredDecision {
  decision: Decision;
  score: number;
}

const MAX_THRESHOLD_COUNT = 1000;
/** Nearest to 1 first, so that a tie changes least. */
const CLASS_FACTORS = [1.25, 0.8, 1.6, 0.625, 2.5, 0.4, 5, 0.2];
/** A class with fewer rows keeps its initial factor, as a tuned one would fit only those rows. */
const MIN_TUNED_CLASS_SIZE = 10;
/** The search starts from the best of the factors frequency^-exponent. */
const FREQUENCY_EXPONENTS = [0, 0.25, 0.5, 0.75, 1];
/**
 * F1 on few labels is a noisy step function of the decision, so its maximum overfits. The F1 that calibrated
 * probabilities predict is smooth, but biased. With this many rows, labels and probabilities have equal weight.
 */
const SMOOTHING_ROW_COUNT = 1500;

/** The weight of each row in each class. */
function createTargets(truths: readonly ClassIndices[], rows: Rows, { isCalibrated }: DecisionTask): Rows {
  const smoothing = isCalibrated ? SMOOTHING_ROW_COUNT / (SMOOTHING_ROW_COUNT + rows.length) : 0;
  return rows.map((row, rowIndex) =>
    row.map((value, index) => smoothing * value + (1 - smoothing) * Number(truths[rowIndex]!.includes(index))),
  );
}

const sum = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0);
const sumColumn = (rows: Rows, index: number): number => rows.reduce((total, row) => total + row[index]!, 0);

interface ClassCounts {
  truePositives: number[];
  predicted: number[];
  actual: number[];
}

function computeF1({ truePositives, predicted, actual }: ClassCounts, metric: F1Kind, positive = 0): number {
  const scores = actual.map((count, index) => (2 * truePositives[index]!) / (count + predicted[index]!) || 0);
  if (metric === "positive") return scores[positive]!;
  if (metric === "weighted") return sum(scores.map((score, index) => score * actual[index]!)) / sum(actual) || 0;
  // As in scikit-learn, the mean omits a class that is neither present nor predicted.
  return sum(scores) / actual.filter((count, index) => count + predicted[index]! > 0).length || 0;
}

/** The threshold on column `index` with the highest F1; in a tie, the one nearest to 0.5. Class 0 is that label. */
function chooseThreshold(rows: Rows, targets: Rows, index: number, metric: F1Kind) {
  const order = [...rows.keys()].sort((a, b) => rows[b]![index]! - rows[a]![index]!);
  const values = [...new Set(order.map((rowIndex) => rows[rowIndex]![index]!))].reverse();
  const stride = Math.ceil(values.length / MAX_THRESHOLD_COUNT);
  const midpoints = values.flatMap((value, i) => (i > 0 && i % stride === 0 ? [(value + values[i - 1]!) / 2] : []));
  const actualCount = sumColumn(targets, index);
  let [predictedCount, truePositiveCount] = [0, 0];
  const candidates = [0.5, ...midpoints]
    .sort((a, b) => b - a)
    .map((threshold) => {
      while (predictedCount < rows.length && rows[order[predictedCount]!]![index]! >= threshold)
        truePositiveCount += targets[order[predictedCount++]!]![index]!;
      const counts = {
        truePositives: [truePositiveCount, rows.length - actualCount - predictedCount + truePositiveCount],
        predicted: [predictedCount, rows.length - predictedCount],
        actual: [actualCount, rows.length - actualCount],
      };
      return { threshold, score: computeF1(counts, metric), actualCount };
    });
  return candidates
    .sort((a, b) => Math.abs(a.threshold - 0.5) - Math.abs(b.threshold - 0.5))
    .reduce((best, candidate) => (candidate.score > best.score ? candidate : best));
}

function chooseLabelThresholds(rows: Rows, targets: Rows, { count, metric }: DecisionTask): ScoredDecision {
  const choices = Array.from({ length: count }, (_, index) => chooseThreshold(rows, targets, index, "positive"));
  const weights = choices.map(({ actualCount }) => (metric === "weighted" ? actualCount : Math.sign(actualCount)));
  return {
    decision: { thresholds: choices.map(({ threshold }) => threshold) },
    score: sum(choices.map(({ score }, index) => score * weights[index]!)) / sum(weights) || 0,
  };
}

/** One pass of coordinate ascent. A class's factor only moves a row between that class and the row's best other one. */
function chooseClassFactors(rows: Rows, targets: Rows, { count, metric, isCalibrated }: DecisionTask): ScoredDecision {
  const actual = Array.from({ length: count }, (_, index) => sumColumn(targets, index));
  const computeScore = (classIndices: number[]): number => {
    const counts = { truePositives: actual.map(() => 0), predicted: actual.map(() => 0), actual };
    for (const [rowIndex, index] of classIndices.entries()) {
      counts.truePositives[index]! += targets[rowIndex]![index]!;
      counts.predicted[index]!++;
    }
    return computeF1(counts, metric);
  };
  const maxCount = Math.max(...actual);
  let { weights, predictions, score } = (isCalibrated ? FREQUENCY_EXPONENTS : [0])
    .map((exponent) => {
      const factors = actual.map((classCount) => (maxCount / Math.max(1, classCount)) ** exponent);
      const classIndices = rows.map((row) => findTopClass(row, factors));
      return { weights: factors, predictions: classIndices, score: computeScore(classIndices) };
    })
    .reduce((best, candidate) => (candidate.score > best.score ? candidate : best));
  for (let classIndex = 0; classIndex < count; classIndex++) {
    if (isCalibrated && actual[classIndex]! < MIN_TUNED_CLASS_SIZE) continue;
    const otherClasses = predictions.map((prediction, rowIndex) =>
      prediction === classIndex ? findTopClass(rows[rowIndex]!, weights, classIndex) : prediction,
    );
    for (const factor of CLASS_FACTORS.map((value) => value * weights[classIndex]!)) {
      const candidate = otherClasses.map((otherClass, rowIndex) => {
        const margin = rows[rowIndex]![classIndex]! * factor - rows[rowIndex]![otherClass]! * weights[otherClass]!;
        return margin > 0 || (margin === 0 && classIndex < otherClass) ? classIndex : otherClass;
      });
      if (candidate.every((prediction, rowIndex) => prediction === predictions[rowIndex])) continue;
      const candidateScore = computeScore(candidate);
      if (candidateScore > score) [weights[classIndex], predictions, score] = [factor, candidate, candidateScore];
    }
  }
  return { decision: { weights }, score };
}

/** The decision with the highest F1 on these rows, and that F1. */
export function chooseDecision(truths: readonly ClassIndices[], rows: Rows, task: DecisionTask): ScoredDecision {
  const targets = createTargets(truths, rows, task);
  if (task.headType === "multi-label") return chooseLabelThresholds(rows, targets, task);
  if (task.positive === undefined) return chooseClassFactors(rows, targets, task);
  const { threshold, score } = chooseThreshold(rows, targets, task.positive, task.metric);
  return { decision: { threshold }, score };
}
