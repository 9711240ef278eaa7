import { draw, permutation, seedOf } from "@lectkit/random";
import { diffWords, type Word } from "./word-diff.ts";

/** Inserting one of these seldom yields another word. */
const INSERTED_LETTERS = "jqxzv";

/** Swaps two inner letters or, where that is impossible or yields a word of `reservedWords`, inserts a letter. */
function misspellWord(word: string, seed: number, reservedWords: ReadonlySet<string>): string {
  const letters = [...word];
  const index = 1 + Math.floor(draw(seed, 0) * Math.max(0, letters.length - 3));
  if (letters.length >= 4) {
    const swapped = letters.toSpliced(index, 2, letters[index + 1]!, letters[index]!).join("");
    if (swapped !== word && !reservedWords.has(swapped.toLowerCase())) return swapped;
  }
  return letters.toSpliced(index, 0, INSERTED_LETTERS[Math.floor(draw(seed, 1) * INSERTED_LETTERS.length)]!).join("");
}

/**
 * The control for `rewrite`: `original` with as many words misspelt as the rewrite changes. They are the same words,
 * then random others for those that the rewrite only adds. `reservedWords` keeps a typo from being a real spelling.
 */
export function misspellText(
  original: string,
  rewrite: string,
  seed: number,
  reservedWords: ReadonlySet<string>,
): string {
  const { removed, unchanged, changeCount } = diffWords(original, rewrite);
  const textSeed = seedOf(original, seed);
  const extraIndices = permutation(unchanged.length, textSeed).subarray(0, changeCount - removed.length);
  const words: Word[] = [...removed, ...Array.from(extraIndices, (index) => unchanged[index]!)];
  let [text, offset] = ["", 0];
  for (const { span } of words.sort((a, b) => a.span[0] - b.span[0])) {
    text += original.slice(offset, span[0]) + misspellWord(original.slice(...span), textSeed + span[0], reservedWords);
    offset = span[1];
  }
  return text + original.slice(offset);
}
