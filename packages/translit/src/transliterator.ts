import { tokenizeWithIdentifiers } from "@lectkit/langid";
import { decodeModel, readBytes } from "@lectkit/model-file";
import { type Options, parseOptions } from "@lectkit/options";
import { ContextRanker } from "./context.ts";
import { FORMAT, type TransliteratorFile } from "./format.ts";
import { TransliterateSchema } from "./option-schemas.ts";
import { splitPhrases, type WordSegment } from "./phrases.ts";
import { createWordTransliterator, type Language, type Reading } from "./readings.ts";
import { isDottedInitial, isDottedTitle } from "./typography.ts";
import { getPlaceholderId, getWordId } from "./words.ts";

/** A word's span in a text, in UTF-16 units, and its language if known. */
export interface WordSpan {
  start: number;
  end: number;
  lang?: string;
}

export interface TransliterateOptions extends Options<typeof TransliterateSchema> {
  /** The words to write in Devanagari, in order. Default: all but links, handles, hashtags, identifiers and numbers. */
  words?: readonly WordSpan[];
}

export interface Transliteration {
  text: string;
  /** Each Latin word that was changed, with its candidates: the one in `text` first. */
  words: { source: string; start: number; candidates: string[] }[];
}

export interface Transliterator {
  transliterate(text: string, options?: TransliterateOptions): Transliteration;
}

/** Letters of one script. Digits within a word are left between them. */
const LETTER_RUN = /\p{Script=Latin}(?:['’]?\p{Script=Latin}|[\u0300-\u036f])*|([\u0900-\u0963]+)/gu;
/** A longer run of letters is split into segments of this length. */
const MAX_WORD_LENGTH = 40;
const CACHE_CAPACITY = 100_000;

function findLetterRuns(word: string): Iterable<{ 0: string; 1?: string; index: number }> {
  // `matchAll` copies its pattern, which takes longer than the rest of a cached word's processing.
  return /^[a-z]+$/i.test(word) ? [{ 0: word, index: 0 }] : word.matchAll(LETTER_RUN);
}

/** Loads a model file. `name` is used in error messages. */
export function readTransliterator(bytes: Uint8Array, name = "The file"): Transliterator {
  const file = decodeModel<TransliteratorFile>(FORMAT, bytes, name);
  const transliterateWord = createWordTransliterator(file);
  const placeholderId = file.conventions && getPlaceholderId(file.words);
  const ranker = new ContextRanker(file.words);
  const createCache = (): Map<string, Reading[]> => new Map();
  const caches = new Map<Language, Map<string, Reading[]>>();
  const bestReadingCaches: typeof caches = new Map();
  const getReadings = (word: string, language: Language, nbest: number): Reading[] => {
    // An English word is the same context whether or not it is converted, so its neighbours' spellings are too.
    const isPlaceholder = placeholderId !== undefined && (language === "en" || language === "initials");
    // Context cannot reorder spellings that have one id.
    const isBestOnly = isPlaceholder && nbest === 1;
    const cache = (isBestOnly ? bestReadingCaches : caches).getOrInsertComputed(language, createCache);
    if (cache.size >= CACHE_CAPACITY) cache.clear();
    return cache.getOrInsertComputed(word, () => {
      const readings = transliterateWord(word, language, isBestOnly ? 1 : undefined);
      return isPlaceholder ? readings.map((reading) => ({ ...reading, id: placeholderId })) : readings;
    });
  };

  function* splitWords(text: string, words: readonly WordSpan[], nbest: number): Generator<WordSegment> {
    // Capitals mean nothing in a text of several words that has no other letters.
    const ignoresCase = file.conventions && !/\p{Ll}/u.test(text) && /[A-Z]{2} [A-Z]{2}/.test(text);
    for (const span of words) {
      for (const { 0: run, 1: devanagariRun, index } of findLetterRuns(text.slice(span.start, span.end))) {
        for (let offset = 0; offset < run.length; offset += MAX_WORD_LENGTH) {
          const [start, source] = [span.start + index + offset, run.slice(offset, offset + MAX_WORD_LENGTH)];
          const readings = devanagariRun
            ? [{ text: source, id: getWordId(file.words, source.normalize("NFC")), logProbability: 0 }]
            : getReadings(
                ignoresCase ? source.toLowerCase() : source,
                resolveLanguage(text, start, source, span.lang),
                nbest,
              );
          if (readings.length > 0) yield { start, source, readings, isContext: Boolean(devanagariRun) };
        }
      }
    }
  }

  function resolveLanguage(text: string, start: number, source: string, lang: string | undefined): Language {
    const end = start + source.length;
    const language = lang === "hi" || lang === "en" ? lang : undefined;
    if (!file.conventions) return language;
    if (isDottedInitial(text, start, end)) return "initials";
    return isDottedTitle(text, start, end) ? "en" : language;
  }

  return {
    transliterate(text, options = {}) {
      const { nbest } = parseOptions(TransliterateSchema, options);
      const { words = tokenizeWithIdentifiers(text).filter(({ word }) => word) } = options;
      const result: Transliteration = { text: "", words: [] };
      let copiedLength = 0;
      for (const { segments, startsSentence } of splitPhrases(text, splitWords(text, words, nbest), placeholderId)) {
        // A single word may be a list entry rather than a sentence.
        const rankedSpellings = ranker.rankSpellings(
          segments.map(({ readings }) => readings),
          startsSentence && segments.length > 1,
          nbest,
        );
        for (const [i, { start, source, isContext }] of segments.entries()) {
          if (isContext) continue;
          const candidates = rankedSpellings[i]!;
          result.words.push({ source, start, candidates });
          result.text += text.slice(copiedLength, start) + candidates[0];
          copiedLength = start + source.length;
        }
      }
      result.text += text.slice(copiedLength);
      return result;
    },
  };
}

/** The bundled model. */
export async function loadTransliterator(): Promise<Transliterator> {
  return readTransliterator(await readBytes(BUNDLED_TRANSLITERATOR), "The bundled model");
}

/** The file that `loadTransliterator` reads. */
export const BUNDLED_TRANSLITERATOR: URL = new URL("../model/hindi.translit", import.meta.url);
