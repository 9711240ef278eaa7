// No shippable text has language tags, so they are inferred from word frequencies and from each sentence's translation.
import { normalize, OTHER, type Tagger, tokenize } from "@lectkit/langid";
import type { TrainingSentence } from "@lectkit/langid/train";
import {
  extractWords,
  getEnglishFrequency,
  hindiFrequencies,
  listedEnglishWords,
  predictEnglishProbability,
} from "../frequencies.ts";
import { addCount, type Counts, readHinglishCorpora, readLocalFile } from "../sources.ts";

/** Above this frequency, a word occurs in a translation by chance, and is English only as part of a phrase. */
const FUNCTION_WORD_FREQUENCY = 8e-4;
/** Above this one, a word is English whatever its spelling suggests. */
const COMMON_FREQUENCY = 5e-6;
/** A word is Hindi if its Hindi frequency is at least this multiple of its English frequency. */
const MIN_HINDI_FREQUENCY_RATIO = 1;
/** A homograph that the translation lacks is Hindi from this multiple on. */
const MIN_HOMOGRAPH_FREQUENCY_RATIO = 0.03;
/** The spelling model decides an unknown word if it is at least this confident. */
const MIN_SPELLING_CONFIDENCE = 0.8;
const MIN_COPY_RATE = 0.3;
const MIN_SELF_TRAINING_CONFIDENCE = 0.9;

const readWordSet = async (file: string): Promise<Set<string>> => new Set(extractWords(await readLocalFile(file)));
// All three are model-labelled.
export const homographs = await readWordSet("tagger/homographs.txt");
export const listedHindiWords = await readWordSet("tagger/hindi-words.txt");
export const indianNames = await readWordSet("tagger/names.txt");

export const hinglishPairs = Object.values(await readHinglishCorpora()).flat();
const [tokenCounts, copyCounts, capitalCounts]: [Counts, Counts, Counts] = [new Map(), new Map(), new Map()];
const isMostlyLowerCase = (text: string): boolean => (text.match(/[a-z]/g)?.length ?? 0) > text.length / 2;
for (const [hinglish, translation] of hinglishPairs) {
  const translationWords = new Set(extractWords(translation));
  for (const { word } of tokenize(hinglish)) {
    if (!word) continue;
    addCount(tokenCounts, normalize(word));
    addCount(copyCounts, normalize(word), +translationWords.has(normalize(word)));
    addCount(capitalCounts, normalize(word), +(/^[A-Z]{2,5}$/.test(word) && isMostlyLowerCase(hinglish)));
  }
}

