import { createCandidateGenerator, createLineLookup, type Origin, scoreCandidate } from "./candidates.ts";
import type { TransliteratorFile } from "./format.ts";
import { MAX_CANDIDATES } from "./option-schemas.ts";
import { appendSibilant, findSibilantStem, parseScholarlySpelling, spellOutLetters } from "./typography.ts";
import { getWordId, NO_NODE, WORD_COST_SCALE } from "./words.ts";

/** One Devanagari spelling of a word, with its log probability before context is applied. */
export interface Reading {
  text: string;
  id: number;
  logProbability: number;
}

interface WeightedSpelling extends Pick<Reading, "text" | "id"> {
  probability: number;
}

/** A word's language tag, if known. `initials` means that it is read letter by letter. */
export type Language = "hi" | "en" | "initials" | undefined;

/** The probability mass of a chat spelling's expansions. */
const SHORTHAND_PROBABILITY = 0.98;
/** In Hinglish, the weight of each expansion after the first, relative to its frequency. */
const SECONDARY_EXPANSION_WEIGHT = 0.3;
/** That of an initialism's letter names, which no context overrules. */
const CERTAIN_PROBABILITY = 0.9999;
/** Added to a candidate's score if a tag or capitalization supports it, and subtracted if they contradict it. */
const STRONG_BONUS = 12;
const WEAK_BONUS = 3;
/** The probability mass of the word that a spelling usually stands for in conversation, or in English. */
const CONVERSATIONAL_PROBABILITY = 0.8;
/** Subtracted from a candidate's score for each diacritic that it contradicts. */
const DIACRITIC_PENALTY = 8;
/** In capitals, an English word with at least this log frequency is emphasized, and a rarer one is an initialism. */
const MIN_EMPHASIS_LOG_FREQUENCY = -12;
/** A longer or alternating run of consonants and vowels is pronounced, as NASA is. */
const INITIALISM_FORM = /^(?!(?:[^AEIOU][AEIOU]){2})(?:[A-Z]{1,4}|[^AEIOU]*[AEIOU]?[^AEIOU]{4,})$/;

