import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { hasHead, loadModel, saveModel, withNewHead } from "@lectkit/encoder";
import { expect, test } from "vitest";
import { FAMILIES, getModelDirectory, readExpectedOutputs } from "../../../test/models.ts";
import { createTempDirectory } from "../../../test/temp-files.ts";

function copyWith(config = {}) {
  const directory = createTempDirectory();
  cpSync(getModelDirectory("bert"), directory, { recursive: true });
  const path = join(directory, "config.json");
  writeFileSync(path, JSON.stringify({ ...JSON.parse(readFileSync(path, "utf8")), ...config }));
  return directory;
}

const encodeIds = async (directory, pairs) =>
  (await (await loadModel(directory)).tokenizer.encode(pairs)).map(({ ids }) => [...ids]);

test.each(FAMILIES)("the token ids of %s are those of transformers, truncation included", async (family) => {
  expect(await encodeIds(getModelDirectory(family), readExpectedOutputs(family).pairs)).toEqual(
    readExpectedOutputs(family).ids,
  );
});

test("a BERT with only vocab.txt has the same ids", async () => {
  const directory = copyWith();
  const { vocab } = JSON.parse(readFileSync(join(directory, "tokenizer.json"), "utf8")).model;
  writeFileSync(
    join(directory, "vocab.txt"),
    Object.keys(vocab)
      .sort((a, b) => vocab[a] - vocab[b])
      .join("\n"),
  );
  rmSync(join(directory, "tokenizer.json"));
  expect(await encodeIds(directory, readExpectedOutputs("bert").pairs)).toEqual(readExpectedOutputs("bert").ids);
});

test("a text that is cut says so, and a length past the model's is refused", async () => {
  const { tokenizer } = await loadModel(getModelDirectory("bert"));
  const [short, long] = await tokenizer.encode(["a", "a ".repeat(20)], { maxLength: 8 });
  expect([short.truncated, long.truncated, long.ids.length]).toEqual([false, true, 8]);
  await expect(tokenizer.encode(["a"], { maxLength: 49 })).rejects.toThrow("between 6 and 48");
});

test.each([
  [{ model_type: "gpt2" }, /"gpt2".*not supported.*bert, distilbert, roberta, xlm-roberta.*ONNX.*`command`/],
  [{ position_embedding_type: "relative_key" }, "position_embedding_type"],
  [{ num_hidden_layers: 3 }, "lack bert.encoder.layer.2"],
  [{ intermediate_size: 25 }, "has shape [24,16]"],
])("a model with %j is refused", async (config, message) => {
  await expect(loadModel(copyWith(config))).rejects.toThrow(message);
});

test("a model saved over itself with a new head loads with it", async () => {
  const directory = copyWith();
  const model = withNewHead(await loadModel(directory), ["no", "yes"], 1);
  await saveModel(model, directory);
  const [saved, original] = await Promise.all([directory, getModelDirectory("bert")].map((path) => loadModel(path)));
  expect([hasHead(saved), saved.config.labels]).toEqual([true, ["no", "yes"]]);
  for (const [name, { read }] of Object.entries(saved.weights)) {
    expect(await read()).toEqual(await (name.startsWith("classifier") ? model : original).weights[name].read());
  }
});
