import { mapInterruptibly } from "@lectkit/jobs/internal";
import { deriveSeed, draw } from "@lectkit/random";
import type { SparseVector } from "./features.ts";
import type { TrainingSet } from "./weights.ts";

// A random forest (Breiman 2001) on the presence of features. It finds the interactions that a linear model cannot.

/** Nodes are in preorder, and an inner node's next node is its child for rows without the feature. */
export interface Tree {
  /** The feature that each node tests, or `LEAF`. */
  features: Int32Array;
  /** An inner node's child for rows with the feature, or a leaf's offset in `frequencies`. */
  links: Int32Array;
  /** [leaves, classes] */
  frequencies: Float32Array;
}

const LEAF = -1;
const TREE_COUNT = 100;
const MIN_LEAF_SIZE = 2;
/** Larger data sets get larger leaves, which bounds the size of a tree. */
const MAX_LEAF_COUNT = 8000;

/** For each feature, the rows that have it. */
function indexRows({ vectors, featureCount }: TrainingSet): number[][] {
  const rowsByFeature = Array.from({ length: featureCount }, (): number[] => []);
  for (const [rowIndex, { indices }] of vectors.entries())
    for (const feature of indices) rowsByFeature[feature]!.push(rowIndex);
  return rowsByFeature;
}

/**
 * A split on a word takes few rows from a node, so the node's counts are updated by subtraction and only those rows
 * are counted again.
 */
function growTree(set: TrainingSet, rowsByFeature: number[][], seed: number): Tree {
  const { vectors, truths, featureCount, classCount } = set;
  let drawCount = 0;
  const drawIndex = (length: number): number => Math.floor(draw(seed, drawCount++) * length);
  const minLeafSize = Math.max(MIN_LEAF_SIZE, vectors.length / MAX_LEAF_COUNT);
  const bootstrapWeights = new Int32Array(vectors.length);
  for (let i = 0; i < vectors.length; i++) bootstrapWeights[drawIndex(vectors.length)]!++;

  // The current node's statistics: for each feature and then for all rows, a total weight followed by each class's.
  const stride = classCount + 1;
  const nodeOffset = featureCount * stride;
  const weightSums = new Int32Array(nodeOffset + stride);
  const rowCounts = new Int32Array(featureCount + 1);
  const isInNode = new Uint8Array(vectors.length);
  const countRow = (rowIndex: number, sign: 1 | -1, candidates?: number[]): void => {
    const [weight, truth, { indices }] = [sign * bootstrapWeights[rowIndex]!, truths[rowIndex]!, vectors[rowIndex]!];
    isInNode[rowIndex] = Number(sign > 0);
    for (let i = 0; i <= indices.length; i++) {
      const feature = i < indices.length ? indices[i]! : featureCount;
      rowCounts[feature]! += sign;
      if (rowCounts[feature] === MIN_LEAF_SIZE && feature < featureCount) candidates?.push(feature);
      weightSums[feature * stride]! += weight;
      for (let j = 0; j < truth.length; j++) weightSums[feature * stride + 1 + truth[j]!]! += weight;
    }
  };

  /** The decrease in Gini impurity, times the node's weight. */
  const computeGain = (feature: number): number => {
    const [total, present] = [weightSums[nodeOffset]!, weightSums[feature * stride]!];
    let squaredDistance = 0;
    for (let i = 1; i < stride; i++)
      squaredDistance += (weightSums[feature * stride + i]! / present - weightSums[nodeOffset + i]! / total) ** 2;
    return (squaredDistance * present * total) / (total - present);
  };

  /** The best of √candidates random features. Features that can no longer split the node are removed. */
  const chooseFeature = (candidates: number[]): number => {
    const total = weightSums[nodeOffset]!;
    if (weightSums.subarray(nodeOffset).every((weight) => weight === 0 || weight === total)) return LEAF;
    let [bestFeature, bestGain] = [LEAF, -1];
    for (let triedCount = 0; triedCount ** 2 < candidates.length;) {
      const index = drawIndex(candidates.length);
      const feature = candidates[index]!;
      if (Math.min(rowCounts[feature]!, rowCounts[featureCount]! - rowCounts[feature]!) < minLeafSize) {
        candidates[index] = candidates.at(-1)!;
        candidates.pop();
        continue;
      }
      triedCount++;
      const gain = computeGain(feature);
      if (gain > bestGain) [bestFeature, bestGain] = [feature, gain];
    }
    return bestFeature;
  };

  const [features, links, frequencies]: [number[], number[], number[]] = [[], [], []];
  const pending = [{ parent: -1, rows: [...vectors.keys()].filter((rowIndex) => bootstrapWeights[rowIndex]! > 0) }];
  while (pending.length > 0) {
    const { parent, rows } = pending.pop()!;
    if (parent >= 0) links[parent] = features.length;
    const candidates: number[] = [];
    for (const rowIndex of rows) countRow(rowIndex, 1, candidates);
    for (let feature = chooseFeature(candidates); feature !== LEAF; feature = chooseFeature(candidates)) {
      const featureRows = rowsByFeature[feature]!;
      const presentRows =
        featureRows.length < 8 * rows.length
          ? featureRows.filter((rowIndex) => isInNode[rowIndex])
          : rows.filter((rowIndex) => isInNode[rowIndex] && vectors[rowIndex]!.indices.includes(feature));
      for (const rowIndex of presentRows) countRow(rowIndex, -1);
      pending.push({ parent: features.length, rows: presentRows });
      features.push(feature);
      links.push(0);
    }
    features.push(LEAF);
    links.push(frequencies.length);
    for (let i = 1; i < stride; i++) frequencies.push(weightSums[nodeOffset + i]! / weightSums[nodeOffset]!);
    for (const rowIndex of rows) if (isInNode[rowIndex]) countRow(rowIndex, -1);
  }
  return {
    features: Int32Array.from(features),
    links: Int32Array.from(links),
    frequencies: Float32Array.from(frequencies),
  };
}

export function fitForest(set: TrainingSet, seed: number, signal?: AbortSignal): Promise<Tree[]> {
  const rowsByFeature = indexRows(set);
  const seeds = Array.from({ length: TREE_COUNT }, (_, index) => deriveSeed(seed, "tree", index));
  return mapInterruptibly(seeds, (treeSeed) => growTree(set, rowsByFeature, treeSeed), signal);
}

/** Returns a function from a vector to each class's mean frequency in the leaves that it reaches. */
export function createForestPredictor(
  trees: readonly Tree[],
  { featureCount, classCount }: Pick<TrainingSet, "featureCount" | "classCount">,
): (vector: SparseVector) => number[] {
  const isPresent = new Uint8Array(featureCount);
  return ({ indices }) => {
    const means = Array<number>(classCount).fill(0);
    for (const feature of indices) isPresent[feature] = 1;
    for (const { features, links, frequencies } of trees) {
      let node = 0;
      // A link always points forward, which also ends the loop in a corrupt file.
      while (features[node]! > LEAF) node = isPresent[features[node]!] ? Math.max(node + 1, links[node]!) : node + 1;
      for (let index = 0; index < classCount; index++)
        means[index]! += frequencies[links[node]! + index]! / trees.length;
    }
    for (const feature of indices) isPresent[feature] = 0;
    return means;
  };
}