/** Converts to lower-case ASCII, with runs of a letter shortened to two. */
function normalizeSpelling(word: string): string {
  const letters = word
    .normalize("NFKD")
    .toLowerCase()
    .replaceAll("’", "'")
    .replace(/[^a-z']/g, "");
  return letters.replace(/(.)\1{2,}/g, "$1$1");
}

function computeInitialismBonus(word: string, language: Language): number {
  if (/^[A-Z]{2,}$/.test(word) || (language === "en" && !/[aeiouy]/i.test(word))) return WEAK_BONUS;
  // A pronounceable word is unlikely to be an initialism.
  return /^(?:[^aeiou][aeiou]){2}/i.test(word) ? -STRONG_BONUS : 0;
}

/** Lists at most `maxCount` spellings of a Latin word, by decreasing probability. A word with no a-z letter has none. */
export type WordTransliterator = (word: string, language: Language, maxCount?: number) => Reading[];

export function createWordTransliterator(file: TransliteratorFile): WordTransliterator {
  const { words, weights, conventions } = file;
  const lookUpEnglish = createLineLookup(file.english);
  const generateCandidates = createCandidateGenerator(file, lookUpEnglish);
  const lookUpConversational = createLineLookup(conventions?.conversational ?? "");
  const initialisms = new Set(conventions?.initialisms);
  const lookUpShorthand = createLineLookup(file.shorthand);

  function isInitialism(word: string, language: Language): boolean {
    if (language === "initials") return true;
    if (!conventions || language === "hi" || !/^[A-Z]+$/.test(word)) return false;
    if (word.length === 1 || initialisms.has(word.toLowerCase())) return true;
    const logFrequency = Number(lookUpEnglish(word.toLowerCase())?.[1] ?? -Infinity);
    return language === "en" && logFrequency < MIN_EMPHASIS_LOG_FREQUENCY && INITIALISM_FORM.test(word);
  }

  /** Returns the words that a rule or a table gives for `word`, if any, and their probability mass. */
  function findUsualWords(word: string, forms: string[], language: Language): [string[], number] | [] {
    if (isInitialism(word, language)) return [[spellOutLetters(word.toLowerCase())], CERTAIN_PROBABILITY];
    if (language === "en") {
      const sound = conventions && forms.map(lookUpEnglish).find(Boolean)?.[0];
      return sound ? [[sound], CONVERSATIONAL_PROBABILITY] : [];
    }
    const expansions = forms.map(lookUpShorthand).find(Boolean);
    if (expansions) return [expansions, SHORTHAND_PROBABILITY];
    const conversationalWords = language === "hi" && forms.map(lookUpConversational).find(Boolean);
    return conversationalWords ? [conversationalWords, CONVERSATIONAL_PROBABILITY] : [];
  }

  return function transliterateWord(word, taggedLanguage, maxCount = MAX_CANDIDATES): Reading[] {
    const stem = conventions && findSibilantStem(word);
    if (stem) {
      const stemReadings = transliterateWord(stem, /^[A-Z]+s$/.test(word) ? "en" : (taggedLanguage ?? "en"), maxCount);
      return stemReadings.map(({ text, logProbability }) => ({
        text: appendSibilant(text),
        id: NO_NODE,
        logProbability,
      }));
    }
    const scholarly = conventions && parseScholarlySpelling(word);
    const language = scholarly ? "hi" : taggedLanguage;
    const form = normalizeSpelling(scholarly?.casual ?? word);
    if (!/[a-z]/.test(form)) return [];
    // An elongated letter may stand for a single or a double letter.
    const forms = [...new Set([form, normalizeSpelling((scholarly?.casual ?? word).replace(/(.)\1{2,}/gi, "$1"))])];
    const [usualWords, usualProbability] = scholarly ? [] : findUsualWords(word, forms, language);
    // A sole usual word has most of the probability, so no search can find a better one.
    if (maxCount === 1 && usualWords?.length === 1)
      return [{ text: usualWords[0]!, id: getWordId(words, usualWords[0]!), logProbability: 0 }];
    const bonuses: Record<Origin, number> = {
      spelling: 0,
      sound: language === "en" ? STRONG_BONUS : language === "hi" ? -WEAK_BONUS : 0,
      initials: computeInitialismBonus(word, language),
    };
    const candidates = forms.flatMap(generateCandidates);
    const scores = candidates.map(
      (candidate) =>
        scoreCandidate(candidate, weights) +
        bonuses[candidate.origin] -
        DIACRITIC_PENALTY * (scholarly?.countMismatches(candidate.text) ?? 0),
    );
    const maxScore = Math.max(...scores);

    const readings = new Map<string, WeightedSpelling>();
    const addToMixture = (options: WeightedSpelling[], mixtureWeight: number): void => {
      const total = options.reduce((sum, { probability }) => sum + probability, 0);
      for (const { text, id, probability } of options) {
        readings.set(text, {
          text,
          id,
          probability: (readings.get(text)?.probability ?? 0) + (mixtureWeight * probability) / total,
        });
      }
    };
    addToMixture(
      candidates.map(({ text, id }, i) => ({ text, id, probability: Math.exp(scores[i]! - maxScore) })),
      1 - (usualProbability ?? 0),
    );
    const createUnigramReading = (text: string, index: number): WeightedSpelling => {
      const id = getWordId(words, text);
      const weight = conventions && language === "hi" && index > 0 ? SECONDARY_EXPANSION_WEIGHT : 1;
      return {
        text,
        id,
        probability: weight * (id === NO_NODE ? 1e-7 : Math.exp(-words.costs[id]! / WORD_COST_SCALE)),
      };
    };
    if (usualWords) addToMixture(usualWords.map(createUnigramReading), usualProbability!);
    return [...readings.values()]
      .sort((a, b) => b.probability - a.probability)
      .slice(0, maxCount)
      .map(({ text, id, probability }) => ({ text, id, logProbability: Math.log(probability) }));
  };
}
