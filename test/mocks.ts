// Small mocks of the hub's models and the papers' corpora, under the real names.
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { openTable, writeTable } from "@lectkit/corpus";
import { loadTagger } from "@lectkit/langid";
import { readSafetensors, writeSafetensors } from "@lectkit/tensor";
import { getModelDirectory } from "./models.ts";
import { getSamplePath } from "./temp-files.ts";

const POSITION_COUNT = 128;
const FAMILY_BY_HUB_ID = {
  "google-bert/bert-base-uncased": "bert",
  "google-bert/bert-base-cased": "bert",
  "google-bert/bert-large-cased": "distilbert",
  "sentence-transformers/all-MiniLM-L6-v2": "bert",
  "distilbert/distilbert-base-uncased-finetuned-sst-2-english": "distilbert",
  "FacebookAI/roberta-base": "roberta",
  "FacebookAI/roberta-large": "roberta",
  "FacebookAI/xlm-roberta-base": "xlm-roberta",
  "FacebookAI/xlm-roberta-large": "xlm-roberta",
};

export function writeNestedFile(path, content) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
}

/** Returns the cells of a sample file, without its header. */
export const readSampleRows = (part) =>
  readFileSync(getSamplePath(part), "utf8")
    .trimEnd()
    .split("\n")
    .slice(1)
    .map((line) => line.split("\t"));

/** Copies a tiny model, with enough position embeddings for the papers' sequence lengths. */
async function copyWithMorePositions(family, directory) {
  cpSync(getModelDirectory(family), directory, { recursive: true });
  const { tensors } = await readSafetensors(join(getModelDirectory(family), "model.safetensors"));
  const name = Object.keys(tensors).find((tensorName) => tensorName.includes("position_embeddings"));
  const [hiddenSize, oldValues] = [tensors[name].shape[1], await tensors[name].read()];
  const values = Float32Array.from({ length: POSITION_COUNT * hiddenSize }, (_, i) => oldValues[i % oldValues.length]);
  const weights = { ...tensors, [name]: { shape: [POSITION_COUNT, hiddenSize], read: async () => values } };
  await writeSafetensors(join(directory, "model.safetensors"), weights, { format: "pt" });
  for (const [file, key] of [
    ["config.json", "max_position_embeddings"],
    ["tokenizer_config.json", "model_max_length"],
  ]) {
    const path = join(directory, file);
    writeFileSync(path, JSON.stringify({ ...JSON.parse(readFileSync(path, "utf8")), [key]: POSITION_COUNT }));
  }
}

/** Fills a hub cache, and returns the environment variables that select it and disable downloads. */
export async function createMockHubCache(cache) {
  for (const [id, family] of Object.entries(FAMILY_BY_HUB_ID)) {
    const directory = join(cache, `models--${id.replace("/", "--")}`);
    writeNestedFile(join(directory, "refs/main"), "mock");
    await copyWithMorePositions(family, join(directory, "snapshots/mock"));
  }
  const translatorDirectory = join(cache, "models--google--flan-t5-small");
  writeNestedFile(join(translatorDirectory, "refs/main"), "mock");
  cpSync(join(getModelDirectory("t5"), "../../seq2seq/tied"), join(translatorDirectory, "snapshots/mock"), {
    recursive: true,
  });
  return { HF_HUB_CACHE: cache, HF_HUB_OFFLINE: "1" };
}

/** Writes the corpora of `lectkit reproduce`, in the layout of their extracted downloads. */
export async function createMockCorpora(data) {
  for (const [path, part] of Object.entries({
    "snli_1.0/snli_1.0_train.jsonl": "train",
    "snli_1.0/snli_1.0_dev.jsonl": "dev",
    "snli_1.0/snli_1.0_test.jsonl": "test",
    "multinli_1.0/multinli_1.0_train.jsonl": "test",
    "multinli_1.0/multinli_1.0_dev_matched.jsonl": "dev",
  }))
    await writeTable(join(data, path), await openTable(getSamplePath(part)));
  const posts = readSampleRows("posts").map(([text, label]) => [text, label === "positive" ? "yes" : "no"]);
  const { tag } = await loadTagger();
  const writeSarcasmFile = (name, formatPost) =>
    writeNestedFile(
      join(data, "SarcasmDetection_CodeMixed/Dataset", name),
      posts.map((post, i) => `${1000 + i}\n${formatPost(post)}\n\n`).join(""),
    );
  writeSarcasmFile("Sarcasm_tweets.txt", ([text]) => text);
  writeSarcasmFile("Sarcasm_tweet_truth.txt", ([, label]) => label);
  writeSarcasmFile("Sarcasm_tweets_with_language.txt", ([text]) =>
    tag(text)
      .map((token) => `${token.text} ${token.lang}`)
      .join("\n"),
  );
  writeNestedFile(join(data, "hate/hate_speech.tsv"), posts.map((post) => `${post.join("\t")}\n`).join(""));
  writeNestedFile(join(data, "hindi-text/lines.txt"), "यह बहुत अच्छा है\nआज खाना खराब था\n".repeat(10));
}
