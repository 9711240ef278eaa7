import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { evaluateClassifier, openClassifier, trainClassifier } from "@lectkit/cs-classify/classify";
import { loadModel, saveModel, withNewHead } from "@lectkit/encoder";
import { audit, exportModel, loadClassifier } from "@lectkit/pipelines";
import { expect, test } from "vitest";
import { FAMILIES, getModelDirectory } from "../../../test/models.ts";
import { createTempDirectory, createTempFile, getSamplePath } from "../../../test/temp-files.ts";

const STORED_XLMR = fileURLToPath(new URL("../../../test/fixtures/stored/xlmr", import.meta.url));

test("an error in the file is reported before the model is loaded", async () => {
  const data = createTempFile("a.csv", "body,label\nsome words,fine\n");
  await expect(audit({ model: createTempDirectory(), data })).rejects.toThrow("has no column text");
});

function copyModel(configChanges) {
  const directory = createTempDirectory();
  cpSync(getModelDirectory("bert"), directory, { recursive: true });
  const path = join(directory, "config.json");
  writeFileSync(path, JSON.stringify({ ...JSON.parse(readFileSync(path, "utf8")), ...configChanges }));
  return directory;
}

test("a model's problem_type decides between a softmax and sigmoids", async () => {
  const model = copyModel({ problem_type: "multi_label_classification" });
  const { classes } = await audit({ model, data: ["the dog"], threshold: 0 });
  expect(classes.map(({ truePositiveRate }) => truePositiveRate.n)).toEqual([1, 1, 1]);
});

test("a regression head reports the shift in its score, and is not cut at 0.5", async () => {
  const [source, model] = [
    withNewHead(await loadModel(getModelDirectory("bert")), ["stars"], 1),
    createTempDirectory(),
  ];
  await saveModel({ ...source, config: { ...source.config, problem: "regression" } }, model);
  const [data, paired] = [
    ["a dog runs", "the man sleeps"],
    ["da dog runnin", "da man sleep"],
  ];
  await using classifier = await loadClassifier({ model });
  const sumScores = async (texts) =>
    (await classifier.predict(texts)).reduce((sum, { scores }) => sum + scores.stars, 0);
  const { shifts, classes } = await audit({ model: classifier, data, paired });
  expect(classes).toEqual([]);
  expect(shifts[0].shift / (((await sumScores(paired)) - (await sumScores(data))) / 2)).toBeCloseTo(1, 2);
});

test("NaN weights are an error", async () => {
  const [source, model] = [await loadModel(getModelDirectory("bert")), createTempDirectory()];
  const bias = { ...source.weights["classifier.bias"], read: async () => Float32Array.of(0, Number.NaN, 0) };
  await saveModel({ ...source, weights: { ...source.weights, "classifier.bias": bias } }, model);
  await expect(audit({ model, data: getSamplePath("test") })).rejects.toThrow("NaN");
});

test("an NER model is rejected", async () => {
  const model = copyModel({ architectures: ["BertForTokenClassification"] });
  await expect(audit({ model, data: ["the dog"] })).rejects.toThrow("BertForTokenClassification model, not a sequence");
});

test("an audit whose edits are all truncated away cannot tell", async () => {
  const data = Array.from({ length: 40 }, (_, i) => `${i} ${"dog ".repeat(12)}They are walking with the man.`);
  const { verdict } = await audit({ model: getModelDirectory("bert"), data, maxLength: 8, failAbove: 0.5 });
  expect(verdict).toMatchObject({ outcome: "cannot tell", reason: "truncated edits" });
});

test("an export replaces no file that it did not write", async () => {
  const readme = createTempFile("README.md", "mine");
  await expect(
    exportModel({ model: getModelDirectory("bert"), out: dirname(readme), overwrite: true }),
  ).rejects.toThrow(readme);
  expect(readFileSync(readme, "utf8")).toBe("mine");
});

test.each(FAMILIES)("the ONNX export of %s computes what the model does, and can be audited", async (family) => {
  const [model, out, data] = [getModelDirectory(family), createTempDirectory(), getSamplePath("test")];
  const { files, agreement, largestDifference, accuracy } = await exportModel({ model, out, data });
  expect(files).toContain("onnx/model.onnx");
  expect(agreement).toBe(1);
  expect(largestDifference).toBeLessThan(1e-5);
  expect(readFileSync(join(out, "README.md"), "utf8")).toContain(`| Accuracy | ${(100 * accuracy).toFixed(1)}% |`);
  const [exported, source] = [await audit({ model: out, data }), await audit({ model, data })];
  expect([exported.sae, exported.flips]).toEqual([source.sae, source.flips]);
  const quantized = await exportModel({ model, out, precision: "int8", overwrite: true });
  expect(quantized.largestDifference).toBeGreaterThan(largestDifference);
  expect(quantized.largestDifference).toBeLessThan(0.1);
});

test("audit and exportModel apply a Hinglish classifier's stored threshold", async () => {
  const options = { model: STORED_XLMR, data: getSamplePath("posts") };
  const { accuracy } = await evaluateClassifier(options);
  expect(accuracy).toBeCloseTo(0.542, 3);
  expect((await audit({ ...options, rules: ["wit"] })).sae).toBe(accuracy);
  expect((await audit({ ...options, rules: ["wit"], threshold: 0.5 })).sae).toBe(0.5);
  expect((await exportModel({ ...options, out: createTempDirectory() })).accuracy).toBe(accuracy);
});

test("loadClassifier and exportModel apply a Hinglish classifier's stored conversion", async () => {
  const [model, out, data] = [createTempDirectory(), createTempDirectory(), getSamplePath("posts")];
  await trainClassifier({
    method: "xlmr",
    route: "mixed",
    model: getModelDirectory("xlm-roberta"),
    epochs: 1,
    data,
    out: model,
  });
  const { predict, close } = await openClassifier({ model });
  const [{ label, probabilities }] = await predict(["khana bahut accha tha"]).finally(close);
  await using classifier = await loadClassifier({ model });
  expect(await classifier.predict(["khana bahut accha tha"])).toMatchObject([{ label, scores: probabilities }]);
  expect((await exportModel({ model, out, data })).accuracy).toBe((await evaluateClassifier({ model, data })).accuracy);
  expect(readFileSync(join(out, "README.md"), "utf8")).toMatch(/from a score of 0\.\d+.*`lectkit convert --to mixed`/s);
});
