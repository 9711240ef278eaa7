import { readdir, rm } from "node:fs/promises";
import { join } from "node:path";
import { digest, RECORD_FILE, readJson, TRAINING_REVISION, writeJson } from "@lectkit/files";
import type { RunDirectories, RunPlan } from "@lectkit/jobs/internal";
import { scorePredictions } from "@lectkit/report/internal";
import { romanizeText } from "../romanize.ts";
import { applyCalibration, type Calibration, fitCalibration, scoreCalibration } from "./calibration.ts";
import { getClasses } from "./classifier.ts";
import type { Context } from "./context.ts";
import { type ConversionOptions, type ConversionPlan, openPinnedConverter, planConversion } from "./conversion.ts";
import { type Data, getClassIndices, type Split } from "./data.ts";
import { selectClasses } from "./decision.ts";
import { chooseDecision } from "./decision-search.ts";
import { countLabels } from "./head.ts";
import type { ClassWeights, Example, FitResult, Method, MethodName, MethodSettings, Trainer } from "./method.ts";
import { getMethodEntry } from "./method-registry.ts";
import { getProbabilities } from "./model-classifier.ts";
import { CLASS_WEIGHTS } from "./option-schemas.ts";
import { OUTCOME_FILE, type Outcome, OutcomeSchema } from "./outcome.ts";
import { type ClassifierRecord, FORMAT_VERSION, type RunResult } from "./record.ts";
import { learnSpellings, ROMANIZATION_FILE, saveSpellings } from "./romanization.ts";

/** A method with its models loaded, so that a study reports a missing one before any training. */
export interface Plan {
  name: MethodName;
  /** Without defaults. */
  settings: MethodSettings;
  method: Method;
  trainer: Trainer;
  conversion: ConversionPlan;
  weightings: readonly ClassWeights[];
  calibrate: boolean;
  romanize: boolean;
  options: ConversionOptions;
  context: Context;
}

export async function planRun(
  name: MethodName,
  settings: MethodSettings,
  masked: string[],
  options: ConversionOptions,
  context: Context,
): Promise<Plan> {
  const entry = getMethodEntry(name);
  const requestedWeighting =
    entry.classWeights === "unsupported" ? "none" : (settings.classWeights ?? entry.classWeights);
  const weightings = CLASS_WEIGHTS.filter(
    (weighting) => requestedWeighting === "auto" || requestedWeighting === weighting,
  );
  const conversion = await planConversion(settings.route ?? entry.route, masked, options, context);
  const { method } = await entry.load();
  return {
    name,
    settings,
    method,
    trainer: await method.prepare(settings, context),
    conversion,
    weightings,
    calibrate: settings.calibrate ?? true,
    romanize: name !== "majority" && conversion.conversion.route === "none" && (settings.romanize ?? true),
    options,
    context,
  };
}

function fingerprintRun(plan: Plan, data: Data, split: Split): string {
  const { name, trainer, conversion, weightings, calibrate, romanize } = plan;
  // A pretrained model is identified by its content, not its path.
  const { model, ...settings } = trainer.settings;
  return digest([
    TRAINING_REVISION,
    [name, settings, trainer.origin, trainer.runtime?.precision, conversion.fingerprint, weightings],
    [data.labels, data.positive, data.metric, data.seed],
    Object.values(split).map((rows) => digest(rows.map(({ texts, label, labels }) => [texts, labels ?? label]))),
    // A run without these steps has the fingerprint that the first release gave it.
    ...(calibrate || romanize ? [{ calibrate, romanize }] : []),
  ]);
}

const getTexts = (examples: readonly Example[]): string[] => examples.map(({ text }) => text);
const getTruths = (examples: readonly Example[]) => examples.map(({ classIndices }) => classIndices);

/** Stages the conversion's files, and converts each part of `split`. */
async function convertSplit(plan: Plan, data: Data, split: Split, stagingDirectory: string) {
  const { conversion, fingerprint, pin } = plan.conversion;
  await pin(stagingDirectory);
  const cache = plan.context.convertedTexts.getOrInsert(fingerprint, new Map());
  // The test rows are timed, so they go first, while none of their words is cached.
  const missingTexts = [split.test, [...split.train, ...split.validation]].map((rows) =>
    rows.map(({ texts }) => texts[0]!).filter((text) => !cache.has(text)),
  );
  if (missingTexts.some(({ length }) => length > 0)) {
    await using resources = new AsyncDisposableStack();
    const converter = await openPinnedConverter(stagingDirectory, conversion, plan.options, plan.context);
    resources.defer(converter.close);
    for (const sources of missingTexts) {
      const startTime = performance.now();
      const texts = await converter.convert(sources);
      const durationMs = (performance.now() - startTime) / texts.length;
      for (const [index, text] of texts.entries()) cache.set(sources[index]!, { text, durationMs });
    }
  }
  const [train, validation, test] = [split.train, split.validation, split.test].map((rows) =>
    getClassIndices(rows, data).map((classIndices, index) => ({
      text: cache.get(rows[index]!.texts[0]!)!.text,
      classIndices,
    })),
  ) as [Example[], Example[], Example[]];
  const conversionMs = split.test.reduce((sum, { texts }) => sum + cache.get(texts[0]!)!.durationMs, 0);

  const spellings = plan.romanize && (await learnSpellings(getTexts([...train, ...validation]), plan.context.signal));
  if (!spellings) return { conversion, train, validation, test, conversionMs };
  await saveSpellings(stagingDirectory, spellings);
  for (const example of [...train, ...validation, ...test]) example.text = romanizeText(example.text, spellings);
  return { conversion: { ...conversion, romanized: true }, train, validation, test, conversionMs };
}

