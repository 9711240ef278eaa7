import { join } from "node:path";
import {
  type Backend,
  binaryCrossEntropy,
  crossEntropy,
  deriveSeed,
  type Feeds,
  type HostTensor,
  type InputSpec,
  type LazyTensor,
  sizeOf,
  type tf,
  uniform,
  type Weights,
} from "@lectkit/tensor";
import { type Settings, type Task, type Trained, train, type Validation } from "@lectkit/train";
import type { Context } from "../context.ts";
import { type Head, toProbabilities } from "../head.ts";
import type { Example, FitInputs, TrainingDetails } from "../method.ts";

// Training and inference code that the neural methods share.

export const WEIGHTS_FILE = "model.safetensors";

/** The backend and checkpoint directory of a training stage. */
export interface TrainingEnvironment extends Pick<FitInputs, "checkpointDirectory" | "fingerprint"> {
  context: Context;
  backend: Backend;
}

/** One run of the training loop within a longer job. A final stage needs no checkpoint at its end. */
export function trainStage<Row, Input extends string, Result extends Validation>(
  name: string,
  task: Task<Row, Input, Result>,
  settings: Partial<Settings>,
  { context, backend, checkpointDirectory, fingerprint }: TrainingEnvironment,
  isFinal = false,
): Promise<Trained<Result>> {
  return train(task, {
    ...context,
    ...settings,
    backend,
    folder: join(checkpointDirectory, name),
    fingerprint,
    resume: true,
    finalCheckpoint: !isFinal,
    onStep: (progress) => context.onProgress?.({ kind: "training", ...progress }),
  });
}

export function summarizeTraining({
  epochs,
  bestEpoch,
  curve,
}: Trained<Validation>): Required<Pick<TrainingDetails, "epochs" | "curve">> & Validation {
  return {
    curve,
    score: epochs[bestEpoch - 1]!.validation.score,
    epochs: epochs.map(({ loss, validation }) => ({ loss, score: validation.score })),
  };
}

export const createTargetsInput = (labelCount: number): InputSpec => ({
  dtype: "float32",
  shape: ["sequences", labelCount],
});

/** A single-label row's target is its class's weight. */
export function createTargets(batch: readonly Pick<Example, "classIndices">[], inputs: FitInputs): HostTensor {
  const { labels, classWeights } = inputs;
  const data = new Float32Array(batch.length * labels.length);
  for (const [row, { classIndices }] of batch.entries())
    for (const index of classIndices) data[row * labels.length + index] = classWeights[index]!;
  return { shape: [batch.length, labels.length], data };
}

/** Each row's loss. */
export function computeLoss({ headType }: Head, logits: tf.Tensor, targets: tf.Tensor): tf.Tensor {
  return (headType === "multi-label" ? binaryCrossEntropy : crossEntropy)(logits, targets);
}

/** Values between -bound and bound. */
export function createUniformWeight(shape: number[], bound: number, seed: number, name: string): LazyTensor {
  return { shape, read: async () => uniform(sizeOf(shape), deriveSeed(seed, name)).map((u) => (2 * u - 1) * bound) };
}

export const createFilledWeight = (shape: number[], value = 0): LazyTensor => ({
  shape,
  read: async () => new Float32Array(sizeOf(shape)).fill(value),
});

/** A linear layer with PyTorch's initialisation, but with a zero bias. */
export function initializeDense(name: string, outputs: number, inputs: number, seed: number): Weights {
  return {
    [`${name}.weight`]: createUniformWeight([outputs, inputs], inputs ** -0.5, seed, name),
    [`${name}.bias`]: createFilledWeight([outputs]),
  };
}

export const createIntegerTensor = (values: ArrayLike<number>, shape = [values.length]): HostTensor => ({
  shape,
  data: Int32Array.from(values),
});

export type GroupInput = "members" | "groupIndices";
export const GROUP_INPUTS: Record<GroupInput, InputSpec> = {
  members: { dtype: "int32", shape: ["sequences", "maxLength"] },
  groupIndices: { dtype: "int32", shape: ["tokens"] },
};

/** The inputs of `groupMax`, for sequences of these lengths concatenated. */
export function createGroupFeeds(lengths: readonly number[]): Feeds<GroupInput> {
  // The cuda backend captures a graph for each value of this dimension, so it is rounded up.
  const maxLength = 8 * Math.ceil(Math.max(...lengths) / 8);
  const members = new Int32Array(lengths.length * maxLength);
  const groupIndices = new Int32Array(lengths.reduce((a, b) => a + b));
  let start = 0;
  for (const [group, length] of lengths.entries()) {
    for (let position = 0; position < maxLength; position++)
      members[group * maxLength + position] = start + Math.min(position, length - 1);
    groupIndices.fill(group, start, start + length);
    start += length;
  }
  return {
    members: { shape: [lengths.length, maxLength], data: members },
    groupIndices: { shape: [start], data: groupIndices },
  };
}

/** Each sequence's probabilities, from the logits that `computeLogits` returns for batches of similar length. */
export async function predictInBatches(
  sequences: readonly Int32Array[],
  head: Head,
  createBatches: (lengths: number[]) => number[][],
  computeLogits: (batch: Int32Array[]) => Promise<Float32Array>,
  signal?: AbortSignal,
): Promise<number[][]> {
  const results: number[][] = [];
  for (const batch of createBatches(sequences.map(({ length }) => length))) {
    signal?.throwIfAborted();
    const logits = await computeLogits(batch.map((i) => sequences[i]!));
    const labelCount = logits.length / batch.length;
    for (const [row, i] of batch.entries())
      results[i] = toProbabilities([...logits.subarray(row * labelCount, (row + 1) * labelCount)], head);
  }
  return results;
}
