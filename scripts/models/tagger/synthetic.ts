// Generated sentences, whose tags are known by construction.
import { OTHER } from "@lectkit/langid";
import type { TrainingSentence } from "@lectkit/langid/train";
import { draw } from "@lectkit/random";
import {
  devanagariFrequencies,
  dictionaryWords,
  englishFrequencies,
  extractWords,
  getEnglishFrequency,
  getSpellings,
  hindiFrequencies,
  hindiLexicon,
  listedEnglishWords,
} from "../frequencies.ts";
import { type Counts, isHindiWord, readGlossary, readLocalFile, readNonEmptyLines } from "../sources.ts";
import { homographs, indianNames, inferWordLanguage, splitTokens } from "./labels.ts";

/** A Hindi word below this frequency is a content word, which speakers replace with English. */
const CONTENT_WORD_FREQUENCY = 4e-4;
/** Postpositions, copulas and light verbs, which follow a borrowed noun, adjective or verb. */
const FOLLOWS_LOANWORD = /^(?:क[ाीेो]|में|से|पर|ने|है|हैं|थ[ाीे]|नहीं|ही|भी|तो|कर.*|किय.*|हो.*|हु[आईए]|[।?!,])$/;
const LOANWORD_RATE = 0.4;
const SHARED_WORD_RATE = 0.03;
const TYPO_RATE = 0.03;
const APOSTROPHE_LOSS_RATE = 0.2;

let drawCount = 0;
export const drawUniform = (): number => draw(1, drawCount++);
export const pickItem = <T>(items: readonly T[]): T => items[Math.floor(drawUniform() * items.length)]!;
const capitalize = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

function sampleWord(distribution: Counts): string | undefined {
  let remainder = drawUniform();
  for (const [word, probability] of distribution) {
    remainder -= probability;
    if (remainder < 0) return word;
  }
  return undefined;
}

/** Drops, doubles or transposes a letter of a long word, which makes it unknown to the vocabulary. */
function maybeMistype(word: string): string {
  if (word.length < 5 || drawUniform() > TYPO_RATE) return word;
  const i = 1 + Math.floor(drawUniform() * (word.length - 2));
  return (
    word.slice(0, i) +
    pickItem([word[i + 1], word[i]! + word[i] + word[i + 1], word[i + 1]! + word[i]]) +
    word.slice(i + 2)
  );
}

/** Varies capitals and final punctuation as typed text does. */
export function varyTyping(sentence: TrainingSentence): TrainingSentence {
  const choice = drawUniform();
  const tokens = drawUniform() < 0.4 && /^[.?!]/.test(sentence.at(-1)?.text ?? "") ? sentence.slice(0, -1) : sentence;
  return tokens.map(({ text, lang }, i) => {
    if (choice < 0.3) return { text: text.toLowerCase(), lang };
    return { text: choice < 0.33 || (choice < 0.8 && i === 0) ? capitalize(text) : text, lang };
  });
}

const [names, rareHindiWords] = [[...indianNames], [...hindiLexicon].filter(({ length }) => length < 10)];
const generateName = (): string => capitalize(pickItem(names));
const foreignNames = [...dictionaryWords].filter(
  (word) => /^[a-z]{3,9}$/.test(word) && getEnglishFrequency(word) < 2e-6,
);
const generateUnknownName = (): string =>
  capitalize(
    pickItem([pickItem(rareHindiWords), pickItem(foreignNames), spliceWords(names), spliceWords(foreignNames)]),
  );
const uncommonHindiWords = [...hindiFrequencies.keys()].filter(
  (word) => hindiFrequencies.get(word)! > 1e-6 && hindiFrequencies.get(word)! < 1e-5,
);
const shortHindiWords = uncommonHindiWords.filter(({ length }) => length <= 3);
/** A name that happens to be spelt like a Hindi word. */
const generateWordlikeName = (): string => capitalize(pickItem(uncommonHindiWords));
/** English content words that are also spellings of Hindi words, and too rare for the English text to show it. */
const sharedWords = [...englishFrequencies.keys()].filter((word) => {
  const [english, hindi] = [englishFrequencies.get(word)!, hindiFrequencies.get(word) ?? 0];
  return word.length > 2 && hindi > 1e-6 && english > Math.max(2e-6, hindi / 50) && english < 2e-4;
});
const generateInitial = (): string => String.fromCharCode(65 + Math.floor(26 * drawUniform()));
const generateAcronym = (): string => Array.from({ length: pickItem([2, 3, 3, 4]) }, generateInitial).join("");

/** Tags every word as English, after replacing some names with Indian ones and mistyping some words. */
export function labelEnglish(text: string, nameRate: number): TrainingSentence {
  const typedText = drawUniform() < APOSTROPHE_LOSS_RATE ? text.replaceAll("'", pickItem(["", " ", " ' "])) : text;
  return splitTokens(typedText).map(({ text, form }, i) => {
    if (!form) return { text };
    const isName = /^[A-Z][a-z]{2,}$/.test(text) && getEnglishFrequency(form) < (i > 0 ? 1e-4 : 1e-5);
    if (isName && drawUniform() < nameRate) {
      const generators = [generateName, generateUnknownName, generateUnknownName, generateWordlikeName];
      return { text: pickItem(generators)(), lang: "en" };
    }
    const isContentWord = text === form && getEnglishFrequency(form) < 1e-4;
    if (isContentWord && drawUniform() < SHARED_WORD_RATE) return { text: pickItem(sharedWords), lang: "en" };
    return { text: maybeMistype(text), lang: "en" };
  });
}

/** Returns a few consecutive tokens, as a heading, a search query or a list entry has. */
export function sampleFragment(sentence: TrainingSentence): TrainingSentence {
  const start = Math.floor(drawUniform() * sentence.length);
  return sentence.slice(start, start + pickItem([1, 2, 3, 4, 5]));
}

