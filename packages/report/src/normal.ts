/** Enough to reach double precision on an interval of width 8. */
const BISECTION_STEP_COUNT = 55;

/** The root of a decreasing function in [low, high], by bisection. */
export function findRoot(decreasing: (x: number) => number, low: number, high: number): number {
  for (let step = 0; step < BISECTION_STEP_COUNT; step++) {
    const middle = (low + high) / 2;
    if (decreasing(middle) > 0) low = middle;
    else high = middle;
  }
  return (low + high) / 2;
}

/** P(Z > z) = 1/2 - φ(z)·(z + z³/3 + z⁵/(3·5) + …), for z ≥ 0. */
function computeUpperTail(z: number): number {
  let sum = 0;
  for (let term = z, odd = 3; sum + term > sum; term *= (z * z) / odd, odd += 2) sum += term;
  return 0.5 - (sum * Math.exp((-z * z) / 2)) / Math.sqrt(2 * Math.PI);
}

const criticalValues = new Map<number, number>();

/** The z that a standard normal variable exceeds with `tailProbability`, which is in [1e-10, 0.5]. */
export function getCriticalValue(tailProbability: number): number {
  return criticalValues.getOrInsertComputed(tailProbability, () =>
    findRoot((z) => computeUpperTail(z) - tailProbability, 0, 8),
  );
}
