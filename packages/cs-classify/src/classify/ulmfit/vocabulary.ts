import { addAbortListener } from "node:events";
import { mkdtempDisposable, readFile, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { resolveModuleUrl } from "@lectkit/files/internal";
import { startWorker } from "@lectkit/tensor/worker";
import native from "tokenizers";
import type { VocabularyTrainer } from "./vocabulary-trainer.ts";

/** SentencePiece's unigram model: pieces of words, each with its log-probability. A piece's id is its index. */
export type Vocabulary = [piece: string, score: number][];

const SPECIAL_PIECES: Vocabulary = [
  ["<unk>", 0],
  ["<s>", 0],
];
const START_TOKEN_ID = 1;
/** The trainer holds its text in memory several times over, so it gets an even sample. */
const MAX_CHARACTER_COUNT = 20e6;
const ENCODING_SLICE_LENGTH = 4096;
/** How often a new text must use a piece for it to join the vocabulary. */
const MIN_USE_COUNT = 4;

const normalizeWhitespace = (text: string): string => text.trim().replace(/\s+/g, " ");

function serializeTokenizer(vocab: Vocabulary): string {
  return JSON.stringify({
    version: "1.0",
    normalizer: { type: "Sequence", normalizers: [{ type: "NFKC" }, { type: "Lowercase" }] },
    pre_tokenizer: { type: "Metaspace", replacement: "▁", prepend_scheme: "always", split: true },
    model: { type: "Unigram", unk_id: 0, vocab },
  });
}

/** Returns a function from texts to their token ids, each sequence beginning with `START_TOKEN_ID`. */
export function createEncoder(
  vocabulary: Vocabulary,
  signal?: AbortSignal,
): (texts: readonly string[]) => Promise<Int32Array[]> {
  const tokenizer = native.Tokenizer.fromString(serializeTokenizer(vocabulary));
  return async (texts) => {
    const sequences: Int32Array[] = [];
    for (let start = 0; start < texts.length; start += ENCODING_SLICE_LENGTH) {
      signal?.throwIfAborted();
      const pending = texts
        .slice(start, start + ENCODING_SLICE_LENGTH)
        .map((text) => tokenizer.encode(normalizeWhitespace(text)));
      for (const encoding of await Promise.all(pending))
        sequences.push(Int32Array.from([START_TOKEN_ID].concat(encoding.getIds())));
    }
    return sequences;
  };
}

/** Up to 8,000 pieces: the library's binding for Node has no setting for the number. */
export async function trainVocabulary(texts: readonly string[], signal?: AbortSignal): Promise<Vocabulary> {
  const stride = Math.ceil(texts.reduce((sum, { length }) => sum + length, 1) / MAX_CHARACTER_COUNT);
  await using directory = await mkdtempDisposable(join(tmpdir(), "lectkit-"));
  const [inputPath, outputPath] = [join(directory.path, "text"), join(directory.path, "tokenizer.json")];
  // The trainer keeps the line ending, so a space separates it from the last word.
  const lines = texts.filter((_, index) => index % stride === 0).map((text) => `${normalizeWhitespace(text)} \n`);
  await writeFile(inputPath, lines.join(""));
  const trainer = startWorker<VocabularyTrainer>({ module: resolveModuleUrl("./vocabulary-trainer", import.meta.url) });
  using _abortListener = signal && addAbortListener(signal, trainer.stop);
  await trainer.call("train", serializeTokenizer(SPECIAL_PIECES), inputPath, outputPath).finally(async () => {
    await trainer.stop();
    signal?.throwIfAborted();
  });
  const pieces: Vocabulary = JSON.parse(await readFile(outputPath, "utf8")).model.vocab;
  // The trainer's sums and ties depend on the iteration order of a hash table.
  const normalizedPieces = pieces
    .filter(([piece]) => !piece.includes("\n") && !SPECIAL_PIECES.some(([special]) => special === piece))
    .map(([piece, score]): Vocabulary[number] => [piece, Math.round(score * 10) / 10])
    .sort(([a], [b]) => (a < b ? -1 : 1));
  return [...SPECIAL_PIECES, ...normalizedPieces];
}

/** The vocabulary with the pieces that `texts` need and it lacks, such as those of hashtags and emoji, at its end. */
export async function extendVocabulary(
  vocabulary: Vocabulary,
  texts: readonly string[],
  signal?: AbortSignal,
): Promise<Vocabulary> {
  const knownPieces = new Set(vocabulary.map(([piece]) => piece));
  const merged = [
    ...vocabulary,
    ...(await trainVocabulary(texts, signal)).filter(([piece]) => !knownPieces.has(piece)),
  ];
  const useCounts = new Int32Array(merged.length);
  for (const ids of await createEncoder(merged, signal)(texts)) for (const id of ids) useCounts[id]!++;
  return merged.filter(
    ([piece], id) => id < vocabulary.length || useCounts[id]! >= MIN_USE_COUNT || [...piece].length === 1,
  );
}
