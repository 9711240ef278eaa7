import { basename } from "node:path";
import { readLines, readTextRows } from "@lectkit/corpus";
import { isTableFile } from "@lectkit/corpus/internal";
import { InputError } from "@lectkit/errors";
import { digest } from "@lectkit/files";
import { executeRun, type RunPlan } from "@lectkit/jobs/internal";
import { type Options, parseOptions } from "@lectkit/options";
import { type ContextOptions, openContext } from "./context.ts";
import { PretrainSchema } from "./option-schemas.ts";
import type { SIZES } from "./ulmfit/awd-lstm.ts";

export interface PretrainOptions extends Options<typeof PretrainSchema>, ContextOptions {}

export interface Pretrained {
  /** For each token, on the last fiftieth of each file, which is not trained on. */
  perplexity: number;
  epochs: { loss: number; perplexity: number }[];
  /** The names of the files, and their size. */
  text: { files: string[]; words: number; tokens: number };
  size: keyof typeof SIZES;
}

const VALIDATION_FRACTION = 1 / 50;

async function readTextLines(path: string, options: PretrainOptions): Promise<string[]> {
  const batches: string[][] = [];
  if (await isTableFile(path, options))
    batches.push(
      (await readTextRows(path, "single", { ...options, ignoreLabels: true })).map(({ texts }) => texts[0]!),
    );
  else for await (const lines of readLines(path, options.encoding)) batches.push(lines);
  return batches.flat().filter((line) => line.trim());
}

async function planPretraining(options: PretrainOptions): Promise<RunPlan<Pretrained>> {
  const { size, epochs, batchSize, lr, seed } = parseOptions(PretrainSchema, options);
  const files: string[][] = [];
  let remainingLineCount = options.limit ?? Infinity;
  for (const path of options.data) {
    files.push((await readTextLines(path, options)).slice(0, remainingLineCount));
    remainingLineCount -= files.at(-1)!.length;
  }
  const getSplitIndex = (lines: string[]): number => lines.length - Math.ceil(lines.length * VALIDATION_FRACTION);
  const train = files.flatMap((lines) => lines.slice(0, getSplitIndex(lines)));
  const validation = files.flatMap((lines) => lines.slice(getSplitIndex(lines)));
  if (train.length === 0)
    throw new InputError(`${options.data.join(", ")} has too little text: pretraining needs at least two lines.`);

  const context = openContext(options, "training");
  const { initializeLanguageModel, LANGUAGE_MODEL_FILES, saveLanguageModel, trainLanguageModel } = await import(
    "./ulmfit/language-model.ts"
  );
  const backend = await context.backend();
  const settings = { epochs, batchSize, lr, seed };
  const fingerprint = digest([digest(train), digest(validation), size, settings, backend.runtime.precision]);
  return {
    task: "language-model",
    fingerprint,
    outputFiles: LANGUAGE_MODEL_FILES,
    requiredFiles: LANGUAGE_MODEL_FILES,
    async execute({ stagingDirectory, checkpointDirectory }) {
      const trained = await trainLanguageModel(
        await initializeLanguageModel(train, size, seed, context.signal),
        { train, validation },
        { ...settings, dropout: 0.5, discriminative: false },
        { context, backend, checkpointDirectory, fingerprint },
      );
      await saveLanguageModel(trained.model, stagingDirectory);
      const words = train.reduce((sum, line) => sum + line.trim().split(/\s+/).length, 0);
      const text = { files: options.data.map((path) => basename(path)), words, tokens: trained.tokens };
      const result: Pretrained = { perplexity: trained.perplexity, epochs: trained.epochs, text, size };
      return { record: { settings, result }, result };
    },
  };
}

/** Trains ULMFiT's vocabulary and language model on unlabelled text. */
export function pretrainLanguageModel(options: PretrainOptions): Promise<Pretrained> {
  return executeRun(options, () => planPretraining(options));
}
