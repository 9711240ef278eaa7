import { mapInterruptibly } from "@lectkit/jobs/internal";
import { deriveSeed, permutation } from "@lectkit/tensor/host";
import { countLabels, sigmoid } from "../head.ts";
import { computeLogCountRatios } from "./naive-bayes.ts";
import {
  addOuterProduct,
  createDenseWeights,
  createWeights,
  type LinearWeights,
  multiplyVector,
  type TrainingSet,
} from "./weights.ts";

// One-versus-rest logistic regression. Each class minimises C · Σ cost · loss + Σ weight² / (2 · prior variance) by
// dual coordinate ascent (Shalev-Shwartz and Zhang 2013), which has no learning rate.

export interface RegressionOptions {
  /** scikit-learn's C. */
  inverseL2: number;
  /** Gives a class's positive and negative rows the same total cost. */
  isBalanced: boolean;
  /** Scales each feature by its naive Bayes log-count ratio (Wang and Manning 2012), as a prior variance. */
  usesNaiveBayesPrior: boolean;
  seed: number;
  signal?: AbortSignal;
}

const MAX_EPOCH_COUNT = 20;
/** Training stops when an epoch changes the dual variables by less than this fraction of their magnitude. */
const TOLERANCE = 0.15;
const MAX_NEWTON_STEP_COUNT = 30;
const NEWTON_TOLERANCE = 0.01;
/** The dual variables start at 0, which is where a logit of this magnitude and the target's sign puts them. */
const INITIAL_MARGIN = 30;

/** Solves logit + curvature · σ(logit) = constant. Newton's method converges on either side of 0, the inflection. */
function solveLogit(initial: number, initialProbability: number, curvature: number, constant: number): number {
  let logit = initial;
  for (let stepIndex = 0; stepIndex < MAX_NEWTON_STEP_COUNT; stepIndex++) {
    const probability = stepIndex === 0 ? initialProbability : sigmoid(logit);
    const step = (logit + curvature * probability - constant) / (1 + curvature * probability * (1 - probability));
    logit = logit * (logit - step) < 0 ? 0 : logit - step;
    if (Math.abs(step) < NEWTON_TOLERANCE) break;
  }
  return logit;
}

/** With two exclusive classes, one's weights are the other's negated, so only one is trained. */
export async function fitLogisticRegression(set: TrainingSet, options: RegressionOptions): Promise<LinearWeights> {
  if (set.classCount !== 2 || set.truths.some(({ length }) => length !== 1)) return fitClasses(set, options);
  const truths = set.truths.map((truth) => (truth[0] === 0 ? truth : []));
  const { values, bias } = await fitClasses({ ...set, truths, classCount: 1 }, options);
  const mirroredValues = new Float32Array(2 * values.length);
  for (let feature = 0; feature < values.length; feature++) {
    mirroredValues[2 * feature] = values[feature]!;
    mirroredValues[2 * feature + 1] = -values[feature]!;
  }
  return { ...createDenseWeights(set), values: mirroredValues, bias: Float32Array.of(bias[0]!, -bias[0]!) };
}

async function fitClasses(set: TrainingSet, options: RegressionOptions): Promise<LinearWeights> {
  const { vectors, truths, classCount } = set;
  const { inverseL2, isBalanced, usesNaiveBayesPrior, seed, signal } = options;
  const ratios = usesNaiveBayesPrior ? await computeLogCountRatios(set, () => 1, 1, signal) : undefined;
  const layout = ratios ?? (await createWeights(set, signal));
  const priorVariances = ratios ? ratios.values.map((ratio) => ratio * ratio) : layout.values.fill(1);
  const weights = { ...layout, values: new Float32Array(priorVariances.length) };
  const getCost = (rowCount: number): number => inverseL2 * (isBalanced ? truths.length / 2 / rowCount : 1);
  const labelCounts = countLabels(truths, classCount);
  const costs = [labelCounts.map((count) => getCost(truths.length - count)), labelCounts.map(getCost)];

  // All three are [rows, classes]. A row's dual variable is cost · (target - σ(dual logit)).
  const targets = new Uint8Array(vectors.length * classCount);
  const squaredNorms = new Float32Array(targets.length);
  const dualLogits = new Float32Array(targets.length).fill(-INITIAL_MARGIN);
  const [logits, classSteps] = [new Float64Array(classCount), new Float64Array(classCount)];
  // The bias is the weight of a constant feature.
  const prior = { ...layout, values: priorVariances, bias: new Float32Array(classCount).fill(1) };
  const squares = new Float32Array(set.featureCount);
  const initializeRow = ({ indices, values }: (typeof vectors)[number], rowIndex: number): void => {
    for (let i = 0; i < values.length; i++) squares[i] = values[i]! * values[i]!;
    multiplyVector(prior, { indices, values: squares }, logits);
    squaredNorms.set(logits, rowIndex * classCount);
    for (const index of truths[rowIndex]!) {
      targets[rowIndex * classCount + index] = 1;
      dualLogits[rowIndex * classCount + index] = INITIAL_MARGIN;
    }
  };
  await mapInterruptibly(vectors, initializeRow, signal);

  for (let epoch = 0; epoch < MAX_EPOCH_COUNT; epoch++) {
    let [totalChange, totalMagnitude] = [0, 0];
    const updateRow = (rowIndex: number): void => {
      multiplyVector(weights, vectors[rowIndex]!, logits);
      for (let index = 0, cell = rowIndex * classCount; index < classCount; index++, cell++) {
        const cost = costs[targets[cell]!]![index]!;
        const curvature = cost * squaredNorms[cell]!;
        const previous = sigmoid(dualLogits[cell]!);
        dualLogits[cell] = solveLogit(dualLogits[cell]!, previous, curvature, logits[index]! + curvature * previous);
        const probability = sigmoid(dualLogits[cell]!);
        classSteps[index] = cost * (previous - probability);
        weights.bias[index]! += classSteps[index]!;
        totalChange += Math.abs(classSteps[index]!);
        totalMagnitude += cost * Math.abs(targets[cell]! - probability);
      }
      addOuterProduct(weights, vectors[rowIndex]!, classSteps, priorVariances);
    };
    await mapInterruptibly([...permutation(vectors.length, deriveSeed(seed, epoch))], updateRow, signal);
    if (totalChange < TOLERANCE * totalMagnitude) break;
  }
  return weights;
}
