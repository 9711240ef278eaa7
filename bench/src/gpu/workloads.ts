import { mkdtempDisposable } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { classificationTask, type Model, openPredictor, type Sequence } from "@lectkit/encoder";
import { LABELS, readPairs } from "@lectkit/nli-debias";
import { type Backend, oneHot, permutation } from "@lectkit/tensor";
import { type StepProgress, train } from "@lectkit/train";

export const BATCH_SIZE = 32;

export interface Example {
  sequence: Sequence;
  label: number;
}

/** `count` distinct pairs of an SNLI file, shuffled. */
export async function readExamples(path: string, { tokenizer }: Model, count: number): Promise<Example[]> {
  const labelled = (await readPairs(path)).pairs.filter(({ label }) => label);
  const pairs = Array.from(permutation(labelled.length, 1).subarray(0, 2 * count), (index) => labelled[index]!);
  const sequences = await tokenizer.encode(pairs.map(({ premise, hypothesis }) => [premise, hypothesis]));
  const examples = sequences.map((sequence, index) => ({
    sequence,
    label: (LABELS as readonly string[]).indexOf(pairs[index]!.label!),
  }));
  return [...new Map(examples.map((example) => [example.sequence.ids.join(), example])).values()].slice(0, count);
}

/** Runs the training loop over `examples` in order. It ends before validation, so no model is written. */
export async function runTraining(
  model: Model,
  backend: Backend,
  examples: Example[],
  onStep: (progress: StepProgress) => void,
): Promise<void> {
  await using directory = await mkdtempDisposable(join(tmpdir(), "lectkit-gpu-"));
  const finished = new Error("finished");
  const task = classificationTask(model, examples, (batch) =>
    oneHot(
      batch.map(({ label }) => label),
      LABELS.length,
    ),
  );
  const options = { backend, folder: directory.path, fingerprint: "", epochs: 1, batchSize: BATCH_SIZE, onStep };
  await train({ ...task, ordered: true, validate: () => Promise.reject(finished) }, options).catch((error) => {
    if (error !== finished) throw error;
  });
}

/** Examples per second over `passCount` passes, after one that compiles and captures. */
export async function timeTraining(
  model: Model,
  backend: Backend,
  examples: Example[],
  passCount: number,
): Promise<number> {
  // Steps are reported in bursts, and only the last step of a burst finished at the time of its report.
  const finishTimes = new Map<number, number>();
  let latestStep = 0;
  await runTraining(
    model,
    backend,
    Array<Example[]>(passCount + 1)
      .fill(examples)
      .flat(),
    ({ step }) => {
      latestStep = step;
      queueMicrotask(() => finishTimes.getOrInsert(latestStep, performance.now()));
    },
  );
  const [firstStep, startTime] = finishTimes.entries().find(([step]) => step >= examples.length / BATCH_SIZE)!;
  return (1000 * BATCH_SIZE * (latestStep - firstStep)) / (finishTimes.get(latestStep)! - startTime);
}

/** Examples per second in the best of `passCount` passes after the first, from token ids on the host to logits on the host. */
export async function timePrediction(
  model: Model,
  backend: Backend,
  examples: Example[],
  passCount: number,
  batchSize?: number,
): Promise<number> {
  const predictor = await openPredictor(model, backend);
  const sequences = examples.map(({ sequence }) => sequence);
  const durations: number[] = [];
  try {
    for (let pass = 0; pass <= passCount; pass++) {
      const startTime = performance.now();
      await predictor.logits(sequences, { batchSize });
      durations.push(performance.now() - startTime);
    }
  } finally {
    await predictor.close();
  }
  return (1000 * examples.length) / Math.min(...durations.slice(1));
}
