import { existsSync } from "node:fs";
import { join } from "node:path";
import { loadModel } from "@lectkit/encoder";
import { debias } from "@lectkit/nli-debias";
import { expect, test } from "vitest";
import { BACKENDS } from "../test/backends.ts";
import { runLectkit } from "../test/cli.ts";
import { FURTHER_FAMILIES, getModelDirectory } from "../test/models.ts";
import { createTempDirectory, createTempFile, getSamplePath } from "../test/temp-files.ts";

/** A table of text pairs. */
const writePairs = (premise, length = 12, getPrefix = () => "") =>
  createTempFile(
    "pairs.csv",
    `premise,hypothesis\n${Array.from({ length }, (_, i) => `${getPrefix(i)}${premise} ${i},They are out\n`).join("")}`,
  );

const createInputs = () => ({
  data: getSamplePath("train"),
  pairs: [writePairs("The kids are walking"), writePairs("Da kids walkin")],
  unlabelled: writePairs("He finna go"),
  out: createTempDirectory(),
});
const SETTINGS = { limit: 24, epochs: 1, lr: 1e-3, threads: 1, maxLength: 32 };

test.each([
  ...BACKENDS.map((backend) => ["distilbert", backend]),
  ...FURTHER_FAMILIES.slice(1).map((family) => [family, "onnx"]),
])("%s on %s trains towards smoothed targets", async (family, backend) => {
  // Some of the tokenizers lack digits, so the rows differ in length too.
  const pairs = ["The kids are walking", "Da kids walkin"].map((premise) =>
    writePairs(premise, 72, (i) => "a ".repeat(i % 5)),
  );
  const result = await debias({ ...createInputs(), ...SETTINGS, pairs, model: getModelDirectory(family), backend });
  expect(result).toMatchObject({ pairCount: 60, unlabelledCount: 12, bestEpoch: 1 });
  expect(Math.max(...result.selection.probeWeights)).toBeGreaterThan(0);
});

test("lsd trains on several varieties, and each has its own evidence", async () => {
  const variety = ["aae", "indian", "singapore"];
  const options = { ...createInputs(), ...SETTINGS, model: getModelDirectory("bert"), method: "lsd", variety };
  const { settings, before, after, comparisons } = await debias({ ...options, backend: "onnx" });
  expect([settings.varieties, [...new Set(after.varieties.map((comparison) => comparison.variety))]]).toEqual([
    variety,
    variety,
  ]);
  expect(comparisons.map(({ improvement }) => improvement.flipRate)).toEqual(
    before.varieties.map(({ flipRate }, i) => expect.closeTo(flipRate - after.varieties[i].flipRate, 9)),
  );
});

test("the command says when nothing improved, and --fail-above sets its exit code after the model is written", () => {
  const { data, pairs, unlabelled, out } = createInputs();
  const { status, stdout, stderr } = runLectkit([
    ...["debias", "--model", getModelDirectory("bert"), "--data", data, "--pairs", ...pairs, "--out", out],
    ...["--unlabelled", unlabelled, "--limit", "24", "--epochs", "1", "--lr", "0", "--fail-above", "0.01"],
    ...["--backend", "onnx", "--threads", "1"],
  ]);
  expect(stderr).toContain("The check does not pass");
  expect(stdout).toMatch(/^There is no measurable improvement.*a fall of 0\.0 \(-\d+\.\d to \d+\.\d\) points/);
  expect([status, existsSync(join(out, "model.safetensors"))]).toEqual([1, true]);
});

test("if no run beats the model on validation data, its weights are saved unchanged", async () => {
  // Without rules nothing flips, so training can only move the model away from its own predictions.
  const data = writePairs("The kids are walking");
  const options = { model: getModelDirectory("bert"), data, out: createTempDirectory(), rules: [], backend: "onnx" };
  const { bestEpoch, selection } = await debias({ ...options, threads: 1 });
  expect([bestEpoch, selection.trials.length]).toEqual([0, 2]);
  const [before, after] = await Promise.all([options.model, options.out].map((directory) => loadModel(directory)));
  for (const [name, { read }] of Object.entries(before.weights))
    expect(await after.weights[name].read(), name).toEqual(await read());
});
