import { stratifiedFolds } from "@lectkit/corpus";
import { mapInterruptibly } from "@lectkit/jobs/internal";
import { fitPool } from "../calibration.ts";
import type { Rows } from "../head.ts";
import type { FitInputs } from "../method.ts";
import type { Candidate } from "./candidates.ts";
import { createLogitFunction } from "./model.ts";
import type { TrainingSet } from "./weights.ts";

const FOLD_COUNT = 5;
/** With more rows × classes than this, or more classes, only the validation rows are held out. */
const MAX_CROSS_VALIDATED_SIZE = 200_000;
const MAX_CROSS_VALIDATED_CLASS_COUNT = 100;
/** The search for C takes at most `MAX_SEARCH_STEP_COUNT` steps of this factor. */
const SEARCH_FACTOR = 3;
const MAX_SEARCH_STEP_COUNT = 3;
/** The search uses only as many folds as hold this many rows. */
const SEARCH_ROW_COUNT = 2500;
const FEW_CLASS_COUNT = 5;
/** A further step is taken only after this relative decrease in log loss. */
const MIN_LOSS_DECREASE = 0.002;

/** The held-out rows of each fold, as indices into the training rows followed by the validation rows. */
export function createFolds({ train, validation, labels, seed }: FitInputs): number[][] {
  const rows = [...train, ...validation].map(({ text, classIndices }, index) => ({
    texts: [text],
    label: classIndices.join(),
    index,
  }));
  const isLarge =
    rows.length * labels.length > MAX_CROSS_VALIDATED_SIZE || labels.length > MAX_CROSS_VALIDATED_CLASS_COUNT;
  const folds = isLarge ? [] : stratifiedFolds(rows, FOLD_COUNT, seed).filter(({ length }) => length > 0);
  // Conversion can make all texts duplicates, which share a fold.
  return (folds.length > 1 ? folds : [rows.slice(train.length)]).map((fold) => fold.map(({ index }) => index));
}

export interface Trial {
  inverseL2?: number;
  /** The logits of the held-out rows, in row order. */
  logits: Rows;
}

export function getFitOptions({ weighting, seed }: FitInputs, inverseL2 = 1, signal?: AbortSignal) {
  return { inverseL2, isBalanced: weighting === "balanced", seed, signal };
}

/** Cross-validates `candidate`, and searches for its C by hill climbing. */
export async function validateCandidate(
  candidate: Candidate,
  set: TrainingSet,
  folds: number[][],
  inputs: FitInputs,
  signal?: AbortSignal,
): Promise<Trial> {
  const predictFold = async (fold: number[], inverseL2?: number): Promise<{ index: number; logits: number[] }[]> => {
    const heldOutRows = new Set(fold);
    const isTrainingRow = (_: unknown, index: number): boolean => !heldOutRows.has(index);
    const subset = { ...set, vectors: set.vectors.filter(isTrainingRow), truths: set.truths.filter(isTrainingRow) };
    const estimator = await candidate.fit(subset, getFitOptions(inputs, inverseL2, signal));
    const computeLogits = createLogitFunction(estimator, set.featureCount, inputs);
    return mapInterruptibly(fold, (index) => ({ index, logits: computeLogits(set.vectors[index]!) }), signal);
  };
  const predictFolds = async (subset: number[][], inverseL2?: number) =>
    (await Array.fromAsync(subset, (fold) => predictFold(fold, inverseL2))).flat();

  const searchFoldCount = Math.ceil(SEARCH_ROW_COUNT / folds[0]!.length);
  const runTrial = async (inverseL2?: number) => {
    const rows = await predictFolds(folds.slice(0, searchFoldCount), inverseL2);
    const truths = rows.map(({ index }) => set.truths[index]!);
    const { logLoss } = await fitPool(
      rows.map(({ logits }) => [logits]),
      truths,
      inputs,
      signal,
    );
    return { inverseL2, rows, logLoss };
  };
  // Balancing raises the cost of a positive row with the number of classes.
  const classFactor = inputs.weighting === "balanced" ? Math.min(1, Math.sqrt(FEW_CLASS_COUNT / set.classCount)) : 1;
  const initial = await runTrial(candidate.initialInverseL2 && candidate.initialInverseL2 * classFactor);
  let best = initial;
  for (const factor of initial.inverseL2 ? [SEARCH_FACTOR, 1 / SEARCH_FACTOR] : []) {
    for (let stepIndex = 0; stepIndex < MAX_SEARCH_STEP_COUNT; stepIndex++) {
      const trial = await runTrial(best.inverseL2! * factor);
      const decrease = 1 - trial.logLoss / best.logLoss;
      if (decrease > 0) best = trial;
      if (decrease < MIN_LOSS_DECREASE) break;
    }
    if (best !== initial) break;
  }
  const rows = [...best.rows, ...(await predictFolds(folds.slice(searchFoldCount), best.inverseL2))];
  return { inverseL2: best.inverseL2, logits: rows.sort((a, b) => a.index - b.index).map(({ logits }) => logits) };
}
