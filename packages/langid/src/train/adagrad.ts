import { WEIGHT_SCALE } from "../crf/format.ts";

const MIN_ROW_COUNT = 2 ** 10;
/** The initial sum of squared gradients. It keeps the first steps of a rare feature proportional to its gradient. */
const INITIAL_ACCUMULATOR = 1;
/** A gradient with a smaller squared norm is skipped. */
const MIN_SQUARED_NORM = 1e-7;

/** Returns the size of a hash table of weights for `featureCount` features, which is a power of two. */
export function chooseRowCount(featureCount: number, maxRowCount: number): number {
  return Math.min(maxRowCount, Math.max(MIN_ROW_COUNT, 2 ** Math.ceil(Math.log2(featureCount))));
}

/** Returns the signed byte that stores `weight`. */
export function quantizeWeight(weight: number): number {
  return Math.max(-127, Math.min(127, Math.round(WEIGHT_SCALE * weight)));
}

/** AdaGrad over a table of hashed features, with one accumulator for each row. */
export class AdaGrad {
  /** [rows, columns] */
  readonly weights: Float32Array;
  learningRate: number;
  readonly #accumulators: Float32Array;

  constructor(rowCount: number, columnCount: number, learningRate: number) {
    this.weights = new Float32Array(rowCount * columnCount);
    this.learningRate = learningRate;
    this.#accumulators = new Float32Array(rowCount).fill(INITIAL_ACCUMULATOR);
  }

  /** Applies the loss's `gradient` to the row of each of the first `featureCount` feature hashes. */
  updateRows(features: Int32Array, featureCount: number, gradient: Float64Array): void {
    const { weights } = this;
    const accumulators = this.#accumulators;
    let squaredNorm = 0;
    for (let column = 0; column < gradient.length; column++) squaredNorm += gradient[column]! ** 2;
    if (squaredNorm < MIN_SQUARED_NORM) return;
    for (let i = 0; i < featureCount; i++) {
      const row = features[i]! & (accumulators.length - 1);
      accumulators[row]! += squaredNorm;
      const stepSize = this.learningRate / Math.sqrt(accumulators[row]!);
      for (let column = 0; column < gradient.length; column++)
        weights[row * gradient.length + column]! -= stepSize * gradient[column]!;
    }
  }
}
