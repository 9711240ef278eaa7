import { join } from "node:path";
import { readJson, writeJson } from "@lectkit/files";
import {
  type LazyTensor,
  mapValues,
  noDropout,
  readSafetensors,
  tf,
  trace,
  type Weights,
  writeSafetensors,
} from "@lectkit/tensor";
import type { Settings, Task, Validation } from "@lectkit/train";
import { z } from "zod";
import { type TrainingEnvironment, trainStage, WEIGHTS_FILE } from "../methods/network.ts";
import { redactVocabularyEntry } from "../words.ts";
import {
  type AwdShape,
  DECODER_BIAS,
  EMBEDDING,
  getLayerDepth,
  initializeAwdLstm,
  LAYER_RATE_DIVISOR,
  SIZES,
  SLANTED_SCHEDULE,
} from "./awd-lstm.ts";
import { computeNextTokenLoss, createInitialState, createStream, type Stream, type WindowInput } from "./next-token.ts";
import { createEncoder, extendVocabulary, trainVocabulary, type Vocabulary } from "./vocabulary.ts";

/** A classifier has the same form, with a head instead of the decoder's bias. */
export interface LanguageModel {
  shape: AwdShape;
  vocabulary: Vocabulary;
  weights: Weights;
}

const FILE = "awd-lstm.json";
export const LANGUAGE_MODEL_FILES: readonly string[] = [FILE, WEIGHTS_FILE];
const Size = z.int().positive();
const StoredSchema = z.object({
  shape: z.object({ embedding: Size, hidden: Size, layers: Size }),
  vocabulary: z.array(z.tuple([z.string(), z.number()])),
});

export async function saveLanguageModel(
  { shape, vocabulary, weights }: LanguageModel,
  directory: string,
): Promise<void> {
  await writeSafetensors(join(directory, WEIGHTS_FILE), weights, {});
  const redactedVocabulary = vocabulary.map(([piece, score], index) => [redactVocabularyEntry(piece, index), score]);
  await writeJson(join(directory, FILE), { shape, vocabulary: redactedVocabulary });
}

export async function readLanguageModel(directory: string): Promise<LanguageModel> {
  return {
    ...(await readJson(join(directory, FILE), StoredSchema)),
    weights: (await readSafetensors(join(directory, WEIGHTS_FILE))).tensors,
  };
}

export async function initializeLanguageModel(
  texts: readonly string[],
  name: keyof typeof SIZES,
  seed: number,
  signal?: AbortSignal,
): Promise<LanguageModel> {
  const vocabulary = await trainVocabulary(texts, signal);
  return { shape: SIZES[name], vocabulary, weights: initializeAwdLstm(SIZES[name], vocabulary.length, seed) };
}

/** Extends `table` to `rowCount` rows, each new row being the mean of the original ones. */
function extendTable(table: LazyTensor, rowCount: number): LazyTensor {
  const [originalRowCount, width = 1] = table.shape as [number, number?];
  return {
    shape: table.shape.with(0, rowCount),
    async read() {
      const [values, mean] = [await table.read(), new Float32Array(width)];
      for (const [i, value] of values.entries()) mean[i % width]! += value / originalRowCount;
      return new Float32Array(rowCount * width).map((_, i) => values[i] ?? mean[i % width]!);
    },
  };
}

/** Extends the model's vocabulary with the pieces that `texts` need. */
export async function adaptLanguageModel(
  { shape, vocabulary: originalVocabulary, weights }: LanguageModel,
  texts: readonly string[],
  signal?: AbortSignal,
): Promise<LanguageModel> {
  const vocabulary = await extendVocabulary(originalVocabulary, texts, signal);
  const extendWeight = (name: string): Weights => ({ [name]: extendTable(weights[name]!, vocabulary.length) });
  return { shape, vocabulary, weights: { ...weights, ...extendWeight(EMBEDDING), ...extendWeight(DECODER_BIAS) } };
}

