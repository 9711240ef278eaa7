import { fingerprintModel, hasHead, MODEL_FILES, type Model, saveModel, withNewHead } from "@lectkit/encoder";
import { digest, requireFolder, TRAINING_REVISION } from "@lectkit/files";
import { executeRun, type RunDirectories, type RunPlan } from "@lectkit/jobs/internal";
import { type Options, parseOptions } from "@lectkit/options";
import { hasCheckpoint, resolveSettings, train } from "@lectkit/train";
import { LABELS, toNliModel } from "./labels.ts";
import { REQUIRED_MODEL_FILES, type TrainResult } from "./model-record.ts";
import { type RunSchema, TrainSchema } from "./option-schemas.ts";
import { countOverlappingPairs, type PairSet, readLabelledPairs, splitDevPairs } from "./pairs.ts";
import { getProvenance, type ModelOptions, openRunContext, type RunContext, reportUnusedRules } from "./run-context.ts";
import { countTruncated, encodeEvaluationSet, encodePairs, scoreModel } from "./scoring.ts";
import { debiasingTask, type Example } from "./task.ts";

export interface RunOptions extends Options<typeof RunSchema>, ModelOptions {}

export interface TrainNliOptions extends Options<typeof TrainSchema>, ModelOptions {}

/** The inputs that are common to runs on the same files and model. */
export interface TrainingInputs {
  context: RunContext;
  training: PairSet;
  dev: PairSet;
  fingerprint: string;
}

export async function loadTrainingInputs(options: RunOptions): Promise<TrainingInputs> {
  const allPairs = await readLabelledPairs(options.train, options, options.limit);
  const { training, dev } = options.dev
    ? { training: allPairs, dev: await readLabelledPairs(options.dev, options) }
    : splitDevPairs(allPairs);
  const context = await openRunContext(options, "training");
  const { model, switcher, backend } = context;
  const fingerprint = digest([
    TRAINING_REVISION,
    [digest(training.pairs), training.skipped, digest(dev.pairs), dev.skipped],
    [await fingerprintModel(model), toNliModel(model, options.labelMap)?.config.labels],
    [switcher.preset, switcher.fingerprintRules, ...(switcher.chance ? [switcher.chance] : [])],
    backend.runtime.precision,
  ]);
  return { context, training, dev, fingerprint };
}

function resolveRunSettings({ context }: TrainingInputs, options: TrainNliOptions): TrainResult["settings"] {
  const { method, lambda } = parseOptions(TrainSchema, options);
  return { ...resolveSettings(options), maxLength: context.maxLength, ...(method === "lsd" && { lambda }) };
}

function fingerprintRun(inputs: TrainingInputs, options: TrainNliOptions): string {
  return digest([inputs.fingerprint, parseOptions(TrainSchema, options).method, resolveRunSettings(inputs, options)]);
}

/** An NLI model keeps its head, and its order of labels. Any other gets a new output layer. */
function createInitialModel({ model, note }: RunContext, options: RunOptions, seed: number): Model {
  const nliModel = toNliModel(model, options.labelMap);
  if (!nliModel && hasHead(model)) {
    note(
      `The labels of ${model.name} (${model.config.labels.join(", ")}) are not NLI's, so it gets a new output layer.`,
    );
  }
  return nliModel ?? withNewHead(model, LABELS, seed);
}

async function trainAndSave(
  inputs: TrainingInputs,
  options: TrainNliOptions,
  fingerprint: string,
  { stagingDirectory, checkpointDirectory }: RunDirectories,
): Promise<{ record: object; result: TrainResult }> {
  const { context, training, dev } = inputs;
  const { method, out } = parseOptions(TrainSchema, options);
  if (options.resume && !hasCheckpoint(checkpointDirectory))
    context.note(`${out} has no checkpoint, so training starts from the beginning.`);
  const settings = resolveRunSettings(inputs, options);
  const model = createInitialModel(context, options, settings.seed);
  const { labels } = model.config;

  const styles = [await encodePairs(context, training.pairs, "sae")];
  if (method !== "base") styles.push(await encodePairs(context, training.pairs, "aae"));
  const examples = styles.flatMap((sequences, style) =>
    sequences.map((sequence, i) => ({ sequence, label: labels.indexOf(training.pairs[i]!.label!), style }) as Example),
  );
  const evaluationSet = await encodeEvaluationSet(context, dev.pairs, false);
  reportUnusedRules(context);
  const objective = { method, lambda: settings.lambda ?? 0, seed: settings.seed };
  const task = debiasingTask(model, examples, objective, async (weights) => {
    const scores = await scoreModel(context, { ...model, weights }, evaluationSet);
    // The `base` method represents a user without AAE data, so it selects its epoch on SAE alone.
    return { ...scores, score: method === "base" ? scores.sae : (scores.sae + scores.aae) / 2 };
  });

  const { weights, ...trained } = await train(task, {
    ...options,
    backend: context.backend,
    folder: checkpointDirectory,
    resume: true,
    fingerprint,
    onStep: (progress) => context.onProgress?.({ kind: "training", ...progress }),
  });
  const { score: _, ...bestScores } = trained.epochs[trained.bestEpoch - 1]!.validation;
  const overlap = countOverlappingPairs(training.pairs, dev.pairs);
  const result: TrainResult = {
    method,
    examples: examples.length,
    skipped: training.skipped,
    truncated: countTruncated(styles),
    dev: { n: dev.pairs.length, skipped: dev.skipped, truncated: evaluationSet.truncated, overlap, ...bestScores },
    ...trained,
    settings,
    ...getProvenance(context),
  };
  await saveModel({ ...model, weights }, stagingDirectory);
  return { record: { baseModel: model.name, labels, result }, result };
}

export function createRunPlan(inputs: TrainingInputs, options: TrainNliOptions): RunPlan<TrainResult> {
  const fingerprint = fingerprintRun(inputs, options);
  return {
    task: "nli",
    fingerprint,
    outputFiles: MODEL_FILES,
    requiredFiles: REQUIRED_MODEL_FILES,
    execute: (directories) => trainAndSave(inputs, options, fingerprint, directories),
  };
}

/** Fine-tunes a model for NLI, and saves the epoch that scores best on `dev` as a Hugging Face model directory. */
export async function trainNli(options: TrainNliOptions): Promise<TrainResult> {
  requireFolder(parseOptions(TrainSchema, options).out);
  return executeRun(options, async () => createRunPlan(await loadTrainingInputs(options), options));
}
