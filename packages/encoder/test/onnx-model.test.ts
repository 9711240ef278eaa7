import { cpSync, mkdirSync, readdirSync, renameSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { loadModel, openSequenceClassifier } from "@lectkit/encoder";
import { expect, test } from "vitest";
import { getModelDirectory } from "../../../test/models.ts";
import { createTempDirectory } from "../../../test/temp-files.ts";

const TEXTS = ["a", "a man", ["the dog is", "a man"], "a dog", "the man is in the park", "a man is", "the park"];

/** A directory with a graph from scripts/fixtures/make_onnx_classifiers.py and BERT's tokenizer. */
function createOnnxModel(variant, config = {}, tokenizerConfig = {}) {
  const directory = createTempDirectory();
  cpSync(join(import.meta.dirname, "../../../test/fixtures/onnx", variant), directory, { recursive: true });
  cpSync(join(getModelDirectory("bert"), "tokenizer.json"), join(directory, "tokenizer.json"));
  const defaults = { model_type: "other", num_labels: 3, problem_type: "regression", pad_token_id: 0 };
  writeFileSync(join(directory, "config.json"), JSON.stringify({ ...defaults, ...config }));
  writeFileSync(
    join(directory, "tokenizer_config.json"),
    JSON.stringify({ tokenizer_class: "BertTokenizer", ...tokenizerConfig }),
  );
  return directory;
}

async function expectFormulaLogits(directory, { typeWeight = 3, positionWeight = 0, digitCount = 3 } = {}) {
  const sequences = await (await loadModel(getModelDirectory("bert"))).tokenizer.encode(TEXTS);
  const expected = sequences.map(({ ids, secondStart }) =>
    [1, 2, 3].map((frequency) => {
      const getPhase = (id, i) => id + typeWeight * (i >= secondStart) + positionWeight * i;
      return expect.closeTo(
        ids.reduce((sum, id, i) => sum + Math.sin(getPhase(id, i) * frequency) / 8, 0),
        digitCount,
      );
    }),
  );
  await using classifier = await openSequenceClassifier(directory);
  expect((await classifier.score(TEXTS)).map(({ scores }) => scores)).toEqual(expected);
}

test.each([
  ["dynamic", {}],
  ["fixed-batch", {}],
  ["fixed-shape", {}],
  ["no-mask", { typeWeight: 0 }],
  ["position-ids", { typeWeight: 0, positionWeight: 7 }],
  ["float16", { digitCount: 2 }],
])("a %s graph yields each text's own logits", (variant, options) =>
  expectFormulaLogits(createOnnxModel(variant), options),
);

test("a known family with an unsupported setting runs from its ONNX file, not from its weights", () => {
  const directory = createOnnxModel("dynamic", { model_type: "bert", position_embedding_type: "relative_key" });
  cpSync(join(getModelDirectory("bert"), "model.safetensors"), join(directory, "model.safetensors"));
  return expectFormulaLogits(directory);
});

test("padding_side left yields the same logits", () =>
  expectFormulaLogits(createOnnxModel("fixed-shape", {}, { padding_side: "left" })));

test("external data is read through the symbolic links of a hub snapshot", async () => {
  const [source, cacheDirectory] = [createOnnxModel("external-data"), createTempDirectory()];
  const snapshot = join(cacheDirectory, "snapshots/commit");
  for (const path of [snapshot, join(cacheDirectory, "blobs")]) mkdirSync(path, { recursive: true });
  for (const [index, file] of readdirSync(source).entries()) {
    renameSync(join(source, file), join(cacheDirectory, "blobs", `blob${index}`));
    symlinkSync(`../../blobs/blob${index}`, join(snapshot, file));
  }
  await expectFormulaLogits(snapshot);
});

test.each([
  ["fixed-shape", {}, {}, 32],
  ["dynamic", { model_type: "camembert", max_position_embeddings: 514, pad_token_id: 1 }, {}, 512],
  ["dynamic", { model_type: "mpnet", max_position_embeddings: 66, pad_token_id: 1 }, { model_max_length: 1e30 }, 64],
  ["dynamic", { max_position_embeddings: -1 }, { model_max_length: 1e30 }, 512],
  ["dynamic", { max_position_embeddings: -1 }, { model_max_length: 700 }, 700],
])("a %s graph with %j and %j truncates at %i tokens", async (variant, config, tokenizerConfig, limit) => {
  await using classifier = await openSequenceClassifier(createOnnxModel(variant, config, tokenizerConfig));
  const predictions = await classifier.predict([limit - 2, limit - 1].map((count) => "a ".repeat(count)));
  expect(predictions.map(({ truncated }) => truncated)).toEqual([false, true]);
});
