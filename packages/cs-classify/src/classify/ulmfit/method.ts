import { join } from "node:path";
import { InputError, OptionError } from "@lectkit/errors";
import { digest, digestFile, RECORD_FILE, readJson } from "@lectkit/files";
import { type Backend, type Graph, mapValues, type Session, trace, type Weights } from "@lectkit/tensor";
import { batchByRows } from "@lectkit/tensor/internal";
import { resolveSettings, type Task, type Trained, type Validation } from "@lectkit/train";
import { z } from "zod";
import type { Head } from "../head.ts";
import type { Example, Method } from "../method.ts";
import {
  computeLoss,
  createTargets,
  createTargetsInput,
  predictInBatches,
  summarizeTraining,
  trainStage,
  WEIGHTS_FILE,
} from "../methods/network.ts";
import { createModelClassifier } from "../model-classifier.ts";
import { readTask } from "../record.ts";
import { type AwdShape, DECODER_BIAS, getLayerDepth, LAYER_RATE_DIVISOR, SLANTED_SCHEDULE } from "./awd-lstm.ts";
import {
  type ClassifierInput,
  computeClassifierLogits,
  createClassifierFeeds,
  getClassifierInputs,
  initializeHead,
  isStatistic,
} from "./head.ts";
import {
  adaptLanguageModel,
  initializeLanguageModel,
  LANGUAGE_MODEL_FILES,
  readLanguageModel,
  saveLanguageModel,
  trainLanguageModel,
} from "./language-model.ts";
import { createEncoder } from "./vocabulary.ts";

/** The unrolled graph has nodes for each token, which limits the length. */
const MAX_SEQUENCE_LENGTH = 512;
/** A multiple of every CPU's vector length, at which a layer's gates stay in the cache. */
const INFERENCE_ROW_COUNT = 32;
const LANGUAGE_MODEL_EPOCH_COUNT = 4;

/** Scores sequences with a graph just long enough for them. `graphs` caches the graphs, for any weights of this shape. */
function openInference(
  head: Head,
  shape: AwdShape,
  weights: Weights,
  backend: Backend,
  graphs = new Map<number, Graph>(),
) {
  const sessions = new Map<number, Session<"graph">>();
  return {
    async score(sequences: readonly Int32Array[], signal?: AbortSignal): Promise<number[][]> {
      const requiredSteps =
        32 * Math.ceil(sequences.reduce((maximum, { length }) => Math.max(maximum, length), 1) / 32);
      const steps = [...sessions.keys()].find((length) => length >= requiredSteps) ?? requiredSteps;
      const graph =
        graphs.get(steps) ??
        trace({ inputs: getClassifierInputs(steps), variables: weights }, (batch, values) => ({
          outputs: { logits: computeClassifierLogits(shape, values, batch) },
        }));
      const session = sessions.get(steps) ?? (await backend.open({ graph }, weights));
      graphs.set(steps, graph);
      sessions.set(steps, session);
      return predictInBatches(
        sequences,
        head,
        (lengths) => batchByRows(lengths, steps, INFERENCE_ROW_COUNT),
        async (batch) => (await session.run("graph", createClassifierFeeds(steps, batch))).logits!,
        signal,
      );
    },
    async close(): Promise<void> {
      for (const session of sessions.values()) await session.close();
    },
  };
}

async function readPretrained(directory: string) {
  if ((await readTask(directory)) !== "language-model") {
    throw new InputError(
      `${directory} holds no language model. For ulmfit, \`model\` is the output directory of classify pretrain.`,
    );
  }
  const StoredSchema = z.object({ result: z.object({ text: z.unknown(), size: z.string() }) });
  const model = await readLanguageModel(directory);
  const origin = digest([model.vocabulary, await digestFile(join(directory, WEIGHTS_FILE))]);
  return { model, origin, ...(await readJson(join(directory, RECORD_FILE), StoredSchema)).result };
}

