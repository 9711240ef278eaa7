import {
  type Dropout,
  type Feeds,
  type InputSpec,
  linear,
  mapValues,
  type Tensors,
  tf,
  type Weights,
  withGradient,
} from "@lectkit/tensor";
import { createFilledWeight } from "../methods/network.ts";
import { type AwdShape, DECODER_BIAS, type DropoutRates, EMBEDDING, encode, getLayerSizes } from "./awd-lstm.ts";

/** fastai's for a language model, which `dropout` scales. */
const DROPOUT_RATES: DropoutRates = { words: 0.02, input: 0.25, weight: 0.2, hidden: 0.15, output: 0.1 };
/** The weights of the penalties on large states, and on large changes from step to step. */
const [ACTIVATION_PENALTY, TEMPORAL_PENALTY] = [2, 1];
const BPTT = 70;

export type WindowInput = "ids" | "continues" | "targets" | "targetOffsets";

/** A token stream, split into `batchSize` contiguous rows and then into windows of `steps` tokens. */
export interface Stream {
  steps: number;
  batchSize: number;
  windowCount: number;
  inputs: Record<WindowInput, InputSpec>;
  feeds(window: number): Feeds<WindowInput>;
}

export function createStream(sequences: readonly Int32Array[], maxBatchSize: number, vocabSize: number): Stream {
  // The first text's start closes the last, so that even one empty text has a token to predict.
  const tokens = new Int32Array(sequences.reduce((sum, { length }) => sum + length, 1));
  let end = 0;
  for (const ids of [...sequences, sequences[0]!.subarray(0, 1)]) {
    tokens.set(ids, end);
    end += ids.length;
  }
  const batchSize = Math.max(1, Math.min(maxBatchSize, Math.floor((end - 1) / 2)));
  const length = Math.floor((end - 1) / batchSize);
  const steps = Math.min(BPTT, length);
  const list: InputSpec = { dtype: "int32", shape: [steps * batchSize] };
  return {
    steps,
    batchSize,
    windowCount: Math.floor(length / steps),
    inputs: {
      ids: { dtype: "int32", shape: [steps, batchSize] },
      continues: { dtype: "float32", shape: [] },
      targets: list,
      targetOffsets: list,
    },
    feeds(window) {
      const readTokens = (offset: number): Int32Array =>
        new Int32Array(steps * batchSize).map(
          (_, i) => tokens[(i % batchSize) * length + window * steps + Math.floor(i / batchSize) + offset]!,
        );
      const targets = readTokens(1);
      return {
        ids: { shape: [steps, batchSize], data: readTokens(0) },
        continues: { shape: [], data: Float32Array.of(Math.sign(window)) },
        targets: { shape: [steps * batchSize], data: targets },
        targetOffsets: { shape: [steps * batchSize], data: targets.map((target, row) => row * vocabSize + target) },
      };
    },
  };
}

/** The zero value of the state that is carried between windows. */
export function createInitialState(shape: AwdShape, batchSize: number): Weights {
  return Object.fromEntries(
    getLayerSizes(shape).map((units, layer) => [`state.${layer}`, createFilledWeight([2 * units, batchSize])]),
  );
}

/**
 * -log softmax(x·tableᵀ + bias)[target] for each row. The logits' gradient, p - onehot, is as large as the logits, so
 * its two terms are multiplied separately and it is never materialised.
 */
function decode(
  x: tf.Tensor,
  table: tf.Tensor,
  bias: tf.Tensor,
  { targets, targetOffsets }: Tensors<WindowInput>,
): tf.Tensor {
  const sumByTarget = (rows: tf.Tensor): tf.Tensor => tf.unsortedSegmentSum(rows, targets as tf.Tensor1D, bias.size);
  return withGradient(
    [x, table, bias],
    (keep) =>
      tf.neg(
        tf.log(tf.add(tf.gather(tf.reshape(keep(tf.softmax(linear(x, table, bias))), [-1, 1]), targetOffsets), 1e-30)),
      ),
    (dy, x, table, bias, p) => {
      const weighted = tf.mul(x, dy);
      return [
        tf.mul(tf.sub(tf.matMul(p, table), tf.gather(table, targets)), dy),
        tf.sub(tf.matMul(p, weighted, true, false), sumByTarget(weighted)),
        tf.sub(tf.reshape(tf.matMul(dy, p, true, false), bias.shape), tf.reshape(sumByTarget(dy), bias.shape)),
      ];
    },
  );
}

const mean = (x: tf.Tensor): tf.Tensor => tf.mul(tf.sum(x), 1 / x.size);

/** A window's mean loss for each token, its penalties, and the state for the next window. */
export function computeNextTokenLoss(
  shape: AwdShape,
  weights: Tensors,
  batch: Tensors<WindowInput>,
  dropout: Dropout,
  scale: number,
): Record<"loss" | "penalty", tf.Tensor> & { state: Tensors } {
  const initialStates = getLayerSizes(shape).map((_, layer) => tf.mul(weights[`state.${layer}`]!, batch.continues));
  const rates = mapValues(DROPOUT_RATES, (rate) => rate * scale);
  const { raw, dropped, lastStates } = encode(shape, weights, { ids: batch.ids, initialStates }, dropout, rates);
  const transitionCount = raw.shape[0]! - 1;
  const temporalPenalty =
    transitionCount > 0
      ? mean(tf.square(tf.sub(tf.split(raw, [1, transitionCount])[1]!, tf.split(raw, [transitionCount, 1])[0]!)))
      : 0;
  return {
    loss: mean(decode(tf.reshape(dropped, [-1, shape.embedding]), weights[EMBEDDING]!, weights[DECODER_BIAS]!, batch)),
    penalty: tf.add(tf.mul(mean(tf.square(dropped)), ACTIVATION_PENALTY), tf.mul(temporalPenalty, TEMPORAL_PENALTY)),
    state: Object.fromEntries(lastStates.map((last, layer) => [`state.${layer}`, last])),
  };
}
