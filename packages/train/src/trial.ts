import { join } from "node:path";
import { hasCheckpoint, loadCheckpoint, removeCheckpoint, saveCheckpoint } from "./checkpoint.ts";
import type { Task, Validation } from "./task.ts";
import { type TrainOptions, train } from "./train.ts";

/**
 * Trains only to obtain the best epoch's validation result, as a hyperparameter search does. The trial's checkpoint is
 * then replaced by one without tensors, from which a resumed search reads that result. Both are subdirectories of
 * `options.folder` whose names start with `name`.
 */
export async function runTrial<Example, Input extends string, Result extends Validation>(
  name: string,
  task: Task<Example, Input, Result>,
  options: TrainOptions,
): Promise<Result> {
  const [trainingDirectory, resultDirectory] = [join(options.folder, name), join(options.folder, `${name}-result`)];
  const run = JSON.stringify({ task: options.fingerprint, trial: name });
  if (!(options.resume && hasCheckpoint(resultDirectory))) {
    const { epochs, bestEpoch, steps } = await train(task, { ...options, folder: trainingDirectory });
    const { loss, validation } = epochs[bestEpoch - 1]!;
    const epoch = { loss, validation: { ...(validation as Validation) } };
    await saveCheckpoint(resultDirectory, "state", run, {}, { step: steps, lossSum: 0, curve: [], epochs: [epoch] });
  }
  await removeCheckpoint(trainingDirectory);
  return (await loadCheckpoint(resultDirectory, "state", run)).position.epochs[0]!.validation as Validation as Result;
}
