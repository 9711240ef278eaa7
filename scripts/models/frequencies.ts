// How frequent each Latin spelling is as an English word and as a Hindi word.
import { normalize, tokenize } from "@lectkit/langid";
import { trainSpellingModel } from "@lectkit/langid/internal";
import { romanizeWord } from "./romanize.ts";
import {
  abbreviateSpelling,
  addCount,
  type Counts,
  isHindiWord,
  normalizeCounts,
  readAksharantar,
  readDakshina,
  readFrequencies,
  readLocalFile,
  readNonEmptyLines,
  readRows,
  readTranslations,
  tokenizeHindi,
} from "./sources.ts";

const FOLD_COUNT = 4;
const MIN_LONG_WORD_LENGTH = 6;
const MIN_SHORT_TWEET_WORD_COUNT = 600;
/** The frequency of an entry of a model-labelled English word list. */
const LISTED_WORD_FREQUENCY = 3e-5;
/** The fraction of Hindi words that are abbreviated as in chat, and of those in the table of chat spellings. */
const ABBREVIATION_RATE = 0.07;
const CHAT_SPELLING_RATE = 0.3;
/** The fraction with another ending, as in Roman Urdu. A final consonant is doubled. */
const RESPELLING_RATE = 0.05;
const ALTERNATIVE_ENDINGS: Record<string, string[]> = {
  a: ["aa", "ah"],
  e: ["ay", "ey", "y"],
  i: ["ee", "ii"],
  o: ["ou", "oo"],
  u: ["oo"],
};
/** From this length on, a spelling in the English dictionary that looks English is a loanword in a Hindi text. */
const MIN_LOANWORD_LENGTH = 5;

export const extractWords = (text: string): string[] =>
  tokenize(text).flatMap(({ word }) => (word ? normalize(word) : []));

function mixDistributions(components: [Counts, weight: number][]): Counts {
  const mixture: Counts = new Map();
  for (const [counts, weight] of components)
    for (const [word, probability] of normalizeCounts(counts)) addCount(mixture, word, weight * probability);
  return mixture;
}

// The last column has the fewest respellings. Those, and rare short words, collide with Hindi words.
const tweetCounts = (await readRows("aae/twitteraae-counts.tsv.gz"))
  .map((row): [string, number] => [row[0]!, Number(row.at(-1))])
  .filter(([word, count]) => count >= (word.length < MIN_LONG_WORD_LENGTH ? MIN_SHORT_TWEET_WORD_COUNT : 1));
export const englishFrequencies = mixDistributions([
  [await readFrequencies("en"), 0.85],
  [new Map(tweetCounts), 0.15],
]);
// Model-labelled: shorthand, and the brands and terms of Indian English, which American sources lack.
export const listedEnglishWords = new Set(extractWords(await readLocalFile("tagger/chat-english.txt")));
for (const word of listedEnglishWords) addCount(englishFrequencies, word, LISTED_WORD_FREQUENCY);
for (const word of englishFrequencies.keys()) if (!/^[a-z]+(?:'[a-z]+)?$/.test(word)) englishFrequencies.delete(word);
export const getEnglishFrequency = (word: string): number =>
  englishFrequencies.get(word) ?? englishFrequencies.get(word.split("'")[0]!) ?? 0;

export const dictionaryWords = new Set((await readRows("translit/cmudict.dict.gz", " ")).map(([word]) => word!));
const dakshina = await readDakshina();
/** Both lexicons also hold English words in their English spelling, which are left out here. */
export const hindiLexicon = new Set(
  [...dakshina, ...(await readAksharantar())]
    .flatMap(({ roman }) => [roman, abbreviateSpelling(roman)])
    .filter((word) => !englishFrequencies.has(word) && !dictionaryWords.has(word)),
);

// The English list has Indian names too, so each word's spelling is scored by a model that has not seen it.
const getFoldIndex = (word: string): number =>
  [...word].reduce((sum, letter) => sum + letter.charCodeAt(0), 0) % FOLD_COUNT;
const labelledWords = [
  ...englishFrequencies.keys().map((word): [string, number[]] => [word, [1, 0]]),
  ...hindiLexicon.values().map((word): [string, number[]] => [word, [0, 1]]),
];
const foldModels = Array.from({ length: FOLD_COUNT }, (_, fold) =>
  trainSpellingModel(new Map(labelledWords.filter(([word]) => getFoldIndex(word) !== fold)), 2),
);
export const predictEnglishProbability = (word: string): number =>
  foldModels[getFoldIndex(word)]!.predictProbabilities(word)[0]!;

// Model-labelled.
const chatSpellings = new Map<string, Counts>();
for (const line of (await readLocalFile("chat-hindi.txt")).split("\n")) {
  const [roman, ...words] = line.split(" ");
  for (const word of words) chatSpellings.getOrInsert(word, new Map()).set(roman!, 1);
}
const attestedSpellings = new Map<string, Counts>();
for (const { devanagari, roman, count } of dakshina)
  addCount(attestedSpellings.getOrInsert(devanagari, new Map()), roman, count);

const isLoanword = (roman: string): boolean =>
  roman.length >= MIN_LOANWORD_LENGTH && englishFrequencies.has(roman) && predictEnglishProbability(roman) > 0.5;

const spellingCache = new Map<string, Counts>();
/** Returns the distribution of a Devanagari word's Latin spellings. It is empty for an English loanword. */
export function getSpellings(word: string): Counts {
  return spellingCache.getOrInsertComputed(word, () => {
    const generated = romanizeWord(word);
    const attested = attestedSpellings.get(word) ?? generated;
    if (attested.keys().some((roman) => !generated.has(roman) && isLoanword(roman))) return new Map();
    const full = mixDistributions([
      [generated, 0.6],
      [attested, 0.4],
    ]);
    const abbreviated: Counts = new Map();
    for (const [roman, probability] of full) addCount(abbreviated, abbreviateSpelling(roman), probability);
    const respelled: Counts = new Map();
    for (const [roman, probability] of full) {
      const stem = roman.slice(0, -1);
      for (const ending of ALTERNATIVE_ENDINGS[roman.at(-1)!] ?? [roman.at(-1)!.repeat(2)])
        addCount(respelled, stem + ending, probability);
    }
    const chat = chatSpellings.get(word);
    const abbreviationRate = chat ? CHAT_SPELLING_RATE : ABBREVIATION_RATE;
    return mixDistributions([
      [full, 1 - abbreviationRate - RESPELLING_RATE],
      [respelled, RESPELLING_RATE],
      [chat ?? abbreviated, abbreviationRate],
    ]);
  });
}

// Premchand wrote before English loanwords were common.
export const hindiSentences = [
  ...(await readNonEmptyLines("hindi-text/premchand.txt.gz")).flatMap((line) => line.split(/(?<=[।?!])/)),
  ...(await readTranslations()).everyday.map(([hindi]) => hindi),
].map(tokenizeHindi);
const textCounts: Counts = new Map();
for (const sentence of hindiSentences) for (const word of sentence) addCount(textCounts, word);
export const devanagariFrequencies = mixDistributions([
  [new Map(textCounts.entries().filter(([word]) => isHindiWord(word))), 0.6],
  [new Map((await readFrequencies("hi")).entries().filter(([word]) => textCounts.has(word) && isHindiWord(word))), 0.4],
]);
export const hindiFrequencies: Counts = new Map();
for (const [word, frequency] of devanagariFrequencies)
  for (const [roman, probability] of getSpellings(word)) addCount(hindiFrequencies, roman, frequency * probability);
