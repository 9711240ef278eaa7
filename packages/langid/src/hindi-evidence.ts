// Whether a tagged text is Hinglish. The converter and the playground both leave other texts unchanged.
import type { Token } from "./labeller.ts";
import { OTHER } from "./tokens.ts";

/** Altering English is worse than missing a text's only Hindi word, so some word must be Hindi with this probability. */
const MIN_HINDI_CONFIDENCE = 0.95;

/** If all of `words` are Hindi and in lower case, there is no English word or name to protect. */
export function hasHindiEvidence(words: readonly Token[]): boolean {
  return (
    words.some(({ lang, confidence }) => lang === "hi" && confidence >= MIN_HINDI_CONFIDENCE) ||
    words.every(({ lang, text }) => lang === "hi" && text === text.toLowerCase())
  );
}

/** Whether more Latin words are in neither language than in Hindi, as in romanised Tamil. */
export function isOtherLanguage(tokens: readonly Token[]): boolean {
  const otherWords = tokens.filter(({ text, lang }) => lang === OTHER && /^(?!xd+$)[a-z]+$/i.test(text));
  return otherWords.length > tokens.filter(({ lang }) => lang === "hi").length;
}
