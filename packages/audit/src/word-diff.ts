import type { Span } from "@lectkit/codeswitch";
import { diffArrays } from "diff";

export interface Word {
  span: Span;
  /** Lower case, with a plain apostrophe. */
  key: string;
}

export interface WordDiff {
  /** The words that only the original has, and those that only the rewrite has. */
  removed: Word[];
  added: Word[];
  /** The original's other words. */
  unchanged: Word[];
  /** A replaced word counts once. */
  changeCount: number;
}

export const findWords = (text: string): Word[] =>
  Array.from(text.matchAll(/[\p{L}\p{N}][\p{L}\p{M}\p{N}'’]*/gu), ({ 0: word, index }) => ({
    span: [index, index + word.length],
    key: word.toLowerCase().replaceAll("’", "'"),
  }));

export function diffWords(original: string, rewrite: string): WordDiff {
  const [before, after] = [findWords(original), findWords(rewrite)];
  const result: WordDiff = { removed: [], added: [], unchanged: [], changeCount: 0 };
  let replaceableCount = 0;
  for (const { added, removed, count, value } of diffArrays(before, after, { comparator: (a, b) => a.key === b.key })) {
    const start = result.removed.length + result.unchanged.length;
    if (added) result.added.push(...value);
    else result[removed ? "removed" : "unchanged"].push(...before.slice(start, start + count));
    // In each hunk the removal precedes the addition.
    result.changeCount += removed ? count : added ? Math.max(0, count - replaceableCount) : 0;
    replaceableCount = removed ? count : 0;
  }
  return result;
}
