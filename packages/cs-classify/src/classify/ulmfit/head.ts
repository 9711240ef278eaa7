import { dense } from "@lectkit/encoder";
import {
  type Dropout,
  type Feeds,
  groupMax,
  groupSum,
  type InputSpec,
  mapValues,
  noDropout,
  packRows,
  type Tensors,
  tf,
  type Weights,
} from "@lectkit/tensor";
import {
  createFilledWeight,
  createGroupFeeds,
  createIntegerTensor,
  GROUP_INPUTS,
  type GroupInput,
  initializeDense,
} from "../methods/network.ts";
import { type AwdShape, type DropoutRates, encode } from "./awd-lstm.ts";

// ULMFiT's classifier: concat pooling over the top layer, then two blocks of batch norm, dropout and a linear layer.

/** fastai's for a classifier, which `dropout` scales. */
const DROPOUT_RATES: DropoutRates = { words: 0.05, input: 0.4, weight: 0.5, hidden: 0.3, output: 0.4 };
const HEAD_UNITS = 50;
const HEAD_DROPOUT = 0.1;
const MOMENTUM = 0.1;
const EPSILON = 1e-5;

/** Batch normalisation's averages, which follow the batches and get no gradient. */
export const isStatistic = (name: string): boolean => /\.(mean|variance)$/.test(name);

export function initializeHead({ embedding }: AwdShape, labelCount: number, seed: number): Weights {
  const initializeNorm = (name: string, width: number): Weights => ({
    [`${name}.gain`]: createFilledWeight([width], 1),
    [`${name}.bias`]: createFilledWeight([width]),
    [`${name}.mean`]: createFilledWeight([width]),
    [`${name}.variance`]: createFilledWeight([width], 1),
  });
  return {
    ...initializeNorm("head.0.norm", 3 * embedding),
    ...initializeDense("head.0.linear", HEAD_UNITS, 3 * embedding, seed),
    ...initializeNorm("head.1.norm", HEAD_UNITS),
    ...initializeDense("head.1.linear", labelCount, HEAD_UNITS, seed),
  };
}

export type ClassifierInput =
  | "ids"
  | "carry"
  | GroupInput
  | "tokenIndices"
  | "lastIndices"
  | "inverseLengths"
  | "inverseBatchSize"
  | "momentum"
  | "besselFactor";

export function getClassifierInputs(steps: number): Record<ClassifierInput, InputSpec> {
  const scalar: InputSpec = { dtype: "float32", shape: [] };
  return {
    ids: { dtype: "int32", shape: [steps, "batchSize"] },
    carry: { dtype: "float32", shape: [steps, 1, "batchSize"] },
    ...GROUP_INPUTS,
    tokenIndices: { dtype: "int32", shape: ["tokens"] },
    lastIndices: { dtype: "int32", shape: ["sequences"] },
    inverseLengths: { dtype: "float32", shape: ["sequences", 1] },
    inverseBatchSize: scalar,
    momentum: scalar,
    besselFactor: scalar,
  };
}

/** Packs sequences into rows of `steps` tokens, to minimise padding. */
export function createClassifierFeeds(steps: number, sequences: readonly Int32Array[]): Feeds<ClassifierInput> {
  const lengths = sequences.map(({ length }) => length);
  const { seats: starts, taken: rowLengths } = packRows(lengths, steps);
  const [batchSize, count] = [rowLengths.length, sequences.length];
  const [ids, carry] = [new Int32Array(steps * batchSize), new Float32Array(steps * batchSize)];
  const tokenIndices: number[] = [];
  const lastIndices = sequences.map((sequence, i) => {
    const { row, column } = starts[i]!;
    for (const [position, id] of sequence.entries()) {
      const tokenIndex = (column + position) * batchSize + row;
      ids[tokenIndex] = id;
      carry[tokenIndex] = Math.sign(position);
      tokenIndices.push(tokenIndex);
    }
    return tokenIndices.length - 1;
  });
  // A batch of one sequence has no variance, so it does not update the running averages.
  const scalars = {
    inverseBatchSize: 1 / count,
    momentum: count > 1 ? MOMENTUM : 0,
    besselFactor: count / Math.max(1, count - 1),
  };
  return {
    ids: { shape: [steps, batchSize], data: ids },
    carry: { shape: [steps, 1, batchSize], data: carry },
    ...createGroupFeeds(lengths),
    tokenIndices: createIntegerTensor(tokenIndices),
    lastIndices: createIntegerTensor(lastIndices),
    inverseLengths: { shape: [count, 1], data: Float32Array.from(lengths, (length) => 1 / length) },
    ...mapValues(scalars, (value) => ({ shape: [], data: Float32Array.of(value) })),
  };
}

/** The inputs of a training step. Without them, nothing is dropped and the stored averages normalise. */
export interface TrainingMode {
  dropout: Dropout;
  scale: number;
  /** Receives the running averages' next values. */
  state: Tensors;
}

function batchNorm(
  name: string,
  x: tf.Tensor,
  weights: Tensors,
  batch: Tensors<ClassifierInput>,
  training?: TrainingMode,
): tf.Tensor {
  const getWeight = (part: string): tf.Tensor => weights[`${name}.${part}`]!;
  const average = (rows: tf.Tensor): tf.Tensor => tf.mul(tf.sum(rows, 0), batch.inverseBatchSize);
  const mean = training ? average(x) : getWeight("mean");
  const centred = tf.sub(x, mean);
  const variance = training ? average(tf.square(centred)) : getWeight("variance");
  for (const [part, batchValue] of training
    ? Object.entries({ mean, variance: tf.mul(variance, batch.besselFactor) })
    : []) {
    training!.state[`${name}.${part}`] = tf.add(
      getWeight(part),
      tf.mul(tf.sub(batchValue, getWeight(part)), batch.momentum),
    );
  }
  return tf.add(tf.mul(centred, tf.div(getWeight("gain"), tf.sqrt(tf.add(variance, EPSILON)))), getWeight("bias"));
}

/** Logits [sequences, labels]. */
export function computeClassifierLogits(
  shape: AwdShape,
  weights: Tensors,
  batch: Tensors<ClassifierInput>,
  training?: TrainingMode,
): tf.Tensor {
  const { dropout = noDropout, scale = 0 } = training ?? {};
  const rates = mapValues(DROPOUT_RATES, (rate) => rate * scale);
  const { raw } = encode(shape, weights, batch, dropout, rates);
  const states = tf.gather(tf.reshape(raw, [-1, shape.embedding]), batch.tokenIndices); // [tokens, embedding]
  const pooled = [
    tf.gather(states, batch.lastIndices),
    groupMax(states, batch.members, batch.groupIndices),
    tf.mul(groupSum(states, batch.groupIndices, batch.lastIndices.size), batch.inverseLengths),
  ];
  const applyBlock = (name: string, x: tf.Tensor, rate: number): tf.Tensor =>
    dense(weights, `${name}.linear`, dropout(batchNorm(`${name}.norm`, x, weights, batch, training), rate));
  const hidden = tf.relu(applyBlock("head.0", tf.concat(pooled, 1), rates.output)); // [sequences, HEAD_UNITS]
  return applyBlock("head.1", hidden, scale > 0 ? HEAD_DROPOUT : 0);
}
