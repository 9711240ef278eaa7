import { type Backend, type Feeds, type Graph, noDropout, trace, type Weights } from "@lectkit/tensor";
import { batchByLength, type Pending, runInWindows, submitRun } from "@lectkit/tensor/internal";
import { classify, encode } from "./forward.ts";
import type { Model } from "./model.ts";
import { batchInputs, packBatch } from "./packing.ts";
import type { Sequence } from "./tokenizer.ts";

/** Enough for efficient matrix multiplications, and few enough for the activations to stay in the CPU's cache. */
const CPU_BATCH_TOKENS = 1024;
/** Enough to fill a large GPU. */
const GPU_BATCH_TOKENS = 4096;

export interface PredictOptions {
  signal?: AbortSignal;
  /** Sequences per batch. Default: as many as suit the device, by their length. */
  batchSize?: number;
  /** Counts distinct sequences. */
  onBatch?(done: number, total: number): void;
}

export interface Predictor {
  /** Each sequence's logits, in the order of the model's labels. Equal sequences are computed once. */
  logits(sequences: readonly Sequence[], options?: PredictOptions): Promise<Float32Array[]>;
  close(): Promise<void>;
}

/** A predictor that submits batches of sequences of similar length, and splits each result into a row per sequence. */
export function createBatchedPredictor(
  submit: (batch: Sequence[]) => Promise<Pending<Float32Array>>,
  close: Predictor["close"],
  queued = false,
): Predictor {
  const batchTokens = queued ? GPU_BATCH_TOKENS : CPU_BATCH_TOKENS;
  return {
    async logits(sequences, { signal, onBatch, batchSize } = {}) {
      const keys = sequences.map(({ ids, secondStart }) => `${secondStart} ${ids.join()}`);
      const distinctSequences = [...new Map(keys.map((key, index) => [key, sequences[index]!]))];
      const batches = batchByLength(
        distinctSequences.map(([, { ids }]) => ids.length),
        (maxLength) => batchSize ?? Math.ceil(batchTokens / Math.max(1, maxLength)),
      ).map((indices) => indices.map((index) => distinctSequences[index]!));
      const results = new Map<string, Float32Array>();
      let batchIndex = 0;
      const windows = runInWindows(batches, (batch) => submit(batch.map(([, sequence]) => sequence)), {
        queued,
        signal,
      });
      for await (const window of windows) {
        for (const values of window) {
          const batch = batches[batchIndex++]!;
          const width = values.length / batch.length;
          for (const [row, [key]] of batch.entries()) results.set(key, values.subarray(row * width, (row + 1) * width));
          onBatch?.(results.size, distinctSequences.length);
        }
      }
      return keys.map((key) => results.get(key)!);
    },
    close,
  };
}

/** With `state`, the "logits" are what the head reads: the pooled state. */
export function traceInference({ config, weights }: Model, output: "logits" | "state" = "logits"): Graph {
  return trace({ inputs: batchInputs(config), variables: weights }, (batch, values) => {
    const state = encode(config, values, batch, noDropout);
    return { outputs: { logits: output === "state" ? state : classify(config, values, state, noDropout) } };
  });
}

/** A predictor of the output `logits` of `graph`, whose inputs `pack` computes. */
export async function openGraphPredictor(
  graph: Graph,
  weights: Weights,
  backend: Backend,
  pack: (batch: Sequence[]) => Feeds,
): Promise<Predictor> {
  const session = await backend.open({ predict: graph }, weights);
  const submit = async (batch: Sequence[]): Promise<Pending<Float32Array>> => {
    const read = await submitRun(session, ["predict"], pack(batch));
    return async () => (await read()).logits!;
  };
  return createBatchedPredictor(submit, session.close, backend.queuedDevice !== undefined);
}

export async function openPredictor(model: Model, backend: Backend, output?: "logits" | "state"): Promise<Predictor> {
  return openGraphPredictor(traceInference(model, output), model.weights, backend, (batch) =>
    packBatch(model.config, batch),
  );
}
