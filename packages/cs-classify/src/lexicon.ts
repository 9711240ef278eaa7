import { tokenizeWithIdentifiers } from "@lectkit/langid";
import type { Replacement, Span } from "./converter-types.ts";

export interface LexiconEntry {
  /** A word or phrase. It matches whole tokens, in any case. */
  term: string;
  /** What to write for it. Default: the term as it was typed. */
  replacement?: string;
}

const getTokenKey = (text: string, { start, end }: Span): string =>
  text.slice(start, end).normalize("NFC").toLowerCase().replaceAll("’", "'");

/** Terms with equal keys match the same text. */
export function getTermKey(term: string): string {
  return tokenizeWithIdentifiers(term)
    .map((token) => getTokenKey(term, token))
    .join(" ");
}

/** Returns a function that finds the terms among the `tokens` of a text: the leftmost first, then the longest. */
export function createTermMatcher(
  lexicon: readonly LexiconEntry[],
): (text: string, tokens: readonly Span[]) => Replacement[] {
  const entriesByKey = new Map(lexicon.map((entry) => [getTermKey(entry.term), entry]));
  const maxTokenCount = entriesByKey.keys().reduce((max, key) => Math.max(max, key.split(" ").length), 0);
  return (text, tokens) => {
    if (maxTokenCount === 0) return [];
    const keys = tokens.map((token) => getTokenKey(text, token));
    const matches: Replacement[] = [];
    for (let index = 0; index < tokens.length; index++) {
      for (let tokenCount = Math.min(maxTokenCount, tokens.length - index); tokenCount > 0; tokenCount--) {
        const entry = entriesByKey.get(keys.slice(index, index + tokenCount).join(" "));
        if (!entry) continue;
        const [start, end] = [tokens[index]!.start, tokens[index + tokenCount - 1]!.end];
        matches.push({ start, end, text: entry.replacement ?? text.slice(start, end) });
        index += tokenCount - 1;
        break;
      }
    }
    return matches;
  };
}
