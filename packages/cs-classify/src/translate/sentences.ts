import type { Span } from "../converter-types.ts";
import { findMatchSpans, type Segment } from "./masking.ts";

/** In UTF-16 units. A model omits part of an input that is much longer than a sentence. */
const MAX_SENTENCE_LENGTH = 300;
const UNBROKEN_RUN = new RegExp(`\\S{${MAX_SENTENCE_LENGTH},}`, "g");

/** The names of the Latin letters, in which Hindi writes initials. */
const LETTER_NAMES = "ए बी सी डी ई एफ जी एच आई जे के एल एम एन ओ पी क्यू आर एस टी यू वी डब्ल्यू एक्स वाई जेड";
const ABBREVIATIONS =
  "डॉ डा प्रो पं श्री श्रीमती कु मो स्व रु सेंट नं लि मिस्टर मिसेज वर्सेस mr mrs ms dr prof pt shri smt st sr jr rs no vs etc ltd pvt";
const NON_FINAL_WORDS = new Set(`${LETTER_NAMES} ${ABBREVIATIONS}`.split(" "));

/** Whether `chunk`, a run of non-space characters, ends a sentence. A wrong `false` only joins two sentences. */
function endsSentence(chunk: string): boolean {
  const bare = chunk.replace(/["'”’)\]]+$/, "");
  if (/[!?।॥]$/.test(bare)) return true;
  if (!bare.endsWith(".")) return false;
  const word = bare
    .slice(0, -1)
    .replace(/^["'“‘([]+/, "")
    .normalize("NFD")
    .replaceAll("\u093c", "")
    .toLowerCase();
  // An inner dot marks an ellipsis, or an abbreviation such as बी.ए.
  return !(word.includes(".") || /^[a-z]$/.test(word) || NON_FINAL_WORDS.has(word));
}

/** The runs without a space that are too long to be part of a sentence. */
export const findOverlongSpans = (text: string): Span[] => findMatchSpans(text, UNBROKEN_RUN);

/** Divides a text at line breaks and sentence ends, and a long sentence at a space. No span is divided. */
export function splitSentences({ text, spans }: Segment): Span[] {
  const sentences: Span[] = [];
  let [spanIndex, maskedLength, isSentenceOpen] = [0, 0, false];
  for (const { start, end } of findMatchSpans(text, /\S+/g)) {
    for (; (spans[spanIndex]?.end ?? Infinity) <= start; spanIndex++)
      maskedLength += spans[spanIndex]!.end - spans[spanIndex]!.start;
    const last = sentences.at(-1);
    const { start: spanStart = Infinity, end: spanEnd = 0 } = spans[spanIndex] ?? {};
    // A link counts as short as its placeholder.
    const visibleEnd = spanStart <= start && spanEnd >= end ? start : end;
    const continues =
      isSentenceOpen &&
      visibleEnd - last!.start - maskedLength <= MAX_SENTENCE_LENGTH &&
      !/[\r\n]/.test(text.slice(last!.end, start));
    if (continues || spanStart < start) last!.end = end;
    else {
      sentences.push({ start, end });
      maskedLength = 0;
    }
    isSentenceOpen = !endsSentence(text.slice(start, end));
  }
  return sentences;
}
