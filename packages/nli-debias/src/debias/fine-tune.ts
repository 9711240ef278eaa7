import { join } from "node:path";
import type { DecisionRule } from "@lectkit/audit/internal";
import { deriveSeed, noDropout, type Weights } from "@lectkit/tensor";
import { runTrial, type Settings, type Task, train, type Validation } from "@lectkit/train";
import { type RunContext, reportUnusedRules } from "../run-context.ts";
import { debiasingTask, type Example } from "../task.ts";
import { addOutputBias, fitOffsets } from "./calibration.ts";
import { createSwitchers, drawEpochPairs, drawValidationPairs, sampleRows } from "./counterparts.ts";
import { createExamples, type EncodedPair, encodePairs } from "./examples.ts";
import { computeLogits } from "./inference.ts";
import { addOffsets, computeLogitVariance, type Logits } from "./logits.ts";
import type { DebiasMethod, DebiasOptions } from "./options.ts";
import type { Splits } from "./splits.ts";
import { computeValidationScore } from "./validation.ts";

/** What was selected from the data. Of validation scores, higher is better. */
export interface Selection {
  /** Of the model before training. */
  initialScore: number;
  /** Of each learning rate after a short run. It is empty if `lr` is set. */
  trials: { lr: number; score: number }[];
  /** Of each epoch of the full run. */
  epochScores: number[];
  /** For each output, the weight of the linear probe in the targets, from 0 to 1. It is empty if they were not smoothed. */
  probeWeights: number[];
}

export interface FineTuned {
  lr: number;
  weights: Weights;
  steps: number;
  /** 0 if no epoch scored better than the initial model, which `weights` then are. */
  bestEpoch: number;
  selection: Selection;
}

export interface FineTuningPlan {
  rule: DecisionRule;
  splits: Splits;
  method: DebiasMethod;
  settings: Settings & { lambda: number };
  fingerprint: string;
  checkpointDirectory: string;
}

interface CalibratedValidation extends Validation {
  /** The logit offsets with which the weights were scored. */
  offsets: number[];
}

const LEARNING_RATES = [1e-5, 3e-5];
/** Any epoch may be the one that is kept, and weights are noisy until the rate has decayed, so each has its own schedule. */
const EARLY_STOPPING = { earlyStopping: true, restartFactor: 0.5 };
/** A trial trains on at most this many pairs. */
const MAX_TRIAL_PAIR_COUNT = 240;
/** Class rates are calibrated on the validation rows, and on at most this many training rows. */
const MAX_CALIBRATION_ROW_COUNT = 300;
/** Keeps the loss finite for a head whose logits are nearly constant. */
const MIN_LOGIT_VARIANCE = 1;

/** Labels decide the class rates of the rows that have them. The other rows keep the teacher's. */
const isCalibrated = ({ source, targets }: EncodedPair): boolean => source !== "unlabelled" && !targets;

/** Scores `weights` on `pairs`, after calibrating their class rates on those and on `trainingPairs`. */
async function validateWeights(
  context: RunContext,
  rule: DecisionRule,
  weights: Weights,
  pairs: readonly EncodedPair[],
  trainingPairs: readonly EncodedPair[] = [],
): Promise<CalibratedValidation & { originalLogits: Logits[] }> {
  const { config } = context.model;
  const calibrationPairs = [...pairs, ...trainingPairs].filter(isCalibrated);
  const logits = await computeLogits(context, { ...context.model, weights }, [
    ...pairs.flatMap(({ original, counterpart }) => [original, counterpart]),
    ...calibrationPairs.map(({ original }) => original),
  ]);
  const teacherLogits = calibrationPairs.map((pair) => pair.teacherLogits!);
  const offsets = fitOffsets(config, rule, logits.slice(2 * pairs.length), teacherLogits);
  const scoredPairs = pairs.map((pair, i) => ({
    ...pair,
    originalLogits: addOffsets(logits[2 * i]!, offsets),
    counterpartLogits: addOffsets(logits[2 * i + 1]!, offsets),
  }));
  const originalLogits = scoredPairs.map((pair) => pair.originalLogits);
  return { score: computeValidationScore(config, scoredPairs), offsets, originalLogits };
}

