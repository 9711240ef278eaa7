import { ServiceError } from "@lectkit/errors";
import { tokenize } from "@lectkit/langid";
import { type ProtectedText, replaceSpans, type Span, type Translation, type Translator } from "../converter-types.ts";
import { addSpans, createProtectedSpanFinder } from "../protected-spans.ts";
import { type KeptSpan, maskSegment, mergeSpans, type Segment, sliceSegment, unmaskTranslation } from "./masking.ts";

/** A model or service that translates masked texts, and what it needs around it. */
export interface TranslationEngine extends Pick<Translator, "readsHinglish" | "close"> {
  /** Receives distinct texts. */
  translate(texts: string[]): Promise<(string | Translation)[]>;
  /** Divides a text into the ranges that are translated separately. Default: the whole text. */
  split?(segment: Segment): Span[];
  /** The spans, besides the protected ones, that the engine would corrupt. */
  findUnsupportedSpans?(text: string): Span[];
  /** Whether short numbers, which travel as they are, must be in the result as digits. */
  requiresNumbers?: boolean;
  /** Whether losing a span is an error. Otherwise the text on each side of that span is translated separately. */
  isLossAnError?: boolean;
}

/** In 2day and 4ever the digit is a sound; in 5saal it is a number. */
const LEADING_NUMBER = /^(?![24][a-z]{3})\d+(?:[.,:/]\d+)*/i;

export function findNumberSpans(text: string): KeptSpan[] {
  return tokenize(text).flatMap(({ start, end }) => {
    const number = LEADING_NUMBER.exec(text.slice(start, end))?.[0];
    return number ? { start, end: start + number.length, isVerbatim: true } : [];
  });
}

export function createSegment(
  { text, protectedSpans }: ProtectedText,
  { findUnsupportedSpans, requiresNumbers }: Pick<TranslationEngine, "findUnsupportedSpans" | "requiresNumbers">,
): Segment {
  const maskedSpans = mergeSpans(text, [...protectedSpans, ...(findUnsupportedSpans?.(text) ?? [])]);
  return { text, spans: addSpans<KeptSpan>(maskedSpans, requiresNumbers ? findNumberSpans(text) : []) };
}

const hasUnmaskedLetter = ({ text, spans }: Segment): boolean =>
  /\p{L}/u.test(
    replaceSpans(
      text,
      spans.map((span) => ({ ...span, text: "" })),
    ),
  );

/** Translates the `ranges` of each segment in one call to the engine, and leaves the text between them. */
async function translateRanges(
  engine: TranslationEngine,
  segments: readonly Segment[],
  ranges: readonly Span[][],
): Promise<Translation[]> {
  const partsBySegment = segments.map((segment, index) =>
    ranges[index]!.map((range) => sliceSegment(segment, range)).filter(hasUnmaskedLetter),
  );
  const parts = partsBySegment.flat();
  const maskedTexts = parts.map(maskSegment);
  const distinctTexts = [...new Set(maskedTexts)];
  const outputs = distinctTexts.length > 0 ? await engine.translate(distinctTexts) : [];
  const outputByText = new Map(distinctTexts.map((text, index) => [text, outputs[index]!]));

  const results = new Map<Segment, Translation>();
  const retries = new Map<Segment, Span[]>();
  for (const [index, part] of parts.entries()) {
    const output = outputByText.get(maskedTexts[index]!)!;
    if (typeof output !== "string") {
      results.set(part, output);
      continue;
    }
    // A single line stays a single line.
    const { text, lostSpans } = unmaskTranslation(
      part,
      part.text.includes("\n") ? output : output.replace(/[\r\n]+/g, " "),
    );
    if (lostSpans.length === 0) results.set(part, { text: text || part.text });
    else if (engine.isLossAnError) results.set(part, { text: "", error: "the reply lacks a number or an identifier" });
    else {
      const starts = [0, ...lostSpans.map(({ end }) => end)];
      retries.set(
        part,
        starts.map((start, i) => ({ start, end: lostSpans[i]?.start ?? part.text.length })),
      );
    }
  }
  // Each retry has fewer spans, so the recursion ends.
  const retriedParts = [...retries.keys()];
  if (retries.size > 0)
    for (const [index, result] of (await translateRanges(engine, retriedParts, [...retries.values()])).entries())
      results.set(retriedParts[index]!, result);

  return partsBySegment.map((segmentParts, index) => {
    const replacements = segmentParts.map((part) => ({ ...part, ...results.get(part)! }));
    const error = replacements.find(({ error }) => error)?.error;
    return error ? { text: "", error } : { text: replaceSpans(segments[index]!.text, replacements) };
  });
}

function translateSegments(engine: TranslationEngine, segments: readonly Segment[]): Promise<Translation[]> {
  const ranges = segments.map((segment) => engine.split?.(segment) ?? [{ start: 0, end: segment.text.length }]);
  return translateRanges(engine, segments, ranges);
}

/** The texts of `translations`. Throws if one has an error. */
export function requireTranslations(translations: readonly Translation[]): string[] {
  const failures = translations.filter(({ error }) => error);
  if (failures.length === 0) return translations.map(({ text }) => text);
  throw new ServiceError(
    `${failures.length} of ${translations.length} texts have no translation. The first error: ${failures[0]!.error}.`,
  );
}

const findProtectedSpans = createProtectedSpanFinder([]);

/** `text` with its identifiers as the protected spans. */
export const protectIdentifiers = (text: string): ProtectedText => ({ text, protectedSpans: findProtectedSpans(text) });

export function createTranslator(engine: TranslationEngine): Translator {
  const translateProtected = (sources: readonly ProtectedText[]): Promise<Translation[]> =>
    translateSegments(
      engine,
      sources.map((source) => createSegment(source, engine)),
    );
  return {
    readsHinglish: engine.readsHinglish,
    translateProtected,
    translate: async (texts) => requireTranslations(await translateProtected(texts.map(protectIdentifiers))),
    close: async () => engine.close?.(),
  };
}

/** A translator without `translateProtected` receives each text as it is, and only its result is checked. */
export function translateProtectedTexts(
  translator: Translator,
  sources: readonly ProtectedText[],
): Promise<Translation[]> {
  if (translator.translateProtected) return translator.translateProtected(sources);
  return translateSegments(
    { translate: (texts) => translator.translate(texts) },
    sources.map(({ text, protectedSpans }) => ({
      text,
      spans: protectedSpans.map(({ start, end }) => ({ start, end, isVerbatim: true })),
    })),
  );
}
