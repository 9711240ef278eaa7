import type { TransliteratorFile } from "./format.ts";
import { computeTextCost } from "./ngrams.ts";
import { createBeamSearch } from "./search.ts";
import { countMatches, spellOutLetters } from "./typography.ts";
import { getWordId, NO_NODE, WORD_COST_SCALE } from "./words.ts";

/** The source of a candidate: the joint model, an English word's pronunciation, or the names of the letters. */
export type Origin = "spelling" | "sound" | "initials";

/** The index of each feature. A candidate's score is a weighted sum of them, and models store the weights in this order. */
const Feature = {
  jointCost: 0,
  listedLetterCost: 1,
  unlistedLetterCost: 2,
  lostA: 3,
  lostVowel: 4,
  lostConsonants: 5,
  addedConsonants: 6,
  wordCost: 7,
  unlisted: 8,
  sound: 9,
  soundFrequency: 10,
  soundLength: 11,
  initials: 12,
  initialsLength: 13,
} as const;
export const FEATURE_COUNT: number = Object.keys(Feature).length;
/** Copied for each candidate. `-0` makes it an array of doubles from the start. */
const ZERO_FEATURES = Array.from({ length: FEATURE_COUNT }, () => -0);

export interface Candidate {
  text: string;
  /** Its id in the word list. */
  id: number;
  origin: Origin;
  /** [FEATURE_COUNT] */
  features: number[];
}

/** Both patterns exclude nasals, glides and h, which one side often omits. */
const LATIN_CONSONANT = /([bcdfgjklp-tvxz])\1?/g;
const DEVANAGARI_CONSONANT = /([क-घच-झट-ढत-धप-भर-स])(?:्\1)?|[ृऋ]/g;
const MAX_INITIALISM_LENGTH = 6;
/** The cost of a spelling with a letter that the model lacks. */
const MAX_LETTER_COST = 200;

type LineLookup = (key: string) => string[] | undefined;

/** Returns a lookup of lines by their first field. A line is split on access. */
export function createLineLookup(text: string): LineLookup {
  const lines = new Map<string, string>();
  for (const line of text.split("\n")) lines.set(line.slice(0, line.indexOf(" ")), line);
  return (key) => lines.get(key)?.split(" ").slice(1);
}

/** Returns a function that generates Devanagari candidates for a lower-case word. */
export function createCandidateGenerator(
  file: Omit<TransliteratorFile, "weights" | "shorthand">,
  lookUpEnglish: LineLookup = createLineLookup(file.english),
): (word: string) => Candidate[] {
  const { joint, letters, words } = file;
  const search = createBeamSearch(joint, words);

  const createCandidate = (text: string, origin: Origin): Candidate => {
    const id = getWordId(words, text);
    const features = ZERO_FEATURES.slice();
    if (id === NO_NODE) features[Feature.unlisted] = 1;
    else features[Feature.wordCost] = words.costs[id]! / WORD_COST_SCALE;
    return { text, id, origin, features };
  };

  return (word) => {
    // The search favors common words even if it must drop letters, so dropped letters are features.
    const lostEnding = /a$/.test(word) ? Feature.lostA : /[eiou]$/.test(word) && Feature.lostVowel;
    const consonantCount = countMatches(word, LATIN_CONSONANT);
    const candidates: Candidate[] = [];
    const addCandidate = (text: string, origin: Origin): Candidate =>
      candidates[candidates.push(createCandidate(text, origin)) - 1]!;
    search(word).forEach((probability, text) => {
      const { id, features } = addCandidate(text, "spelling");
      features[Feature.jointCost] = -Math.log(probability);
      // The joint cost minus the letter cost is the cost of the Latin spelling given the word.
      const letterCost = Math.min(MAX_LETTER_COST, computeTextCost(letters, text));
      features[id === NO_NODE ? Feature.unlistedLetterCost : Feature.listedLetterCost] = letterCost;
      const difference = consonantCount - countMatches(text, DEVANAGARI_CONSONANT);
      features[difference > 0 ? Feature.lostConsonants : Feature.addedConsonants] = Math.abs(difference);
      if (lostEnding && /[\u0915-\u0939\u093c]$/.test(text)) features[lostEnding] = 1;
    });
    const [sound, frequency] = lookUpEnglish(word) ?? [];
    if (sound) {
      const { features } = addCandidate(sound, "sound");
      features[Feature.sound] = 1;
      features[Feature.soundFrequency] = Number(frequency);
      features[Feature.soundLength] = word.length;
    }
    if (word.length <= MAX_INITIALISM_LENGTH || candidates.length === 0) {
      const { features } = addCandidate(spellOutLetters(word), "initials");
      features[Feature.initials] = 1;
      features[Feature.initialsLength] = word.length;
    }
    return candidates;
  };
}

export function scoreCandidate({ features }: Candidate, weights: readonly number[]): number {
  let score = 0;
  for (let i = 0; i < FEATURE_COUNT; i++) score += weights[i]! * features[i]!;
  return score;
}
