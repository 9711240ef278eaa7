import { type Feeds, groupSum, type InputSpec, type Tensors, tf } from "@lectkit/tensor";
import type { Sequence } from "./tokenizer.ts";

/** Each token's sequence, and the reciprocal of that sequence's length. */
export type MeanPoolingInput = "sequenceIndices" | "meanWeights";

export const MEAN_POOLING_SPECS: Record<MeanPoolingInput, InputSpec> = {
  sequenceIndices: { dtype: "int32", shape: ["tokens"] },
  meanWeights: { dtype: "float32", shape: ["tokens", 1] },
};

export function packMeanPooling(sequences: readonly Sequence[]): Feeds<MeanPoolingInput> {
  const tokenCount = sequences.reduce((sum, { ids }) => sum + ids.length, 0);
  const [sequenceIndices, meanWeights] = [new Int32Array(tokenCount), new Float32Array(tokenCount)];
  let start = 0;
  for (const [index, { ids }] of sequences.entries()) {
    sequenceIndices.fill(index, start, start + ids.length);
    meanWeights.fill(1 / ids.length, start, start + ids.length);
    start += ids.length;
  }
  return {
    sequenceIndices: { shape: [tokenCount], data: sequenceIndices },
    meanWeights: { shape: [tokenCount, 1], data: meanWeights },
  };
}

/** The mean of `states` [tokens, width] over each sequence: [sequences, width]. */
export function poolMean(batch: Tensors<MeanPoolingInput | "clsIndices">, states: tf.Tensor): tf.Tensor {
  return groupSum(tf.mul(states, batch.meanWeights), batch.sequenceIndices, batch.clsIndices.size);
}
