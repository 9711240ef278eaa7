import { type Dropout, lstm, type Tensors, tf, type Weights } from "@lectkit/tensor";
import { createFilledWeight, createUniformWeight } from "../methods/network.ts";

// Merity, Keskar and Socher (2018): an LSTM with five kinds of dropout, whose output layer is its embedding table.

export interface AwdShape {
  embedding: number;
  hidden: number;
  layers: number;
}

export const SIZES = {
  paper: { embedding: 400, hidden: 1150, layers: 3 },
  small: { embedding: 128, hidden: 256, layers: 3 },
} satisfies Record<string, AwdShape>;

/** Dropout on whole words, on embeddings, on the recurrent weights, between layers and after the last layer. */
export type DropoutRates = Record<"words" | "input" | "weight" | "hidden" | "output", number>;

export const EMBEDDING = "embedding.weight";
export const DECODER_BIAS = "decoder.bias";

/** The last layer is as narrow as the embeddings, so that they can decode it. */
export function getLayerSizes({ embedding, hidden, layers }: AwdShape): number[] {
  return Array.from({ length: layers }, (_, layer) => (layer === layers - 1 ? embedding : hidden));
}

export function initializeAwdLstm(shape: AwdShape, vocabulary: number, seed: number): Weights {
  const weights: Weights = {
    [EMBEDDING]: createUniformWeight([vocabulary, shape.embedding], 0.1, seed, EMBEDDING),
    [DECODER_BIAS]: createFilledWeight([vocabulary]),
  };
  for (const [layer, units] of getLayerSizes(shape).entries()) {
    const sizes = {
      input: [4 * units, layer === 0 ? shape.embedding : shape.hidden],
      recurrent: [4 * units, units],
      bias: [4 * units],
    };
    for (const [part, size] of Object.entries(sizes)) {
      const name = `lstm.${layer}.${part}`;
      weights[name] = createUniformWeight(size, units ** -0.5, seed, name);
    }
  }
  return weights;
}

/** The number of layers above a weight's layer: 0 for the top LSTM layer, and the highest for the embeddings. */
export function getLayerDepth(name: string, { layers }: AwdShape): number {
  return name.startsWith("lstm.") ? layers - 1 - Number(name.split(".")[1]) : layers;
}

/** Discriminative fine-tuning divides the learning rate by this for each layer down. */
export const LAYER_RATE_DIVISOR = 2.6;
/** ULMFiT's slanted triangular schedule. */
export const SLANTED_SCHEDULE = { warmup: 0.1, floor: 1 / 32 };

export interface TokenBatch {
  /** [steps, batchSize] */
  ids: tf.Tensor;
  /** As `lstm` takes them: 0 where a row's state is reset, and each layer's state before the first step. */
  carry?: tf.Tensor;
  initialStates?: tf.Tensor[];
}

export interface EncoderOutput {
  /** The top layer's states [steps, batchSize, embedding], before and after their dropout. */
  raw: tf.Tensor;
  dropped: tf.Tensor;
  /** Each layer's state after the last step. */
  lastStates: tf.Tensor[];
}

export function encode(
  shape: AwdShape,
  weights: Tensors,
  batch: TokenBatch,
  dropout: Dropout,
  rates: DropoutRates,
): EncoderOutput {
  const batchSize = batch.ids.shape[1]!;
  /** Variational dropout: one mask for all steps of a row. */
  const applyLockedDropout = (x: tf.Tensor, rate: number): tf.Tensor =>
    tf.mul(x, dropout(tf.ones([1, batchSize, x.shape[2]!]), rate));
  const table = weights[EMBEDDING]!;
  const wordMask = tf.gather(dropout(tf.ones([table.shape[0]!, 1]), rates.words), batch.ids); // [steps, batchSize, 1]
  let x: tf.Tensor = tf.mul(tf.gather(table, batch.ids), wordMask); // [steps, batchSize, embedding]
  const lastStates: tf.Tensor[] = [];
  for (let layer = 0; layer < shape.layers; layer++) {
    const getWeight = (part: string): tf.Tensor => weights[`lstm.${layer}.${part}`]!;
    const { hidden, last } = lstm({
      x: applyLockedDropout(x, layer === 0 ? rates.input : rates.hidden),
      input: getWeight("input"),
      bias: getWeight("bias"),
      recurrent: dropout(getWeight("recurrent"), rates.weight),
      carry: batch.carry,
      first: batch.initialStates?.[layer],
    });
    x = hidden; // [steps, batchSize, units]
    lastStates.push(last);
  }
  return { raw: x, dropped: applyLockedDropout(x, rates.output), lastStates };
}
