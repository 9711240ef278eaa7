import type { FastTextModel } from "@lectkit/fasttext";
import { createAlphabetPattern, DEVANAGARI, normalize } from "../tokens.ts";
import type { HmmFile } from "./format.ts";
import type { HiddenMarkovModel } from "./hmm.ts";
import { buildLineIndex } from "./word-index.ts";

/** Added to each probability, so that context always has an effect and no product underflows to zero. */
const MIN_PROBABILITY = 1e-6;
/** The number of out-of-vocabulary words that are cached before the cache is cleared. */
const CACHE_CAPACITY = 200_000;

/** The id of a word in none of the languages. */
export const FOREIGN_WORD_ID = -1;

/** Returns P(language | spelling), in the order of the languages. The next call overwrites the result. */
export type SpellingModel = (word: string) => Float64Array;

export function createSpellingModel(model: FastTextModel, languages: readonly string[]): SpellingModel {
  const labelIndices = languages.map((language) => model.labels.indexOf(language));
  const result = new Float64Array(languages.length);
  return (word) => {
    const probabilities = model.probabilities(word);
    for (let i = 0; i < result.length; i++) result[i] = (probabilities[labelIndices[i]!] ?? 0) + MIN_PROBABILITY;
    return result;
  };
}

/** Without an `alphabet`, every word goes to the spelling model, unnormalized. */
export type WordModel = Pick<HmmFile, "languages" | "shares" | "words" | "posteriors" | "closings"> & {
  alphabet?: string;
};

/** Assigns ids to words, and stores the language probabilities of each. */
export class Lexicon {
  readonly #model: WordModel;
  readonly #spelling: SpellingModel;
  readonly #alphabetPattern: RegExp | undefined;
  readonly #findLine: (word: string) => number;
  readonly #vocabularySize: number;
  /** The ids of the surface forms seen so far that are not in the vocabulary. */
  readonly #idCache = new Map<string, number>();
  /** [ids, K]: P(language | word) */
  readonly #posteriors: Float32Array;

  constructor(model: WordModel, spelling: SpellingModel) {
    this.#model = model;
    this.#spelling = spelling;
    this.#alphabetPattern = model.alphabet === undefined ? undefined : createAlphabetPattern(model.alphabet);
    this.#vocabularySize = model.posteriors.length / model.languages.length;
    this.#findLine = buildLineIndex(model.words, this.#vocabularySize);
    this.#posteriors = new Float32Array((this.#vocabularySize + CACHE_CAPACITY) * model.languages.length);
    this.#posteriors.set(model.posteriors);
  }

  /** The returned id is valid until the next call. */
  getWordId(word: string): number {
    const line = this.#findLine(word);
    return line >= 0 ? line : (this.#idCache.get(word) ?? this.#addWord(word));
  }

  #addWord(word: string): number {
    if (this.#idCache.size === CACHE_CAPACITY) this.#idCache.clear();
    const { languages } = this.#model;
    const form = this.#alphabetPattern ? normalize(word) : word;
    let id = form === word ? -1 : this.#findLine(form);
    // An elongated letter may stand for a single or a double letter.
    if (id < 0 && form.length < word.length) id = this.#findLine(normalize(word.replace(/(.)\1{2,}/giu, "$1")));
    if (id < 0) {
      const hindiIndex = DEVANAGARI.test(form) ? languages.indexOf("hi") : -1;
      id =
        hindiIndex >= 0 || (this.#alphabetPattern?.test(form) ?? true)
          ? this.#vocabularySize + this.#idCache.size
          : FOREIGN_WORD_ID;
      const spellingProbabilities = this.#spelling(form);
      for (let i = 0; id !== FOREIGN_WORD_ID && i < spellingProbabilities.length; i++)
        this.#posteriors[id * spellingProbabilities.length + i] =
          hindiIndex < 0 ? spellingProbabilities[i]! : +(i === hindiIndex);
    }
    this.#idCache.set(word, id);
    return id;
  }

  /** Sets the observation at index `t` of `hmm`. `endsPhrase` means that no word directly follows it. */
  setObservation(hmm: HiddenMarkovModel, t: number, id: number, endsPhrase: boolean): void {
    const { shares, closings } = this.#model;
    const languageCount = shares.length;
    const isCommon = id * languageCount < closings.length;
    hmm.tableOffsets[t] = isCommon ? (id + 1) * languageCount * languageCount : 0;
    for (let i = 0; i < languageCount; i++) {
      const closing = isCommon ? closings[id * languageCount + i]! : 0.5;
      hmm.likelihoods[t * languageCount + i] =
        (this.#posteriors[id * languageCount + i]! / shares[i]!) * (endsPhrase ? closing : 1 - closing);
    }
  }
}