function createPerplexityEvaluator(
  { shape, weights: initialWeights }: LanguageModel,
  stream: Stream,
  { backend, context }: TrainingEnvironment,
): (weights: Weights) => Promise<number> {
  const state = createInitialState(shape, stream.batchSize);
  const graph = trace({ inputs: stream.inputs, variables: { ...initialWeights, ...state } }, (batch, values) => {
    const { loss, state: updates } = computeNextTokenLoss(shape, values, batch, noDropout, 0);
    return { outputs: { loss }, updates };
  });
  return async (weights) => {
    const session = await backend.open({ graph }, { ...weights, ...state });
    let sum = 0;
    try {
      for (let window = 0; window < stream.windowCount; window++) {
        context.signal?.throwIfAborted();
        sum += (await session.run("graph", stream.feeds(window))).loss![0]!;
      }
    } finally {
      await session.close();
    }
    return Math.exp(sum / stream.windowCount);
  };
}

export interface LanguageSettings extends Pick<Settings, "epochs" | "batchSize" | "lr" | "seed"> {
  /** Scales all five dropouts. */
  dropout: number;
  /** Whether lower layers have lower learning rates. */
  discriminative: boolean;
}

export interface TrainedLanguageModel {
  model: LanguageModel;
  perplexity: number;
  epochs: { loss: number; perplexity: number }[];
  tokens: number;
}

/** Trains on next-token prediction, and returns the weights of the best epoch. */
export async function trainLanguageModel(
  model: LanguageModel,
  texts: Record<"train" | "validation", readonly string[]>,
  { dropout, discriminative, ...settings }: LanguageSettings,
  environment: TrainingEnvironment,
): Promise<TrainedLanguageModel> {
  const { shape, vocabulary } = model;
  const encode = createEncoder(vocabulary, environment.context.signal);
  const encodeStream = async (lines: readonly string[]): Promise<Stream> =>
    createStream(await encode(lines), settings.batchSize, vocabulary.length);
  const stream = await encodeStream(texts.train);
  const computePerplexity = createPerplexityEvaluator(model, await encodeStream(texts.validation), environment);
  // The embeddings are the output layer too, so they have the top layer's learning rate.
  const getRateFactor = (name: string): number =>
    discriminative && name.startsWith("lstm.") ? LAYER_RATE_DIVISOR ** -getLayerDepth(name, shape) : 1;
  const task: Task<number, WindowInput, Validation> = {
    parameters: {
      ...mapValues(model.weights, (weight, name) => ({
        ...weight,
        decays: weight.shape.length > 1,
        rate: getRateFactor(name),
      })),
      ...mapValues(createInitialState(shape, stream.batchSize), (zeros) => ({
        ...zeros,
        decays: false,
        rate: 0,
        auxiliary: true,
      })),
    },
    examples: Array.from({ length: stream.windowCount }, (_, window) => window),
    ordered: true,
    inputs: stream.inputs,
    batch: ([window]) => stream.feeds(window!),
    loss(weights, batch, drop, next) {
      const { loss, penalty, state } = computeNextTokenLoss(shape, weights, batch, drop, dropout);
      Object.assign(next, state);
      return tf.add(loss, penalty);
    },
    footprint: () => 0,
    validate: async (weights) => ({ score: -(await computePerplexity(weights)) }),
  };
  const trained = await trainStage(
    "language-model",
    task,
    { ...settings, ...SLANTED_SCHEDULE, batchSize: 1, weightDecay: 0.01, clip: 0.25 },
    environment,
  );
  const epochs = trained.epochs.map(({ loss, validation }) => ({ loss, perplexity: -validation.score }));
  return {
    model: { ...model, weights: trained.weights },
    perplexity: epochs[trained.bestEpoch - 1]!.perplexity,
    epochs,
    tokens: stream.windowCount * stream.steps * stream.batchSize,
  };
}
