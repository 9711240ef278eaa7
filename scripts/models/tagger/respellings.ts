// Spellings that chat and Roman Urdu use, and that the lexicons lack.
import { dictionaryWords, englishFrequencies, hindiFrequencies } from "../frequencies.ts";
import { addCount, type Counts } from "../sources.ts";

/** Each rule changes one occurrence. */
const RULES: [pattern: RegExp, replacements: string[]][] = [
  [/ai/g, ["ae", "e", "ay", "ei", "ia"]],
  [/au/g, ["o", "ao", "ou"]],
  [/u/g, ["o", "oo"]],
  [/oo/g, ["o", "u"]],
  [/i/g, ["e", "ee"]],
  [/e/g, ["a", "ai", "i"]],
  [/a/g, ["aa", "e", "o", "u"]],
  [/(?<=[^aeiou])[aeiou](?=[^aeiou])/g, [""]],
  [/(?<=[bcdgjkpt])h/g, [""]],
  [/(?<=[aeiou])[dt](?=[aeiou]|$)/g, ["$&h", "$&$&"]],
  [/k(?!h)/g, ["q"]],
  [/[jz]/g, ["j", "z"]],
];
const MIN_WORD_LENGTH = 4;
const MIN_WORD_FREQUENCY = 2e-6;
/** The frequency of one respelling, relative to that of its word. */
const RESPELLING_RATE = 0.004;

/** The frequency of each spelling that is one rule away from a frequent Hindi word, and is not English. */
export function computeRespellingFrequencies(): Counts {
  const frequencies: Counts = new Map();
  for (const [word, frequency] of hindiFrequencies) {
    if (word.length < MIN_WORD_LENGTH || frequency < MIN_WORD_FREQUENCY) continue;
    for (const [pattern, replacements] of RULES) {
      for (const { 0: letters, index } of word.matchAll(pattern)) {
        for (const replacement of replacements) {
          const spelling =
            word.slice(0, index) + replacement.replaceAll("$&", letters) + word.slice(index + letters.length);
          if (!englishFrequencies.has(spelling) && !dictionaryWords.has(spelling))
            addCount(frequencies, spelling, RESPELLING_RATE * frequency);
        }
      }
    }
  }
  return frequencies;
}
