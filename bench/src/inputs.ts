import { existsSync } from "node:fs";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { augment } from "@lectkit/codeswitch-files";
import { readTextRows } from "@lectkit/corpus";
import { type MethodName, trainClassifier } from "@lectkit/cs-classify/classify";
import { trainFastText } from "@lectkit/fasttext/train";
import type { TaggedSentence } from "@lectkit/langid";
import { readTaggedSentences } from "@lectkit/langid/train";
import { readPairs, trainNli } from "@lectkit/nli-debias";

export const MODELS = {
  "BERT-base": "google-bert/bert-base-uncased",
  "XLM-R base": "FacebookAI/xlm-roberta-base",
  MiniLM: "sentence-transformers/all-MiniLM-L6-v2",
};
export type ModelName = keyof typeof MODELS;

const FILES = {
  SNLI: { train: "snli/train.jsonl.gz", test: "snli/test.jsonl.gz" },
  MNLI: { train: "mnli/train.jsonl.gz", test: "mnli/dev-matched.jsonl.gz" },
};
/** A `long` pair has MNLI's premises joined, to be truncated to 512 tokens. */
export type Corpus = keyof typeof FILES | "long";
const PREMISES_PER_LONG_PAIR = 40;

/** Files that both sides of a comparison read. Each is created on first use. */
export interface Inputs {
  /** The first labelled pairs of a file, as JSON Lines. */
  pairs(corpus: Corpus, part: "train" | "test", rowCount: number): Promise<string>;
  /** The premises and hypotheses of a file of pairs, one to a line. */
  lines(pairs: string): Promise<string>;
  /** A file of pairs with each one's AAE counterpart after it. */
  bothVarieties(pairs: string): Promise<string>;
  /** A directory with the model and an NLI head. */
  classifier(model: ModelName): Promise<string>;
  /** Hinglish posts, one to a line. */
  posts(count: number): Promise<string>;
  /** Their first distinct words, one to a line. */
  distinctWords(count: number): Promise<string>;
  /** A fastText model of a word's language, with the settings of the one inside lectkit's tagger. */
  wordClassifier(): Promise<string>;
  /** Hinglish posts with three labels, as JSON Lines. */
  labelledPosts(count: number): Promise<string>;
  /** A directory with a briefly trained classifier of those. */
  postClassifier(method: MethodName): Promise<string>;
  /** Lines of Hindi. */
  hindi(count: number): Promise<string>;
  /** Those lines as JSON Lines, with each of `classCount` consecutive sections as a class. */
  labelledSections(classCount: number, rowCount: number): Promise<string>;
  /** A path for an output. */
  output(name: string): string;
}

export function createInputs(data: string, tempDirectory: string): Inputs {
  const createIfMissing = async (path: string, create: (path: string) => Promise<unknown>): Promise<string> => {
    if (!existsSync(path)) await create(path);
    return path;
  };
  const readHingLid = (): Promise<TaggedSentence[]> =>
    readTaggedSentences(join(data, "langid/hinglid-validation.tsv.gz"));
  const inputs: Inputs = {
    posts: (count) =>
      createIfMissing(join(tempDirectory, `posts-${count}.txt`), async (path) =>
        writeFile(
          path,
          (await readHingLid()).slice(0, count).map((tokens) => `${tokens.map(({ text }) => text).join(" ")}\n`),
        ),
      ),
    distinctWords: (count) =>
      createIfMissing(join(tempDirectory, `words-${count}.txt`), async (path) => {
        const words = new Set((await readHingLid()).flat().map(({ text }) => `${text}\n`));
        await writeFile(path, [...words].filter((word) => /^[a-z]+\n$/.test(word)).slice(0, count));
      }),
    wordClassifier: () =>
      createIfMissing(join(tempDirectory, "words.bin"), async (path) => {
        const examples = (await readHingLid()).flat().map(({ text, lang }) => ({ text, label: lang }));
        await writeFile(path, await trainFastText(examples, { dim: 8, minn: 1, maxn: 5, bucket: 40_000 }));
      }),
    labelledPosts: (count) =>
      createIfMissing(join(tempDirectory, `labelled-${count}.jsonl`), async (path) => {
        const rows = await readTextRows(join(data, "sentiment/sentimix-train.conll.gz"), "single");
        await writeFile(
          path,
          rows.slice(0, count).map(({ texts: [text], label }) => `${JSON.stringify({ text, label })}\n`),
        );
      }),
    postClassifier: (method) =>
      createIfMissing(join(tempDirectory, method), async (out) =>
        trainClassifier({
          method,
          data: await inputs.labelledPosts(method === "xlmr" ? 60 : 1000),
          epochs: 1,
          trials: 1,
          out,
        }),
      ),
    hindi: (count) =>
      createIfMissing(join(tempDirectory, `hindi-${count}.txt`), async (path) => {
        const lines = gunzipSync(await readFile(join(data, "hindi-text/wikipedia.txt.gz")))
          .toString()
          .split("\n");
        await writeFile(path, lines.slice(0, count).join("\n"));
      }),
    labelledSections: (classCount, rowCount) =>
      createIfMissing(join(tempDirectory, `sections-${classCount}-${rowCount}.jsonl`), async (path) => {
        const lines = (await readFile(await inputs.hindi(rowCount), "utf8")).split("\n");
        const getLabel = (index: number): string => `section ${Math.floor((index * classCount) / lines.length)}`;
        await writeFile(
          path,
          lines.map((text, index) => `${JSON.stringify({ text, label: getLabel(index) })}\n`),
        );
      }),
    output: (name) => join(tempDirectory, name),
    pairs: (corpus, part, rows) =>
      createIfMissing(join(tempDirectory, `${corpus}-${part}-${rows}.jsonl`), async (path) => {
        const file = FILES[corpus === "long" ? "MNLI" : corpus][part];
        const groupSize = corpus === "long" ? PREMISES_PER_LONG_PAIR : 1;
        const { pairs } = await readPairs(join(data, file));
        if (pairs.length < rows * groupSize) throw new Error(`${file} has fewer than ${rows * groupSize} pairs.`);
        const groups = Array.from({ length: rows }, (_, row) => pairs.slice(row * groupSize, (row + 1) * groupSize));
        await writeFile(
          path,
          groups.map(
            (group) => `${JSON.stringify({ ...group[0], premise: group.map(({ premise }) => premise).join(" ") })}\n`,
          ),
        );
      }),
    lines: (source) =>
      createIfMissing(`${source}.txt`, async (path) => {
        const { pairs } = await readPairs(source);
        await writeFile(
          path,
          pairs.map(({ premise, hypothesis }) => `${premise}\n${hypothesis}\n`),
        );
      }),
    bothVarieties: (data) =>
      createIfMissing(`${data}.both.jsonl`, (out) => augment({ data, out, both: true, preset: "paper" })),
    classifier: (model) =>
      createIfMissing(join(tempDirectory, model), async (out) => {
        const train = await inputs.pairs("SNLI", "train", 8);
        await trainNli({ model: MODELS[model], train, dev: train, epochs: 1, out });
      }),
  };
  return inputs;
}
