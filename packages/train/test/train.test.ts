import { linear, normal, selectBackend, tf } from "@lectkit/tensor";
import { hasCheckpoint, runTrial, train } from "@lectkit/train";
import { describe, expect, test } from "vitest";
import { BACKENDS } from "../../../test/backends.ts";
import { createTempDirectory } from "../../../test/temp-files.ts";

/** Least squares, for y = 2a - b + 1. */
function createRegressionTask(changes = {}) {
  return {
    parameters: {
      w: { shape: [1, 2], read: async () => new Float32Array(2), decays: true },
      b: { shape: [1], read: async () => new Float32Array(1), decays: false },
    },
    examples: Array.from({ length: 22 }, (_, i) => [...normal(2, 1, i)]),
    inputs: { x: { dtype: "float32", shape: ["n", 2] }, y: { dtype: "float32", shape: ["n", 1] } },
    batch: (rows) => ({
      x: { shape: [rows.length, 2], data: Float32Array.from(rows.flat()) },
      y: { shape: [rows.length, 1], data: Float32Array.from(rows, ([a, b]) => 2 * a - b + 1) },
    }),
    loss: ({ w, b }, { x, y }, dropout) => tf.sum(tf.square(tf.sub(linear(dropout(x, changes.rate ?? 0), w, b), y)), 1),
    footprint: () => 1,
    validate: async ({ w }) => ({ score: (await w.read())[0] }),
    ...changes,
  };
}

async function fitTask(task, { backend = "onnx", folder: directory = createTempDirectory(), ...options } = {}) {
  const settings = { lr: 0.1, batchSize: 4, fingerprint: "a", folder: directory, ...options };
  const { weights, ...rest } = await train(task, { ...settings, backend: await selectBackend({ backend }) });
  return { ...rest, values: [...(await weights.w.read()), ...(await weights.b.read())] };
}

/** Options that stop the run after `last` steps. */
function abortAtStep(last) {
  const controller = new AbortController();
  return { signal: controller.signal, onStep: ({ step }) => step === last && controller.abort(new Error("stop")) };
}

test("the loop finds the weights", async () => {
  let score = 0;
  const { values, steps } = await fitTask(createRegressionTask({ validate: async () => ({ score: score++ }) }), {
    epochs: 40,
  });
  expect(steps).toBe(240);
  expect(values).toEqual([2, -1, 1].map((value) => expect.closeTo(value, 2)));
});

test("each epoch sees every example once, in a new order", async () => {
  const task = createRegressionTask();
  const seenExamples = [];
  await fitTask({ ...task, batch: (rows) => seenExamples.push(...rows) && task.batch(rows) }, { epochs: 2 });
  const epochs = [seenExamples.slice(0, 22), seenExamples.slice(22)];
  for (const epoch of epochs) expect(epoch.toSorted()).toEqual(task.examples.toSorted());
  expect(epochs[0]).not.toEqual(epochs[1]);
});

test("the best epoch's weights are kept", async () => {
  const [scores, seenExamples] = [[1, 3, 3, 2], []];
  const validate = async ({ w }) => ({ score: scores[seenExamples.push((await w.read())[0]) - 1] });
  const { values, bestEpoch } = await fitTask(createRegressionTask({ validate }), { epochs: 4 });
  expect(new Set(seenExamples).size).toBe(4);
  expect([bestEpoch, values[0]]).toEqual([2, seenExamples[1]]);
});

describe.each(BACKENDS)("on %s", (backend) => {
  test("a stopped run resumes to the very same weights", async () => {
    const [task, directory] = [createRegressionTask({ rate: 0.2 }), createTempDirectory()];
    const options = { backend, weightDecay: 0.1, warmup: 0.2, resume: true };
    // Within an epoch, at its end, and after its validation. A backend with a queue finishes the steps that it has submitted.
    for (const last of [1, 6, 13])
      await expect(fitTask(task, { ...options, folder: directory, ...abortAtStep(last) })).rejects.toThrow("stop");
    const steps = [];
    const resumed = await fitTask(task, { ...options, folder: directory, onStep: ({ step }) => steps.push(step) });
    expect(steps).toEqual([14, 15, 16, 17, 18]);
    expect(resumed).toEqual(await fitTask(task, options));
  });
});

test("a run that dies resumes from the checkpoint that the timer made", async () => {
  const directory = createTempDirectory();
  const onStep = ({ step }) => {
    if (step === 9) throw new Error("power cut");
  };
  await expect(fitTask(createRegressionTask(), { folder: directory, onStep })).rejects.toThrow("power cut");
  expect(hasCheckpoint(directory)).toBe(false);
  await expect(fitTask(createRegressionTask(), { folder: directory, onStep, checkpointMinutes: 0 })).rejects.toThrow(
    "power cut",
  );
  expect(hasCheckpoint(directory)).toBe(true);
  expect(await fitTask(createRegressionTask(), { folder: directory, resume: true })).toEqual(
    await fitTask(createRegressionTask()),
  );
});

test.each([{ lr: 0.2 }, { seed: 2 }, { fingerprint: "b" }])("a checkpoint is not resumed with %j", async (change) => {
  const directory = createTempDirectory();
  await expect(fitTask(createRegressionTask(), { folder: directory, ...abortAtStep(1) })).rejects.toThrow("stop");
  await expect(fitTask(createRegressionTask(), { folder: directory, resume: true, ...change })).rejects.toThrow(
    "other data, model, rules or settings",
  );
});

test("divergence and bad settings are clear errors", async () => {
  await expect(fitTask(createRegressionTask(), { lr: 1e30 })).rejects.toThrow("Try a lower `lr`");
  await expect(fitTask(createRegressionTask(), { epochs: 0 })).rejects.toThrow("epochs");
});

test("with epochSize, each epoch has its own examples, and earlyStopping ends at the first worse epoch", async () => {
  const [baseTask, seenExamples, scores] = [createRegressionTask(), [], [1, 2, 1.5, 3]];
  const batch = (rows) => {
    seenExamples.push(...rows);
    return baseTask.batch(rows);
  };
  const task = { ...baseTask, batch, epochSize: 5, validate: async () => ({ score: scores.shift() }) };
  expect(await fitTask(task, { epochs: 4, earlyStopping: true })).toMatchObject({ steps: 6, bestEpoch: 2 });
  const epochIndices = seenExamples.map((example) => Math.floor(task.examples.indexOf(example) / 5));
  expect(epochIndices.join("")).toBe("000001111122222");
});

test("a resumed trial returns its stored result without training", async () => {
  let stepCount = 0;
  const backend = await selectBackend({ backend: "onnx" });
  const options = { backend, folder: createTempDirectory(), fingerprint: "a", resume: true, onStep: () => stepCount++ };
  const result = await runTrial("trial", createRegressionTask(), options);
  expect(await runTrial("trial", createRegressionTask(), options)).toEqual(result);
  expect([stepCount, result.score > 0]).toEqual([3, true]);
  await expect(runTrial("trial", createRegressionTask(), { ...options, fingerprint: "b" })).rejects.toThrow(
    "other data",
  );
});
