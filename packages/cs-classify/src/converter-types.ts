import type { Token } from "@lectkit/langid";

/** A text, and the words in it that are to be written in Devanagari. */
export interface Post {
  text: string;
  words: Token[];
}

/** Offsets in UTF-16 units; the end is exclusive. */
export interface Span {
  start: number;
  end: number;
}

/** The new text for a span. */
export interface Replacement extends Span {
  text: string;
}

export interface WordTransliterator {
  /** For each post, its replacements in order. */
  transliterate(posts: readonly Post[]): Promise<Replacement[][]>;
}

export interface ProtectedText {
  text: string;
  /** The sorted spans that a translator must not change. */
  protectedSpans: Span[];
}

/** The result for one text. If it has an `error`, its `text` is empty. */
export interface Translation {
  text: string;
  error?: string;
}

export interface Translator {
  /** From Hindi in Devanagari to English, text for text. */
  translate(texts: readonly string[]): Promise<string[]>;
  /** Whether it takes Hinglish as it is typed, without transliteration. */
  readsHinglish?: boolean;
  /** Preferred to `translate`. It keeps the protected spans itself, and may fail on a single text. */
  translateProtected?(sources: readonly ProtectedText[]): Promise<Translation[]>;
  /**
   * Whether a word-by-word translator translates `devanagari`. Other words keep their Latin spelling. `source` locates
   * the word in the text as it was typed.
   */
  knows?(devanagari: string, source?: Span & { text: string }): boolean;
  close?(): Promise<void>;
}

export function replaceSpans(text: string, replacements: readonly Replacement[]): string {
  let [result, copiedLength] = ["", 0];
  for (const replacement of replacements) {
    result += text.slice(copiedLength, replacement.start) + replacement.text;
    copiedLength = replacement.end;
  }
  return result + text.slice(copiedLength);
}

/** Calls `rewrite` once with the distinct texts of all `spans`, and returns the replacements for each text. */
export async function rewriteSpans(
  texts: readonly string[],
  spans: readonly Span[][],
  rewrite: (spanTexts: string[]) => Promise<string[]>,
): Promise<Replacement[][]> {
  const spanTexts = spans.map((textSpans, i) => textSpans.map(({ start, end }) => texts[i]!.slice(start, end)));
  const distinctTexts = [...new Set(spanTexts.flat())];
  const results = new Map((await rewrite(distinctTexts)).map((result, i) => [distinctTexts[i]!, result]));
  // A single-line input stays a single line, whatever `rewrite` returns.
  const getResult = (spanText: string): string =>
    spanText.includes("\n") ? results.get(spanText)! : results.get(spanText)!.replace(/[\r\n]+/g, " ");
  return spans.map((textSpans, i) =>
    textSpans.map(({ start, end }, j) => ({ start, end, text: getResult(spanTexts[i]![j]!) })),
  );
}
