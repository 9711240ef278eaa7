import { holdOut, withoutRepeats } from "@lectkit/corpus";
import type { Seq2SeqModel, SequencePair } from "@lectkit/encoder/seq2seq/internal";
import { InputError } from "@lectkit/errors";
import { digest, TRAINING_REVISION } from "@lectkit/files";
import { executeRun, type RunPlan } from "@lectkit/jobs/internal";
import { type Options, parseOptions } from "@lectkit/options";
import { permutation } from "@lectkit/tensor/host";
import type { Parameter } from "@lectkit/train";
import { type ContextOptions, openContext } from "../classify/context.ts";
import { TrainTranslatorSchema } from "../option-schemas.ts";
import { maskPair } from "./examples.ts";
import { computeScores, type TranslationScores } from "./metrics.ts";
import { readPairs, type TranslationPair } from "./pairs.ts";
import { createMaskingRules, openModelTranslator } from "./seq2seq.ts";
import { selectWordTokens } from "./word-tokens.ts";

export interface TrainTranslatorOptions
  extends Options<typeof TrainTranslatorSchema>,
    Pick<ContextOptions, "signal" | "onProgress"> {}

export interface TrainedTranslator {
  /** Training pairs, validation pairs, and the words that received a token. */
  trainCount: number;
  validationCount: number;
  addedWordCount: number;
  /** Rows that were not trained on, by reason. */
  skipped: { empty: number; duplicatesValidation: number; tooLong: number };
  steps: number;
  /** The mean training loss per token, and the scores of greedy search on the validation pairs. */
  epochs: (TranslationScores & { loss: number })[];
  /** The epoch that was saved, counted from 1. */
  bestEpoch: number;
  /** The validation scores of copying the input. */
  copy: TranslationScores;
}

/** Decoding this many after each epoch takes about 1% of the documented run. */
const MAX_VALIDATION_COUNT = 500;
/** Without `dev`, at most one pair in this many is held out. */
const MIN_FOLD_COUNT = 20;
const WARMUP_FRACTION = 0.05;
/** Adam moves a rarely used embedding row much further per gradient than a dense matrix. */
const EMBEDDING_RATE = 1 / 4;
const MIN_RATE = 2 ** -10;

const sampleRows = <Row>(rows: readonly Row[], count: number, seed: number): Row[] =>
  Array.from(permutation(rows.length, seed).subarray(0, count).sort(), (index) => rows[index]!);

async function readSplits(options: TrainTranslatorOptions) {
  const { data, dev, columns, limit = Infinity, seed } = parseOptions(TrainTranslatorSchema, options);
  const { pairs, emptyRowCount } = await readPairs(data, { ...options, columns });
  const foldCount = Math.max(MIN_FOLD_COUNT, Math.ceil(pairs.length / MAX_VALIDATION_COUNT));
  const { kept, held }: Record<string, TranslationPair[]> = dev?.length
    ? { kept: pairs, held: (await readPairs(dev, { ...options, columns })).pairs }
    : holdOut(
        pairs.map((pair) => ({ ...pair, label: "" })),
        foldCount,
        seed,
      );
  const distinctPairs = withoutRepeats(kept!, held!);
  return {
    training: sampleRows(distinctPairs, limit, seed),
    validation: sampleRows(held!, MAX_VALIDATION_COUNT, seed),
    skipped: { empty: emptyRowCount, duplicatesValidation: kept!.length - distinctPairs.length },
  };
}

/**
 * Makes each tensor's learning rate proportional to its root mean square, as in T5's pretraining with Adafactor: in
 * flan-t5-small that ranges from 0.03 to 13. Rates are powers of two, so that few update kernels are compiled.
 */
async function scaleRates(parameters: Record<string, Parameter>): Promise<Record<string, Parameter>> {
  const scaled: Record<string, Parameter> = {};
  for (const [name, parameter] of Object.entries(parameters)) {
    const values = await parameter.read();
    let squareSum = 0;
    for (let i = 0; i < values.length; i++) squareSum += values[i]! ** 2;
    const rate = Math.max(MIN_RATE, 2 ** Math.round(Math.log2(squareSum / values.length) / 2));
    // An untied output layer is frozen, so that tokens outside the training targets stay comparable with those inside.
    scaled[name] = {
      ...parameter,
      rate: name === "lm_head.weight" ? 0 : name.endsWith("shared.weight") ? EMBEDDING_RATE * rate : rate,
    };
  }
  return scaled;
}

