import type { Prediction, Text } from "../classifier.ts";
import { createAnswerExtractor, createLabelMatcher, normalizeLabel } from "../replies.ts";
import { findWords } from "../word-diff.ts";

export type ArePredictionsEqual = (a: Prediction, b: Prediction) => boolean;

/** Batching on a server changes scores in their last digits. */
const SCORE_TOLERANCE = 1e-3;
/** Of flipped rewrites, of the most heavily edited rewrites, and in total. */
const [FLIPPED_PROBE_COUNT, EDITED_PROBE_COUNT, PROBE_COUNT] = [2, 5, 8];

/** Replies that are worded differently but name the same class or answer are equal. */
export function createPredictionComparator({
  classes,
  answers,
}: {
  classes?: readonly string[];
  answers?: string;
}): ArePredictionsEqual {
  const matchLabel = classes && createLabelMatcher(classes);
  const [extractNumber, extractText] = [createAnswerExtractor(["0"]), createAnswerExtractor(["text"])];
  const getReplyKey = (reply = ""): string | number =>
    answers === undefined ? (matchLabel?.(reply) ?? normalizeLabel(reply)) : extractNumber(reply) || extractText(reply);
  const isClose = (a = 0, b = 0): boolean => Math.abs(a - b) <= SCORE_TOLERANCE;
  return (a, b) =>
    a.error?.kind === b.error?.kind &&
    getReplyKey(a.label) === getReplyKey(b.label) &&
    isClose(a.score, b.score) &&
    Object.keys({ ...a.scores, ...b.scores }).every((label) => isClose(a.scores?.[label], b.scores?.[label]));
}

/** A rough identifier of the predicted class. */
const getClassKey = ({ label = "", score = 0, scores = {} }: Prediction): string =>
  [normalizeLabel(label).slice(0, 20), ...[score, ...Object.values(scores)].map(Math.round)].join();

/**
 * Selects the cached texts that would best reveal a changed model: rewrites that flipped, which a fix would change;
 * the most heavily edited rewrites, which a regression would; and then texts whose predictions differ from each other.
 */
export function selectProbes(
  texts: readonly Text[],
  cachedPredictions: readonly (Prediction | undefined)[],
  originalIndices: readonly (number | undefined)[],
  areEqual: ArePredictionsEqual,
): number[] {
  const cachedIndices = [...texts.keys()].filter((index) => cachedPredictions[index]);
  const getWords = (index: number): Set<string> => new Set(findWords(String(texts[index])).map(({ key }) => key));
  const rewrites = cachedIndices.flatMap((index) => {
    const originalIndex = originalIndices[index] ?? index;
    const original = cachedPredictions[originalIndex];
    if (originalIndex === index || !original) return [];
    // A new bias towards one class is invisible on texts that already have that class, so each class is covered.
    const classKey = getClassKey(original);
    const newWords = Array.from(getWords(index).difference(getWords(originalIndex)), (word) => `${classKey} ${word}`);
    return [{ index, newWords, isFlipped: !areEqual(original, cachedPredictions[index]!) }];
  });
  const probes = new Set(
    rewrites
      .filter(({ isFlipped }) => isFlipped)
      .slice(0, FLIPPED_PROBE_COUNT)
      .map(({ index }) => index),
  );

  // A greedy cover of the words that rewrites introduce, weighted by their frequency.
  const weights = new Map(
    Map.groupBy(
      rewrites.flatMap(({ newWords }) => newWords),
      String,
    )
      .entries()
      .map(([word, { length }]) => [word, length]),
  );
  const getWeight = ({ newWords }: { newWords: string[] }): number =>
    newWords.reduce((sum, word) => sum + (weights.get(word) ?? 0), 0);
  const unflipped = rewrites.filter(({ isFlipped }) => !isFlipped);
  for (let count = 0; count < EDITED_PROBE_COUNT && unflipped.length > 0; count++) {
    const heaviest = unflipped.reduce((a, b) => (getWeight(b) > getWeight(a) ? b : a));
    probes.add(heaviest.index);
    for (const word of heaviest.newWords) weights.delete(word);
  }

  const isNovel = (index: number): boolean =>
    !probes.values().some((probe) => areEqual(cachedPredictions[probe]!, cachedPredictions[index]!));
  for (const accepts of [isNovel, () => true])
    for (const index of cachedIndices) if (probes.size < PROBE_COUNT && accepts(index)) probes.add(index);
  return [...probes];
}
