import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { batchInputs, classify, encode, loadModel, packBatch } from "@lectkit/encoder";
import { noDropout, selectBackend, tf, trace } from "@lectkit/tensor";
import { expect, test } from "vitest";
import { computeMaxDifference } from "../../test/backends.ts";
import { FAMILIES, getModelDirectory, readExpectedOutputs } from "../../test/models.ts";
import { PYTHON } from "../python.ts";

const script = join(import.meta.dirname, "gradients.py");
const EXPECTED = JSON.parse(
  execFileSync(PYTHON, [script, ...FAMILIES.map(getModelDirectory)], { stdio: "pipe", maxBuffer: 2 ** 26 }),
);

test.each(FAMILIES)("every gradient of %s is within 1e-4 of PyTorch's", async (family) => {
  const { config, weights, tokenizer } = await loadModel(getModelDirectory(family));
  const names = Object.keys(weights);
  const graph = trace({ inputs: batchInputs(config), variables: weights }, (batch, values) => {
    const computeLoss = () =>
      tf.sum(tf.square(classify(config, values, encode(config, values, batch, noDropout), noDropout)));
    const gradients = tf.grads(computeLoss)(names.map((name) => values[name]));
    return { outputs: Object.fromEntries(names.map((name, index) => [name, gradients[index]])) };
  });
  const session = await (await selectBackend({ backend: "cuda" })).open({ graph }, weights);
  const feeds = packBatch(config, await tokenizer.encode(readExpectedOutputs(family).pairs));
  const actual = await session.run("graph", feeds).finally(session.close);
  const expected = EXPECTED[getModelDirectory(family)];
  expect(names.toSorted()).toEqual(Object.keys(expected).toSorted());
  for (const name of names) expect(computeMaxDifference(actual[name], expected[name]), name).toBeLessThan(1e-4);
});
