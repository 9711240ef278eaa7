import type { Reading } from "./readings.ts";

export interface WordSegment {
  start: number;
  source: string;
  readings: Reading[];
  /** Whether it stays as it is, and serves only as context. */
  isContext: boolean;
}

export interface Phrase {
  segments: WordSegment[];
  /** Whether the first segment starts a sentence. */
  startsSentence: boolean;
}

const WORD_OR_SENTENCE_END = /([\p{L}\p{M}\p{N}]+)|[.!?।\n]/gu;
/** Ranking takes memory for each pair of adjacent candidates, so a longer run of words is ranked in parts. */
const MAX_PHRASE_WORDS = 4096;

/**
 * Yields the runs of `segments` that are each other's context, which a sentence end separates. Any other word of `text`
 * is context with the id `placeholderId`. Without that id, as in version 1, such a word ends a run.
 */
export function* splitPhrases(
  text: string,
  segments: Iterable<WordSegment>,
  placeholderId: number | undefined,
): Generator<Phrase> {
  const phrases: Phrase[] = [{ segments: [], startsSentence: true }];
  const startPhrase = (startsSentence: boolean): number => phrases.push({ segments: [], startsSentence });

  function addGap(gap: string): void {
    if (gap === " ") return;
    if (placeholderId === undefined && /[\p{L}\p{N}]/u.test(gap)) {
      startPhrase(false);
      return;
    }
    for (const [, word] of gap.matchAll(WORD_OR_SENTENCE_END)) {
      const phrase = phrases.at(-1)!;
      if (!word) startPhrase(true);
      else if (placeholderId !== undefined && phrase.segments.at(-1)?.source !== "") {
        const readings = [{ text: "", id: placeholderId, logProbability: 0 }];
        phrase.segments.push({ start: 0, source: "", readings, isContext: true });
      }
    }
  }
  const hasWord = (phrase: Phrase): boolean => phrase.segments.some(({ isContext }) => !isContext);

  let previousEnd = 0;
  for (const segment of segments) {
    const isFull = phrases.at(-1)!.segments.length >= MAX_PHRASE_WORDS;
    addGap(text.slice(previousEnd, segment.start));
    if (isFull) startPhrase(false);
    if (phrases.length > 1) yield* phrases.splice(0, phrases.length - 1).filter(hasWord);
    phrases[0]!.segments.push(segment);
    previousEnd = segment.start + segment.source.length;
  }
  addGap(text.slice(previousEnd));
  yield* phrases.filter(hasWord);
}