const frequentHindiWords = [...hindiFrequencies.keys()].filter(
  (word) => hindiFrequencies.get(word)! > 1e-5 && inferWordLanguage(word) === "hi",
);
export const generateOneWordReply = (): TrainingSentence => [{ text: pickItem(frequentHindiWords), lang: "hi" }];

const loanwords = new Map(
  (await readGlossary())
    .filter(({ word }) => (devanagariFrequencies.get(word) ?? 1) < CONTENT_WORD_FREQUENCY)
    .map(({ word, glosses }) => [
      word,
      glosses
        .slice(0, 3)
        .filter((gloss) => getEnglishFrequency(gloss) < 5e-4 && englishFrequencies.has(gloss))
        .filter((gloss) => inferWordLanguage(gloss) === "en" || (homographs.has(gloss) && gloss.length > 2)),
    ]),
);

/** Romanises a tokenized Devanagari sentence, and replaces some of its content words with English. */
export function romanizeSentence(words: readonly string[]): TrainingSentence {
  return words.map((word, i) => {
    if (!isHindiWord(word)) return { text: word === "।" ? "." : word.replace(/\p{L}|\p{M}/gu, "-") };
    const glosses = loanwords.get(word);
    if (glosses?.length && FOLLOWS_LOANWORD.test(words[i + 1] ?? "") && drawUniform() < LOANWORD_RATE)
      return { text: maybeMistype(pickItem(glosses)), lang: "en" };
    const roman = sampleWord(getSpellings(word));
    if (!roman) return { text: "-" };
    return { text: maybeMistype(roman), lang: inferWordLanguage(roman) === "en" ? undefined : "hi" };
  });
}

const productions = new Map<string, string[]>();
for (const line of (await readLocalFile("tagger/grammar.txt")).split("\n")) {
  const [, rule, alternatives] = /^(\w+): (.*)/.exec(line) ?? [];
  if (rule) productions.getOrInsert(rule, []).push(...alternatives!.split(" | "));
}
const generateNumber = (): string => String(Math.ceil(drawUniform() * 12));
const GENERATORS: Record<string, () => string> = {
  name: generateName,
  unknownName: generateUnknownName,
  initial: generateInitial,
  unknownAcronym: generateAcronym,
  wordlikeAcronym: () => pickItem(shortHindiWords).toUpperCase(),
  number: generateNumber,
  code: () => {
    const code = Math.floor(drawUniform() * 36 ** 7).toString(36) + generateNumber();
    return `[${pickItem([code, code.toUpperCase()]).slice(pickItem([0, 4, 5]))}]`;
  },
};

function expandPattern(pattern: string): string {
  const expanded = pattern.replace(/\(([^()]*)\)/, (_, alternatives: string) => pickItem(alternatives.split("|")));
  if (expanded !== pattern) return expandPattern(expanded);
  return pattern.replace(
    /\{(\w+)\}/g,
    (_, rule: string) => GENERATORS[rule]?.() ?? expandPattern(pickItem(productions.get(rule)!)),
  );
}

/** Draws a sentence from grammar.txt. */
export function generateChatSentence(): TrainingSentence {
  let depth = 0;
  const parts = expandPattern(`{sentence} (.|?|!||||)`).match(/[\w']+|\S/g)!;
  return parts.flatMap((text) => {
    if (text === "[" || text === "]") {
      depth += text === "[" ? 1 : -1;
      return [];
    }
    return { text, lang: depth > 0 ? "en" : "hi" };
  });
}

/** Model-labelled lists of frequent words, and the Turkish and German words of a treebank. */
export const otherLanguageWords = new Map(
  (await readLocalFile("tagger/other-languages.txt"))
    .split("\n")
    .map((line) => [line.split(":")[0]!, extractWords(line).slice(1)]),
);
for (const line of await readNonEmptyLines("langid/sagt-tr-de-train.conllu.gz")) {
  const [, word, language] = /^\d+\t(\p{L}+)\t.*\bLang=(tr|de)\b/u.exec(line) ?? [];
  if (word) otherLanguageWords.getOrInsert(language!, []).push(word.toLowerCase());
}

/** Joins the start of one word to the end of another, which gives an unknown word with the language's spelling. */
export function spliceWords(words: readonly string[]): string {
  const [first, second] = [pickItem(words), pickItem(words)];
  const head = pickItem([first, pickItem(rareHindiWords).slice(0, 4), first.replace(/[^aeiou]*[aeiou]*$/, "")]);
  return /[aeiou]$/.test(head) ? head + second.replace(/^[aeiou]+/, "") : head + second.replace(/^[^aeiou]+/, "");
}

const borrowedWords = [...[...englishFrequencies.keys()].slice(200, 3000), ...listedEnglishWords].filter(
  (word) => inferWordLanguage(word) === "en",
);

/** Draws a sentence of another language's words, in no order, with English words and names among them. */
export function generateOtherLanguageSentence(words: readonly string[]): TrainingSentence {
  const englishRate = 0.4 * drawUniform();
  return Array.from({ length: 3 + Math.floor(drawUniform() * 11) }, () => {
    if (drawUniform() < englishRate) return { text: pickItem(borrowedWords), lang: "en" };
    const choice = drawUniform();
    if (choice < 0.06) return { text: pickItem([".", "...", ",", "!"]) };
    if (choice < 0.1) return { text: generateName(), lang: OTHER };
    if (choice < 0.18) return { text: pickItem(rareHindiWords), lang: OTHER };
    return { text: choice < 0.5 ? spliceWords(words) : pickItem(words), lang: OTHER };
  });
}
