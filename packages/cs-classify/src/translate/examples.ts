import { addSpans } from "../protected-spans.ts";
import { romanizeText } from "../romanize.ts";
import { createSegment, protectIdentifiers, type TranslationEngine } from "./engine.ts";
import { assignPlaceholders, findMatchSpans, insertPlaceholders, type KeptSpan } from "./masking.ts";
import type { TranslationPair } from "./pairs.ts";

/** A pair as the model reads and writes it. */
export type MaskedPair = Record<"source" | "target", string>;

/** Longer spans are matched by their exact text. */
const MAX_PATTERN_LENGTH = 1000;

const isNumber = (text: string): boolean => /^[\d\s.,:/]+$/.test(text);
const collapseSpaces = (text: string): string => text.replace(/\s+/g, " ").trim();

/** Matches `text` in any case and with any spacing, as translators often retype a handle or a link. */
function createLoosePattern(text: string): RegExp {
  const body =
    text.length > MAX_PATTERN_LENGTH
      ? RegExp.escape(text)
      : Array.from(text.replace(/\s/g, ""), (character) => RegExp.escape(character)).join(" ?");
  return new RegExp(`${/^\w/.test(text) ? "\\b" : ""}${body}${/\w$/.test(text) ? "\\b" : ""}`, "giu");
}

/**
 * Masks both sides of a pair with the same placeholders. A span that only one side has is deleted, unless it is a
 * number, so that the model learns neither to drop placeholders nor to invent handles.
 */
export function maskPair(
  { texts, english }: TranslationPair,
  { findUnsupportedSpans }: Pick<TranslationEngine, "findUnsupportedSpans">,
): MaskedPair {
  const [source, target] = [texts[0], english].map((text) =>
    createSegment(protectIdentifiers(collapseSpaces(text)), { findUnsupportedSpans }),
  );
  let targetSpans: (KeptSpan & { sourceIndex?: number })[] = [];
  const sourceSpans = source!.spans.map((span, sourceIndex) => {
    const matches = findMatchSpans(target!.text, createLoosePattern(source!.text.slice(span.start, span.end)));
    const match = addSpans(targetSpans, matches).find((candidate) => matches.includes(candidate));
    if (match) targetSpans = addSpans(targetSpans, [{ ...match, sourceIndex }]);
    return { ...span, isVerbatim: !match };
  });
  const placeholders = assignPlaceholders({ text: source!.text, spans: sourceSpans });
  const keepNumber = <T extends KeptSpan>(text: string, span: T): T & { text: string } => {
    const spanText = text.slice(span.start, span.end);
    return { ...span, isVerbatim: true, text: isNumber(spanText) ? spanText : " " };
  };
  const maskedSource = insertPlaceholders(
    source!.text,
    placeholders.map((span) => (span.isVerbatim ? keepNumber(source!.text, span) : span)),
  );
  const maskedTarget = insertPlaceholders(
    target!.text,
    addSpans(targetSpans, target!.spans).map((span: (typeof targetSpans)[number]) =>
      span.sourceIndex === undefined
        ? keepNumber(target!.text, span)
        : { ...span, text: placeholders[span.sourceIndex]!.text },
    ),
  );
  return { source: collapseSpaces(romanizeText(maskedSource)), target: collapseSpaces(romanizeText(maskedTarget)) };
}