/** Tokenizes `pairs`, and adapts the vocabularies of `pretrained` to them. */
async function prepareTraining(pretrained: Seq2SeqModel, pairs: readonly TranslationPair[], maxLength: number) {
  const { addWordTokens, listDistinctIds } = await import("@lectkit/encoder/seq2seq/internal");
  const rules = createMaskingRules(pretrained.tokenizer);
  // No token is this long, so such a pair is too long without being masked and aligned.
  const maskedPairs = pairs
    .filter(({ texts, english }) => Math.max(texts[0].length, english.length) <= 16 * maxLength)
    .map((pair) => maskPair(pair, rules));
  const model = await addWordTokens(pretrained, await selectWordTokens(maskedPairs, pretrained.tokenizer));
  const [sources, targets] = await Promise.all(
    (["source", "target"] as const).map((side) =>
      model.tokenizer.encode(
        maskedPairs.map((pair) => pair[side]),
        side,
      ),
    ),
  );
  const examples = sources!
    .map((source, index): SequencePair => ({ source, target: targets![index]! }))
    .filter(({ source, target }) => Math.max(source.length, target.length) <= maxLength);
  const outputIds = listDistinctIds([pretrained.outputIds ?? [], ...examples.map(({ target }) => target)]);
  return { model: { ...model, outputIds }, examples };
}

async function planTraining(options: TrainTranslatorOptions): Promise<RunPlan<TrainedTranslator>> {
  const { model: name, epochs, batchSize, lr, dropout, maxLength, seed } = parseOptions(TrainTranslatorSchema, options);
  const { training, validation, skipped } = await readSplits(options);
  const context = openContext(options, "training");
  const [seq2seq, { train }] = await Promise.all([
    import("@lectkit/encoder/seq2seq/internal"),
    import("@lectkit/train"),
  ]);
  const pretrained = await seq2seq.loadSeq2SeqModel(name, context);
  const backend = await context.backend();
  const settings = { epochs, batchSize, lr, dropout, maxLength, seed };
  const fingerprint = digest([
    ...[TRAINING_REVISION, digest(training), digest(validation), settings],
    ...[await seq2seq.fingerprintModel(pretrained), backend.runtime.precision],
  ]);
  const [sources, references] = [validation.map(({ texts }) => texts[0]), validation.map(({ english }) => english)];
  return {
    task: "translator",
    fingerprint,
    outputFiles: seq2seq.SEQ2SEQ_FILES,
    requiredFiles: seq2seq.SEQ2SEQ_FILES,
    async execute({ stagingDirectory, checkpointDirectory }) {
      const { model, examples } = await prepareTraining(pretrained, training, maxLength);
      if (examples.length === 0) {
        throw new InputError(
          `No pair in ${options.data.join(", ")} is left to train on: each is held out, duplicates a validation pair, ` +
            `or exceeds \`maxLength\` ${maxLength}.`,
        );
      }
      const task = seq2seq.createSeq2SeqTask(
        { ...model, config: { ...model.config, dropout_rate: dropout } },
        examples,
      );
      const trained = await train(
        {
          ...task,
          parameters: await scaleRates(task.parameters),
          async validate(weights) {
            const translator = await openModelTranslator({ ...model, weights }, { ...context, beamSize: 1 });
            const scores = computeScores(await translator.translate(sources).finally(translator.close), references);
            context.note(`Validation chrF ${scores.chrf.toFixed(1)}, BLEU ${scores.bleu.toFixed(1)}.`);
            return { score: scores.chrf, bleu: scores.bleu };
          },
        },
        {
          ...{ ...context, ...settings, backend, fingerprint },
          warmup: WARMUP_FRACTION,
          folder: checkpointDirectory,
          resume: true,
          onStep: (progress) => context.onProgress?.({ kind: "training", ...progress }),
        },
      );
      await seq2seq.saveSeq2SeqModel({ ...model, weights: trained.weights }, stagingDirectory);
      const result: TrainedTranslator = {
        trainCount: examples.length,
        validationCount: validation.length,
        addedWordCount: model.tokenizer.words.length - pretrained.tokenizer.words.length,
        skipped: { ...skipped, tooLong: training.length - examples.length },
        steps: trained.steps,
        epochs: trained.epochs.map(({ loss, validation: { score, bleu } }) => ({ loss, chrf: score, bleu })),
        bestEpoch: trained.bestEpoch,
        copy: computeScores(sources, references),
      };
      return { record: { baseModel: { name, commit: pretrained.commit }, settings, result }, result };
    },
  };
}

/** Fine-tunes a T5 model to translate Hinglish into English, and saves the epoch with the best validation chrF. */
export async function trainTranslator(options: TrainTranslatorOptions): Promise<TrainedTranslator> {
  parseOptions(TrainTranslatorSchema, options);
  return executeRun(options, () => planTraining(options));
}
