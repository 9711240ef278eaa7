import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { loadModel, saveModel } from "@lectkit/encoder";
import { evaluateNli, LABELS, predictNli, readPairs, studyNli, trainNli } from "@lectkit/nli-debias";
import { expect, test } from "vitest";
import { getModelDirectory, readExpectedOutputs } from "../../../test/models.ts";
import { createTempDirectory, createTempFile, getSamplePath } from "../../../test/temp-files.ts";

const model = getModelDirectory("bert");
const run = {
  model,
  train: getSamplePath("train"),
  dev: getSamplePath("dev"),
  limit: 12,
  epochs: 1,
  lr: 1e-2,
  backend: "onnx",
};
const writeLabelledCsv = (...labels) =>
  createTempFile("a.csv", `premise,hypothesis,label\n${labels.map((label) => `a,b,${label}\n`).join("")}`);

function createRelabelledModel(labels) {
  const directory = createTempDirectory();
  cpSync(model, directory, { recursive: true });
  const path = join(directory, "config.json");
  writeFileSync(path, JSON.stringify({ ...JSON.parse(readFileSync(path, "utf8")), id2label: { ...labels } }));
  return directory;
}

async function collectPredictions(options) {
  const results = [];
  for await (const prediction of predictNli({ model, ...options })) results.push(prediction);
  return results;
}

test("rows without a gold label are skipped and counted", async () => {
  const { pairs, skipped } = await readPairs(writeLabelledCsv(" Neutral", "-", "", "-1", "ENTAILMENT"));
  expect([pairs.map(({ label }) => label), skipped]).toEqual([["neutral", "entailment"], 3]);
});

test("numbered labels are never guessed", async () => {
  await expect(readPairs(writeLabelledCsv(0))).rejects.toThrow(/line 2.*`labelMap` 0=entailment/);
  expect((await readPairs(writeLabelledCsv("0.0"), { labelMap: { 0: "contradiction" } })).pairs[0].label).toBe(
    "contradiction",
  );
  await expect(readPairs(writeLabelledCsv("neutrl"))).rejects.toThrow('"neutrl" is not one of');
});

test("a limit that leaves out a class is an error", async () => {
  await expect(readPairs(writeLabelledCsv("neutral", "neutral", "entailment"), {}, 2)).rejects.toThrow(
    "no entailment pair",
  );
});

test("probabilities are PyTorch's, under the model's own names for its outputs", async () => {
  const { pairs, logits } = readExpectedOutputs("bert");
  const data = pairs.map(([premise, hypothesis]) => ({ premise, hypothesis }));
  const odds = logits[0].map(Math.exp);
  const [a, b, c] = odds.map((value) => expect.closeTo(value / (odds[0] + odds[1] + odds[2]), 4));
  const getFirstProbabilities = async (options) => (await collectPredictions({ data, ...options }))[0].probabilities;
  expect(await getFirstProbabilities({})).toEqual({ entailment: a, neutral: b, contradiction: c });
  const permuted = { contradiction: a, entailment: b, neutral: c };
  expect(
    await getFirstProbabilities({ model: createRelabelledModel(["CONTRADICTION", "ENTAILMENT", "NEUTRAL"]) }),
  ).toEqual(permuted);
  const unnamed = createRelabelledModel(["LABEL_0", "LABEL_1", "LABEL_2"]);
  await expect(getFirstProbabilities({ model: unnamed })).rejects.toThrow(/LABEL_0, LABEL_1, LABEL_2.*`labelMap`/);
  const labelMap = { contradiction: "LABEL_0", entailment: "LABEL_1", neutral: "LABEL_2" };
  expect(await getFirstProbabilities({ model: unnamed, labelMap })).toEqual(permuted);
});

test("eval agrees with predict, and counts truncated pairs", async () => {
  const options = { model, data: getSamplePath("test"), maxLength: 40, rules: [] };
  const [{ pairs }, predictions, result] = await Promise.all([
    readPairs(options.data),
    collectPredictions(options),
    evaluateNli(options),
  ]);
  expect(result.sae).toBe(pairs.filter(({ label }, i) => label === predictions[i].label).length / 60);
  expect(result.truncated).toBe(predictions.filter(({ truncated }) => truncated).length);
  expect(result.truncated).toBeGreaterThan(0);
  expect(result).toMatchObject({ n: 60, gap: 0, flipRate: 0, precision: "fp32" });
  // With no discordant pair, the score interval is ±z² / (n + z²).
  expect(result.intervals.gap).toEqual([expect.closeTo(-0.0602, 3), expect.closeTo(0.0602, 3)]);
});

test("eval without labels has no accuracy", async () => {
  const data = createTempFile("a.csv", "premise,hypothesis\nThe dog,is old\n");
  expect(await evaluateNli({ model, data })).toMatchObject({ n: 1, sae: null, aae: null, gap: null });
});

