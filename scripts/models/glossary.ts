// Builds the dictionary of the gloss translator: the English for each common Hindi word.
import { writeFile } from "node:fs/promises";
import { GLOSSARY_FORMAT } from "@lectkit/cs-classify";
import { encodeModel } from "@lectkit/model-file";
import { loadTransliterator } from "@lectkit/translit";
import {
  addCount,
  type Counts,
  readFrequencies,
  readGlossary,
  readLocalFile,
  readTranslations,
  tokenizeHindi,
} from "./sources.ts";

const MAX_WORD_COUNT = 40_000;
const MAX_LOANWORD_COUNT = 10_000;
/** A capitalized word that is rarer than this many words is taken for a name. */
const COMMON_WORD_COUNT = 1000;
/** The number of sentence pairs in which a gloss must co-occur with a word to displace the source's first gloss. */
const MIN_COOCCURRENCE_COUNT = 3;

const englishFrequencies = await readFrequencies("en");
const englishCounts: Counts = new Map();
const hindiCounts: Counts = new Map();
const cooccurrenceCounts: Counts = new Map();
for (const [hindi, translation] of Object.values(await readTranslations()).flat()) {
  const glosses = new Set(translation.toLowerCase().match(/[a-z]+/g));
  for (const gloss of glosses) addCount(englishCounts, gloss);
  for (const word of new Set(tokenizeHindi(hindi))) {
    addCount(hindiCounts, word);
    for (const gloss of glosses) addCount(cooccurrenceCounts, `${word} ${gloss}`);
  }
}

function computeDiceCoefficient(word: string, gloss: string): number {
  const count = cooccurrenceCounts.get(`${word} ${gloss}`) ?? 0;
  return count < MIN_COOCCURRENCE_COUNT ? 0 : (2 * count) / (hindiCounts.get(word)! + englishCounts.get(gloss)!);
}

/** English that states a quantity, a date or a negation. Only the lists in this directory may supply it. */
const FACT = new RegExp(
  `\\d|n't|\\b(?:${`zero one two three four five six seven eight nine ten eleven twelve \\w+teen twenty thirty forty fifty
    sixty seventy eighty ninety (?:hundred|thousand|lakh|crore|[mb]illion|trillion|dozen|quarter)s? half once twice double triple
    first second third \\w*(?:four|fif|six|seven|eigh|nin|ten|twelf)th [ivx]{2,} [ap]m today tonight yesterday tomorrow morrow
    (?:mon|tues|wednes|thurs|fri|satur|sun)day january february march april may june july august (?:septem|octo|novem|decem)ber
    no not nor non never none nothing nobody neither cannot`.replace(/\s+/g, "|")})\\b`,
  "i",
);

/** The source splits contractions into words. */
const FRAGMENT = /^(?:[b-hj-z]|ll|re|ve|(?:do|does|did|is|was|are|would|could|should)n)$/;

/** Model-labelled: words whose glosses in the source are the least reliable, or the most harmful when wrong. */
async function readWordList(file: string): Promise<[word: string, gloss: string][]> {
  return (await readLocalFile(file)).split("\n").map((line) => [line.split(" ")[0]!, line.replace(/^\S+ ?/, "")]);
}

const functionWords = await readWordList("function-words.txt");
const glossByWord = new Map([...functionWords, ...(await readWordList("fact-words.txt"))]);
const listedWords = new Set(glossByWord.keys());
const sourceEntries = await readGlossary();
for (const { word, glosses } of sourceEntries.slice(0, MAX_WORD_COUNT)) {
  const [best] = glosses
    .filter((gloss) => englishFrequencies.has(gloss) && !FRAGMENT.test(gloss))
    .sort((a, b) => computeDiceCoefficient(word, b) - computeDiceCoefficient(word, a));
  // A word without an entry stays as it was typed.
  if (best && !FACT.test(best)) glossByWord.getOrInsert(word, best);
}

// English words in Devanagari. A spelling that is also a Hindi word needs evidence that it is the loanword.
const sourceGlosses = new Map(sourceEntries.map(({ word, glosses }) => [word, glosses]));
const { transliterate } = await loadTransliterator();
const loanwords = new Map<string, string>();
for (const english of englishFrequencies.keys().take(MAX_LOANWORD_COUNT)) {
  if (!/^[a-z]{4,}$/.test(english) || FACT.test(english)) continue;
  const word = transliterate(english, { words: [{ start: 0, end: english.length, lang: "en" }] }).text;
  const isLoanword = /[ऑॉ]/.test(word) || (sourceGlosses.get(word)?.includes(english) ?? true);
  if (isLoanword && !listedWords.has(word)) loanwords.getOrInsert(word, english);
}
const hindiWordCount = glossByWord.size;
for (const [word, english] of loanwords) glossByWord.set(word, english);

const bytes = encodeModel(GLOSSARY_FORMAT, {
  lines: [...glossByWord].map((pair) => pair.join(" ")).join("\n"),
  rankLimits: {
    functionWord: functionWords.length,
    listedWord: listedWords.size,
    commonWord: COMMON_WORD_COUNT,
    hindiWord: hindiWordCount,
  },
});
await writeFile(new URL("../../packages/cs-classify/model/hindi-english.glossary", import.meta.url), bytes);
console.log(`glossary: ${bytes.length} bytes, ${glossByWord.size} words`);
