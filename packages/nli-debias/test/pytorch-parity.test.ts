import { join } from "node:path";
import { loadModel } from "@lectkit/encoder";
import { debiasingTask, METHODS } from "@lectkit/nli-debias";
import { readSafetensors, selectBackend } from "@lectkit/tensor";
import { train } from "@lectkit/train";
import { describe, expect, test } from "vitest";
import { BACKENDS, computeMaxDifference } from "../../../test/backends.ts";
import {
  FAMILIES,
  FURTHER_FAMILIES,
  getModelDirectory,
  readExpectedOutputs,
  withoutDropout,
} from "../../../test/models.ts";
import { createTempDirectory } from "../../../test/temp-files.ts";

const computeDistance = (a, b) => Math.hypot(...Array.from(a, (value, i) => value - b[i]));

/** Repeats PyTorch's ten steps. Measures each weight's distance from PyTorch's, relative to the size of PyTorch's update. */
async function runTenSteps(family, method, { lambdaSign = 1, ...options }) {
  const { pairs, settings, methods } = readExpectedOutputs(family);
  const readTensors = async (name) =>
    (await readSafetensors(join(getModelDirectory(family), `${name}.safetensors`))).tensors;
  const model = withoutDropout(await loadModel(getModelDirectory(family)));
  const sequences = await model.tokenizer.encode(pairs);
  const examples = methods[method].batches
    .flat()
    .map((i) => ({ sequence: sequences[i], label: i % 3, style: +/^[a-z]/.test(pairs[i][0]) }));
  const objective = { method, lambda: lambdaSign * settings.lambda, seed: 1 };
  const task = debiasingTask(model, examples, objective, async () => ({ score: 0 }));
  for (const [name, { read }] of Object.entries(method === "lsd" ? await readTensors("discriminator") : {})) {
    task.parameters[name].read = read;
  }
  // The recorded order replaces the shuffled one.
  const queue = [...examples];
  const orderedTask = { ...task, batch: (microBatch) => task.batch(queue.splice(0, microBatch.length)) };
  const losses = [];
  const { weights } = await train(orderedTask, {
    ...settings,
    ...options,
    epochs: 1,
    batchSize: 4,
    backend: await selectBackend(options),
    folder: createTempDirectory(),
    fingerprint: "",
    onStep: ({ loss }) => losses.push(loss),
  });

  const expected = await readTensors(`after-${method}`);
  expect(Object.keys(weights).sort()).toEqual(Object.keys(expected).sort());
  const errors = {};
  // Softmax ignores the key bias, so its gradient is rounding noise, which Adam scales up.
  for (const name of Object.keys(expected).filter((name) => !/(key|k_lin|k_proj|pos_key_proj)\.bias/.test(name))) {
    const [before, actual, reference] = await Promise.all(
      [model.weights, weights, expected].map((tensors) => tensors[name].read()),
    );
    errors[name] = computeDistance(actual, reference) / computeDistance(reference, before);
  }
  const lossError = computeMaxDifference(losses, methods[method].losses);
  return { lossError, mismatches: Object.entries(errors).filter(([, error]) => !(error < 0.01)) };
}

describe.each(BACKENDS)("on %s", (backend) => {
  test.each(FAMILIES.flatMap((family) => METHODS.map((method) => [family, method])))(
    "ten steps change each weight of %s under %s as PyTorch does",
    async (family, method) => {
      const { mismatches, lossError } = await runTenSteps(family, method, { backend });
      expect(mismatches).toEqual([]);
      expect(lossError).toBeLessThan(1e-4);
    },
  );

  test("so do batches that are accumulated an example at a time", async () => {
    expect((await runTenSteps("bert", "lsd", { backend, activationMemory: 0 })).mismatches).toEqual([]);
  });
});

test.runIf(BACKENDS.includes("onnx")).each(FURTHER_FAMILIES)(
  "ten steps change each weight of %s under lsd as PyTorch does",
  async (family) => {
    const { mismatches, lossError } = await runTenSteps(family, "lsd", { backend: "onnx" });
    expect(mismatches).toEqual([]);
    expect(lossError).toBeLessThan(1e-4);
  },
);

test("LSD with the sign that the paper prints does not", async () => {
  expect((await runTenSteps("bert", "lsd", { backend: "onnx", lambdaSign: -1 })).mismatches.length).toBeGreaterThan(20);
});

test.for(BACKENDS.filter((name) => ["tensorflow", "onednn"].includes(name)))(
  "bf16 on %s follows PyTorch's fp32 losses, less closely than fp32",
  async (backend) => {
    const { lossError } = await runTenSteps("bert", "lsd", { backend, precision: "bf16" });
    expect(lossError).toBeGreaterThan(1e-4);
    expect(lossError).toBeLessThan(0.05);
  },
);
