import { permutation } from "@lectkit/random";
import { COUNT_SCALE, COUNT_UNIT, WEIGHT_SCALE, type WordModel } from "../crf/format.ts";
import { hashText } from "../crf/hash.ts";
import { SpellingModel } from "../crf/spelling.ts";
import { AdaGrad, chooseRowCount, quantizeWeight } from "./adagrad.ts";

/** Each normalized word's count in each language. */
export type WordCounts = Map<string, number[]>;

const SPELLING_EPOCH_COUNT = 2;
const SPELLING_LEARNING_RATE = 0.2;
const SPELLING_ROWS_PER_WORD = 4;
const MAX_SPELLING_ROW_COUNT = 2 ** 17;
/** A word with a lower count only trains the spelling model. */
const MIN_STORED_COUNT = 0.05;
/** The minimum fraction of all letters for a letter to be in the alphabet. */
const MIN_LETTER_FRACTION = 1e-5;

export function extractAlphabet(words: Iterable<string>): string {
  const counts = new Map<string, number>();
  for (const word of words) for (const letter of word) counts.set(letter, 1 + (counts.get(letter) ?? 0));
  const minCount = MIN_LETTER_FRACTION * counts.values().reduce((a, b) => a + b, 0);
  return [...counts.keys()].filter((letter) => /\p{L}/u.test(letter) && counts.get(letter)! >= minCount).join("");
}

/** The spelling model classifies unseen words, which resemble rare ones, so each word is one example. */
export function trainSpellingModel(counts: WordCounts, languageCount: number): SpellingModel<Int8Array> {
  const rowCount = chooseRowCount(SPELLING_ROWS_PER_WORD * counts.size, MAX_SPELLING_ROW_COUNT);
  const optimizer = new AdaGrad(rowCount, languageCount, SPELLING_LEARNING_RATE);
  const model = new SpellingModel(optimizer.weights, languageCount, 1);
  const entries = [...counts];
  for (let epoch = 0; epoch < SPELLING_EPOCH_COUNT; epoch++) {
    for (const index of permutation(entries.length, epoch)) {
      const [word, wordCounts] = entries[index]!;
      const total = wordCounts.reduce((a, b) => a + b);
      const gradient = model.predictProbabilities(word);
      for (let k = 0; k < languageCount; k++) gradient[k]! -= wordCounts[k]! / total;
      optimizer.updateRows(model.rows, model.rowCount, gradient);
    }
  }
  return new SpellingModel(Int8Array.from(optimizer.weights, quantizeWeight), languageCount, WEIGHT_SCALE);
}

export function buildWordModel(counts: WordCounts, languages: string[], alphabet: string): WordModel {
  // Of two words with one hash, the more frequent is stored.
  const countsByHash = new Map<number, number[]>();
  for (const [word, wordCounts] of counts) {
    const hash = hashText(word);
    if (Math.max(...wordCounts) > Math.max(MIN_STORED_COUNT, ...(countsByHash.get(hash) ?? [])))
      countsByHash.set(hash, wordCounts);
  }
  const wordHashes = Int32Array.from(countsByHash.keys()).sort();
  const quantizeCount = (count: number): number =>
    Math.min(255, Math.round(COUNT_SCALE * Math.log2(1 + count / COUNT_UNIT)));
  return {
    languages,
    alphabet,
    wordHashes,
    wordCounts: Uint8Array.from([...wordHashes].flatMap((hash) => countsByHash.get(hash)!.map(quantizeCount))),
    spellingWeights: trainSpellingModel(counts, languages.length).weights,
  };
}
