import { combineHashes } from "./hash.ts";

const MAX_NGRAM_LENGTH = 5;
/** Letters past this index are ignored. */
const MAX_WORD_LENGTH = 40;
const WORD_BOUNDARY = 0x20;

/** A logistic regression from a word's hashed character n-grams to its language. Its buffers are reused. */
export class SpellingModel<Weights extends Int8Array | Float32Array = Int8Array | Float32Array> {
  /** [rows, K] */
  readonly weights: Weights;
  /** The rows of the last word's n-grams are `rows[0…rowCount)`. */
  readonly rows: Int32Array = new Int32Array((MAX_WORD_LENGTH + 2) * MAX_NGRAM_LENGTH);
  rowCount = 0;
  readonly #weightScale: number;
  readonly #probabilities: Float64Array;

  constructor(weights: Weights, languageCount: number, weightScale: number) {
    this.weights = weights;
    this.#weightScale = weightScale;
    this.#probabilities = new Float64Array(languageCount);
  }

  /** Returns P(language | spelling). The next call overwrites the result. */
  predictProbabilities(word: string): Float64Array {
    const { weights, rows } = this;
    const probabilities = this.#probabilities;
    const languageCount = probabilities.length;
    const rowMask = weights.length / languageCount - 1;
    const length = Math.min(word.length, MAX_WORD_LENGTH);
    let rowCount = 0;
    for (let start = -1; start < length; start++) {
      for (let i = start, hash = 1; i <= length && i < start + MAX_NGRAM_LENGTH; i++) {
        hash = combineHashes(hash, i < 0 || i === length ? WORD_BOUNDARY : word.charCodeAt(i));
        rows[rowCount++] = hash & rowMask;
      }
    }
    this.rowCount = rowCount;
    let total = 0;
    for (let k = 0; k < languageCount; k++) {
      let logit = 0;
      for (let i = 0; i < rowCount; i++) logit += weights[rows[i]! * languageCount + k]!;
      total += probabilities[k] = Math.exp(Math.max(-100, Math.min(100, logit / this.#weightScale)));
    }
    for (let k = 0; k < languageCount; k++) probabilities[k]! /= total;
    return probabilities;
  }
}
