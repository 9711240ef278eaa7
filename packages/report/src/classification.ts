import { bootstrap, countDistinctRows, type Interval } from "./bootstrap.ts";

/** Classes are numbered from 0. */
export interface Classes {
  count: number;
  /** The class of interest, where there are two. */
  positive?: number;
}

export type F1Kind = "positive" | "macro" | "weighted";
export type F1<Value = number> = Record<"macro" | "weighted", Value> & { positive?: Value };

export interface ClassificationScores {
  n: number;
  accuracy: number;
  /** Of the positive class, or else the mean over classes. */
  precision: number;
  recall: number;
  f1: F1;
  /** At 95%, by the bootstrap. */
  intervals: Record<"accuracy" | "precision" | "recall", Interval> & { f1: F1<Interval> };
  /** Rows are true classes, and columns are predictions. */
  confusion: number[][];
}

type Metrics = Record<"accuracy" | "precision" | "recall", number> & F1;

const divideOrZero = (numerator: number, denominator: number): number =>
  denominator > 0 ? numerator / denominator : 0;

/** `cells` are rows of a true class and predictions, of which `column` is scored. */
function computeMetrics(
  cells: number[][],
  counts: readonly number[],
  column: number,
  { count, positive }: Classes,
): Metrics {
  const classes = Array.from({ length: count }, () => ({ correctCount: 0, actualCount: 0, predictedCount: 0 }));
  let [n, correctCount] = [0, 0];
  for (const [i, cell] of cells.entries()) {
    const [truth, prediction, rowCount] = [cell[0]!, cell[column]!, counts[i]!];
    n += rowCount;
    classes[truth]!.actualCount += rowCount;
    classes[prediction]!.predictedCount += rowCount;
    if (truth !== prediction) continue;
    classes[truth]!.correctCount += rowCount;
    correctCount += rowCount;
  }
  type ClassCounts = (typeof classes)[number];
  const computeF1 = ({ correctCount, actualCount, predictedCount }: ClassCounts): number =>
    divideOrZero(2 * correctCount, actualCount + predictedCount);
  // As in scikit-learn, a class that is neither present nor predicted is excluded from the mean.
  const presentClasses = classes.filter(({ actualCount, predictedCount }) => actualCount + predictedCount > 0);
  const computeMacroMean = (compute: (classCounts: ClassCounts) => number): number =>
    presentClasses.reduce((sum, classCounts) => sum + compute(classCounts), 0) / presentClasses.length;
  const computePrimaryMetric = (compute: (classCounts: ClassCounts) => number): number =>
    positive === undefined ? computeMacroMean(compute) : compute(classes[positive]!);
  return {
    accuracy: correctCount / n,
    precision: computePrimaryMetric(({ correctCount, predictedCount }) => divideOrZero(correctCount, predictedCount)),
    recall: computePrimaryMetric(({ correctCount, actualCount }) => divideOrZero(correctCount, actualCount)),
    ...(positive !== undefined && { positive: computeF1(classes[positive]!) }),
    macro: computeMacroMean(computeF1),
    weighted: classes.reduce((sum, classCounts) => sum + classCounts.actualCount * computeF1(classCounts), 0) / n,
  };
}

/** Rows are true classes, and columns are predictions. */
export function confusionOf(truth: readonly number[], predicted: readonly number[], classes: number): number[][] {
  const counts = Array.from({ length: classes }, () => Array<number>(classes).fill(0));
  for (const [row, label] of truth.entries()) counts[label]![predicted[row]!]!++;
  return counts;
}

/** Each kind of F1, without intervals. */
export function f1Of(truth: readonly number[], predicted: readonly number[], classCount: Classes): F1 {
  // Only the nonzero cells of the confusion matrix, which has `classes.count` squared.
  const countByCell = new Map<number, number>();
  for (const [row, label] of truth.entries()) {
    const cell = label * classCount.count + predicted[row]!;
    countByCell.set(cell, (countByCell.get(cell) ?? 0) + 1);
  }
  const cells = Array.from(countByCell.keys(), (cell) => [
    Math.floor(cell / classCount.count),
    cell % classCount.count,
  ]);
  const counts = [...countByCell.values()];
  const { accuracy, precision, recall, ...f1 } = computeMetrics(cells, counts, 1, classCount);
  return f1;
}

export function scoreClassification(
  truth: readonly number[],
  predicted: readonly number[],
  classes: Classes,
): ClassificationScores {
  const { cells, counts } = countDistinctRows(truth, predicted);
  const groupF1 = <Value>({
    accuracy,
    precision,
    recall,
    ...f1
  }: Record<"accuracy" | "precision" | "recall", Value> & F1<Value>) => ({ accuracy, precision, recall, f1 });
  return {
    n: truth.length,
    ...groupF1(computeMetrics(cells, counts, 1, classes)),
    intervals: groupF1(
      bootstrap(counts, (resampledCounts) => computeMetrics(cells, resampledCounts, 1, classes) as Required<Metrics>),
    ),
    confusion: confusionOf(truth, predicted, classes.count),
  };
}

export interface Difference {
  difference: number;
  interval: Interval;
}

/** Each F1 of `first` minus that of `second` on the same rows, with a paired bootstrap interval. */
export function f1Difference(
  truth: readonly number[],
  first: readonly number[],
  second: readonly number[],
  classes: Classes,
): F1<Difference> {
  const { cells, counts } = countDistinctRows(truth, first, second);
  const kinds: F1Kind[] = classes.positive === undefined ? ["macro", "weighted"] : ["positive", "macro", "weighted"];
  const mapKinds = <Value>(compute: (kind: F1Kind) => Value) =>
    Object.fromEntries(kinds.map((kind) => [kind, compute(kind)])) as Record<F1Kind, Value>;
  const computeDifferences = (resampledCounts: readonly number[]): Record<F1Kind, number> => {
    const [a, b] = [
      computeMetrics(cells, resampledCounts, 1, classes),
      computeMetrics(cells, resampledCounts, 2, classes),
    ];
    return mapKinds((kind) => a[kind]! - b[kind]!);
  };
  const intervals = bootstrap(counts, computeDifferences);
  return mapKinds((kind) => ({ difference: computeDifferences(counts)[kind], interval: intervals[kind] }));
}

export interface OperatingPoint {
  threshold: number;
  /** Null where nothing reaches the threshold. */
  precision: number | null;
  recall: number;
}

const THRESHOLDS = [0.01, 0.02, ...Array.from({ length: 19 }, (_, i) => (i + 1) / 20), 0.98, 0.99];

/** The precision-recall curve over thresholds on the probability of the positive class. */
export function precisionRecall(isPositive: readonly boolean[], probabilities: readonly number[]): OperatingPoint[] {
  const positiveCount = isPositive.filter(Boolean).length;
  // A model's probabilities may all lie between two of the round thresholds.
  const sorted = Float64Array.from(probabilities).sort();
  const deciles = Array.from({ length: 9 }, (_, i) =>
    Number(sorted[Math.floor(((i + 1) * sorted.length) / 10)]!.toPrecision(3)),
  );
  return [...new Set([...THRESHOLDS, ...deciles])]
    .sort((a, b) => a - b)
    .map((threshold) => {
      const predictedPositives = isPositive.filter((_, row) => probabilities[row]! >= threshold);
      const truePositiveCount = predictedPositives.filter(Boolean).length;
      return {
        threshold,
        precision: predictedPositives.length > 0 ? truePositiveCount / predictedPositives.length : null,
        recall: divideOrZero(truePositiveCount, positiveCount),
      };
    });
}
