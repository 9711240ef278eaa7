import { isLink, tokenizeWithIdentifiers } from "@lectkit/langid";
import { type ProtectedText, type Replacement, replaceSpans, type Span } from "./converter-types.ts";
import { createTermMatcher, type LexiconEntry } from "./lexicon.ts";

/** A handle, hashtag, e-mail address, or number long enough to be a PIN or an order number. */
const ADDRESS_OR_LONG_NUMBER = /[@#].|\d{4}/;

export const compareStarts = (a: Span, b: Span): number => a.start - b.start;

/** Returns the `spans` that overlap none of `excludedSpans`. Both are sorted and disjoint. */
export function excludeOverlapping<T extends Span>(spans: readonly T[], excludedSpans: readonly Span[]): T[] {
  let index = 0;
  return spans.filter(({ start, end }) => {
    while (index < excludedSpans.length && excludedSpans[index]!.end <= start) index++;
    return index === excludedSpans.length || excludedSpans[index]!.start >= end;
  });
}

/** Returns a function that finds the identifiers and lexicon terms of a text, each with its final spelling. */
export function createProtectedSpanFinder(lexicon: readonly LexiconEntry[]): (text: string) => Replacement[] {
  const matchTerms = createTermMatcher(lexicon);
  return (text) => {
    const tokens = tokenizeWithIdentifiers(text);
    const terms = matchTerms(text, tokens);
    const identifiers = tokens
      .filter(({ word }) => !word)
      .map((token) => ({ ...token, text: text.slice(token.start, token.end) }))
      .filter((token) => token.isIdentifier || ADDRESS_OR_LONG_NUMBER.test(token.text) || isLink(token.text));
    return addSpans(terms, identifiers);
  };
}

/** Applies both lists of replacements, and returns the offsets of `protectedReplacements` in the result. */
export function applyReplacements(
  source: string,
  replacements: readonly Replacement[],
  protectedReplacements: readonly Replacement[],
): ProtectedText {
  const allReplacements = [...replacements, ...protectedReplacements].sort(compareStarts);
  const protectedSet = new Set(protectedReplacements);
  const protectedSpans: Span[] = [];
  let shift = 0;
  for (const replacement of allReplacements) {
    const { start, end, text } = replacement;
    if (protectedSet.has(replacement)) protectedSpans.push({ start: start + shift, end: start + shift + text.length });
    shift += text.length - (end - start);
  }
  return { text: replaceSpans(source, allReplacements), protectedSpans };
}

/** `spans` with those of `otherSpans` that overlap none of them. Both are sorted and disjoint. */
export function addSpans<T extends Span>(spans: readonly T[], otherSpans: readonly T[]): T[] {
  return [...spans, ...excludeOverlapping(otherSpans, spans)].sort(compareStarts);
}