/** Returns the language of a normalized word in Hinglish text, or undefined if context decides or nothing does. */
export function inferWordLanguage(word: string): "en" | "hi" | undefined {
  if (homographs.has(word)) return undefined;
  if (listedHindiWords.has(word) || indianNames.has(word)) return "hi";
  if (listedEnglishWords.has(word)) return "en";
  if (/[^a-z']/.test(word)) return undefined;
  const [english, hindi] = [getEnglishFrequency(word), hindiFrequencies.get(word) ?? 0];
  const tokenCount = tokenCounts.get(word) ?? 0;
  const copyRate = tokenCount && copyCounts.get(word)! / tokenCount;
  // Acronyms are said in English.
  if (copyRate > 0.5 && capitalCounts.get(word)! > 0.6 * tokenCount && hindi < COMMON_FREQUENCY) return "en";
  const spelling = predictEnglishProbability(word);
  if (hindi > MIN_HINDI_FREQUENCY_RATIO * english) return copyRate > 0.5 && spelling > 0.5 ? undefined : "hi";
  if (english > COMMON_FREQUENCY) return hindi > 0 && tokenCount > 2 && copyRate === 0 ? undefined : "en";
  if (english > 0 && spelling > 0.5) return word.length > 4 || copyRate > MIN_COPY_RATE ? "en" : undefined;
  if (spelling > MIN_SPELLING_CONFIDENCE) return copyRate > MIN_COPY_RATE || word.length > 6 ? "en" : undefined;
  if (english > 0) return tokenCount > 0 && copyRate < MIN_COPY_RATE ? "hi" : undefined;
  return spelling < 1 - MIN_SPELLING_CONFIDENCE || (spelling < 0.5 && copyRate < MIN_COPY_RATE) ? "hi" : undefined;
}

/** Returns the tokens of `text`, each with its normalized form if it is a word. */
export function splitTokens(text: string): { text: string; form?: string }[] {
  return tokenize(text).map(({ start, end, word }) => ({
    text: text.slice(start, end),
    form: word && normalize(word),
  }));
}

export function labelHinglish(hinglish: string, translation: string): TrainingSentence {
  const tokens = splitTokens(hinglish);
  const translationText = ` ${extractWords(translation).join(" ")} `;
  const isInTranslation = (start: number, end: number): boolean =>
    start >= 0 &&
    translationText.includes(
      ` ${tokens
        .slice(start, end)
        .map(({ form }) => form ?? "|")
        .join(" ")} `,
    );
  const languages = tokens.map(({ form }) => form && inferWordLanguage(form));

  function labelHomograph(form: string, i: number): string | undefined {
    const neighbours = [languages[i - 1], languages[i + 1]];
    const isAmongEnglish = neighbours.includes("en") && !neighbours.includes("hi");
    if (tokens[i - 1]?.text === "'") return undefined;
    const hindiRatio = (hindiFrequencies.get(form) ?? 0) / getEnglishFrequency(form);
    const isUsuallyHindi = hindiRatio > MIN_HINDI_FREQUENCY_RATIO && languages.includes("hi");
    if (!isInTranslation(i, i + 1)) {
      if (isUsuallyHindi && form.length > 1) return "hi";
      // A translator expands shorthand, and may reword English.
      if (isAmongEnglish && (languages[i - 1] === languages[i + 1] || form.length === 1)) return undefined;
      return hindiRatio > MIN_HOMOGRAPH_FREQUENCY_RATIO ||
        (form.length > 1 && neighbours.every((lang) => lang === "hi"))
        ? "hi"
        : undefined;
    }
    if (getEnglishFrequency(form) < FUNCTION_WORD_FREQUENCY)
      return form.length > 2 || isAmongEnglish ? "en" : undefined;
    const continuesPhrase = languages[i - 1] !== "hi" && isInTranslation(i - 1, i + 1);
    const startsPhrase = i + 1 < tokens.length && languages[i + 1] !== "hi" && isInTranslation(i, i + 2);
    if (continuesPhrase || startsPhrase) return "en";
    return isUsuallyHindi || (neighbours.includes("hi") && hindiRatio > 0) ? "hi" : undefined;
  }

  const labels = tokens.map(({ text, form }, i) => {
    const isAcronym = /^[A-Z]{1,4}$/.test(text) && isMostlyLowerCase(hinglish) && isInTranslation(i, i + 1);
    if (isAcronym) return "en";
    return form && homographs.has(form) ? labelHomograph(form, i) : languages[i];
  });
  // A translation repeats a name, so such a word alone does not make a sentence Hinglish.
  const hasHindi = labels.some((lang, i) => lang === "hi" && !isInTranslation(i, i + 1));
  return tokens.map(({ text }, i) => ({ text, lang: hasHindi || labels[i] === "en" ? labels[i] : undefined }));
}

/** Self-training: in a Hinglish sentence, each word without a label gets the tag that `tagger` is confident of. */
export function completeLabels(sentence: TrainingSentence, tagger: Tagger): TrainingSentence {
  if (!sentence.some(({ lang }) => lang === "hi")) return sentence;
  const tokens = tagger.tag(sentence.map(({ text }) => text).join(" "), { pretokenized: true });
  return sentence.map((word, i) => {
    const { lang, confidence } = tokens[i]!;
    return word.lang || lang === OTHER || confidence < MIN_SELF_TRAINING_CONFIDENCE ? word : { ...word, lang };
  });
}
