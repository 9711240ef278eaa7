import { join } from "node:path";
import { OptionError } from "@lectkit/errors";
import { readJson, writeJson } from "@lectkit/files";
import { mapInterruptibly } from "@lectkit/jobs/internal";
import { type Backend, mapValues, readSafetensors, trace, type Weights, writeSafetensors } from "@lectkit/tensor";
import { batchByLength } from "@lectkit/tensor/internal";
import { resolveSettings, type Task, type Validation } from "@lectkit/train";
import { z } from "zod";
import type { ClassIndices, Head } from "../head.ts";
import type { Method } from "../method.ts";
import { createModelClassifier } from "../model-classifier.ts";
import { countDocumentFrequencies, redactVocabularyEntry, tokenizeWords } from "../words.ts";
import {
  type CnnInput,
  type CnnShape,
  computeCnnLogits,
  createCnnFeeds,
  getCnnInputs,
  initializeCnn,
} from "./cnn-network.ts";
import {
  computeLoss,
  createTargets,
  createTargetsInput,
  predictInBatches,
  summarizeTraining,
  trainStage,
  WEIGHTS_FILE,
} from "./network.ts";

const FILE = "cnn.json";
const Size = z.int().positive();
const StoredSchema = z.object({
  shape: z.object({
    vocabulary: Size,
    embedding: Size,
    widths: z.array(Size),
    filters: Size,
    hidden: Size,
    labels: Size,
  }),
  words: z.array(z.string()),
});
/** Kim's three widths, and then one more for each further convolution. */
const WIDTHS = [3, 4, 5, 2, 6, 1, 7];
const MAX_VOCABULARY_SIZE = 50_000;
const INFERENCE_BATCH_SIZE = 128;

/** Row 0 is for a word that is not in `words`, and for an empty text. */
function createEncoder(words: string[], maxLength: number): (text: string) => { ids: Int32Array; truncated: boolean } {
  const rows = new Map(words.map((word, i) => [word, i + 1]));
  return (text) => {
    const ids = tokenizeWords(text).map((word) => rows.get(word) ?? 0);
    return { ids: Int32Array.from(ids.length > 0 ? ids.slice(0, maxLength) : [0]), truncated: ids.length > maxLength };
  };
}

async function openInference(head: Head, shape: CnnShape, weights: Weights, backend: Backend, signal?: AbortSignal) {
  const graph = trace({ inputs: getCnnInputs(shape), variables: weights }, (batch, values) => ({
    outputs: { logits: computeCnnLogits(shape, values, batch, (x) => x) },
  }));
  const { run, close } = await backend.open({ graph }, weights);
  const computeLogits = async (batch: Int32Array[]): Promise<Float32Array> =>
    (await run("graph", createCnnFeeds(shape, batch))).logits!;
  return {
    score: (sequences: { ids: Int32Array }[]) =>
      predictInBatches(
        sequences.map(({ ids }) => ids),
        head,
        (lengths) => batchByLength(lengths, () => INFERENCE_BATCH_SIZE),
        computeLogits,
        signal,
      ),
    close,
  };
}

export const method: Method = {
  async prepare(options, context) {
    const { epochs = 6, batchSize = 50, lr = 1e-3, maxLength = 100, convolutions = 3 } = options;
    const dropout = options.dropout ?? 0.1;
    const schedule = { epochs, batchSize, lr };
    resolveSettings(schedule);
    if (!WIDTHS[convolutions - 1])
      throw new OptionError("convolutions", convolutions, `an integer in [1, ${WIDTHS.length}]`);
    const backend = await context.backend(options.precision);
    return {
      files: [FILE, WEIGHTS_FILE],
      settings: { ...schedule, maxLength, convolutions, dropout },
      runtime: backend.runtime,
      async fit(inputs) {
        // A word that occurs in one text counts as unknown, so that row 0 is trained too.
        const tokenizedTexts = await mapInterruptibly(inputs.train, ({ text }) => tokenizeWords(text), context.signal);
        const words = [...countDocumentFrequencies<string>(tokenizedTexts)]
          .filter(([, posts]) => posts >= 2)
          .sort((a, b) => b[1] - a[1])
          .slice(0, MAX_VOCABULARY_SIZE)
          .map(([word]) => word);
        const labelCount = inputs.labels.length;
        const shape = {
          vocabulary: words.length + 1,
          embedding: 300,
          widths: WIDTHS.slice(0, convolutions),
          filters: 100,
          hidden: 128,
          labels: labelCount,
        };
        const encode = createEncoder(words, maxLength);
        const validationSequences = inputs.validation.map(({ text }) => encode(text));
        const task: Task<{ ids: Int32Array; classIndices: ClassIndices }, CnnInput | "targets", Validation> = {
          parameters: mapValues(initializeCnn(shape, inputs.seed), (weight) => ({ ...weight, decays: false })),
          examples: await mapInterruptibly(
            inputs.train,
            ({ text, classIndices }) => ({ ids: encode(text).ids, classIndices }),
            context.signal,
          ),
          inputs: { ...getCnnInputs(shape), targets: createTargetsInput(labelCount) },
          batch: (batch) => ({
            ...createCnnFeeds(
              shape,
              batch.map(({ ids }) => ids),
            ),
            targets: createTargets(batch, inputs),
          }),
          loss: (weights, batch, drop) =>
            computeLoss(
              inputs,
              computeCnnLogits(shape, weights, batch, (x) => drop(x, dropout)),
              batch.targets,
            ),
          footprint: ({ ids }) => ids.length * convolutions * 1e4,
          async validate(weights) {
            const { score, close } = await openInference(inputs, shape, weights, backend, context.signal);
            return { score: inputs.scoreValidation(await score(validationSequences).finally(close)) };
          },
        };
        const trained = await trainStage(
          inputs.weighting,
          task,
          { ...schedule, seed: inputs.seed },
          { ...inputs, context, backend },
        );
        return {
          ...summarizeTraining(trained),
          async save(directory) {
            await writeSafetensors(join(directory, WEIGHTS_FILE), trained.weights, {});
            await writeJson(join(directory, FILE), { shape, words: words.map(redactVocabularyEntry) });
          },
        };
      },
    };
  },
  async open(directory, model, context) {
    const { maxLength, precision } = model.settings;
    const { shape, words } = await readJson(join(directory, FILE), StoredSchema);
    const { tensors } = await readSafetensors(join(directory, WEIGHTS_FILE));
    const { score, close } = await openInference(
      model,
      shape,
      tensors,
      await context.backend(precision),
      context.signal,
    );
    const encode = createEncoder(words, maxLength!);
    const computeRows = async (texts: readonly string[]) => {
      const sequences = texts.map(encode);
      return (await score(sequences)).map((probabilities, i) => ({
        probabilities,
        truncated: sequences[i]!.truncated,
      }));
    };
    return createModelClassifier(directory, model, computeRows, close);
  },
};
