import { bootstrap, type Interval } from "./bootstrap.ts";
import { type Classes, type ClassificationScores, scoreClassification } from "./classification.ts";

// Scores by label, for single-label and multi-label predictions.

/** The indices of a row's labels, ascending. */
type ClassIndices = readonly number[];

export interface LabelCounts {
  truePositives: number;
  falsePositives: number;
  falseNegatives: number;
}

/** `accuracy` is the fraction of rows whose whole label set is correct. `precision` and `recall` are macro averages. */
export interface MultiLabelScores extends Omit<ClassificationScores, "confusion"> {
  f1: ClassificationScores["f1"] & { micro: number };
  intervals: ClassificationScores["intervals"] & { f1: { micro: Interval } };
  /** In label order. */
  labelCounts: LabelCounts[];
}

export type Scores = ClassificationScores | MultiLabelScores;

const divide = (numerator: number, denominator: number): number => (denominator > 0 ? numerator / denominator : 0);

export function computeLabelScores({ truePositives, falsePositives, falseNegatives }: LabelCounts) {
  const [rowCount, predictedCount] = [truePositives + falseNegatives, truePositives + falsePositives];
  return {
    rowCount,
    precision: divide(truePositives, predictedCount),
    recall: divide(truePositives, rowCount),
    f1: divide(2 * truePositives, rowCount + predictedCount),
  };
}

export function getLabelCounts(scores: Scores): LabelCounts[] {
  if ("labelCounts" in scores) return scores.labelCounts;
  const { confusion } = scores;
  return confusion.map((row, index) => ({
    truePositives: row[index]!,
    falsePositives: confusion.reduce((sum, otherRow) => sum + otherRow[index]!, 0) - row[index]!,
    falseNegatives: row.reduce((a, b) => a + b) - row[index]!,
  }));
}

function scoreLabelSets(
  truths: readonly ClassIndices[],
  predictions: readonly ClassIndices[],
  labelCount: number,
): MultiLabelScores {
  // Rows with equal true and predicted sets form one cell of the bootstrap.
  const groups = Map.groupBy(truths.keys(), (index) => `${truths[index]} ${predictions[index]}`);
  const cells = Array.from(groups.values(), ([index]) => {
    const [truth, predicted] = [new Set(truths[index!]), new Set(predictions[index!])];
    return {
      correct: [...truth.intersection(predicted)],
      extra: [...predicted.difference(truth)],
      missed: [...truth.difference(predicted)],
    };
  });
  const createCounts = (): LabelCounts => ({ truePositives: 0, falsePositives: 0, falseNegatives: 0 });
  const countOutcomes = (cellSizes: readonly number[]) => {
    // The last element is the total over labels.
    const counts = Array.from({ length: labelCount + 1 }, createCounts);
    const addOutcomes = (indices: number[], outcome: keyof LabelCounts, rowCount: number): void => {
      for (const index of indices) counts[index]![outcome] += rowCount;
      counts[labelCount]![outcome] += rowCount * indices.length;
    };
    let exactCount = 0;
    for (const [cellIndex, { correct, extra, missed }] of cells.entries()) {
      const rowCount = cellSizes[cellIndex]!;
      addOutcomes(correct, "truePositives", rowCount);
      addOutcomes(extra, "falsePositives", rowCount);
      addOutcomes(missed, "falseNegatives", rowCount);
      if (extra.length + missed.length === 0) exactCount += rowCount;
    }
    return { total: counts.pop()!, labelCounts: counts, exactCount };
  };
  const computeMetrics = (cellSizes: readonly number[]) => {
    const { total, labelCounts, exactCount } = countOutcomes(cellSizes);
    // As for single labels, a mean omits a label that is neither present nor predicted.
    const scores = labelCounts.filter((counts) => Object.values(counts).some(Boolean)).map(computeLabelScores);
    const computeMean = (name: "precision" | "recall" | "f1"): number =>
      divide(
        scores.reduce((sum, score) => sum + score[name], 0),
        scores.length,
      );
    const { f1: micro, rowCount } = computeLabelScores(total);
    return {
      accuracy: exactCount / truths.length,
      precision: computeMean("precision"),
      recall: computeMean("recall"),
      macro: computeMean("f1"),
      weighted: divide(
        scores.reduce((sum, score) => sum + score.f1 * score.rowCount, 0),
        rowCount,
      ),
      micro,
    };
  };
  const nestF1 = <Value>({
    macro,
    weighted,
    micro,
    ...metrics
  }: Record<keyof ReturnType<typeof computeMetrics>, Value>) => ({
    ...metrics,
    f1: { macro, weighted, micro },
  });
  const cellSizes = Array.from(groups.values(), ({ length }) => length);
  return {
    n: truths.length,
    ...nestF1(computeMetrics(cellSizes)),
    intervals: nestF1(bootstrap(cellSizes, computeMetrics)),
    labelCounts: countOutcomes(cellSizes).labelCounts,
  };
}

export function scorePredictions(
  truths: readonly ClassIndices[],
  predictions: readonly ClassIndices[],
  task: Classes & { headType: "single-label" | "multi-label" },
): Scores {
  return task.headType === "multi-label"
    ? scoreLabelSets(truths, predictions, task.count)
    : scoreClassification(truths.flat(), predictions.flat(), task);
}
