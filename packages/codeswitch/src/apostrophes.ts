import type { Span } from "./render.ts";

// Contractions as tokenizers, escapers and keyboards leave them: "are n't", "aren&#39;t", "aren´t".

const APOSTROPHE = String.raw`(?:&(?:amp;)*(?:#0*39|#x0*27|apos|#8217|#x2019|rsquo);|\\+u(?:0027|2019)|\\+['’]|â€™|['’‘´\x60ʼ′＇])`;
// A closing quotation mark after it shows a quoted letter, as in: the letter 's'.
const CLITIC = String.raw`(?:s|re|ve|ll|d|m|(?<=n ?${APOSTROPHE} ?)t|(?<=y${APOSTROPHE})all)(?![\p{L}\p{N}_-]|${APOSTROPHE}(?!\p{L}))`;
const IRREGULARITY = new RegExp(
  [
    String.raw`(?<=\p{L})(?:${APOSTROPHE}| (?!\x60|‘)${APOSTROPHE} ?)(?=${CLITIC})`,
    String.raw`(?<space>(?<=\p{L}) (?=n${APOSTROPHE}t\b)|(?<=\b(?:gon|wan)) (?=na\b)|(?<=\bgot) (?=ta\b))`,
  ].join("|"),
  "giu",
);
const MAY_BE_IRREGULAR = /[&\\`‘´ʼ′＇â]| (?:n?['’]|[nt]a\b)/i;

export interface NormalizedText {
  text: string;
  /** The apostrophe that the source uses in place of a straight one, if it is not that or a typographic one. */
  apostrophe: string | undefined;
  /** Maps a span of `text` to the source. */
  toSourceSpan(span: Span): Span;
}

/** Writes every contraction as one word with a plain apostrophe. Returns `undefined` if they all are already. */
export function normalizeContractions(source: string): NormalizedText | undefined {
  if (!MAY_BE_IRREGULAR.test(source)) return undefined;
  /** For each UTF-16 unit of `text`, and for its end, the offset in `source`. */
  const offsets: number[] = [];
  let text = "";
  let copiedLength = 0;
  let apostrophe: string | undefined;
  const copyUpTo = (end: number): void => {
    text += source.slice(copiedLength, end);
    while (copiedLength < end) offsets.push(copiedLength++);
  };
  for (const { 0: match, index, groups } of source.matchAll(IRREGULARITY)) {
    if (match === "'" || match === "’") continue;
    copyUpTo(index);
    if (!groups!.space) {
      text += "'";
      offsets.push(index);
      if (!/^['’]$/.test(match.trim())) apostrophe ??= match.trim();
    }
    copiedLength += match.length;
  }
  if (copiedLength === 0) return undefined;
  copyUpTo(source.length);
  offsets.push(source.length);
  return { text, apostrophe, toSourceSpan: ([start, end]) => [offsets[start]!, offsets[end]!] };
}
