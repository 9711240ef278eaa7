import { createAlphabetPattern, DEVANAGARI, normalize } from "../tokens.ts";
import { COUNT_SCALE, COUNT_UNIT, WEIGHT_SCALE, type WordModel } from "./format.ts";
import { combineHashes, hashText } from "./hash.ts";
import { SpellingModel } from "./spelling.ts";
import { Field, WordKind } from "./word-table.ts";

/** The weight of the spelling model in a word's language distribution, in tokens. */
const SPELLING_PSEUDO_COUNT = 0.5;
const MIN_FREQUENT_COUNT = 6;
const MIN_HOMOGRAPH_PROBABILITY = 0.008;
/** A word this frequent and this likely in a language shows that its sentence has that language. */
const MIN_EVIDENCE_COUNT = 2;
const MIN_EVIDENCE_PROBABILITY = 0.9;
const AFFIX_LENGTH = 3;
/** The count that stands in for a word whose script determines its language. */
const SCRIPT_COUNT = 1000;

const COUNT_BOUNDS = [0.05, 0.5, 2, 6, 20, 100, 1000];
const FREQUENCY_BOUNDS = [0.05, 2, 20, 300];
const PROBABILITY_BOUNDS = [0.003, 0.02, 0.1, 0.3, 0.5, 0.7, 0.9, 0.98, 0.997];
const CONFIDENCE_BOUNDS = [0.8, 0.97];
const LENGTH_BOUNDS = [2, 3, 4, 5, 7, 10];
const COUNTS_BY_CODE = Float64Array.from({ length: 256 }, (_, code) => COUNT_UNIT * (2 ** (code / COUNT_SCALE) - 1));

function findBucket(bounds: readonly number[], value: number): number {
  let bucket = 0;
  while (bucket < bounds.length && value >= bounds[bucket]!) bucket++;
  return bucket;
}

function getShape(word: string): number {
  if (!/[\d\p{Lu}]/u.test(word)) return 0;
  if (/\d/.test(word)) return 1;
  if (word === word.toUpperCase()) return word.length > 1 ? 2 : 3;
  return /^\p{Lu}\P{Lu}*$/u.test(word) ? 4 : 5;
}

/** Computes the features that depend on one word alone. */
export class WordEncoder {
  readonly featureCount: number;
  readonly #features: Int32Array;
  readonly #model: WordModel;
  readonly #spelling: SpellingModel;
  readonly #alphabetPattern: RegExp;
  readonly #counts: Float64Array;

  constructor(model: WordModel) {
    const languageCount = model.languages.length;
    this.#model = model;
    this.#spelling = new SpellingModel(model.spellingWeights, languageCount, WEIGHT_SCALE);
    this.#alphabetPattern = createAlphabetPattern(model.alphabet);
    this.#counts = new Float64Array(languageCount);
    this.featureCount = 3 * languageCount + 5;
    this.#features = new Int32Array(this.featureCount);
  }

