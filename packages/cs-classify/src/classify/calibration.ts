import { type ClassIndices, computeLogLoss, type Head, type Rows, toLogits, toProbabilities } from "./head.ts";
import { minimize, type Objective } from "./lbfgs.ts";

/** A logarithmic opinion pool of several models: logits = Σ weights[model] · that model's logits + biases. */
export interface Pool {
  weights: number[];
  biases: number[];
}

/** Temperature scaling with a bias for each label: logits = scale · the model's logits + biases. */
export interface Calibration {
  scale: number;
  biases: number[];
}

/** Of the normal priors on each log weight and each bias. They keep a fit to few or separable rows finite. */
const PRIOR_VARIANCE = 4;
const BIN_COUNT = 10;

/** `logitsByModel` is [models, labels]. */
export function poolLogits(logitsByModel: Rows, { weights, biases }: Pool): number[] {
  const logits = [...biases];
  for (let model = 0; model < weights.length; model++)
    for (let index = 0; index < logits.length; index++)
      logits[index]! += weights[model]! * logitsByModel[model]![index]!;
  return logits;
}

/** The pool with the highest posterior on held-out `logits` [rows, models, labels], and its mean log loss. */
export async function fitPool(
  logits: readonly Rows[],
  truths: readonly ClassIndices[],
  head: Head,
  signal?: AbortSignal,
): Promise<Pool & { logLoss: number }> {
  const modelCount = logits[0]!.length;
  // The parameters are the weights' logarithms, so that no weight is negative, followed by the biases.
  const priorMeans = [...Array<number>(modelCount).fill(-Math.log(modelCount)), ...head.labels.map(() => 0)];
  const toPool = (parameters: number[]): Pool => ({
    weights: parameters.slice(0, modelCount).map(Math.exp),
    biases: parameters.slice(modelCount),
  });
  // Platt's label smoothing: n rows without an error justify a probability of about 1 - 1/n, not 1.
  const smoothing = 2 / (logits.length + 2);
  const uniformTarget = smoothing / (head.headType === "multi-label" ? 2 : head.labels.length);
  const objective: Objective = (parameters) => {
    const pool = toPool(parameters);
    const gradient = parameters.map((value, i) => (value - priorMeans[i]!) / PRIOR_VARIANCE);
    let loss = gradient.reduce((sum, value) => sum + (value * value * PRIOR_VARIANCE) / 2, 0);
    for (const [rowIndex, row] of logits.entries()) {
      const pooledLogits = poolLogits(row, pool);
      const residuals = toProbabilities(pooledLogits, head);
      loss += computeLogLoss(residuals, truths[rowIndex]!, head);
      for (const index of truths[rowIndex]!) {
        residuals[index]! -= 1 - smoothing;
        loss += smoothing * pooledLogits[index]!;
      }
      for (let index = 0; index < residuals.length; index++) {
        residuals[index]! -= uniformTarget;
        loss -= uniformTarget * pooledLogits[index]!;
        gradient[modelCount + index]! += residuals[index]!;
        for (let model = 0; model < modelCount; model++)
          gradient[model]! += residuals[index]! * row[model]![index]! * pool.weights[model]!;
      }
    }
    return { loss, gradient };
  };
  const parameters = await minimize(objective, priorMeans, signal);
  return { ...toPool(parameters), logLoss: objective(parameters).loss / logits.length };
}

export async function fitCalibration(
  probabilities: Rows,
  truths: readonly ClassIndices[],
  head: Head,
  signal?: AbortSignal,
): Promise<Calibration> {
  const logits = probabilities.map((row) => [toLogits(row, head)]);
  const { weights, biases } = await fitPool(logits, truths, head, signal);
  return { scale: weights[0]!, biases };
}

/** Without `calibration`, the probabilities are returned unchanged. */
export function applyCalibration(probabilities: number[], calibration: Calibration | undefined, head: Head): number[] {
  if (!calibration) return probabilities;
  const pool = { weights: [calibration.scale], biases: calibration.biases };
  return toProbabilities(poolLogits([toLogits(probabilities, head)], pool), head);
}

export interface CalibrationScores {
  /** Over ten bins of equal width: of the most probable label or, for multi-label data, of every label. */
  expectedCalibrationError: number;
  logLoss: number;
}

export function scoreCalibration(probabilities: Rows, truths: readonly ClassIndices[], head: Head): CalibrationScores {
  const errorByBin = Array<number>(BIN_COUNT).fill(0);
  let [forecastCount, logLoss] = [0, 0];
  for (const [rowIndex, row] of probabilities.entries()) {
    const truth = truths[rowIndex]!;
    logLoss += computeLogLoss(row, truth, head);
    for (const index of head.headType === "multi-label" ? row.keys() : [row.indexOf(Math.max(...row))]) {
      const bin = Math.min(BIN_COUNT - 1, Math.floor(row[index]! * BIN_COUNT));
      errorByBin[bin]! += row[index]! - Number(truth.includes(index));
      forecastCount++;
    }
  }
  return {
    expectedCalibrationError: errorByBin.reduce((sum, error) => sum + Math.abs(error), 0) / forecastCount,
    logLoss: logLoss / probabilities.length,
  };
}
