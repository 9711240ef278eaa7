import { yieldToEventLoop } from "@lectkit/jobs/internal";

export type Objective = (parameters: number[]) => { loss: number; gradient: number[] };

const MAX_ITERATION_COUNT = 100;
const HISTORY_LENGTH = 10;
const RELATIVE_TOLERANCE = 3e-6;
/** The Armijo condition's constant. */
const MIN_DECREASE_FRACTION = 1e-4;
const MIN_STEP_SIZE = 1e-6;

function dot(a: number[], b: number[]): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += a[i]! * b[i]!;
  return sum;
}

const scale = (a: number[], factor: number): number[] => a.map((value) => value * factor);
const addScaled = (a: number[], factor: number, b: number[]): number[] => a.map((value, i) => value + factor * b[i]!);

/** The two-loop recursion: `gradient` times the inverse Hessian that `history`, newest first, approximates. */
function applyInverseHessian(gradient: number[], history: { s: number[]; y: number[] }[]): number[] {
  const [pair, ...olderPairs] = history;
  if (!pair) return gradient;
  const { s, y } = pair;
  const curvature = dot(s, y);
  const alpha = dot(s, gradient) / curvature;
  const residual = addScaled(gradient, -alpha, y);
  const product =
    olderPairs.length > 0 ? applyInverseHessian(residual, olderPairs) : scale(residual, curvature / dot(y, y));
  return addScaled(product, alpha - dot(y, product) / curvature, s);
}

/** Minimises a smooth function by L-BFGS with a backtracking line search. */
export async function minimize(objective: Objective, initial: number[], signal?: AbortSignal): Promise<number[]> {
  let [parameters, current] = [initial, objective(initial)];
  let history: { s: number[]; y: number[] }[] = [];
  for (let iteration = 0; iteration < MAX_ITERATION_COUNT; iteration++) {
    const direction = applyInverseHessian(current.gradient, history);
    const slope = dot(direction, current.gradient);
    let stepSize = history.length > 0 ? 1 : 1 / Math.max(1, Math.sqrt(slope));
    let [nextParameters, next] = [parameters, current];
    for (; stepSize >= MIN_STEP_SIZE; stepSize /= 2) {
      await yieldToEventLoop(signal);
      nextParameters = addScaled(parameters, -stepSize, direction);
      next = objective(nextParameters);
      if (next.loss <= current.loss - MIN_DECREASE_FRACTION * stepSize * slope) break;
    }
    if (stepSize < MIN_STEP_SIZE) break;
    const pair = { s: addScaled(nextParameters, -1, parameters), y: addScaled(next.gradient, -1, current.gradient) };
    if (dot(pair.s, pair.y) > 0) history = [pair, ...history].slice(0, HISTORY_LENGTH);
    const hasConverged = current.loss - next.loss <= RELATIVE_TOLERANCE * current.loss;
    [parameters, current] = [nextParameters, next];
    if (hasConverged) break;
  }
  return parameters;
}
