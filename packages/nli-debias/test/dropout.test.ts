import { loadModel } from "@lectkit/encoder";
import { debiasingTask } from "@lectkit/nli-debias";
import { selectBackend } from "@lectkit/tensor";
import { train } from "@lectkit/train";
import { expect, test } from "vitest";
import { BACKENDS, computeMaxDifference } from "../../../test/backends.ts";
import { getModelDirectory, readExpectedOutputs, withoutDropout } from "../../../test/models.ts";
import { createTempDirectory } from "../../../test/temp-files.ts";

/** The losses of four steps on one example, at a rate of 0. */
async function computeLosses(model, backend, seed) {
  const [sequence] = await model.tokenizer.encode(readExpectedOutputs("bert").pairs);
  const objective = { method: "base", lambda: 0, seed };
  const task = debiasingTask(model, [{ sequence, label: 0, style: 0 }], objective, async () => ({ score: 0 }));
  const losses = [];
  const options = { lr: 0, epochs: 4, seed, folder: createTempDirectory(), fingerprint: "" };
  await train(task, { ...options, backend: await selectBackend({ backend }), onStep: ({ loss }) => losses.push(loss) });
  return losses;
}

test.each(BACKENDS)("on %s, dropout differs from step to step, and follows from the seed alone", async (backend) => {
  const model = await loadModel(getModelDirectory("bert"));
  const losses = await computeLosses(model, backend, 1);
  expect(new Set(losses).size).toBe(4);
  expect(await computeLosses(model, backend, 1)).toEqual(losses);
  expect(computeMaxDifference(await computeLosses(model, "onnx", 1), losses)).toBeLessThan(1e-4);
  expect(computeMaxDifference(await computeLosses(model, "onnx", 2), losses)).toBeGreaterThan(1e-2);
  expect(new Set(await computeLosses(withoutDropout(model), backend, 1)).size).toBe(1);
});
