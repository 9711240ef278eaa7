import { replaceSpans, type Span } from "../converter-types.ts";
import { compareStarts } from "../protected-spans.ts";

// A span that a translator must not change is replaced by a placeholder (Z1, Z2, …), which models copy and can reorder.
// A literal Z1 in a text is an identifier, so it is masked too and cannot be confused with a placeholder.

export interface KeptSpan extends Span {
  /** The translator sees the span's own text, and only the result is checked. */
  isVerbatim?: boolean;
}

/** A text with the sorted, disjoint spans that its translation must contain. */
export interface Segment {
  text: string;
  spans: KeptSpan[];
}

export const PLACEHOLDER = /(?<![a-z\d])Z\d+/gi;
const WORD_CHARACTER = /[\p{L}\p{M}\p{N}_]/u;
const NUMBER = /^\d+(?:[.,:/]\d+)*$/;

export function findMatchSpans(text: string, pattern: RegExp): Span[] {
  return Array.from(text.matchAll(pattern), ({ 0: match, index }) => ({ start: index, end: index + match.length }));
}

/** Sorts `spans`, and joins those that overlap or that only spaces separate, so that they share one placeholder. */
export function mergeSpans(text: string, spans: readonly Span[]): Span[] {
  const merged: Span[] = [];
  for (const { start, end } of spans.toSorted(compareStarts)) {
    const last = merged.at(-1);
    if (last && /^ *$/.test(text.slice(last.end, start))) last.end = Math.max(last.end, end);
    else merged.push({ start, end });
  }
  return merged;
}

/** The part of `segment` in `range`, without surrounding whitespace. No span may cross the range's ends. */
export function sliceSegment({ text, spans }: Segment, range: Span): Segment & Span {
  const slice = text.slice(range.start, range.end);
  const start = range.start + slice.length - slice.trimStart().length;
  const end = start + slice.trim().length;
  const innerSpans = spans.filter((span) => span.start >= start && span.end <= end);
  return {
    ...{ start, end },
    text: slice.trim(),
    spans: innerSpans.map((span) => ({ ...span, start: span.start - start, end: span.end - start })),
  };
}

/** Each span with the text that the translator sees for it. */
export function assignPlaceholders({ text, spans }: Segment): (KeptSpan & { text: string })[] {
  let count = 0;
  return spans.map((span) => ({ ...span, text: span.isVerbatim ? text.slice(span.start, span.end) : `Z${++count}` }));
}

/** Replaces the spans of `text`, and separates each placeholder from a word or number that its span touches. */
export function insertPlaceholders(text: string, spans: readonly (KeptSpan & { text: string })[]): string {
  const getPadding = (offset: number): string => (WORD_CHARACTER.test(text[offset] ?? "") ? " " : "");
  return replaceSpans(
    text,
    spans.map((span) =>
      span.isVerbatim ? span : { ...span, text: getPadding(span.start - 1) + span.text + getPadding(span.end) },
    ),
  );
}

export const maskSegment = (segment: Segment): string => insertPlaceholders(segment.text, assignPlaceholders(segment));

/** Matches a verbatim span, but not inside a longer token unless it is inside one in the source. */
function createVerbatimPattern(source: string, { start, end }: Span): RegExp {
  const text = source.slice(start, end);
  // A number may gain a unit, and spaces around its separators.
  if (NUMBER.test(text)) return new RegExp(`(?<![\\dZ])${text.replace(/\D/g, " ?[$&] ?")}(?!\\d)`, "g");
  const isDelimited = (offset: number): boolean => !/\w/.test(source[offset] ?? "");
  return new RegExp(
    `${isDelimited(start - 1) ? "(?<!\\w)" : ""}${RegExp.escape(text)}${isDelimited(end) ? "(?!\\w)" : ""}`,
    "g",
  );
}

/** Restores the spans of `segment` in the translation of its masked text, and lists those that the translator lost. */
export function unmaskTranslation(segment: Segment, translation: string): { text: string; lostSpans: KeptSpan[] } {
  const { text: source } = segment;
  const spans = assignPlaceholders(segment);
  const lostSpans = new Set<KeptSpan>(spans);
  let text = translation;

  const verbatimSpans = spans.filter(({ isVerbatim }) => isVerbatim);
  for (const [spanText, occurrences] of Map.groupBy(verbatimSpans, (span) => span.text)) {
    text = text.replace(createVerbatimPattern(source, occurrences[0]!), () => {
      lostSpans.delete(occurrences.shift()!);
      return spanText;
    });
  }

  const spanByPlaceholder = new Map(spans.filter(({ isVerbatim }) => !isVerbatim).map((span) => [span.text, span]));
  // A placeholder that the model repeats would state an amount twice.
  if (spanByPlaceholder.size > 0) text = text.replace(/\b(Z\d+)(?: \1\b)+/g, "$1");
  const isInSource = (placeholder: string): boolean => verbatimSpans.some((span) => span.text.includes(placeholder));
  text = text.replace(new RegExp(`( ?)(${PLACEHOLDER.source})`, "gi"), (match, space: string, placeholder: string) => {
    const span = spanByPlaceholder.get(placeholder.toUpperCase());
    // A placeholder that the translator invented stands for nothing.
    if (!span) return isInSource(placeholder) ? match : "";
    lostSpans.delete(span);
    return space + source.slice(span.start, span.end);
  });
  return { text: text.trim(), lostSpans: [...lostSpans] };
}
