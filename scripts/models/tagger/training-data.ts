import { OTHER } from "@lectkit/langid";
import type { TrainingSentence, TrainTaggerOptions, WordCount } from "@lectkit/langid/train";
import { englishFrequencies, extractWords, hindiFrequencies, hindiLexicon, hindiSentences } from "../frequencies.ts";
import { addCount, type Counts, normalizeCounts, readNonEmptyLines, readTranslations } from "../sources.ts";
import { hinglishPairs, indianNames, inferWordLanguage, labelHinglish, listedHindiWords } from "./labels.ts";
import { computeRespellingFrequencies } from "./respellings.ts";
import {
  generateChatSentence,
  generateOneWordReply,
  generateOtherLanguageSentence,
  labelEnglish,
  otherLanguageWords,
  pickItem,
  romanizeSentence,
  sampleFragment,
  spliceWords,
  varyTyping,
} from "./synthetic.ts";

/** How many tokens each frequency list counts for. */
const ENGLISH_TOKEN_COUNT = 500_000;
const HINDI_TOKEN_COUNT = 300_000;
const OTHER_LANGUAGE_TOKEN_COUNT = 2000;
/** The count of a lexicon entry, of a word in a model-labelled list, and of a word that only trains the spelling model. */
const LEXICON_COUNT = 0.2;
const LISTED_WORD_COUNT = 10;
const SPELLING_ONLY_COUNT = 0.01;
/** A word that is more frequent than this in Hindi is not counted for another language. */
const MAX_SHARED_WORD_FREQUENCY = 1e-4;
const SPLICED_WORD_COUNT = 1500;

const ROMANIZED_SENTENCE_COUNT = 12_000;
const MAX_ROMANIZED_TOKEN_COUNT = 16;
const CHAT_SENTENCE_COUNT = 40_000;
const OTHER_LANGUAGE_SENTENCE_COUNT = 7000;
const ENGLISH_FRAGMENT_COUNT = 17_000;
const HINDI_FRAGMENT_COUNT = 8000;
const ONE_WORD_REPLY_COUNT = 4000;
const SNLI_SENTENCE_COUNT = 4000;
/** The fraction of the names in English text that are replaced with Indian ones. */
const NAME_REPLACEMENT_RATE = 0.3;

/** In conversion, altering a sentence that is not Hinglish is worse than missing the only Hindi word of one that is. */
const CONSERVATIVE_MARGIN = 2;
/** Other languages are rarer in use than in the training data. */
const OTHER_LANGUAGE_BIAS = -3;

const generateItems = <T>(length: number, generate: () => T): T[] => Array.from({ length }, generate);

const hasHindiWord = (sentence: TrainingSentence): boolean =>
  sentence.some(({ text }) => inferWordLanguage(text) === "hi");

function buildVocabulary(): WordCount[] {
  const vocabulary: WordCount[] = [];
  const addWords = (lang: string, words: Iterable<string>, getCount: (word: string) => number): void => {
    for (const text of words) vocabulary.push({ text, lang, count: getCount(text) });
  };
  addWords(
    "en",
    englishFrequencies.keys(),
    (word) => LEXICON_COUNT + ENGLISH_TOKEN_COUNT * englishFrequencies.get(word)!,
  );
  addWords("hi", hindiFrequencies.keys(), (word) => HINDI_TOKEN_COUNT * hindiFrequencies.get(word)!);
  const respellings = computeRespellingFrequencies();
  addWords("hi", respellings.keys(), (word) => HINDI_TOKEN_COUNT * respellings.get(word)!);
  addWords("hi", hindiLexicon, () => LEXICON_COUNT);
  addWords("hi", [...listedHindiWords, ...indianNames], () => LISTED_WORD_COUNT);
  addWords("en", indianNames, () => LISTED_WORD_COUNT);
  for (const words of otherLanguageWords.values()) {
    const counts: Counts = new Map();
    for (const word of words) addCount(counts, word);
    const frequencies = normalizeCounts(counts);
    const distinctiveWords = counts
      .keys()
      .filter((word) => (hindiFrequencies.get(word) ?? 0) < MAX_SHARED_WORD_FREQUENCY);
    addWords(OTHER, distinctiveWords, (word) => OTHER_LANGUAGE_TOKEN_COUNT * frequencies.get(word)!);
    addWords(
      OTHER,
      generateItems(SPLICED_WORD_COUNT, () => spliceWords(words)),
      () => SPELLING_ONLY_COUNT,
    );
  }
  return vocabulary;
}