/** The validation pairs, and the training pairs of every epoch in order. */
async function preparePairs(context: RunContext, plan: FineTuningPlan, options: DebiasOptions) {
  const { splits, settings } = plan;
  const validationPairs = await drawValidationPairs(splits.validation, createSwitchers(options), options);
  const epochs = [];
  for (let epoch = 0; epoch < settings.epochs; epoch++) {
    const switchers = createSwitchers(options, deriveSeed(settings.seed, "counterparts", epoch) >>> 0);
    epochs.push(await drawEpochPairs(splits.training, switchers, epoch, options));
    if (epoch === 0) reportUnusedRules({ ...context, switcher: switchers[0]! });
  }
  const pairs = await encodePairs(context, validationPairs, epochs.flat(), { ...plan, ...splits });
  return { ...pairs, epochSize: epochs[0]!.length };
}

/** Selects the hyperparameters that `options` leave unset, trains, and returns the best epoch with calibrated rates. */
export async function fineTune(context: RunContext, plan: FineTuningPlan, options: DebiasOptions): Promise<FineTuned> {
  const { model, backend } = context;
  const { rule, method, settings } = plan;
  const { seed, lambda } = settings;
  const { validationPairs, trainingPairs, probeWeights, epochSize } = await preparePairs(context, plan, options);
  const firstEpochPairs = trainingPairs.slice(0, epochSize);
  const initial = await validateWeights(context, rule, model.weights, validationPairs);
  const usesTeacher = trainingPairs.some(({ distilledLogits }) => distilledLogits);
  const logitVariance = Math.max(MIN_LOGIT_VARIANCE, computeLogitVariance(model.config, initial.originalLogits));
  const styleCount = 1 + createSwitchers(options).length;

  function createTask(
    pairs: readonly EncodedPair[],
    calibrationPairs?: readonly EncodedPair[],
  ): Task<Example, string, CalibratedValidation> {
    const task = debiasingTask(
      model,
      createExamples(model, rule, pairs),
      { method, lambda, seed, styleCount, logitVariance: usesTeacher ? logitVariance : undefined },
      async (weights) => {
        const { score, offsets } = await validateWeights(context, rule, weights, validationPairs, calibrationPairs);
        return { score, offsets };
      },
    );
    return {
      ...task,
      // The teacher's logits are computed without dropout, whose noise would dominate the difference from them.
      ...(usesTeacher && { loss: (weights, batch, _, state) => task.loss(weights, batch as never, noDropout, state) }),
    };
  }
  const trainOptions = {
    ...options,
    ...settings,
    // An example is two texts.
    batchSize: Math.ceil(settings.batchSize / 2),
    backend,
    folder: plan.checkpointDirectory,
    resume: true,
    fingerprint: plan.fingerprint,
    onStep: (progress) => context.onProgress?.({ kind: "training", ...progress }),
  } satisfies Parameters<typeof train>[1];

  const trials: Selection["trials"] = [];
  const trialPairs = sampleRows(firstEpochPairs, MAX_TRIAL_PAIR_COUNT, seed);
  for (const lr of options.lr === undefined ? LEARNING_RATES : []) {
    context.note(`Trial of learning rate ${lr.toExponential()}.`);
    const trialOptions = { ...trainOptions, lr, epochs: 1 };
    const { score } = await runTrial(`trial-${trials.length + 1}`, createTask(trialPairs), trialOptions);
    trials.push({ lr, score });
  }
  const lr = options.lr ?? trials.toSorted((a, b) => b.score - a.score)[0]!.lr;
  if (trials.length > 0) context.note(`Training with learning rate ${lr.toExponential()}.`);

  const calibrationPairs = sampleRows(firstEpochPairs.filter(isCalibrated), MAX_CALIBRATION_ROW_COUNT, seed);
  const { weights, steps, bestEpoch, epochs } = await train(
    { ...createTask(trainingPairs, calibrationPairs), epochSize },
    {
      ...trainOptions,
      lr,
      folder: join(plan.checkpointDirectory, "run"),
      ...(options.epochs === undefined && EARLY_STOPPING),
    },
  );
  const { score, offsets } = epochs[bestEpoch - 1]!.validation;
  const epochScores = epochs.map(({ validation }) => validation.score);
  const run = { lr, steps, selection: { initialScore: initial.score, trials, epochScores, probeWeights } };
  const isExplicit = options.lr !== undefined || options.epochs !== undefined;
  if (isExplicit || score > initial.score)
    return { ...run, weights: addOutputBias(model, weights, offsets), bestEpoch };
  context.note("No epoch scored better on validation data than the initial model.");
  return { ...run, weights: model.weights, bestEpoch: 0 };
}