test("train saves the model that it scored, without the discriminator, and does not replace it without overwrite", async () => {
  const options = { ...run, method: "lsd", epochs: 2, out: createTempDirectory() };
  const { dev, examples, steps } = await trainNli(options);
  expect([examples, steps]).toEqual([24, 2]);
  expect(await evaluateNli({ model: options.out, data: run.dev })).toMatchObject({ sae: dev.sae, aae: dev.aae });
  expect((await loadModel(options.out)).config.labels).toEqual(LABELS);
  expect(readFileSync(join(options.out, "model.safetensors"), "latin1")).not.toContain("discriminator");
  expect(readdirSync(options.out)).not.toContain("checkpoint");
  await expect(trainNli(options)).rejects.toThrow("`overwrite`");
  await expect(trainNli({ ...options, resume: true, lr: 1e-3 })).rejects.toThrow("`overwrite`");
  expect((await trainNli({ ...options, method: "base", overwrite: true })).examples).toBe(12);
});

test("a study reuses a run only if its data, model, rules and settings all match", async () => {
  const train = createTempFile("train.tsv", readFileSync(run.train));
  const options = { ...run, train, test: getSamplePath("test"), out: createTempDirectory(), methods: ["cda"] };
  const study = async (change) => (await studyNli({ ...options, ...change })).runs;
  const [first] = await study({});
  expect(await study({})).toEqual([{ ...first, reused: true }]);
  expect((await study({ seeds: 2 })).map(({ seed, reused }) => [seed, reused])).toEqual([
    [1, true],
    [2, false],
  ]);
  const [rescored] = await study({ test: run.dev });
  expect(rescored).toMatchObject({
    reused: true,
    sae: first.training.dev.sae,
    intervals: first.training.dev.intervals,
  });
  const changes = [
    { lr: 1e-3 },
    { limit: 15 },
    { maxLength: 20 },
    { without: ["g-dropping"] },
    { dev: options.test },
    { model: getModelDirectory("roberta") },
  ];
  for (const change of changes) expect((await study(change))[0].reused, JSON.stringify(change)).toBe(false);
  writeFileSync(train, readFileSync(train, "utf8").replace("baker", "cook"));
  expect((await study({}))[0].reused).toBe(false);
});

test("a study counts test pairs that it trained on", async () => {
  const study = await studyNli({ ...run, test: run.train, out: createTempDirectory() });
  expect([study.overlap, study.runs.map(({ method }) => method)]).toEqual([12, ["base", "cda", "lsd"]]);
});

test("without a dev file, a tenth of the training pairs is held out, whatever the seed", async () => {
  const train = (change) =>
    trainNli({ ...run, dev: undefined, limit: 90, lr: 0, out: createTempDirectory(), ...change });
  const [first, second] = [await train({}), await train({ seed: 2 })];
  expect([first.examples, first.dev.n, first.dev.overlap]).toEqual([81, 9, 0]);
  expect(second.dev).toEqual(first.dev);
  await expect(train({ limit: 6 })).rejects.toThrow("Give `dev`");
});

test("a study compares each method with each simpler one, and summarizes its seeds", async () => {
  const options = {
    ...run,
    limit: 60,
    lr: 0.003,
    test: getSamplePath("test"),
    preset: "paper",
    testPresets: [],
    seeds: 2,
  };
  const { runs, contrasts, spreads } = await studyNli({
    ...options,
    methods: ["lsd", "base"],
    out: createTempDirectory(),
  });
  const [lsd, base] = ["lsd", "base"].map((method) => runs.filter((studyRun) => studyRun.method === method));
  expect(contrasts.map(({ method, against, seed, aae }) => [method, against, seed, aae.gap])).toEqual(
    [0, 1].map((i) => ["lsd", "base", i + 1, expect.closeTo(lsd[i].aae - base[i].aae, 9)]),
  );
  expect(contrasts.some(({ aae }) => aae.gap !== 0)).toBe(true);
  expect(spreads[0].sae).toEqual({
    mean: expect.closeTo((base[0].sae + base[1].sae) / 2, 9),
    deviation: expect.closeTo(Math.abs(base[0].sae - base[1].sae) / Math.SQRT2, 9),
  });
  expect(runs[0].lowercasing.gap).toBeCloseTo(runs[0].sae - runs[0].saeLowercased, 9);
});

test("NaN weights, and a pair that is not two strings, are input errors", async () => {
  const [source, directory] = [await loadModel(model), createTempDirectory()];
  const bias = { shape: [3], read: async () => new Float32Array(3).fill(Number.NaN) };
  await saveModel({ ...source, weights: { ...source.weights, "classifier.bias": bias } }, directory);
  await expect(collectPredictions({ model: directory, data: run.dev })).rejects.toThrow("NaN");
  await expect(evaluateNli({ model: directory, data: run.dev })).rejects.toThrow("NaN");
  await expect(collectPredictions({ data: [null] })).rejects.toThrow("data[0] must be");
});
