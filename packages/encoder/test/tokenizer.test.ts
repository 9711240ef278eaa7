import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fingerprintModel, loadModel, openSequenceClassifier, saveModel } from "@lectkit/encoder";
import { saveOnnx } from "@lectkit/encoder/onnx";
import { expect, test } from "vitest";
import fixture from "../../../test/fixtures/tokenizers.json" with { type: "json" };
import { getModelDirectory } from "../../../test/models.ts";
import { createTempDirectory } from "../../../test/temp-files.ts";
import { loadTokenizer } from "../src/tokenizer.ts";

const UNLIMITED = { maxLength: Infinity, hasTokenTypes: true, vocabSize: Infinity };

function writeFiles(contentByFile, directory = createTempDirectory()) {
  for (const [file, content] of Object.entries(contentByFile))
    writeFileSync(
      join(directory, file),
      typeof content === "string" ? content : JSON.stringify(content),
      file === "spm.model" ? "base64" : "utf8",
    );
  return new Map(Object.keys(contentByFile).map((file) => [file, join(directory, file)]));
}

/** In the format of scripts/fixtures/make_tokenizers.py. */
async function encodeFixtureTexts(tokenizer) {
  const sequences = [
    ...(await tokenizer.encode(fixture.texts)),
    ...(await tokenizer.encode([fixture.onlyFirstPair], { truncation: "only_first" })),
  ];
  return sequences.map(({ ids, secondStart }) => `${ids.join(" ")}/${ids.length - secondStart}`).join("|");
}

test.each(Object.keys(fixture.bases))("each setting on %s yields the token ids of transformers", async (base) => {
  const directory = createTempDirectory();
  for (const { files, outputIndex } of fixture.cases.filter((testCase) => testCase.base === base)) {
    const tokenizer = await loadTokenizer(writeFiles({ ...fixture.bases[base], ...files }, directory), UNLIMITED, base);
    expect.soft(await encodeFixtureTexts(tokenizer), JSON.stringify(files)).toBe(fixture.outputs[outputIndex]);

    // What an export writes must reproduce it without the side files.
    const exportedFiles = writeFiles(
      {
        "config.json": files["config.json"],
        "tokenizer_config.json": { ...files["tokenizer_config.json"], ...tokenizer.settings },
        "tokenizer.json": "",
      },
      directory,
    );
    tokenizer.save(exportedFiles.get("tokenizer.json"));
    const exported = await loadTokenizer(exportedFiles, UNLIMITED, base);
    expect
      .soft(await encodeFixtureTexts(exported), `exported ${JSON.stringify(files)}`)
      .toBe(fixture.outputs[outputIndex]);
  }
});

test.each([
  ["wordpiece", { split_special_tokens: true }, "sets split_special_tokens to true"],
  ["wordpiece", { truncation_side: "middle" }, "truncation_side"],
  ["wordpiece", { sep_token: null }, "needs a sep_token"],
  ["wordpiece", { tokenizer_class: "X", auto_map: { AutoTokenizer: ["x.X", null] } }, "auto_map"],
  ["vocab.txt", { tokenizer_class: "BertJapaneseTokenizer" }, "BertJapaneseTokenizer) has no tokenizer.json"],
  ["unigram", { tokenizer_class: "AlbertTokenizer", do_lower_case: true }, "do_lower_case true"],
])("%s with %j is refused by name", async (base, settings, message) => {
  const files = { ...fixture.bases[base], "config.json": { model_type: "bert" }, "tokenizer_config.json": settings };
  await expect(loadTokenizer(writeFiles(files), UNLIMITED, "m")).rejects.toThrow(message);
});

test("a truncated spm.model is refused", async () => {
  const content = fixture.bases["spm.model"]["spm.model"];
  for (const length of [0, 40, 400, content.length - 40]) {
    const files = writeFiles({ "config.json": { model_type: "deberta-v2" }, "spm.model": content.slice(0, length) });
    await expect(loadTokenizer(files, UNLIMITED, "m")).rejects.toThrow(/spm.model is .*SentencePiece model/);
  }
});

function copyModel(family, contentByFile) {
  const directory = createTempDirectory();
  cpSync(getModelDirectory(family), directory, { recursive: true });
  writeFiles(contentByFile, directory);
  return directory;
}

const readDefinition = (family) => JSON.parse(readFileSync(join(getModelDirectory(family), "tokenizer.json"), "utf8"));

test.each([
  ["bert", { do_lower_case: false, model_input_names: ["input_ids", "attention_mask"] }],
  ["roberta", { add_prefix_space: true }],
])("a %s without tokenizer.json predicts the same after saveModel and export", async (family, settings) => {
  const { vocab, merges } = readDefinition(family).model;
  // An added token takes the id of the last vocabulary entry, so that the weights have a row for it.
  const tokens = Object.keys(vocab).sort((a, b) => vocab[a] - vocab[b]);
  const lastToken = tokens.pop();
  delete vocab[lastToken];
  const directory = copyModel(family, {
    ...(merges
      ? {
          "vocab.json": vocab,
          "merges.txt": merges.flatMap((pair) => (pair.join("") === lastToken ? [] : pair.join(" "))).join("\n"),
        }
      : { "vocab.txt": tokens.join("\n") }),
    "added_tokens.json": { finna: tokens.length },
    "tokenizer_config.json": { ...settings, truncation_side: "left" },
  });
  rmSync(join(directory, "tokenizer.json"));
  const model = await loadModel(directory);
  const texts = [["A man finna go", "The dog"], `${"a man ".repeat(40)}finna`];
  expect((await model.tokenizer.encode(texts)).map(({ ids }) => ids.includes(tokens.length))).toEqual([true, true]);

  const [savedDirectory, exportedDirectory] = [createTempDirectory(), createTempDirectory()];
  await saveModel(model, savedDirectory);
  await saveOnnx(model, exportedDirectory, "fp32");
  expect(readdirSync(exportedDirectory)).not.toContain("added_tokens.json");
  const scores = [];
  for (const path of [directory, savedDirectory, exportedDirectory]) {
    await using classifier = await openSequenceClassifier(path, { backend: "onnx" });
    scores.push((await classifier.score(texts)).flatMap((row) => row.scores));
  }
  expect(scores.slice(1)).toEqual(Array(2).fill(scores[0].map((score) => expect.closeTo(score, 4))));
});

test("vocab.json and merges.txt beside tokenizer.json leave the fingerprint, so earlier checkpoints resume", async () => {
  const directories = [getModelDirectory("roberta"), copyModel("roberta", fixture.bases["vocab.json"])];
  const [expected, actual] = await Promise.all(
    directories.map(async (path) => fingerprintModel(await loadModel(path))),
  );
  expect(actual).toBe(expected);
});
