import { InputError, OutOfMemoryError } from "@lectkit/errors";
import { type Backend, deriveSeed, drawNoise, type Graph, type LazyTensor, type Weights } from "@lectkit/tensor";
import { type Pending, submitRun } from "@lectkit/tensor/internal";
import { createAdamwFeeds } from "./adamw.ts";
import { createVariables, getVariableName, listStateRoles, traceGradients, traceUpdate } from "./programs.ts";
import { mergeRows } from "./rows.ts";
import { computeLearningRate, type Settings } from "./settings.ts";
import type { Task, Validation } from "./task.ts";

/** A task compiled for a backend, with its weights and moments. */
export interface TrainingSession<Example> {
  /** Submits update number `step` from one batch. The result is the batch's mean loss. */
  submitStep(batch: Example[], step: number): Promise<Pending<number>>;
  /** What a checkpoint must hold. */
  state: Weights;
  /** The model's weights, given how many steps have been completed. They follow later steps. */
  weights(step: number): Weights;
  close(): Promise<void>;
}

export interface TrainingSessionOptions {
  backend: Backend;
  settings: Settings;
  steps: number;
  /** The maximum bytes of activations in one pass. */
  memory: number;
  /** A checkpoint's `state` to start from. */
  restored?: Weights;
}

/** Consecutive micro-batches that each fit in `memory`, unless they are one example. */
function splitBatch<Example>(batch: Example[], footprint: (example: Example) => number, memory: number): Example[][] {
  const microBatches: Example[][] = [];
  let freeBytes = 0;
  for (const example of batch) {
    if (microBatches.length === 0 || footprint(example) > freeBytes) {
      microBatches.push([]);
      freeBytes = memory;
    }
    microBatches.at(-1)!.push(example);
    freeBytes -= footprint(example);
  }
  return microBatches;
}

export async function openTrainingSession<Example, Input extends string>(
  task: Task<Example, Input, Validation>,
  { backend, settings, steps, memory, restored }: TrainingSessionOptions,
): Promise<TrainingSession<Example>> {
  const variables = { ...createVariables(task.parameters), ...restored };
  const programs: Record<string, Graph> = {
    gradients: traceGradients(task, variables, false),
    update: traceUpdate(task.parameters, variables, settings),
  };
  const canRetry = backend.queuedDevice !== undefined;
  if (canRetry || task.examples.some((example) => task.footprint(example) * settings.batchSize > memory)) {
    programs.accumulate = traceGradients(task, variables, true);
  }
  const session = await backend.open(programs, variables);
  const getLiveTensor = (name: string): LazyTensor => ({
    shape: variables[name]!.shape,
    read: () => session.read(name),
  });

  /** Accumulates the gradients of `microBatches`. The update is submitted with the last one, as a single unit. */
  async function submitMicroBatches(microBatches: Example[][], step: number): Promise<Pending<number>> {
    const scalars = {
      ...createAdamwFeeds(step, computeLearningRate(step, steps, settings), settings.weightDecay),
      exampleWeight: { shape: [], data: Float32Array.of(1 / microBatches.flat().length) },
    };
    const runs: Pending<Record<string, Float32Array>>[] = [];
    for (const [index, examples] of microBatches.entries()) {
      const program = index === 0 ? "gradients" : "accumulate";
      const feeds = task.batch(examples);
      const noise = drawNoise(programs[program]!, feeds, deriveSeed(settings.seed, "dropout", step, index));
      const sequence = index === microBatches.length - 1 ? [program, "update"] : [program];
      runs.push(await submitRun(session, sequence, { ...feeds, ...noise, ...scalars }));
    }
    return async () => {
      const outputs = await Array.fromAsync(runs, (read) => read());
      const loss = outputs.reduce((sum, output) => sum + output.loss![0]!, 0);
      if (!Number.isFinite(loss + outputs.at(-1)!.squaredNorm![0]!)) {
        throw new InputError(`Training diverged at step ${step + 1}: the loss is not finite. Try a lower \`lr\`.`);
      }
      return loss;
    };
  }

  return {
    async submitStep(batch, step) {
      // Each step starts from the same limit, so that its split does not depend on where the run was resumed.
      for (let limit = memory; ;) {
        const microBatches = splitBatch(batch, task.footprint, limit);
        try {
          return await submitMicroBatches(microBatches, step);
        } catch (error) {
          if (!(canRetry && error instanceof OutOfMemoryError) || microBatches.length === batch.length) throw error;
          const footprints = microBatches.map((examples) =>
            examples.reduce((sum, example) => sum + task.footprint(example), 0),
          );
          limit = Math.min(limit, Math.max(...footprints)) / 2;
          if (!(limit > 0)) throw error;
        }
      }
    },
    state: Object.fromEntries(
      Object.entries(task.parameters)
        .flatMap(([name, parameter]) => listStateRoles(parameter).map((role) => getVariableName(role, name)))
        .map((variable) => [variable, getLiveTensor(variable)]),
    ),
    weights(step) {
      const computeDecayFactor = (rate: number): number => {
        let weightDecayFactor = 1;
        for (let pastStep = 0; pastStep < step; pastStep++)
          weightDecayFactor *= 1 - rate * computeLearningRate(pastStep, steps, settings) * settings.weightDecay;
        return weightDecayFactor;
      };
      const weights: Weights = {};
      for (const [name, parameter] of Object.entries(task.parameters)) {
        if (parameter.auxiliary) continue;
        const trained = getLiveTensor(getVariableName("weight", name));
        const { rows, decays, rate = 1 } = parameter;
        weights[name] = rows ? mergeRows(parameter, rows, trained, decays ? computeDecayFactor(rate) : 1) : trained;
      }
      return weights;
    },
    close: () => session.close(),
  };
}
