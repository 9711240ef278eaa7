import { DEVANAGARI_BLOCK_START, getPlaceholderId, NO_WORD_COST, WORD_COST_SCALE, type WordList } from "../words.ts";

/** Subtracted from each bigram count, and reserved for unseen bigrams. */
const DISCOUNT = 0.85;
/** The pseudo-count of the unigram distribution after any word. */
const UNIGRAM_PSEUDO_COUNT = 10;
/** A bigram is retained if its count times its gain reaches this. */
const MIN_BIGRAM_SCORE = 7;

const RARE_WORD_PROBABILITY = 2e-5;
const FREQUENT_WORD_PROBABILITY = 1e-3;
/** A bigram is also retained if its count is below this fraction of what backing off predicts. */
const MAX_RARE_BIGRAM_RATIO = 0.3;

const quantizeLog = (logarithm: number, limit: number): number =>
  Math.max(-limit, Math.min(limit, Math.round(WORD_COST_SCALE * logarithm)));

/** Builds the vocabulary from each word's unigram probability, and the bigrams from `sentences`. */
export function buildWordList(probabilities: ReadonlyMap<string, number>, sentences: readonly string[][]): WordList {
  const prefixes = new Set([""]);
  for (const word of probabilities.keys())
    for (let end = 1; end <= word.length; end++) prefixes.add(word.slice(0, end));
  const nodes = [...prefixes].sort((a, b) => a.length - b.length || (a < b ? -1 : 1));
  const ids = new Map(nodes.map((prefix, id) => [prefix, id]));
  const costs = Uint8Array.from(nodes, (word) =>
    probabilities.has(word) ? quantizeLog(-Math.log(probabilities.get(word)!), NO_WORD_COST - 1) : NO_WORD_COST,
  );
  const bestBelow = costs.slice();
  const firstChildren = new Int32Array(nodes.length + 1);
  for (let node = nodes.length - 1; node > 0; node--) {
    const parent = ids.get(nodes[node]!.slice(0, -1))!;
    bestBelow[parent] = Math.min(bestBelow[parent]!, bestBelow[node]!);
    firstChildren[parent + 1]!++;
  }
  firstChildren[0] = 1;
  for (let node = 0; node < nodes.length; node++) firstChildren[node + 1]! += firstChildren[node]!;

  const bigramCounts = new Map<number, Map<number, number>>();
  const totals = new Float64Array(nodes.length);
  let tokenCount = 0;
  for (const sentence of sentences) {
    for (const [i, word] of sentence.entries()) {
      const previous = i === 0 || /^[।.?!]$/.test(sentence[i - 1]!) ? "" : sentence[i - 1]!;
      if (!probabilities.has(word) || (previous && !probabilities.has(previous))) continue;
      const [first, second] = [ids.get(previous)!, ids.get(word)!];
      const isRare = previous !== "" && probabilities.get(previous)! < RARE_WORD_PROBABILITY;
      for (const id of isRare ? [first, getPlaceholderId({ costs })] : [first]) {
        const row = bigramCounts.getOrInsertComputed(id, () => new Map());
        row.set(second, (row.get(second) ?? 0) + 1);
      }
      totals[second]!++;
      tokenCount++;
    }
  }
  const frequentIds = [...totals.keys()].filter((id) => totals[id]! > FREQUENT_WORD_PROBABILITY * tokenCount);
  // P(b | a) = (count - DISCOUNT) / total + backOff · P(b)
  const rows = [...bigramCounts]
    .sort(([a], [b]) => a - b)
    .map(([first, row]) => {
      const total = UNIGRAM_PSEUDO_COUNT + [...row.values()].reduce((a, b) => a + b);
      const computeLift = (second: number): number =>
        (((row.get(second)! - DISCOUNT) / total) * tokenCount) / totals[second]!;
      const retainedIds = [...row.keys()].filter(
        (second) => row.get(second)! * Math.log1p(computeLift(second)) >= MIN_BIGRAM_SCORE,
      );
      const backOff = 1 - retainedIds.reduce((sum, second) => sum + row.get(second)! - DISCOUNT, 0) / total;
      // Backing off overrates a pair that the grammar forbids, such as a postposition at the start of a sentence.
      const rarePairs = frequentIds.flatMap((second) => {
        const [count, expectedCount] = [row.get(second) ?? 0, (backOff * total * totals[second]!) / tokenCount];
        const ratio = (count + 1) / (expectedCount + 1);
        const isRare = ratio < MAX_RARE_BIGRAM_RATIO && !retainedIds.includes(second);
        return isRare ? { second, gain: Math.log(backOff * ratio) } : [];
      });
      const frequentPairs = retainedIds.map((second) => ({ second, gain: Math.log(computeLift(second) + backOff) }));
      return { first, backOff, pairs: [...frequentPairs, ...rarePairs].sort((a, b) => a.second - b.second) };
    })
    .filter(({ pairs }) => pairs.length > 0);
  const firstPairs = [0];
  for (const { pairs } of rows) firstPairs.push(firstPairs.at(-1)! + pairs.length);
  const pairs = rows.flatMap((row) => row.pairs);

  return {
    firstChildren,
    letters: Uint8Array.from(nodes, (prefix) => prefix.charCodeAt(prefix.length - 1) - DEVANAGARI_BLOCK_START),
    costs,
    bestBelow,
    firsts: Int32Array.from(rows, ({ first }) => first),
    firstPairs: Int32Array.from(firstPairs),
    backOffs: Uint8Array.from(rows, ({ backOff }) => quantizeLog(-Math.log(backOff), 255)),
    seconds: Int32Array.from(pairs, ({ second }) => second),
    gains: Int8Array.from(pairs, ({ gain }) => quantizeLog(gain, 127)),
  };
}
