import { distance } from "fastest-levenshtein";
import { tokenize } from "./tokens.ts";

/** A phrase of one text and its counterpart in another. Either may be empty. */
export interface Difference {
  from: string;
  to: string;
}

/** Longer texts are truncated, because alignment is quadratic in the word count. */
const MAX_WORDS = 400;
/** The longest phrase that aligns with one word, as "I am going to" does with "imma". */
const MAX_PHRASE_WORDS = 4;
/** The cost of an unaligned word. Two words align if that costs less than two gaps. */
const GAP_COST = 0.42;

export function extractWords(text: string): string[] {
  return tokenize(text).flatMap(({ word }) => (word ? word : []));
}

/** An approximate pronunciation, so that "the" and "da" are similar. */
const toPhoneticKey = (letters: string): string => letters.replaceAll("th", "d").replace(/[aeiou]+/g, "a");

/** Returns a value from 0, for identical letters, to 1. */
function computeNormalizedEditDistance(a: string, b: string): number {
  const [x, y] = [a, b].map((text) => text.replace(/[' ]/g, "").slice(0, 40)) as [string, string];
  const normalizedDistance = distance(x, y) / Math.max(x.length, y.length, 1);
  return normalizedDistance > 0.5 && toPhoneticKey(x) === toPhoneticKey(y) ? 0.5 : normalizedDistance;
}

/** Returns the differences in the minimum-cost monotonic alignment of two word lists. */
function findDifferences(source: readonly string[], target: readonly string[]): Difference[] {
  const [a, b] = [source.slice(0, MAX_WORDS), target.slice(0, MAX_WORDS)];
  const width = b.length + 1;
  const costs = new Float32Array((a.length + 1) * width);
  /** For each cell, how many source and target words its best incoming edge consumes. */
  const backpointers: [number, number][] = [];
  for (let cell = 1; cell < costs.length; cell++) {
    const [i, j] = [Math.floor(cell / width), cell % width];
    costs[cell] = Infinity;
    const relaxEdge = (sourceCount: number, targetCount: number, cost: number): void => {
      const total = costs[cell - sourceCount * width - targetCount]! + cost;
      if (total >= costs[cell]!) return;
      costs[cell] = total;
      backpointers[cell] = [sourceCount, targetCount];
    };
    if (i > 0 && j > 0)
      relaxEdge(1, 1, a[i - 1] === b[j - 1] ? 0 : 0.05 + computeNormalizedEditDistance(a[i - 1]!, b[j - 1]!));
    if (i > 0) relaxEdge(1, 0, GAP_COST);
    if (j > 0) relaxEdge(0, 1, GAP_COST);
    // A fused phrase keeps its first letter, and differs from each of its own words.
    for (let length = 2; j > 0 && length <= Math.min(i, MAX_PHRASE_WORDS); length++) {
      if (a[i - length]![0] !== b[j - 1]![0]) continue;
      const phrase = a.slice(i - length, i);
      if (!phrase.includes(b[j - 1]!))
        relaxEdge(length, 1, 0.1 * length + computeNormalizedEditDistance(phrase.join(""), b[j - 1]!));
    }
  }
  const differences: Difference[] = [];
  for (let [i, j] = [a.length, b.length]; i + j > 0;) {
    const [sourceCount, targetCount] = backpointers[i * width + j]!;
    const [from, to] = [a.slice(i - sourceCount, i).join(" "), b.slice(j - targetCount, j).join(" ")];
    if (from !== to) differences.push({ from, to });
    [i, j] = [i - sourceCount, j - targetCount];
  }
  return differences.reverse();
}

/** Returns the word-level differences between an SAE text and its AAE counterpart, ignoring case. */
export function alignTexts(sae: string, aae: string): Difference[] {
  return findDifferences(extractWords(sae), extractWords(aae));
}
