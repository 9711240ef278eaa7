import { computeMean } from "@lectkit/report/internal";

/** The weights of the two penalties, relative to the mean squared error. That of the norm is per unit of feature variance. */
const DIFFERENCE_PENALTY = 8;
const NORM_PENALTY = 20;
const MAX_ITERATION_COUNT = 50;
const RELATIVE_TOLERANCE = 1e-10;

type Vector = Float32Array | Float64Array;

export function computeDotProduct(a: Vector, b: Vector): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += a[i]! * b[i]!;
  return sum;
}

function addScaled(target: Vector, scale: number, source: Vector): void {
  for (let i = 0; i < target.length; i++) target[i]! += scale * source[i]!;
}

/** Solves `multiply(x) = rightSide` by conjugate gradients. `multiply` must be symmetric and positive definite. */
function solveLinearSystem(multiply: (x: Float64Array) => Float64Array, rightSide: Float64Array): Float64Array {
  const solution = new Float64Array(rightSide.length);
  const residual = rightSide.slice();
  let direction = rightSide;
  let squaredNorm = computeDotProduct(residual, residual);
  const minSquaredNorm = RELATIVE_TOLERANCE * squaredNorm;
  for (let iteration = 0; iteration < MAX_ITERATION_COUNT && squaredNorm > minSquaredNorm; iteration++) {
    const product = multiply(direction);
    const stepSize = squaredNorm / computeDotProduct(direction, product);
    addScaled(solution, stepSize, direction);
    addScaled(residual, -stepSize, product);
    const ratio = computeDotProduct(residual, residual) / squaredNorm;
    direction = direction.map((value, i) => residual[i]! + ratio * value);
    squaredNorm *= ratio;
  }
  return solution;
}

/**
 * Returns, for each column of `targets`, the weights of a ridge regression on `features` that is also penalized for its
 * squared output on each of `differences`. The intercept is free, and is not returned.
 */
export function fitLinearProbe(
  features: readonly Float32Array[],
  targets: readonly (readonly number[])[],
  differences: readonly Float32Array[],
): Float64Array[] {
  const width = features[0]!.length;
  const mean = new Float64Array(width);
  for (const row of features) addScaled(mean, 1 / features.length, row);
  const rows = features.map((row) => row.map((value, i) => value - mean[i]!));
  const variance = computeMean(rows.map((row) => computeDotProduct(row, row))) / width;
  const multiply = (weights: Float64Array): Float64Array => {
    const product = weights.map((weight) => NORM_PENALTY * variance * weight);
    for (const row of rows) addScaled(product, computeDotProduct(row, weights) / rows.length, row);
    for (const row of differences)
      addScaled(product, (DIFFERENCE_PENALTY * computeDotProduct(row, weights)) / differences.length, row);
    return product;
  };
  return targets[0]!.map((_, output) => {
    const covariances = new Float64Array(width);
    for (const [i, row] of rows.entries()) addScaled(covariances, targets[i]![output]! / rows.length, row);
    return solveLinearSystem(multiply, covariances);
  });
}
