import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "@lectkit/errors";

export interface Corpus {
  name: string;
  /** Where to get it, and what to do with it in the data directory. */
  source: string;
  /** For each part, its possible relative paths, with or without .gz. The first is where `source` puts it. */
  parts: Record<string, readonly string[]>;
}

const listSarcasmPaths = (name: string): string[] => [`SarcasmDetection_CodeMixed/Dataset/${name}`, `sarcasm/${name}`];

export const CORPORA = {
  snli: {
    name: "SNLI",
    source: "Unzip https://nlp.stanford.edu/projects/snli/snli_1.0.zip there.",
    parts: {
      train: ["snli_1.0/snli_1.0_train.jsonl", "snli/train.jsonl"],
      test: ["snli_1.0/snli_1.0_test.jsonl", "snli/test.jsonl"],
    },
  },
  mnli: {
    name: "MNLI",
    source: "Unzip https://cims.nyu.edu/~sbowman/multinli/multinli_1.0.zip there.",
    parts: {
      train: ["multinli_1.0/multinli_1.0_train.jsonl", "mnli/train.jsonl"],
      // The labels of MNLI's test files are withheld.
      test: ["multinli_1.0/multinli_1.0_dev_matched.jsonl", "mnli/dev-matched.jsonl"],
    },
  },
  sarcasm: {
    name: "Sarcasm",
    source: "Clone https://github.com/sahilswami96/SarcasmDetection_CodeMixed there.",
    parts: {
      texts: listSarcasmPaths("Sarcasm_tweets.txt"),
      labels: listSarcasmPaths("Sarcasm_tweet_truth.txt"),
      tags: listSarcasmPaths("Sarcasm_tweets_with_language.txt"),
    },
  },
  hate: {
    name: "Hate speech",
    source:
      "Its authors send the text on request: https://github.com/deepanshu1995/HateSpeech-Hindi-English-Code-Mixed-Social-Media-Text. " +
      "Save a tweet, a tab and its label on each line.",
    parts: { texts: ["hate/hate_speech.tsv"] },
  },
  hindi: {
    name: "Hindi text",
    source:
      "Any files of Hindi in Devanagari serve. Nearest to the paper's are the Parquet files of 20231101.hi in " +
      "https://huggingface.co/datasets/wikimedia/wikipedia.",
    parts: { folder: ["hindi-text"] },
  },
} satisfies Record<string, Corpus>;

export type CorpusId = keyof typeof CORPORA;
export type CorpusPaths<Id extends CorpusId> = { [Key in Id]: Record<keyof (typeof CORPORA)[Key]["parts"], string> };

/** The files of a directory, sorted, without hidden files. */
export function listFiles(directory: string): string[] {
  return readdirSync(directory)
    .filter((name) => !name.startsWith("."))
    .sort()
    .map((name) => join(directory, name))
    .filter((path) => statSync(path).isFile());
}

const isPresent = (path: string): boolean =>
  existsSync(path) && (statSync(path).isFile() || listFiles(path).length > 0);

/** The path of each part of these corpora. The error names all that are missing, and where to get them. */
export function locateCorpora<Id extends CorpusId>(data: string, ids: readonly Id[]): CorpusPaths<Id> {
  const missingMessages: string[] = [];
  const located = ids.map((id) => {
    const { name, source, parts }: Corpus = CORPORA[id];
    const paths = Object.entries(parts).map(([part, relativePaths]) => {
      const candidates = relativePaths.flatMap((relativePath) => [
        join(data, relativePath),
        join(data, `${relativePath}.gz`),
      ]);
      return [part, candidates.find(isPresent)] as const;
    });
    const missing = paths.flatMap(([part, path]) => (path ? [] : parts[part]![0]!));
    if (missing.length > 0) missingMessages.push(`- ${name}: ${missing.join(", ")}. ${source}`);
    return [id, Object.fromEntries(paths)];
  });
  if (missingMessages.length > 0)
    throw new InputError(`The directory ${data} (\`data\`) lacks:\n${missingMessages.join("\n")}`);
  return Object.fromEntries(located) as CorpusPaths<Id>;
}
