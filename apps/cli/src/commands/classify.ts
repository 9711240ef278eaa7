import type * as Classify from "@lectkit/cs-classify/classify";
import {
  ClassifierSchema,
  EvaluateSchema,
  MethodNameSchema,
  MethodSettingsSchema,
  PretrainSchema,
  StudySchema,
  TrainSchema,
} from "@lectkit/cs-classify/classify/options";
import { ShardSchema } from "@lectkit/jobs/options";
import { seedOption } from "@lectkit/options";
import type { Option } from "commander";
import { type Command, InvalidArgumentError } from "commander";
import { z } from "zod";
import { addCommand, type Flags, JsonSchema, splitList } from "../flags.ts";
import {
  describeEvaluation,
  describeIgnoredLabels,
  describeSkippedRows,
  describeStudy,
  describeTraining,
} from "../formatters/classify.ts";
import { formatWarnings } from "../formatters/nli.ts";
import { RESUME_HINT, runWithProgress } from "../interrupt.ts";
import { printNote, printResult, printWarnings } from "../output.ts";
import { addPerLineCommand, type PerLineFlags, runSharded } from "../per-line.ts";

const importLibrary = (): Promise<typeof Classify> => import("@lectkit/cs-classify/classify");

/** Makes `option` also accept a value for each of some methods, as in `xlmr=50,roberta=50`. */
function acceptValuePerMethod(option: Option): void {
  const parseValue = option.parseArg!;
  option.argParser((text) => {
    if (!/^\w+=/.test(text)) return parseValue(text, undefined);
    return new Map(
      splitList(text).map((entry) => {
        const [, method, value] = /^(\w+)=(.*)$/.exec(entry) ?? [];
        if (!MethodNameSchema.safeParse(method).success)
          throw new InvalidArgumentError(
            `Expected METHOD=VALUE, with a method of ${MethodNameSchema.options.join(", ")}.`,
          );
        return [method, parseValue(value!, undefined)];
      }),
    );
  });
}

/** Moves the values that are for one method under `settings`. */
function collectMethodSettings(flags: Classify.StudyOptions): Classify.StudyOptions {
  const settings: Record<string, object> = {};
  const shared = Object.entries(flags).filter(([name, values]) => {
    if (!(values instanceof Map)) return true;
    for (const [method, value] of values) settings[method] = { ...settings[method], [name]: value };
    return false;
  });
  return { ...(Object.fromEntries(shared) as Classify.StudyOptions), settings };
}

async function runTrain(flags: Flags<Classify.TrainClassifierOptions>): Promise<void> {
  const result = await runWithProgress(flags, RESUME_HINT, (await importLibrary()).trainClassifier);
  printWarnings(
    describeSkippedRows(result.skipped),
    describeIgnoredLabels(result),
    formatWarnings("Test rows", { ...result, skipped: 0 }),
  );
  await printResult(result, flags.json, describeTraining);
}

async function runEvaluate(flags: Flags<Classify.EvaluateOptions>): Promise<void> {
  const result = await runWithProgress(flags, undefined, (await importLibrary()).evaluateClassifier);
  printWarnings(
    describeSkippedRows(result.skipped, flags.data),
    formatWarnings("Rows", { truncated: result.truncated }),
  );
  await printResult(result, flags.json, describeEvaluation);
}

async function runPredict(words: string[], flags: PerLineFlags & Classify.ClassifierOptions): Promise<void> {
  const { predictJob, predictSettings } = await import("@lectkit/cs-classify/jobs");
  const { settings, labels, headType, decision } = await predictSettings(flags);
  const kind = predictJob({
    ...flags,
    onProgress: (progress) => progress.kind === "note" && printNote(progress.message),
  });
  let truncatedCount = 0;
  const field = headType === "multi-label" ? "labels" : "label";
  const adapt = ({ truncated: isTruncated, abstained, ...row }: Classify.PredictionRow) => {
    if (isTruncated) truncatedCount++;
    return { ...(abstained && { [field]: null }), ...row, decision };
  };
  const probabilities = Object.fromEntries(labels.map((label) => [label, 0.5]));
  const blank = { [field]: field === "labels" ? labels : "", probabilities, decision };
  const show = (row: Classify.PredictionRow): string =>
    row.label ?? (row.labels && (row.labels.join(",") || "none")) ?? "";
  await runSharded(words, flags, { kind, settings, blank, adapt }, { field, show });
  printWarnings(formatWarnings("Texts", { truncated: truncatedCount }));
}

async function runStudy(flags: Flags<Classify.StudyOptions>): Promise<void> {
  const result = await runWithProgress(
    collectMethodSettings(flags),
    RESUME_HINT,
    (await importLibrary()).studyClassifiers,
  );
  const truncationWarnings = result.runs.map(({ method, splits }) =>
    formatWarnings(`Test rows of ${method}`, { truncated: splits.reduce((sum, split) => sum + split.truncated, 0) }),
  );
  printWarnings(
    describeSkippedRows(result.skipped),
    formatWarnings("Test rows", { overlap: result.overlap }),
    ...truncationWarnings,
  );
  await printResult(result, flags.json, () => describeStudy(result, flags.out));
}

async function runPretrain(flags: Flags<Classify.PretrainOptions>): Promise<void> {
  const result = await runWithProgress(flags, RESUME_HINT, (await importLibrary()).pretrainLanguageModel);
  await printResult(
    result,
    flags.json,
    ({ perplexity, text }) =>
      `Trained on ${text.words} words. The perplexity on held-out text is ${perplexity.toFixed(1)}.`,
  );
}

export function addClassify(program: Command): void {
  const classify = addCommand(program, "classify", "train, compare and run classifiers of Hinglish posts");
  // Scoring draws no random numbers. The flag lets a script pass the same seed to every command.
  const SeedSchema = z.object({ seed: seedOption });
  addCommand(classify, "train", "train a classifier", TrainSchema, JsonSchema).action(runTrain);
  addCommand(classify, "eval", "score a classifier on labelled posts", EvaluateSchema, SeedSchema, JsonSchema).action(
    runEvaluate,
  );
  addPerLineCommand(
    classify,
    "predict",
    "label raw posts, line by line",
    ClassifierSchema,
    SeedSchema,
    ShardSchema,
  ).action(runPredict);
  const studyCommand = addCommand(
    classify,
    "study",
    "compare methods; a setting may be given for some alone, as in --epochs cnn=4,xlmr=2",
    StudySchema,
    JsonSchema,
  ).action(runStudy);
  for (const option of studyCommand.options)
    if (option.required && option.attributeName() in MethodSettingsSchema.shape) acceptValuePerMethod(option);
  addCommand(classify, "pretrain", "train ULMFiT's language model on Hindi text", PretrainSchema, JsonSchema).action(
    runPretrain,
  );
}