/** Howard and Ruder (2018): fine-tune the language model on the posts, then a classifier, a layer at a time. */
export const method: Method = {
  async prepare(options, context) {
    const { epochs = 3, batchSize = 64, lr = 0.01, maxLength = 128 } = options;
    const dropout = options.dropout ?? 0.5;
    resolveSettings({ epochs, batchSize, lr });
    if (maxLength > MAX_SEQUENCE_LENGTH)
      throw new OptionError("maxLength", maxLength, `at most ${MAX_SEQUENCE_LENGTH} for ulmfit`);
    const pretrained = options.model === undefined ? undefined : await readPretrained(options.model);
    if (!pretrained)
      context.note(
        "ulmfit has no `model` from classify pretrain, so its language model is trained on these texts alone.",
      );
    const backend = await context.backend(options.precision);
    return {
      files: LANGUAGE_MODEL_FILES,
      settings: {
        model: options.model,
        size: pretrained?.size ?? "small",
        pretrainedOn: pretrained?.text,
        epochs,
        batchSize,
        lr,
        maxLength,
        dropout,
      },
      origin: pretrained?.origin,
      runtime: backend.runtime,
      async fit(inputs) {
        const { seed, labels } = inputs;
        const environment = { ...inputs, context, backend };
        const getTexts = (rows: readonly Example[]): string[] => rows.map(({ text }) => text);
        const texts = { train: getTexts(inputs.train), validation: getTexts(inputs.validation) };
        const initialModel = await (pretrained
          ? adaptLanguageModel(pretrained.model, texts.train, context.signal)
          : initializeLanguageModel(texts.train, "small", seed, context.signal));
        const tuning = {
          epochs: LANGUAGE_MODEL_EPOCH_COUNT,
          batchSize: 16,
          lr: 0.01,
          seed,
          dropout: 2 * dropout,
          discriminative: pretrained !== undefined,
        };
        const { model, perplexity } = await trainLanguageModel(initialModel, texts, tuning, environment);
        const { shape, vocabulary } = model;

        const encode = async (lines: string[]): Promise<Int32Array[]> =>
          (await createEncoder(vocabulary, context.signal)(lines)).map((ids) => ids.subarray(0, maxLength));
        const examples = (await encode(texts.train)).map((ids, i) => ({
          ids,
          classIndices: inputs.train[i]!.classIndices,
        }));
        const validationSequences = await encode(texts.validation);
        const steps = examples.reduce((maximum, { ids }) => Math.max(maximum, ids.length), 1);
        const graphs = new Map<number, Graph>();
        const createTask = (
          weights: Weights,
          unfrozenDepth: number,
        ): Task<(typeof examples)[number], ClassifierInput | "targets", Validation> => ({
          parameters: mapValues(weights, (weight, name) => {
            const depth = name.startsWith("head.") ? 0 : 1 + getLayerDepth(name, shape);
            return {
              ...weight,
              decays: weight.shape.length > 1,
              rate: depth > unfrozenDepth || isStatistic(name) ? 0 : LAYER_RATE_DIVISOR ** -depth,
            };
          }),
          examples,
          inputs: { ...getClassifierInputs(steps), targets: createTargetsInput(labels.length) },
          batch: (batch) => ({
            ...createClassifierFeeds(
              steps,
              batch.map(({ ids }) => ids),
            ),
            targets: createTargets(batch, inputs),
          }),
          loss: (values, batch, drop, state) =>
            computeLoss(
              inputs,
              computeClassifierLogits(shape, values, batch, { dropout: drop, scale: dropout, state }),
              batch.targets,
            ),
          // Batch normalisation needs the whole batch at once.
          footprint: () => 0,
          async validate(trained) {
            const { score, close } = openInference(inputs, shape, trained, backend, graphs);
            return { score: inputs.scoreValidation(await score(validationSequences, context.signal).finally(close)) };
          },
        });

        const { [DECODER_BIAS]: _, ...body } = model.weights;
        const stages: Trained<Validation>[] = [];
        for (let unfrozenDepth = 0; unfrozenDepth <= shape.layers + 1; unfrozenDepth++) {
          const weights = stages.at(-1)?.weights ?? { ...body, ...initializeHead(shape, labels.length, seed) };
          const settings = {
            ...SLANTED_SCHEDULE,
            epochs: unfrozenDepth > shape.layers ? epochs : 1,
            batchSize,
            lr,
            weightDecay: 0.01,
            seed: seed + unfrozenDepth,
          };
          stages.push(
            await trainStage(
              `${inputs.weighting}-${unfrozenDepth}`,
              createTask(weights, unfrozenDepth),
              settings,
              environment,
            ),
          );
        }
        const best = stages.reduce((winner, stage) =>
          summarizeTraining(stage).score > summarizeTraining(winner).score ? stage : winner,
        );
        return {
          score: summarizeTraining(best).score,
          epochs: stages.flatMap((stage) => summarizeTraining(stage).epochs),
          curve: stages.flatMap(({ curve }, i) => {
            const firstStep = stages.slice(0, i).reduce((sum, stage) => sum + stage.steps, 0);
            return curve.map(({ step, loss }) => ({ step: firstStep + step, loss }));
          }),
          perplexity,
          save: (directory) => saveLanguageModel({ shape, vocabulary, weights: best.weights }, directory),
        };
      },
    };
  },
  async open(directory, model, context) {
    const { maxLength = MAX_SEQUENCE_LENGTH, precision } = model.settings;
    const { shape, vocabulary, weights } = await readLanguageModel(directory);
    const { score, close } = openInference(model, shape, weights, await context.backend(precision));
    const encode = createEncoder(vocabulary, context.signal);
    const limit = Math.min(maxLength, MAX_SEQUENCE_LENGTH);
    const computeRows = async (texts: readonly string[]) => {
      const sequences = await encode(texts);
      const results = await score(
        sequences.map((ids) => ids.subarray(0, limit)),
        context.signal,
      );
      return results.map((probabilities, i) => ({ probabilities, truncated: sequences[i]!.length > limit }));
    };
    return createModelClassifier(directory, model, computeRows, close);
  },
};
