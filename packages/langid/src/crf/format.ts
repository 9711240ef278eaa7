import type { Format } from "@lectkit/model-file";

/** Version 1 is the hidden Markov model of `../hmm`. */
export const CRF_FORMAT: Format = { kind: "tagger", version: 2, minVersion: 1 };

/** A stored weight is an integer multiple of 1 / WEIGHT_SCALE. */
export const WEIGHT_SCALE = 12;
/** A stored count is `round(COUNT_SCALE * log2(1 + count / COUNT_UNIT))`. */
export const COUNT_SCALE = 4;
export const COUNT_UNIT = 0.1;

/** What is known of single words in K languages. The field names are stored. */
export interface WordModel {
  languages: string[];
  /** The letters of its languages. A word with none of them is tagged `other`. */
  alphabet: string;
  /** [words]: the hashes of the normalized vocabulary, sorted. */
  wordHashes: Int32Array;
  /** [words, K]: each word's quantized count in each language. */
  wordCounts: Uint8Array;
  /** [2^n, K]: a logistic regression over hashed character n-grams. */
  spellingWeights: Int8Array;
}

/**
 * A linear-chain conditional random field. Each sentence draws its words from one of M language sets, and a state is a
 * set with one of its languages. The feature hashes and buckets are part of the format.
 */
export interface CrfFile extends WordModel {
  /** [M]: indices into `languages`. */
  languageSets: number[][];
  /** [M]: added to the log odds of each set in every sentence, after training. */
  languageSetBiases: number[];
  /** [M]: used instead under `conservative`. Default: `languageSetBiases`. */
  conservativeBiases?: number[];
  /** [2^n, groups]: each state's weight minus the first state's, as signed bytes, four to an element from the lowest. */
  featureWeights: Int32Array;
  /** [gap kinds, states, states]: log potentials. The language set can change only at the end of a sentence. */
  transitionWeights: Float32Array;
}
