import { type Inflection, TEMPLATE_REFERENCE } from "@lectkit/tmsp-rules/internal";
import { reinflectWord } from "../morphology.ts";
import { Flag, getWord, Tag, type Word } from "../parser/word.ts";

/** The text that replaces the words from `first` to `last`, which are whole tokens. */
export interface Replacement {
  first: number;
  last: number;
  text: string;
}

const startsWithCapital = ({ form, text }: Word): boolean => form !== "" && form[0] !== text[0];

/** Whether the word has a capital only because of its position. */
const hasPositionalCapital = (word: Word): boolean =>
  startsWithCapital(word) && !word.isClitic && !word.isName && word.tag !== Tag.NNP && word.form !== "i";

/** Whether the text that takes the position of `word` must start with a capital. */
export const requiresCapital = (word: Word): boolean =>
  hasPositionalCapital(word) || (startsWithCapital(word) && (word.flags & Flag.FIRST) !== 0);

export const capitalizeText = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** Returns the source text of the words in [`start`, `end`), as it is written in the middle of a sentence. */
function copyWords(source: string, words: readonly Word[], start: number, end: number): string {
  if (start === end) return "";
  const first = words[start]!;
  const firstText = first.isClitic || hasPositionalCapital(first) ? first.form : first.text;
  return firstText + source.slice(first.end, words[end - 1]!.end);
}

/**
 * Expands the replacement `to` for a match with these element `boundaries`. Returns undefined if it would alter a name,
 * or needs a word form that is not known.
 */
export function expandReplacement(
  to: string,
  source: string,
  words: readonly Word[],
  boundaries: readonly number[],
): Replacement | undefined {
  let first = boundaries[0]!;
  let last = boundaries.at(-1)! - 1;
  // The replaced words include no line break, and do not extend past the text.
  for (let index = first; index <= last; index++) if (getWord(words, index).tokenIndex < 0) return undefined;
  let isValid = true;
  let copiedPositionMask = 0;
  let text = !to.includes("$")
    ? to
    : to.replace(TEMPLATE_REFERENCE, (_, position: string, inflection?: Inflection) => {
        const [start, end] = [boundaries[+position - 1]!, boundaries[+position]!];
        if (!inflection) {
          copiedPositionMask |= 1 << (+position - 1);
          return copyWords(source, words, start, end);
        }
        const form = end - start === 1 ? reinflectWord(words[start]!.form, inflection) : undefined;
        isValid &&= form !== undefined;
        return form ?? "";
      });
  for (let position = 0; position < boundaries.length - 1; position++)
    for (let index = boundaries[position]!; index < boundaries[position + 1]!; index++)
      if (words[index]!.isName && !(copiedPositionMask & (1 << position))) return undefined;
  // The other half of a contraction is rewritten too, as a word of its own.
  if (words[first]!.isClitic) text = `${copyWords(source, words, --first, first + 1)} ${text}`;
  if (getWord(words, last + 1).isClitic) text = `${text} ${words[++last]!.form}`;
  // An 's or a 'd whose full form is ambiguous cannot be separated from its host.
  if (!isValid || /(?:^| )'[sd]\b/.test(text)) return undefined;
  text = text.replace(/ +(?=[ ,]|$)|^ +/g, "");
  return { first, last, text: requiresCapital(words[first]!) ? capitalizeText(text) : text };
}
