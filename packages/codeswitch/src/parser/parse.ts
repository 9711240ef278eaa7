import { createWordSet } from "../clause.ts";
import type { Token } from "../tokens.ts";
import { markClauses } from "./clauses.ts";
import { markNounPhrases } from "./phrases.ts";
import { assignTags } from "./tags.ts";
import { Flag, getWord, NOUN_TAGS, Tag, VERB_TAGS, Word } from "./word.ts";

const CONTRACTION = /^(i|you|he|she|it|we|they|that|there|here|what|where|who|how)('(?:m|re|s|ve|ll|d))$/;
const CLITIC_FORMS: Record<string, string> = { "'m": "am", "'re": "are", "'ve": "have", "'ll": "will" };
const ABBREVIATIONS = createWordSet("mr mrs ms dr st prof vs etc inc co corp jr no");
const NEGATIVE_WORDS = createWordSet("not no never cannot nobody nothing none neither nor nowhere hardly without");
const PERIODS = createWordSet(
  "night week weekend month year summer winter spring monday tuesday wednesday thursday friday saturday sunday",
);
const NEGATION_TAGS = ~(NOUN_TAGS | Tag.JJ | Tag.VBG);
const NON_PLAIN_TAGS = VERB_TAGS | Tag.TO | Tag.SUBORDINATOR | Tag.CC | Tag.WH | Tag.NOT | Tag.EX;

/** Punctuation inside a number or a word, as in "1,000", is OTHER. */
function getPunctuationTag(source: string, { text, end }: Token, previous: Word): number {
  if (/^["“”]$/.test(text)) return Tag.QUOTE;
  if (/[\p{L}\p{N}]/u.test(source[end] ?? "")) return Tag.OTHER;
  if (text === ",") return Tag.COMMA;
  if (text === "." && (ABBREVIATIONS.has(previous.form) || (previous.isName && previous.form.length === 1)))
    return Tag.OTHER;
  return text === "." || text === "?" || text === "!" ? Tag.STOP : Tag.OTHER;
}

/** Whether the word at `index` starts an adverbial of past time. */
function isPastTime(words: readonly Word[], index: number): boolean {
  const { form } = words[index]!;
  if (form !== "ago" && form !== "yesterday" && form !== "last") return false;
  const previous = getWord(words, index - 1);
  if (form === "ago") return true;
  if (previous.tag & (Tag.IN | Tag.DT | Tag.POSSESSIVE | Tag.SUBORDINATOR)) return false;
  return form === "yesterday" || PERIODS.has(getWord(words, index + 1).form);
}

function parseSentence(words: readonly Word[]): void {
  const isQuestion = words.at(-1)!.text === "?";
  assignTags(words);
  markNounPhrases(words);
  markClauses(words, isQuestion);
  let sentenceFlags = isQuestion ? Flag.IN_QUESTION : 0;
  let finiteCount = 0;
  let hasSeveralParts = false;
  let lastWhIndex = -Infinity;
  for (let index = 0; index < words.length; index++) {
    const word = words[index]!;
    const { form, tag } = word;
    if (form) word.flags |= Flag.WORD;
    if (tag & VERB_TAGS) word.flags |= Flag.VERB;
    if (form && !(tag & NON_PLAIN_TAGS) && !(word.flags & Flag.IN_SUBJECT)) word.flags |= Flag.PLAIN;
    if (tag & (Tag.RB | Tag.JJ | Tag.IN) && isPastTime(words, index)) word.flags |= Flag.PAST_TIME;
    if (tag & NEGATION_TAGS && (NEGATIVE_WORDS.has(form) || form.endsWith("n't"))) {
      word.flags |= Flag.NEGATIVE;
      sentenceFlags |= Flag.IN_NEGATIVE;
    }
    if (index - lastWhIndex <= 6) word.flags |= Flag.AFTER_WH;
    if (tag === Tag.WH || (tag === Tag.SUBORDINATOR && (form === "than" || form === "as"))) lastWhIndex = index;
    if (word.flags & Flag.FINITE || tag & (Tag.MD | Tag.VBP | Tag.VBZ | Tag.VBD)) finiteCount++;
    if (tag & (Tag.SUBORDINATOR | Tag.WH | Tag.COMMA | Tag.QUOTE | Tag.OTHER)) hasSeveralParts = true;
  }
  if (finiteCount === 1 && !hasSeveralParts) sentenceFlags |= Flag.IN_SIMPLE_SENTENCE;
  for (const word of words) word.flags |= sentenceFlags;
  (words[0]!.tag === Tag.QUOTE && words.length > 1 ? words[1]! : words[0]!).flags |= Flag.FIRST;
}

/**
 * Returns the words of `source` with a shallow parse: tags, base noun phrases, subjects and auxiliaries. A line break
 * ends a sentence, and is a STOP with no text.
 */
export function parseTokens(source: string, tokens: readonly Token[]): Word[] {
  const words: Word[] = [];
  let sentenceStart = 0;
  const endSentence = (): void => {
    if (words.length > sentenceStart) parseSentence(sentenceStart === 0 ? words : words.slice(sentenceStart));
    sentenceStart = words.length;
  };
  let lineEnd = source.indexOf("\n");
  for (let tokenIndex = 0; tokenIndex < tokens.length; tokenIndex++) {
    const token = tokens[tokenIndex]!;
    const { word: form, text, start, end } = token;
    if (lineEnd >= 0 && lineEnd < start) {
      endSentence();
      words.push(Object.assign(new Word("", "", lineEnd, lineEnd, -1), { tag: Tag.STOP }));
      sentenceStart++;
      lineEnd = source.indexOf("\n", start);
    }
    const contraction = !token.isName && form.includes("'") ? CONTRACTION.exec(form) : null;
    if (contraction) {
      const [, host, clitic] = contraction as unknown as [string, string, string];
      const cliticWord = new Word(
        CLITIC_FORMS[clitic] ?? clitic,
        text.slice(host.length),
        start + host.length,
        end,
        tokenIndex,
      );
      cliticWord.isClitic = true;
      words.push(new Word(host, text.slice(0, host.length), start, start + host.length, tokenIndex), cliticWord);
      continue;
    }
    const word = new Word(form, text, start, end, tokenIndex);
    word.isName = token.isName;
    if (!form) word.tag = getPunctuationTag(source, token, getWord(words, words.length - 1));
    words.push(word);
    if (word.tag === Tag.STOP && !/[.?!]/.test(source[end] ?? "")) endSentence();
  }
  endSentence();
  return words;
}
