import type { Format } from "@lectkit/model-file";
import type { Ngrams } from "./ngrams.ts";
import type { JointModel } from "./search.ts";
import type { WordList } from "./words.ts";

export const FORMAT: Format = { kind: "transliterator", version: 2, minVersion: 1 };

export interface Conventions {
  /** Words that are read letter by letter when they are in capitals, although they could be pronounced. */
  initialisms: string[];
  /** Each line has a spelling and the word that it usually stands for in conversation, where the other models are wrong or unsure. */
  conversational: string;
}

export interface TransliteratorFile {
  /** The joint n-gram model of Latin letters and their Devanagari. */
  joint: JointModel;
  /** The n-gram model of Devanagari letters. */
  letters: Ngrams;
  words: WordList;
  /** English words by pronunciation. Each line has the word, its Devanagari and its log frequency. */
  english: string;
  /** Chat spellings. Each line has one, followed by its expansions. */
  shorthand: string;
  /**
   * Version 1 lacks this, and its words are read without regard to periods, `'s` and diacritics, as the classifiers
   * that store such a file were trained.
   */
  conventions?: Conventions;
  /** The weight of each feature of a candidate. */
  weights: number[];
}
