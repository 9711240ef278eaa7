// Builds the bundled transliterator.
import { writeFile } from "node:fs/promises";
import { spellOutLetters } from "@lectkit/translit/internal";
import { buildTransliterator, type Pair } from "@lectkit/translit/train";
import { devanagariFrequencies, getSpellings, hindiFrequencies } from "./frequencies.ts";
import {
  abbreviateSpelling,
  addCount,
  type Counts,
  isHindiWord,
  normalizeCounts,
  type Romanization,
  readAksharantar,
  readDakshina,
  readFrequencies,
  readGlossary,
  readLocalFile,
  readNonEmptyLines,
  readRows,
  readTranslations,
  tokenizeHindi,
} from "./sources.ts";

const MAX_ENGLISH_WORD_COUNT = 30_000;
/** Words at least this frequent are also trained on in their abbreviated chat spelling. */
const MIN_ABBREVIATION_FREQUENCY = 1e-5;
/** One word of Dakshina's training lexicon in this many is held out to fit the weights. */
const HELD_OUT_STRIDE = 10;
/** A listed word counts as at least this frequent, so that capitals do not make it an initialism. */
const MIN_LISTED_FREQUENCY = 1e-5;
const MAX_INITIALISM_FREQUENCY = 5e-6;
/** A spelling stands for a word in conversation if the pair is this probable, and this likely given the spelling. */
const MIN_CONVERSATIONAL_PROBABILITY = 5e-6;
const MIN_CONVERSATIONAL_POSTERIOR = 0.85;

const { news, everyday } = await readTranslations();
const texts = {
  formal: [
    ...(await readNonEmptyLines("hindi-text/wikipedia.txt.gz")),
    ...(await readNonEmptyLines("hindi-text/xquad-paragraphs.txt.gz")),
    ...news.map(([hindi]) => hindi),
  ],
  informal: [...(await readNonEmptyLines("hindi-text/premchand.txt.gz")), ...everyday.map(([hindi]) => hindi)],
};
const [formal, informal] = [texts.formal.map(tokenizeHindi), texts.informal.map(tokenizeHindi)];

function countWords(sentences: string[][]): Counts {
  const counts: Counts = new Map();
  for (const sentence of sentences) for (const word of sentence) addCount(counts, word);
  return counts;
}

function createPairs(rows: Romanization[]): Pair[] {
  return rows
    .map(({ roman, devanagari, count }) => ({
      source: roman,
      target: tokenizeHindi(devanagari).join(""),
      weight: count,
    }))
    .filter(({ source, target }) => /^[a-z]+$/.test(source) && isHindiWord(target));
}

const [spellings, minedPairs] = [createPairs(await readDakshina()), createPairs(await readAksharantar())];
const heldOutWords = new Set(
  [...new Set(spellings.map(({ target }) => target))].filter((_, i) => i % HELD_OUT_STRIDE === 0),
);

const wordProbabilities: Counts = new Map();
for (const [counts, weight] of [
  [countWords(formal), 0.4],
  [countWords(informal), 0.1],
  [await readFrequencies("hi"), 0.2],
  // The glossary has only ranks; Zipf's law converts them to frequencies.
  [new Map((await readGlossary()).map(({ word }, rank) => [word, 1 / (rank + 5) / (1 + rank / 5000)])), 0.3],
  [countWords([minedPairs.map(({ target }) => target)]), 0.0005],
] as const) {
  for (const [word, probability] of normalizeCounts(counts))
    if (isHindiWord(word)) addCount(wordProbabilities, word.normalize("NFC"), weight * probability);
}

const pronunciations = new Map(
  (await readRows("translit/cmudict.dict.gz", " ")).map(([word, ...rest]) => [
    word!,
    rest.filter((part) => /^[A-Z]+\d?$/.test(part)),
  ]),
);
const englishProbabilities = normalizeCounts(await readFrequencies("en"));
// The frequency list splits contractions.
const contractions = [...pronunciations.keys()].filter((word) =>
  /^[a-z]+'(t|m|re|ve|ll|d)$|^(it|he|she|that|what|there|let)'s$/.test(word),
);
const english = new Map<string, { phonemes: string[]; frequency: number; written?: string }>(
  [
    ...contractions.map((word) => [word, 1e-4] as const),
    ...[...englishProbabilities].filter(([word]) => /^[a-z]+$/.test(word) && pronunciations.has(word)),
  ]
    .slice(0, MAX_ENGLISH_WORD_COUNT)
    .map(([word, frequency]) => [word, { phonemes: pronunciations.get(word)!, frequency }]),
);

const dictionaryWords = new Set(english.keys());

// Model-labelled: function words, titles, brands and loanwords whose usual spelling the lexicons do not show.
for (const [word, written] of (await readLocalFile("english-by-sound.txt"))
  .split("\n")
  .map((line) => line.split(" "))) {
  const { phonemes = [], frequency = 1e-4 } = english.get(word!) ?? {};
  english.set(word!, { phonemes, frequency: Math.max(MIN_LISTED_FREQUENCY, frequency), written });
}

// Model-labelled. An initialism that is not also an English word is read letter by letter in lower case too.
const initialisms = (await readLocalFile("initialisms.txt")).split(/\s+/);
for (const word of initialisms) {
  if (!/[aeiou]/.test(word) || (englishProbabilities.get(word) ?? 0) < MAX_INITIALISM_FREQUENCY)
    english.set(word, { phonemes: [], frequency: 1e-6, written: spellOutLetters(word) });
}

/** Returns the word that each spelling stands for in Premchand's dialogue and in subtitles, where one dominates. */
function findConversationalWords(): Map<string, string> {
  const words = new Map<string, string>();
  for (const [word, frequency] of devanagariFrequencies) {
    for (const [roman, probability] of getSpellings(word)) {
      const jointProbability = frequency * probability;
      const dominates = jointProbability > MIN_CONVERSATIONAL_POSTERIOR * hindiFrequencies.get(roman)!;
      if (dominates && roman.length > 2 && jointProbability > MIN_CONVERSATIONAL_PROBABILITY) words.set(roman, word);
    }
  }
  return words;
}

const trainingPairs = spellings.filter(({ target }) => !heldOutWords.has(target));
const abbreviatedPairs = trainingPairs
  .filter(
    ({ source, target }) =>
      (wordProbabilities.get(target) ?? 0) > MIN_ABBREVIATION_FREQUENCY &&
      !dictionaryWords.has(source) &&
      abbreviateSpelling(source) !== source,
  )
  .map(({ source, target }) => ({ source: abbreviateSpelling(source), target, weight: 1 }));

const bytes = buildTransliterator({
  pairs: [...trainingPairs, ...abbreviatedPairs, ...minedPairs.filter(({ target }) => !heldOutWords.has(target))],
  heldOut: spellings.filter(({ target }) => heldOutWords.has(target)),
  shares: wordProbabilities,
  sentences: [...formal, ...informal],
  english,
  initialisms,
  conversational: findConversationalWords(),
  // Model-labelled.
  shorthand: await readLocalFile("chat-hindi.txt"),
});
await writeFile(new URL("../../packages/translit/model/hindi.translit", import.meta.url), bytes);
console.log(`transliterator: ${bytes.length} bytes`);
