import { createBeamSearch, type JointModel } from "../search.ts";
import { getWordId, NO_NODE, WORD_COST_SCALE, type WordList } from "../words.ts";
import type { Pair } from "./align.ts";
import { trainJointModel } from "./ngrams.ts";

export interface EnglishWord {
  /** In ARPAbet, with stress marks. */
  phonemes: string[];
  frequency: number;
  /** Its established Devanagari spelling, if it has one. */
  written?: string;
}

/** The weights of the letter model and the vocabulary, relative to the phoneme model. */
const LETTER_WEIGHT = 0.5;
const VOCABULARY_WEIGHT = 0.4;
/** The cost, above the best, of a spelling that the letter search missed; and that of an out-of-vocabulary spelling. */
const MISSING_SPELLING_COST = 12;
const UNKNOWN_WORD_COST = 20;

/**
 * Returns the model's table of English words in Devanagari. A joint phoneme model is trained on the loanwords in
 * `pairs`. Hindi writes an unstressed vowel as English spells it, so the letter model is scored too.
 */
export function transliterateByPronunciation(
  english: ReadonlyMap<string, EnglishWord>,
  pairs: readonly Pair[],
  letters: JointModel,
  words: WordList,
): string {
  if (english.size === 0) return "";
  const codes = new Map<string, string>();
  const encodePhonemes = (word: string): string =>
    english
      .get(word)!
      .phonemes.map((phoneme) => {
        // Stress matters only where it tells a reduced vowel from a full one.
        const name = phoneme === "AH0" ? phoneme : phoneme.replace(/\d/, "");
        return codes.getOrInsert(name, String.fromCharCode(65 + codes.size));
      })
      .join("");
  // Short words are often Hindi ones that happen to be spelt like English.
  const loanwords = pairs.filter(({ source }) => source.length > 4 && english.get(source)?.phonemes.length);
  const searchByPhonemes = createBeamSearch(
    trainJointModel(
      loanwords.map((pair) => ({ ...pair, source: encodePhonemes(pair.source), weight: 1 })),
      { order: 4, pruning: 0 },
      3,
    ),
    words,
  );
  const searchByLetters = createBeamSearch(letters, words);

  const predictSpelling = (word: string): string | undefined => {
    const letterProbabilities = searchByLetters(word);
    const minProbability =
      Math.max(Number.MIN_VALUE, ...letterProbabilities.values()) * Math.exp(-MISSING_SPELLING_COST);
    const scored = [...searchByPhonemes(encodePhonemes(word))].map(([spelling, probability]) => {
      // English has no final nasal vowel, although the vocabulary favors one, as the ending of Hindi plurals.
      const text = spelling.replace(/ों$/, "न").replace(/[ँं]$/, "न");
      const id = getWordId(words, text);
      // A common Hindi word is no likelier as a loan than a moderately common one.
      const unigramCost = id === NO_NODE ? UNKNOWN_WORD_COST : Math.max(11, words.costs[id]! / WORD_COST_SCALE);
      return {
        text,
        score:
          Math.log(probability) +
          LETTER_WEIGHT * Math.log((letterProbabilities.get(text) ?? 0) + minProbability) -
          VOCABULARY_WEIGHT * unigramCost,
      };
    });
    return scored.sort((a, b) => b.score - a.score)[0]?.text;
  };
  const lines: string[] = [];
  for (const [word, { frequency, written = predictSpelling(word) }] of english) {
    if (written) lines.push(`${word} ${written} ${Math.round(Math.log(frequency))}`);
  }
  return lines.join("\n");
}
