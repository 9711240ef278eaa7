import { findLowerBound } from "./ngrams.ts";

/**
 * A Hindi vocabulary with bigram statistics. The words form a trie in breadth-first order, and a word's id is its last
 * node. Costs are negative natural logarithms in units of 1 / WORD_COST_SCALE. The field names are stored.
 */
export interface WordList {
  /** The index of each node's first child, followed by the node count. */
  firstChildren: Int32Array;
  /** Each node's letter, as an offset into the Devanagari block. */
  letters: Uint8Array;
  /** The cost of the word that ends at a node, or NO_WORD_COST. */
  costs: Uint8Array;
  /** The minimum cost of a word in each node's subtree. */
  bestBelow: Uint8Array;
  /** The sorted ids of the bigrams' first words, the offset of each one's bigrams, and its back-off cost. */
  firsts: Int32Array;
  firstPairs: Int32Array;
  backOffs: Uint8Array;
  /** The second word of each bigram, and the log ratio of its conditional to its unigram probability. */
  seconds: Int32Array;
  gains: Int8Array;
}

export const WORD_COST_SCALE = 8;
export const NO_WORD_COST = 255;
export const DEVANAGARI_BLOCK_START = 0x900;
/** The empty word, which stands for the start of a sentence. */
export const ROOT = 0;
/** The id of an out-of-vocabulary word or prefix. */
export const NO_NODE = -1;

/** The id that stands for any English word, number or identifier in a bigram. Its statistics are those of rare words. */
export const getPlaceholderId = ({ costs }: Pick<WordList, "costs">): number => costs.length;

/** The node reached from `node` by `text`. */
export function walkTrie({ firstChildren, letters }: WordList, node: number, text: string): number {
  let currentNode = node;
  for (let i = 0; i < text.length && currentNode !== NO_NODE; i++) {
    const letter = text.charCodeAt(i) - DEVANAGARI_BLOCK_START;
    const end = firstChildren[currentNode + 1]!;
    // Most nodes have one or two children, so a linear search is faster than a binary one.
    let child = firstChildren[currentNode]!;
    while (child < end && letters[child]! < letter) child++;
    currentNode = child < end && letters[child] === letter ? child : NO_NODE;
  }
  return currentNode;
}

export function getWordId(words: WordList, word: string): number {
  const node = walkTrie(words, ROOT, word);
  return node !== NO_NODE && words.costs[node] !== NO_WORD_COST ? node : NO_NODE;
}

/** Looks up the bigrams of a `WordList`. */
export class BigramTable {
  readonly #words: WordList;
  /** For each id + 1, its index in `firsts` plus 1, or 0. */
  readonly #rowsById: Int32Array;
  /** For each id + 1, the largest gain of a bigram that ends with it, or 0. */
  readonly #maxGainsById: Int8Array;

  constructor(words: WordList) {
    const { firsts, seconds, gains } = words;
    this.#words = words;
    this.#rowsById = new Int32Array(getPlaceholderId(words) + 2);
    const maxGains = new Int8Array(this.#rowsById.length);
    for (let row = 0; row < firsts.length; row++) this.#rowsById[firsts[row]! + 1] = row + 1;
    for (let pair = 0; pair < seconds.length; pair++)
      maxGains[seconds[pair]! + 1] = Math.max(maxGains[seconds[pair]! + 1]!, gains[pair]!);
    this.#maxGainsById = maxGains;
  }

  /** Returns log P(second | first) - log P(second). */
  getScore(first: number, second: number): number {
    const row = this.#rowsById[first + 1]! - 1;
    if (row < 0) return 0;
    const { firstPairs, seconds, gains, backOffs } = this.#words;
    const end = firstPairs[row + 1]!;
    const pair = second === NO_NODE ? end : findLowerBound(seconds, firstPairs[row]!, end, second);
    return (pair < end && seconds[pair] === second ? gains[pair]! : -backOffs[row]!) / WORD_COST_SCALE;
  }

  /** Returns an upper bound of `getScore` over all first words. */
  getMaxScore(second: number): number {
    return this.#maxGainsById[second + 1]! / WORD_COST_SCALE;
  }
}