/** Weights under which every class contributes equally to the loss. */
function computeBalancedWeights(examples: readonly Example[], classCount: number): number[] {
  return countLabels(getTruths(examples), classCount).map((count) => examples.length / classCount / count);
}

/** Trains a classifier and stages its files. The scores are those of the saved model. */
async function trainAndScore(
  plan: Plan,
  data: Data,
  split: Split,
  fingerprint: string,
  { stagingDirectory, checkpointDirectory }: RunDirectories,
): Promise<Pick<Outcome, "result" | "probabilities"> & { calibration?: Calibration }> {
  const { trainer, context } = plan;
  const { labels, headType, metric, seed } = data;
  const task = { ...getClasses(data), headType, metric };
  const { conversion, train, validation, test, conversionMs } = await convertSplit(plan, data, split, stagingDirectory);
  const validationTruths = getTruths(validation);

  let best: (FitResult & { classWeights: ClassWeights }) | undefined;
  // A network applies class weights through its targets, which a sigmoid's loss does not allow.
  const isWeightable = headType === "single-label" || !trainer.runtime;
  for (const weighting of isWeightable ? plan.weightings : (["none"] as const)) {
    const fitResult = await trainer.fit({
      ...{ train, validation, labels, headType, weighting, seed, checkpointDirectory, fingerprint },
      classWeights: weighting === "balanced" ? computeBalancedWeights(train, labels.length) : labels.map(() => 1),
      scoreValidation: (probabilities) => chooseDecision(validationTruths, probabilities, task).score,
    });
    if (!best || fitResult.score > best.score) best = { ...fitResult, classWeights: weighting };
  }
  const { save, score: _, heldOut: crossValidated, ...details } = best!;
  await save(stagingDirectory);

  const settings = { ...trainer.settings, precision: trainer.runtime?.precision } as MethodSettings;
  await using classifier = await plan.method.open(stagingDirectory, { labels, headType, settings }, context);
  const heldOut = crossValidated ?? {
    truths: validationTruths,
    probabilities: (await classifier.predict(getTexts(validation), context)).map((row) =>
      getProbabilities(row, labels),
    ),
  };
  const calibration = plan.calibrate
    ? await fitCalibration(heldOut.probabilities, heldOut.truths, data, context.signal)
    : undefined;
  const calibrateRows = (rows: number[][]): number[][] => rows.map((row) => applyCalibration(row, calibration, data));
  const heldOutProbabilities = calibrateRows(heldOut.probabilities);
  const { decision } = chooseDecision(heldOut.truths, heldOutProbabilities, { ...task, isCalibrated: plan.calibrate });
  const scoreRows = (examples: Example[], rows: number[][]) =>
    scorePredictions(
      getTruths(examples),
      rows.map((row) => selectClasses(row, decision, task)),
      task,
    );

  const startTime = performance.now();
  const predictions = await classifier.predict(getTexts(test), context);
  const predictionMs = performance.now() - startTime;
  const rawProbabilities = predictions.map((prediction) => getProbabilities(prediction, labels));
  const probabilities = calibrateRows(rawProbabilities);
  const result: RunResult = {
    method: plan.name,
    conversion,
    settings: trainer.settings,
    seed,
    examples: train.length + (crossValidated ? validation.length : 0),
    ...details,
    decision,
    validation: {
      n: validation.length,
      metric,
      score: scoreRows(validation, heldOutProbabilities.slice(-validation.length)).f1[metric]!,
    },
    test: scoreRows(test, probabilities),
    calibration: {
      before: scoreCalibration(rawProbabilities, getTruths(test), data),
      ...(calibration && { after: scoreCalibration(probabilities, getTruths(test), data) }),
    },
    truncated: predictions.filter(({ truncated }) => truncated).length,
    postsPerSecond: (1000 * test.length) / (conversionMs + predictionMs),
    ...trainer.runtime,
  };
  return { result, probabilities, calibration };
}

/** The run of `plan` on `data.splits[foldIndex]`. Only the first fold keeps its model: an encoder's is a gigabyte. */
export function createRunPlan(plan: Plan, data: Data, foldIndex: number): RunPlan<Outcome> {
  const split = data.splits[foldIndex]!;
  const fingerprint = fingerprintRun(plan, data, split);
  const keepsModel = foldIndex === 0;
  return {
    task: keepsModel ? "classification" : "fold",
    fingerprint,
    outputFiles: [
      OUTCOME_FILE,
      ...(keepsModel
        ? [...plan.trainer.files, ...plan.conversion.files, ...(plan.romanize ? [ROMANIZATION_FILE] : [])]
        : []),
    ],
    requiredFiles: [OUTCOME_FILE, ...(keepsModel ? [RECORD_FILE] : [])],
    readResult: (directory) => readJson(join(directory, OUTCOME_FILE), OutcomeSchema),
    async execute(directories) {
      const { stagingDirectory } = directories;
      const { calibration, ...scores } = await trainAndScore(plan, data, split, fingerprint, directories);
      const outcome = { fingerprint, ...scores };
      for (const name of keepsModel ? [] : await readdir(stagingDirectory))
        await rm(join(stagingDirectory, name), { recursive: true });
      await writeJson(join(stagingDirectory, OUTCOME_FILE), { formatVersion: FORMAT_VERSION, ...outcome });
      const { result } = outcome;
      const { method, conversion, settings, decision } = result;
      const { labels, headType, positive } = data;
      const record: ClassifierRecord = {
        method,
        labels,
        headType,
        positive,
        calibration,
        conversion,
        settings,
        decision,
        fingerprint,
        result,
      };
      return { record: keepsModel ? record : {}, result: outcome };
    },
  };
}
