import { mapInterruptibly } from "@lectkit/jobs/internal";
import type { ClassIndices } from "../head.ts";
import type { SparseVector } from "./features.ts";

/** A [features, classes] matrix in compressed sparse row form, and a bias for each class. */
export interface LinearWeights {
  /** The entries of feature `f` are at `rowOffsets[f]` up to `rowOffsets[f + 1]`. */
  rowOffsets: Int32Array;
  classIndices: Int32Array;
  values: Float32Array;
  bias: Float32Array;
}

/** With more classes, a feature has weights only for the classes that it occurs with in training. */
const MAX_DENSE_CLASS_COUNT = 20;

/** The rows that a member of an ensemble is trained on. */
export interface TrainingSet {
  vectors: readonly SparseVector[];
  truths: readonly ClassIndices[];
  featureCount: number;
  classCount: number;
}

/** Each entry is the sum of `getValue` of a feature's values over a class's rows. */
export async function sumFeaturesByClass(
  { vectors, truths, featureCount, classCount }: TrainingSet,
  getValue: (value: number) => number,
  signal?: AbortSignal,
): Promise<LinearWeights> {
  const vectorsByClass = Array.from({ length: classCount }, (): SparseVector[] => []);
  for (const [rowIndex, truth] of truths.entries())
    for (const index of truth) vectorsByClass[index]!.push(vectors[rowIndex]!);
  const allFeatures =
    classCount <= MAX_DENSE_CLASS_COUNT ? Int32Array.from({ length: featureCount }, (_, i) => i) : undefined;
  const [rowOffsets, sums] = [new Int32Array(featureCount + 1), new Float32Array(featureCount)];
  const sumColumn = (classVectors: SparseVector[]): SparseVector => {
    const presentFeatures: number[] = [];
    for (const { indices, values } of classVectors) {
      for (let i = 0; i < indices.length; i++) {
        if (sums[indices[i]!] === 0) presentFeatures.push(indices[i]!);
        sums[indices[i]!]! += getValue(values[i]!);
      }
    }
    const indices = allFeatures ?? Int32Array.from(presentFeatures);
    const values = new Float32Array(indices.length).map((_, i) => sums[indices[i]!]!);
    for (const feature of indices) rowOffsets[feature + 1]!++;
    for (const feature of presentFeatures) sums[feature] = 0;
    return { indices, values };
  };
  const columns = await mapInterruptibly(vectorsByClass, sumColumn, signal);

  for (let feature = 0; feature < featureCount; feature++) rowOffsets[feature + 1]! += rowOffsets[feature]!;
  const [classIndices, values] = [new Int32Array(rowOffsets.at(-1)!), new Float32Array(rowOffsets.at(-1)!)];
  const nextEntries = rowOffsets.slice();
  for (const [classIndex, column] of columns.entries()) {
    for (let i = 0; i < column.indices.length; i++) {
      const entry = nextEntries[column.indices[i]!]!++;
      classIndices[entry] = classIndex;
      values[entry] = column.values[i]!;
    }
  }
  return { rowOffsets, classIndices, values, bias: new Float32Array(classCount) };
}

/** Zero weights, with an entry for every feature and class. */
export function createDenseWeights({ featureCount, classCount }: TrainingSet): LinearWeights {
  const [rowOffsets, classIndices] = [new Int32Array(featureCount + 1), new Int32Array(featureCount * classCount)];
  for (let feature = 0; feature <= featureCount; feature++) rowOffsets[feature] = feature * classCount;
  for (let entry = 0; entry < classIndices.length; entry++) classIndices[entry] = entry % classCount;
  return {
    rowOffsets,
    classIndices,
    values: new Float32Array(classIndices.length),
    bias: new Float32Array(classCount),
  };
}

/** Weights with the entries that `sumFeaturesByClass` gives, and arbitrary values. */
export async function createWeights(set: TrainingSet, signal?: AbortSignal): Promise<LinearWeights> {
  return set.classCount <= MAX_DENSE_CLASS_COUNT ? createDenseWeights(set) : sumFeaturesByClass(set, () => 1, signal);
}

/** The nonzero entries of a row-major matrix with `bias.length` columns. */
export function compressWeights(matrix: Float32Array, bias: Float32Array): LinearWeights {
  const classCount = bias.length;
  let entryCount = 0;
  for (let i = 0; i < matrix.length; i++) if (matrix[i] !== 0) entryCount++;
  const rowOffsets = new Int32Array(matrix.length / classCount + 1);
  const [classIndices, values] = [new Int32Array(entryCount), new Float32Array(entryCount)];
  for (let feature = 0, entry = 0; feature < rowOffsets.length - 1; feature++) {
    for (let classIndex = 0; classIndex < classCount; classIndex++) {
      const value = matrix[feature * classCount + classIndex]!;
      if (value === 0) continue;
      classIndices[entry] = classIndex;
      values[entry++] = value;
    }
    rowOffsets[feature + 1] = entry;
  }
  return { rowOffsets, classIndices, values, bias };
}

/** A matrix with every entry is row-major, so its products need no index look-ups. */
const isDense = ({ rowOffsets, values, bias }: LinearWeights): boolean =>
  values.length === (rowOffsets.length - 1) * bias.length;

/** Writes bias + vector · weights into `output`. */
export function multiplyVector(weights: LinearWeights, vector: SparseVector, output: Float64Array): void {
  const { rowOffsets, classIndices, values, bias } = weights;
  if (isDense(weights)) {
    const [{ indices, values: inputs }, classCount] = [vector, bias.length];
    for (let classIndex = 0; classIndex < classCount; classIndex++) {
      let sum = bias[classIndex]!;
      for (let i = 0; i < indices.length; i++) sum += values[indices[i]! * classCount + classIndex]! * inputs[i]!;
      output[classIndex] = sum;
    }
    return;
  }
  output.set(bias);
  for (let i = 0; i < vector.indices.length; i++) {
    const feature = vector.indices[i]!;
    const input = vector.values[i]!;
    for (let entry = rowOffsets[feature]!, end = rowOffsets[feature + 1]!; entry < end; entry++)
      output[classIndices[entry]!]! += values[entry]! * input;
  }
}

/** Adds the outer product of `vector` and `classSteps`, times `entryScales`, to the entries that `weights` has. */
export function addOuterProduct(
  weights: LinearWeights,
  vector: SparseVector,
  classSteps: Float64Array,
  entryScales: Float32Array,
): void {
  const { rowOffsets, classIndices, values } = weights;
  if (isDense(weights)) {
    const [{ indices, values: inputs }, classCount] = [vector, classSteps.length];
    for (let classIndex = 0; classIndex < classCount; classIndex++) {
      const step = classSteps[classIndex]!;
      for (let i = 0; i < indices.length; i++) {
        const entry = indices[i]! * classCount + classIndex;
        values[entry]! += step * inputs[i]! * entryScales[entry]!;
      }
    }
    return;
  }
  for (let i = 0; i < vector.indices.length; i++) {
    const feature = vector.indices[i]!;
    const input = vector.values[i]!;
    for (let entry = rowOffsets[feature]!, end = rowOffsets[feature + 1]!; entry < end; entry++)
      values[entry]! += classSteps[classIndices[entry]!]! * input * entryScales[entry]!;
  }
}
