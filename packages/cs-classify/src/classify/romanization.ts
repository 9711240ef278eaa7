import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { mapInterruptibly } from "@lectkit/jobs/internal";
import { decodeModel, encodeModel, type Format } from "@lectkit/model-file";
import { loadTransliterator } from "@lectkit/translit";
import { DEVANAGARI_WORD, type Spellings, toLookupKey } from "../romanize.ts";
import { countDocumentFrequencies, tokenizeWords } from "./words.ts";

// Lets a model of Latin text read Devanagari: each Devanagari word becomes its spelling in the training text.

export const ROMANIZATION_FILE = "romanization";
const FORMAT: Format = { kind: "romanization", version: 1 };

const MAX_WORD_COUNT = 30_000;
/** A word of one text may identify that text, so it is not stored. */
const MIN_DOCUMENT_FREQUENCY = 2;
/** How likely a Latin word is to mean the transliterator's first, second and third candidate, relative to the first. */
const RANK_WEIGHTS = [1, 0.05, 0.02];

const LATIN_WORD = /^[a-z]+(?:'[a-z]+)?$/;

/** Transliterates the vocabulary of `texts` and inverts the result. Returns undefined unless most words are Latin. */
export async function learnSpellings(texts: readonly string[], signal?: AbortSignal): Promise<Spellings | undefined> {
  const frequencies = [...countDocumentFrequencies<string>(await mapInterruptibly(texts, tokenizeWords, signal))];
  const latinWords = frequencies.filter(([word]) => LATIN_WORD.test(word));
  const devanagariWords = frequencies.filter(([word]) => word.search(DEVANAGARI_WORD) >= 0);
  const sumFrequencies = (words: typeof frequencies): number => words.reduce((sum, [, count]) => sum + count, 0);
  if (sumFrequencies(latinWords) <= sumFrequencies(devanagariWords)) return undefined;

  const { transliterate } = await loadTransliterator();
  const [spellings, scores] = [new Map<string, string>(), new Map<string, number>()];
  const addWord = ([word, frequency]: [string, number]): void => {
    for (const lang of ["hi", "en"]) {
      const { words } = transliterate(word, {
        nbest: RANK_WEIGHTS.length,
        words: [{ start: 0, end: word.length, lang }],
      });
      for (const [rank, candidate] of words[0]?.candidates.entries() ?? []) {
        const [key, score] = [toLookupKey(candidate), frequency * RANK_WEIGHTS[rank]!];
        if (score <= (scores.get(key) ?? 0)) continue;
        spellings.set(key, word);
        scores.set(key, score);
      }
    }
  };
  const frequentWords = latinWords
    .filter(([, frequency]) => frequency >= MIN_DOCUMENT_FREQUENCY)
    .sort((a, b) => b[1] - a[1])
    .slice(0, MAX_WORD_COUNT);
  await mapInterruptibly(frequentWords, addWord, signal);
  return spellings;
}

export function saveSpellings(directory: string, spellings: Spellings): Promise<void> {
  return writeFile(join(directory, ROMANIZATION_FILE), encodeModel(FORMAT, { entries: [...spellings] }));
}

export async function readSpellings(directory: string): Promise<Spellings> {
  const path = join(directory, ROMANIZATION_FILE);
  return new Map(decodeModel<{ entries: [string, string][] }>(FORMAT, await readFile(path), path).entries);
}
