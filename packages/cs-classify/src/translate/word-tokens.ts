import type { Seq2SeqTokenizer, WordToken } from "@lectkit/encoder/seq2seq/internal";
import type { MaskedPair } from "./examples.ts";

// An English vocabulary spells a Hindi word in several meaningless pieces. A frequent word instead gets one token, whose
// embedding starts near those of the English words that it aligns with. Sources become shorter, and the pretrained
// model reads an approximate gloss from the first step.

const MIN_WORD_COUNT = 3;
const MAX_WORD_COUNT = 8000;
/** A word that recurs in its translation this often is a name or is English, and keeps the pieces that copy it. */
const MAX_COPIED_FRACTION = 0.3;
const EM_ITERATION_COUNT = 5;
const MAX_GLOSS_COUNT = 3;
/** The weight of a word's own pieces, which keep synonyms apart. Its glosses together have at most 1. */
const SPELLING_WEIGHT = 0.25;

const listWords = (text: string): string[] => text.match(/\b[A-Za-z]+(?:'[a-z]+)?\b/g) ?? [];
const addCount = <Key>(counts: Map<Key, number>, key: Key, count = 1): void =>
  void counts.set(key, (counts.get(key) ?? 0) + count);

/** A pair of words that co-occur, with the expected number of times that each generates the other. */
interface Link {
  words: [source: string, target: string];
  counts: [number, number];
}

/** IBM Model 1, in which word `side` of each link generates the other. `sentences` are matrices [source word][target word]. */
function estimateLinkCounts(links: readonly Link[], sentences: readonly number[][][], side: 0 | 1): void {
  const wordIndices = new Map<string, number>();
  const generators = links.map(({ words }) => wordIndices.getOrInsert(words[side], wordIndices.size));
  // Each list holds the alternative generators of one word.
  const alternatives = sentences.flatMap((rows) =>
    side === 1 ? rows : (rows[0] ?? []).map((_, column) => rows.map((row) => row[column]!)),
  );
  const probabilities = new Float64Array(links.length).fill(1);
  const counts = new Float64Array(links.length);
  for (let iteration = 0; iteration < EM_ITERATION_COUNT; iteration++) {
    counts.fill(0);
    const totals = new Float64Array(wordIndices.size);
    for (const indices of alternatives) {
      const sum = indices.reduce((total, index) => total + probabilities[index]!, 0);
      for (const index of indices) counts[index]! += probabilities[index]! / sum;
    }
    for (const [index, generator] of generators.entries()) totals[generator]! += counts[index]!;
    for (const [index, generator] of generators.entries()) probabilities[index] = counts[index]! / totals[generator]!;
  }
  for (const [index, link] of links.entries()) link.counts[side] = counts[index]!;
}

/** For each source word, its target words by how often both directions of IBM Model 1 align them, best first. */
function alignWords(pairs: readonly [string[], string[]][]): Map<string, [word: string, count: number][]> {
  const links: Link[] = [];
  const indicesBySource = new Map<string, Map<string, number>>();
  const sentences = pairs.map(([sourceWords, targetWords]) =>
    sourceWords.map((source) => {
      const indices = indicesBySource.getOrInsertComputed(source, () => new Map());
      return targetWords.map((target) =>
        indices.getOrInsertComputed(target, () => links.push({ words: [source, target], counts: [0, 0] }) - 1),
      );
    }),
  );
  for (const side of [0, 1] as const) estimateLinkCounts(links, sentences, side);
  return new Map(
    indicesBySource
      .entries()
      .map(([source, indices]) => [
        source,
        Array.from(indices, ([target, index]): [string, number] => [
          target,
          Math.sqrt(links[index]!.counts[0] * links[index]!.counts[1]),
        ]).sort((a, b) => b[1] - a[1]),
      ]),
  );
}

/** The tokens to add for the frequent source words of `pairs` that are translated, and that `tokenizer` splits. */
export async function selectWordTokens(
  pairs: readonly MaskedPair[],
  tokenizer: Seq2SeqTokenizer,
): Promise<WordToken[]> {
  const [wordCounts, copyCounts] = [new Map<string, number>(), new Map<string, number>()];
  const [sourceSpellings, targetSpellings] = [new Set<string>(), new Map<string, number>()];
  const translatedWords = pairs.map(({ source, target }): [string[], string[]] => {
    for (const word of listWords(source)) sourceSpellings.add(word).add(word.toLowerCase());
    for (const word of listWords(target)) addCount(targetSpellings, word);
    const [sourceWords, targetWords] = [source, target].map((text) => new Set(listWords(text.toLowerCase())));
    for (const word of sourceWords!) addCount(wordCounts, word);
    for (const word of sourceWords!.intersection(targetWords!)) addCount(copyCounts, word);
    return [[...sourceWords!.difference(targetWords!)], [...targetWords!.difference(sourceWords!)]];
  });
  const alignments = alignWords(translatedWords);
  const usualSpellings = new Map(
    [...targetSpellings].sort((a, b) => a[1] - b[1]).map(([word]) => [word.toLowerCase(), word]),
  );

  const getCount = (word: string): number => wordCounts.get(word.toLowerCase())!;
  const words = [...sourceSpellings.difference(new Set(tokenizer.words))]
    .filter((word) => !word.includes("'") && getCount(word) >= MIN_WORD_COUNT)
    .filter((word) => (copyCounts.get(word.toLowerCase()) ?? 0) < MAX_COPIED_FRACTION * getCount(word))
    .sort((a, b) => getCount(b) - getCount(a));
  const tokens: WordToken[] = [];
  for (const word of words) {
    const glosses = alignments.get(word.toLowerCase())!.slice(0, MAX_GLOSS_COUNT);
    const texts = [word, ...glosses.map(([gloss]) => usualSpellings.get(gloss) ?? gloss)];
    const pieces = (await tokenizer.encode(texts, "target")).map((ids) => [...ids.subarray(0, -1)]);
    if (pieces[0]!.length === 1) continue;
    // Squaring favours the best gloss, whose share of the word's occurrences measures the alignment's confidence.
    const squareSum = glosses.reduce((sum, [, count]) => sum + count ** 2, 0);
    const confidence = Math.sqrt((glosses[0]?.[1] ?? 0) / getCount(word));
    const weights = [SPELLING_WEIGHT, ...glosses.map(([, count]) => (confidence * count ** 2) / squareSum || 0)];
    const components = pieces.flatMap((ids, i) => ids.map((id): [number, number] => [id, weights[i]! / ids.length]));
    if (tokens.push({ word, components }) === MAX_WORD_COUNT) break;
  }
  return tokens;
}
