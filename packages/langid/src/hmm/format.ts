import type { Format } from "@lectkit/model-file";

export const HMM_FORMAT: Format = { kind: "tagger", version: 1 };

/**
 * A hidden Markov model of K languages. Out-of-vocabulary words are classified by spelling. Training now writes this
 * format only for the paper's recipe, with no vocabulary and uniform tables. The field names are stored.
 */
export interface HmmFile {
  languages: string[];
  /** A fastText classifier of single words. */
  spelling: Uint8Array;
  /** The letters of its languages. A word with none of them is tagged `other`. */
  alphabet: string;
  /** [K]: the prior, which is each language's fraction of the training tokens. */
  shares: Float32Array;
  /** The vocabulary: one normalized word on each line, by decreasing frequency. */
  words: string;
  /** [words, K]: P(language | word). */
  posteriors: Float32Array;
  /** [1 + common words, K, K]: P(next language | language), in general and then after each of the first words. */
  transitions: Float32Array;
  /** The same shape: P(last language | word, language), over the same for rare words, whose table comes first. */
  arrivals: Float32Array;
  /** [common words, K]: how often each ends a phrase, as Hindi *the* does and English *the* does not. */
  closings: Float32Array;
}