  /** Returns the vocabulary index of `form`, or -1. */
  #findWord(form: string): number {
    const { wordHashes } = this.#model;
    const hash = hashText(form);
    const lastIndex = wordHashes.length - 1;
    if (lastIndex < 0) return -1;
    // The hashes are uniform, so three steps of interpolation search land within a few entries.
    const density = wordHashes.length / 2 ** 32;
    let index = lastIndex >> 1;
    for (let step = 0; step < 3; step++)
      index = Math.max(0, Math.min(lastIndex, index + (((hash - wordHashes[index]!) * density) | 0)));
    while (index > 0 && wordHashes[index]! > hash) index--;
    while (index < lastIndex && wordHashes[index]! < hash) index++;
    return wordHashes[index] === hash ? index : -1;
  }

  /** Fills the word's record, and returns the hashes of its features. The next call overwrites them. */
  encodeWord(word: string, records: Int32Array, offset: number): Int32Array {
    const { languages, wordCounts, wordHashes } = this.#model;
    const features = this.#features;
    const counts = this.#counts;
    const languageCount = languages.length;
    const form = normalize(word);
    const isInAlphabet = this.#alphabetPattern.test(form);
    const scriptLanguage = !isInAlphabet && DEVANAGARI.test(form) ? languages.indexOf("hi") : -1;
    let index = this.#findWord(form);
    // An elongated letter may stand for a single or a double letter, and a clitic leaves the language as it is.
    if (index < 0 && form.length < word.length) index = this.#findWord(normalize(word.replace(/(.)\1{2,}/giu, "$1")));
    if (index < 0 && form.includes("'")) index = this.#findWord(form.slice(0, form.indexOf("'")));
    let totalCount = 0;
    for (let k = 0; k < languageCount; k++) {
      if (scriptLanguage >= 0) counts[k] = k === scriptLanguage ? SCRIPT_COUNT : 0;
      else counts[k] = index < 0 ? 0 : COUNTS_BY_CODE[wordCounts[index * languageCount + k]!]!;
      totalCount += counts[k]!;
    }

    const spellingProbabilities = this.#spelling.predictProbabilities(form);
    const frequency = findBucket(FREQUENCY_BOUNDS, totalCount);
    let bestLanguage = 0;
    let bestProbability = 0;
    let featureCount = 0;
    for (let k = 0; k < languageCount; k++) {
      const probability =
        (counts[k]! + SPELLING_PSEUDO_COUNT * spellingProbabilities[k]!) / (totalCount + SPELLING_PSEUDO_COUNT);
      if (probability > bestProbability) {
        bestLanguage = k;
        bestProbability = probability;
      }
      features[featureCount++] = combineHashes(100 + k, findBucket(COUNT_BOUNDS, counts[k]!));
      features[featureCount++] = combineHashes(200 + k, findBucket(PROBABILITY_BOUNDS, probability));
      features[featureCount++] = combineHashes(
        300 + k,
        16 * frequency + findBucket(PROBABILITY_BOUNDS, spellingProbabilities[k]!),
      );
    }
    const wordClass = combineHashes(
      400 + bestLanguage,
      16 * frequency + findBucket(CONFIDENCE_BOUNDS, bestProbability),
    );
    const isFrequent = index >= 0 && totalCount >= MIN_FREQUENT_COUNT;
    const id = isFrequent ? wordHashes[index]! : wordClass;
    const shape = getShape(word);
    const length = findBucket(LENGTH_BOUNDS, form.length);
    features[featureCount++] = combineHashes(id, 1);
    features[featureCount++] = combineHashes(id, 10 + shape);
    features[featureCount++] = combineHashes(wordClass, 20 + shape);
    features[featureCount++] = combineHashes(wordClass, 30 + length);
    features[featureCount++] = combineHashes(500 + shape, length);
    records[offset + Field.id] = id;
    records[offset + Field.prefix] = hashText(form, 0, Math.min(form.length, AFFIX_LENGTH));
    records[offset + Field.suffix] = hashText(form, Math.max(0, form.length - AFFIX_LENGTH));
    records[offset + Field.language] = bestLanguage;
    const isEvidence = totalCount >= MIN_EVIDENCE_COUNT && bestProbability >= MIN_EVIDENCE_PROBABILITY;
    records[offset + Field.languageBit] = +isEvidence << bestLanguage;
    records[offset + Field.wordClass] = wordClass;
    records[offset + Field.shape] = shape;
    const isHomograph = isFrequent && 1 - bestProbability >= MIN_HOMOGRAPH_PROBABILITY;
    if (isInAlphabet) records[offset + Field.kind] = isHomograph ? WordKind.homograph : WordKind.ordinary;
    else records[offset + Field.kind] = scriptLanguage < 0 ? WordKind.foreign : WordKind.unambiguous;
    return features;
  }
}
