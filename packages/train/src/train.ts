import { type Options, parseOptions } from "@lectkit/options";
import { type Backend, deriveSeed, permutation, type Weights } from "@lectkit/tensor";
import { runInWindows } from "@lectkit/tensor/internal";
import { hasCheckpoint, loadCheckpoint, removeCheckpoint, saveCheckpoint, type TrainingState } from "./checkpoint.ts";
import { CheckpointSchema } from "./option-schemas.ts";
import { resolveSettings, type Settings } from "./settings.ts";
import type { Task, Validation } from "./task.ts";
import { openTrainingSession } from "./training-session.ts";

export interface StepProgress {
  /** Steps completed, of `steps`. */
  step: number;
  steps: number;
  /** This step's batch size and mean loss. */
  examples: number;
  loss: number;
}

export interface TrainOptions extends Partial<Settings>, Options<typeof CheckpointSchema> {
  backend: Backend;
  /** Where checkpoints go. The trained weights are read from here too: store them, then call `removeCheckpoint`. */
  folder: string;
  /** Names the task's data and first weights. A checkpoint is resumed only if this and the settings are the same. */
  fingerprint: string;
  /** Continue from the directory's checkpoint, if it has one. Otherwise any checkpoint there is replaced. */
  resume?: boolean;
  /** Stop after the first epoch that does not improve the validation score. */
  earlyStopping?: boolean;
  /** Also save a checkpoint at the end, so that a longer job which is resumed passes straight through this run. */
  finalCheckpoint?: boolean;
  /** Stops after the steps in progress, saves a checkpoint and rejects with the signal's reason. */
  signal?: AbortSignal;
  onStep?(progress: StepProgress): void;
}

export interface Epoch<Result> {
  /** The mean training loss. */
  loss: number;
  validation: Result;
}

export interface Trained<Result> {
  /** The weights after the epoch with the highest score; the earliest, in a tie. */
  weights: Weights;
  /** That epoch, counted from 1. */
  bestEpoch: number;
  epochs: Epoch<Result>[];
  steps: number;
  /** The mean training loss over each range of steps, by its last step. */
  curve: { step: number; loss: number }[];
}

const CURVE_POINT_COUNT = 40;
const DEFAULT_ACTIVATION_BYTES = 2 * 2 ** 30;

/** The index of the first epoch with the highest score. */
function findBestEpoch({ epochs }: TrainingState): number {
  const scores = epochs.map(({ validation }) => validation.score);
  return scores.indexOf(Math.max(...scores));
}

/** Trains with AdamW. The order of examples and every dropout mask follow from the seed and the step alone. */
export async function train<Example, Input extends string, Result extends Validation>(
  task: Task<Example, Input, Result>,
  options: TrainOptions,
): Promise<Trained<Result>> {
  const { backend, folder: directory, signal } = options;
  const { checkpointMinutes, activationMemory } = parseOptions(CheckpointSchema, options);
  const settings = resolveSettings(options);
  const { batchSize } = settings;
  const { epochSize = task.examples.length } = task;
  const stepsPerEpoch = Math.ceil(epochSize / batchSize);
  const stepCount = stepsPerEpoch * settings.epochs;
  const stride = Math.ceil(stepCount / CURVE_POINT_COUNT);
  const run = JSON.stringify({ task: options.fingerprint, ...settings });

  signal?.throwIfAborted();
  const restored =
    options.resume && hasCheckpoint(directory) ? await loadCheckpoint(directory, "state", run) : undefined;
  if (!restored) await removeCheckpoint(directory);
  const trainingState: TrainingState = restored?.position ?? { step: 0, lossSum: 0, curve: [], epochs: [] };
  const memoryBytes =
    activationMemory === undefined
      ? (backend.queuedDevice?.memoryBytes ?? DEFAULT_ACTIVATION_BYTES)
      : activationMemory * 2 ** 30;
  const session = await openTrainingSession(task, {
    backend,
    settings,
    steps: stepCount,
    memory: memoryBytes,
    restored: restored?.tensors,
  });
  let savedAt = performance.now();
  const saveState = async (): Promise<void> => {
    await saveCheckpoint(directory, "state", run, session.state, trainingState);
    savedAt = performance.now();
  };

  try {
    for (let epoch = trainingState.epochs.length; epoch < settings.epochs; epoch++) {
      if (options.earlyStopping && findBestEpoch(trainingState) < epoch - 1) break;
      const offset = (epoch * epochSize) % task.examples.length;
      const order = task.ordered
        ? Int32Array.from({ length: epochSize }, (_, index) => index)
        : permutation(epochSize, deriveSeed(settings.seed, "order", epoch));
      const getBatch = (step: number): Example[] => {
        const start = (step - epoch * stepsPerEpoch) * batchSize;
        return Array.from(order.subarray(start, start + batchSize), (index) => task.examples[offset + index]!);
      };
      const remainingSteps = Array.from(
        { length: (epoch + 1) * stepsPerEpoch - trainingState.step },
        (_, index) => trainingState.step + index,
      );
      const windows = runInWindows(remainingSteps, (step) => session.submitStep(getBatch(step), step), {
        queued: backend.queuedDevice !== undefined,
        signal,
      });
      for await (const losses of windows) {
        for (const loss of losses) {
          const point = Math.floor(trainingState.step / stride);
          trainingState.curve[point] =
            (trainingState.curve[point] ?? 0) + loss / Math.min(stride, stepCount - point * stride);
          const exampleCount = Math.min(batchSize, order.length - (trainingState.step % stepsPerEpoch) * batchSize);
          trainingState.step++;
          trainingState.lossSum += loss;
          options.onStep?.({ step: trainingState.step, steps: stepCount, examples: exampleCount, loss });
        }
        if (performance.now() - savedAt >= checkpointMinutes * 60_000) await saveState();
      }
      const weights = session.weights(trainingState.step);
      const validation = await task.validate(weights);
      trainingState.epochs.push({
        loss: trainingState.lossSum / stepsPerEpoch,
        validation: { ...(validation as Validation) },
      });
      trainingState.lossSum = 0;
      if (findBestEpoch(trainingState) === epoch) await saveCheckpoint(directory, "best", run, weights, trainingState);
    }
    if (options.finalCheckpoint) await saveState();
  } catch (error) {
    if (signal?.aborted && error === signal.reason) await saveState();
    throw error;
  } finally {
    await session.close();
  }

  const best = await loadCheckpoint(directory, "best", run);
  const epochs = trainingState.epochs as Epoch<Validation>[] as Epoch<Result>[];
  const curve = trainingState.curve.flatMap((loss, point) =>
    loss === null ? [] : { step: Math.min(stepCount, (point + 1) * stride), loss },
  );
  return { weights: best.tensors, bestEpoch: best.position.epochs.length, epochs, steps: trainingState.step, curve };
}