/** `webEnglish` is English sentences from the web, which are weighted more than the other English sources. */
export async function buildTrainingData(
  webEnglish: readonly string[],
): Promise<{ sentences: TrainingSentence[]; options: TrainTaggerOptions }> {
  const sentences = hinglishPairs.map(([hinglish, translation]) => labelHinglish(hinglish, translation));
  // Translators left some Hindi untranslated.
  const isEnglish = (text: string): boolean =>
    extractWords(text).every((word) => inferWordLanguage(word) !== "hi" || indianNames.has(word));
  const snli = (await readNonEmptyLines("snli/train.jsonl.gz")).map((line): string => JSON.parse(line).sentence2);
  const { news, everyday } = await readTranslations();
  const editedEnglish = [...webEnglish, ...news.map(([, translation]) => translation)];
  const english = [
    ...editedEnglish,
    ...editedEnglish,
    ...everyday.map(([, translation]) => translation),
    ...hinglishPairs.map(([, translation]) => translation).filter(isEnglish),
    ...generateItems(SNLI_SENTENCE_COUNT, () => pickItem(snli)),
  ];
  const shortHindiSentences = hindiSentences.filter(({ length }) => length <= MAX_ROMANIZED_TOKEN_COUNT);
  // Tamil has the longest list, and is drawn as often as four other languages.
  const wordLists = [...otherLanguageWords.values(), ...Array(3).fill(otherLanguageWords.get("tamil"))];
  const generateFragment = (nameRate: number): TrainingSentence =>
    sampleFragment(labelEnglish(pickItem(pickItem([english, editedEnglish])), nameRate));
  const augmentations = [
    ...english.map((text) => labelEnglish(text, NAME_REPLACEMENT_RATE)),
    ...generateItems(ENGLISH_FRAGMENT_COUNT, () => generateFragment(0)),
    ...generateItems(HINDI_FRAGMENT_COUNT, () =>
      sampleFragment(romanizeSentence(pickItem(shortHindiSentences))),
    ).filter(hasHindiWord),
    ...generateItems(ONE_WORD_REPLY_COUNT, generateOneWordReply),
    ...generateItems(ROMANIZED_SENTENCE_COUNT, () => romanizeSentence(pickItem(shortHindiSentences))),
    ...generateItems(CHAT_SENTENCE_COUNT, generateChatSentence),
    ...generateItems(OTHER_LANGUAGE_SENTENCE_COUNT, () => generateOtherLanguageSentence(pickItem(wordLists))),
  ].map(varyTyping);
  return {
    sentences,
    options: {
      vocabulary: buildVocabulary(),
      augmentations: [
        ...webEnglish.map((text) => labelEnglish(text, 0)),
        // In a fragment, only its capital tells a name from a Hindi word.
        ...generateItems(ENGLISH_FRAGMENT_COUNT, () => generateFragment(2 * NAME_REPLACEMENT_RATE)),
        ...augmentations,
      ],
      languageSets: [
        { languages: ["en", "hi"] },
        { languages: ["en"], conservativeBias: CONSERVATIVE_MARGIN },
        {
          languages: ["en", OTHER],
          bias: OTHER_LANGUAGE_BIAS,
          conservativeBias: OTHER_LANGUAGE_BIAS + CONSERVATIVE_MARGIN,
        },
      ],
    },
  };
}
