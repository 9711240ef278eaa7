import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { loadModel, openPredictor } from "@lectkit/encoder";
import { openLayerFeaturePredictor } from "@lectkit/encoder/internal";
import { debias, readPairs, trainNli } from "@lectkit/nli-debias";
import { selectBackend } from "@lectkit/tensor";
import { expect, test } from "vitest";
import { computeMaxDifference } from "../test/backends.ts";
import { runLectkitJson } from "../test/cli.ts";
import { FAMILIES, FURTHER_FAMILIES, getModelDirectory } from "../test/models.ts";
import { createTempDirectory, getSamplePath } from "../test/temp-files.ts";
import { PYTHON } from "./python.ts";

const PAIRS = [
  ...(await readPairs(getSamplePath("dev"))).pairs.map(({ premise, hypothesis }) => [premise, hypothesis]),
  ["  Da café’s ﬁnna  close…\tNAÏVE 🙂 ", "मुझे chai पसंद है, 你好 [SEP] <mask> https://example.com/a_b"],
  ["A long premise goes on and on. ".repeat(90), "And so does its hypothesis. ".repeat(20)],
];

function runPython(scriptName, input, args = []) {
  const script = fileURLToPath(new URL(scriptName, import.meta.url));
  const options = { input: JSON.stringify(input), encoding: "utf8", stdio: "pipe", maxBuffer: 2 ** 26 };
  return JSON.parse(execFileSync(PYTHON, [script, ...args], options));
}

const runReference = (...args) => runPython("reference.py", PAIRS, args);

async function expectSame(model, { ids, logits }, pairs = PAIRS) {
  const sequences = await model.tokenizer.encode(pairs);
  expect(sequences.map((sequence) => [...sequence.ids])).toEqual(ids);
  const predictor = await openPredictor(model, await selectBackend());
  const actual = await predictor.logits(sequences).finally(predictor.close);
  const difference = computeMaxDifference(
    actual.flatMap((row) => [...row]),
    logits.flat(),
  );
  console.log(`${model.name}: logits within ${difference.toExponential(1)}`);
  expect(difference).toBeLessThan(1e-4);
}

test.each([
  "google-bert/bert-base-uncased",
  "distilbert/distilbert-base-uncased",
  "FacebookAI/roberta-base",
  "FacebookAI/xlm-roberta-base",
])("%s has the token ids and logits of transformers", async (id) => {
  const directory = createTempDirectory();
  const expected = runReference(id, directory);
  const [fromHub, saved] = [await loadModel(id), await loadModel(directory)];
  // The hub's own files supply all but the head.
  await expectSame({ ...fromHub, config: saved.config, weights: { ...saved.weights, ...fromHub.weights } }, expected);
  await expectSame(saved, expected);
});

test.each(["sentence-transformers/all-MiniLM-L6-v2", ...FAMILIES.slice(1).map(getModelDirectory)])(
  "a model trained here loads in transformers and predicts the same (%#)",
  async (model) => {
    const out = createTempDirectory();
    const data = ["--train", getSamplePath("train"), "--dev", getSamplePath("dev"), "--limit", "60"];
    runLectkitJson(
      "nli",
      "train",
      "--model",
      model,
      ...data,
      "--method",
      "lsd",
      "--epochs",
      "1",
      "--lr",
      "1e-4",
      "--out",
      out,
    );
    const expected = runReference(out);
    expect(expected.labels).toEqual({ 0: "entailment", 1: "neutral", 2: "contradiction" });
    await expectSame(await loadModel(out), expected);
  },
);

test("a debiased model loads in transformers and predicts the same", async () => {
  const [out, data] = [createTempDirectory(), getSamplePath("train")];
  await debias({ model: getModelDirectory("bert"), data, limit: 60, epochs: 1, lr: 1e-3, out });
  await expectSame(await loadModel(out), runReference(out));
});

/** Compares each entry of families.py's input. */
async function expectAllSame(entries) {
  for (const [index, expected] of runPython("families.py", entries).entries()) {
    const { model, directory = model, pairs } = entries[index];
    const loadedModel = await loadModel(directory);
    await expectSame(loadedModel, expected, pairs);
    if (!entries[index].checksFeatures) continue;
    const predictor = await openLayerFeaturePredictor(loadedModel, await selectBackend(), (layer) => layer + 1);
    const rows = await predictor.logits(await loadedModel.tokenizer.encode(pairs)).finally(predictor.close);
    const expectedValues = expected.logits.flatMap((logits, row) => [...logits, ...expected.features[row]]);
    expect(
      computeMaxDifference(
        rows.flatMap((row) => [...row]),
        expectedValues,
      ),
    ).toBeLessThan(1e-3);
  }
}

/** Settings that the fixtures lack. The first two have the buckets and the window of the published models. */
const VARIANTS = [
  ["deberta-v3", { max_position_embeddings: 512, max_relative_positions: -1, position_buckets: 256 }],
  ["modernbert", { max_position_embeddings: 1024, local_attention: 128, classifier_pooling: "cls" }],
  ["modernbert", { norm_bias: true, attention_bias: true, mlp_bias: true, classifier_bias: true }],
  ["deberta-v2", { num_hidden_layers: 1, pos_att_type: ["c2p"], conv_kernel_size: 5 }],
  ["deberta-v3", { pos_att_type: ["p2c"] }],
  ["bart", { scale_embedding: false, decoder_layers: 1 }],
];

test("further families match transformers after training here, and with other settings", async () => {
  const entries = VARIANTS.map(([family, config]) => ({
    model: getModelDirectory(family),
    config,
    directory: createTempDirectory(),
  }));
  for (const family of FURTHER_FAMILIES) {
    const out = createTempDirectory();
    const data = { train: getSamplePath("train"), dev: getSamplePath("dev"), limit: 60 };
    await trainNli({ model: getModelDirectory(family), ...data, method: "cda", epochs: 1, lr: 1e-3, out });
    entries.push({ model: out, checksFeatures: true });
  }
  await expectAllSame(entries.map((entry) => ({ ...entry, pairs: PAIRS.slice(-8) })));
});

test("facebook/bart-large-mnli has the token ids and logits of transformers", async () => {
  await expectAllSame([{ model: "facebook/bart-large-mnli", pairs: PAIRS.slice(-6, -1) }]);
});

test("the hub's answer for a missing id, and for another architecture, is a clear error", async () => {
  await expect(loadModel("google-bert/no-such-model")).rejects.toThrow(
    // A mirror may answer 403 for every model that it lacks.
    /neither a directory nor a model found on the hub|refused access to google-bert\/no-such-model/,
  );
  await expect(loadModel("distilbert/distilgpt2")).rejects.toThrow("is not supported");
});
