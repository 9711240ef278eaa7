import { isInAllCapsRun, opensSentence } from "./protect.ts";
import type { Token } from "./tokens.ts";

const capitalize = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

/** Returns `words` in the letter case of the text that they replace, which starts at `tokens[index]`. */
export function matchCase(words: readonly string[], source: string, tokens: readonly Token[], index: number): string[] {
  const { word: first, text } = tokens[index]!;
  const normalizedText = text.replaceAll("’", "'");
  const PRONOUN_I = /^i(?:'|$)/;
  if (normalizedText === first)
    return words.map((word) => (PRONOUN_I.test(word) && !PRONOUN_I.test(first) ? capitalize(word) : word));
  if (
    isInAllCapsRun(tokens, index) ||
    (first.length > 1 && !PRONOUN_I.test(first) && normalizedText === first.toUpperCase())
  )
    return words.map((word) => word.toUpperCase());
  // The pronoun I is always capitalized, so its replacement is capitalized only at the start of a sentence.
  const startsWithCapital = !PRONOUN_I.test(first) || opensSentence(source, tokens, index);
  return words.map((word, i) => {
    // A prefix of the first word keeps its internal capitals, as in McCoy's.
    if (i === 0 && first.startsWith(word)) return normalizedText.slice(0, word.length);
    return (i === 0 && startsWithCapital) || PRONOUN_I.test(word) || /^im+a$/.test(word) ? capitalize(word) : word;
  });
}
