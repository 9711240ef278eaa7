import { setImmediate } from "node:timers/promises";
import { InputError, OptionError } from "@lectkit/errors";
import { encodeModel } from "@lectkit/model-file";
import { type Options, parseOptions } from "@lectkit/options";
import { draw } from "@lectkit/random";
import { CRF_FORMAT, type CrfFile, type WordModel } from "../crf/format.ts";
import { createWordSequence } from "../crf/sequence.ts";
import { WordEncoder } from "../crf/word-features.ts";
import { Field, WordTable } from "../crf/word-table.ts";
import { TrainTaggerSchema } from "../option-schemas.ts";
import { extractWord, joinTokens, normalize, splitOnSpaces } from "../tokens.ts";
import { fitCrfWeights, type TrainingSequence } from "./crf.ts";
import { trainWordClassifier } from "./word-classifier.ts";
import { buildWordModel, extractAlphabet, type WordCounts } from "./word-model.ts";

export interface WordCount {
  text: string;
  lang: string;
  count: number;
}

/** A token without `lang` serves as context, and its language is latent. */
export type TrainingSentence = readonly { text: string; lang?: string }[];

export interface LanguageSet {
  languages: readonly string[];
  /** Added to the set's log odds after training, where it is more frequent in use than in training. Default: 0. */
  bias?: number;
  /** Replaces `bias` when tagging with `conservative`, where an error against the set costs more than the reverse. */
  conservativeBias?: number;
}

export interface TrainTaggerOptions extends Options<typeof TrainTaggerSchema> {
  /** Additional word counts, which affect the vocabulary and the spelling model. */
  vocabulary?: readonly WordCount[];
  /** Additional sentences, which train the sequence model but add no word counts. */
  augmentations?: readonly TrainingSentence[];
  /** The sets of languages that one sentence may mix. Default: all together, and each that fills whole sentences. */
  languageSets?: readonly LanguageSet[];
  signal?: AbortSignal;
}

/** More tags than this means that the wrong column was read. */
const MAX_LANGUAGE_COUNT = 32;
/** Each fold's features come from the words of the other folds, so that training sees unknown words as tagging does. */
const FOLD_COUNT = 4;
/** A language is a set of its own if at least this fraction of the sentences have no other. */
const MIN_MONOLINGUAL_FRACTION = 0.02;

/** It is pseudo-random, because data may alternate between languages. */
const getFoldIndex = (sentenceIndex: number): number => Math.floor(FOLD_COUNT * draw(1, sentenceIndex));

function extractWordCounts(sentence: TrainingSentence): WordCount[] {
  return sentence.flatMap(({ text, lang }) => {
    const word = lang && extractWord(text);
    return word ? { text: normalize(word), lang, count: 1 } : [];
  });
}

function sumWordCounts(entries: readonly WordCount[], languages: readonly string[]): WordCounts {
  const counts: WordCounts = new Map();
  for (const { text, lang, count } of entries)
    if (count > 0) counts.getOrInsertComputed(text, () => languages.map(() => 0))[languages.indexOf(lang)]! += count;
  return counts;
}

function findLanguageSets(sentences: readonly WordCount[][], languages: readonly string[]): LanguageSet[] {
  const isMonolingual = (language: string): boolean =>
    sentences.filter((words) => words.length > 0 && words.every(({ lang }) => lang === language)).length >=
    MIN_MONOLINGUAL_FRACTION * sentences.length;
  return [{ languages }, ...languages.filter(isMonolingual).map((language) => ({ languages: [language] }))];
}

function encodeSentences(sentences: readonly TrainingSentence[], model: WordModel): TrainingSequence[] {
  const encoder = new WordEncoder(model);
  const table = new WordTable(encoder.featureCount, (word, records, offset) =>
    records.set(encoder.encodeWord(word, records, offset), offset + Field.payload),
  );
  return sentences.map((sentence) => {
    const text = joinTokens(sentence);
    const sequence = createWordSequence(text, splitOnSpaces(text), table);
    const labels = sequence.tokenIndices.map((index) => model.languages.indexOf(sentence[index]!.lang ?? ""));
    return { ...sequence, labels };
  });
}

/** Trains a tagger for the languages in `sentences`, and returns the bytes of its model file. */
export async function trainTagger(
  sentences: readonly TrainingSentence[],
  options: TrainTaggerOptions = {},
): Promise<Uint8Array> {
  const { augmentations = [], signal } = options;
  const { context } = parseOptions(TrainTaggerSchema, options);
  const sentenceWords = sentences.map(extractWordCounts);
  const vocabulary = (options.vocabulary ?? [])
    .filter(({ text }) => extractWord(text) === text)
    .map((entry) => ({ ...entry, text: normalize(entry.text) }));
  const entries = [...sentenceWords.flat(), ...vocabulary];
  const languages = [...new Set(entries.map(({ lang }) => lang))].sort();
  if (languages.length < 2 || languages.length > MAX_LANGUAGE_COUNT) {
    throw new InputError(
      `A tagger needs from 2 to ${MAX_LANGUAGE_COUNT} tags, and the data's words have ${languages.length}. The tag must be the second column, or Lang= in CoNLL-U.`,
    );
  }
  const counts = sumWordCounts(entries, languages);
  const alphabet = extractAlphabet(counts.keys());
  if (!context) {
    const examples = entries.map(({ text, lang }) => ({ text, label: lang }));
    return trainWordClassifier(examples, { languages, alphabet }, signal);
  }
  if (sentences.length === 0) throw new InputError("`sentences` must not be empty unless `context` is false.");
  const sets = options.languageSets ?? findLanguageSets(sentenceWords, languages);
  const setLanguages = sets.map((set) => set.languages);
  if (new Set(setLanguages.flat()).symmetricDifference(new Set(languages)).size > 0)
    throw new OptionError("languageSets", setLanguages, `sets that cover exactly ${languages.join(", ")}`);
  const languageSets = setLanguages.map((set) => set.map((language) => languages.indexOf(language)));

  const folds: TrainingSequence[][] = [];
  for (let fold = 0; fold < FOLD_COUNT; fold++) {
    await setImmediate();
    signal?.throwIfAborted();
    const otherWords = sentenceWords
      .filter((_, index) => getFoldIndex(index) !== fold)
      .flatMap((words) => words.map((word) => ({ ...word, count: FOLD_COUNT / (FOLD_COUNT - 1) })));
    const foldModel = buildWordModel(sumWordCounts([...otherWords, ...vocabulary], languages), languages, alphabet);
    const foldSentences = [...sentences, ...augmentations].filter((_, index) => getFoldIndex(index) === fold);
    folds.push(encodeSentences(foldSentences, foldModel));
  }
  const file: CrfFile = {
    ...buildWordModel(counts, languages, alphabet),
    languageSets,
    languageSetBiases: sets.map(({ bias = 0 }) => bias),
    conservativeBiases: sets.map(({ bias = 0, conservativeBias = bias }) => conservativeBias),
    ...(await fitCrfWeights(folds.flat(), { languages, languageSets }, signal)),
  };
  return encodeModel(CRF_FORMAT, file);
}
