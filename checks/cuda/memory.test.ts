import { getDevice } from "@lectkit/backend-cuda/internal";
import { OutOfMemoryError } from "@lectkit/errors";
import { linear, normal, selectBackend, tf } from "@lectkit/tensor";
import { train } from "@lectkit/train";
import { expect, test } from "vitest";
import { computeMaxDifference } from "../../test/backends.ts";
import { stubEnvironment } from "../../test/environment.ts";
import { createTempDirectory } from "../../test/temp-files.ts";

const WIDTH = 4096;

/** Trains a regression whose activations are much larger than its weights, with `freeBytes` of device memory left. */
async function trainWithin(freeBytes) {
  const backend = await selectBackend({ backend: "cuda" });
  getDevice().resetPeakBytes();
  const usedBytes = getDevice().peakBytes;
  if (freeBytes) stubEnvironment({ CUDA_EMULATOR_MEMORY: String(usedBytes + freeBytes) });
  const batchSizes = [];
  const task = {
    parameters: {
      w: { shape: [WIDTH, 2], read: async () => normal(2 * WIDTH, 1, 1), decays: false },
      b: { shape: [WIDTH], read: async () => normal(WIDTH, 1, 2), decays: false },
    },
    examples: Array.from({ length: 128 }, (_, index) => [...normal(2, 1, index)]),
    inputs: { x: { dtype: "float32", shape: ["n", 2] } },
    batch(rows) {
      batchSizes.push(rows.length);
      return { x: { shape: [rows.length, 2], data: Float32Array.from(rows.flat()) } };
    },
    loss: ({ w, b }, { x }) => tf.sum(tf.square(linear(x, w, b)), 1),
    footprint: () => 1,
    validate: async () => ({ score: 0 }),
  };
  const { weights } = await train(task, {
    backend,
    folder: createTempDirectory(),
    fingerprint: "",
    batchSize: 128,
    epochs: 1,
    lr: 0.1,
  });
  return { values: await weights.w.read(), batchSizes };
}

test("a batch that does not fit is split with the same result, and what cannot be split says what to lower", async () => {
  // The first run also allocates cuBLAS's workspaces, which stay.
  const whole = await trainWithin();
  expect(whole.batchSizes).toEqual([128]);
  const split = await trainWithin(3 << 20);
  expect(Math.min(...split.batchSizes)).toBeLessThanOrEqual(64);
  expect(computeMaxDifference(split.values, whole.values)).toBeLessThan(1e-4);
  const error = await trainWithin((1 << 20) + (200 << 10)).catch((reason) => reason);
  expect(error).toBeInstanceOf(OutOfMemoryError);
  expect(error.message).toContain("`maxLength`");
});
