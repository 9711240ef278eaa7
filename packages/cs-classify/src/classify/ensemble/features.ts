import { mapInterruptibly } from "@lectkit/jobs/internal";
import { tokenizeWords } from "../words.ts";

// Sparse vectors of hashed n-grams. A model stores hashes, so it holds no training text.

const BUCKET_COUNT = 2 ** 20;
const MIN_DOCUMENT_FREQUENCY = 2;
const MAX_NGRAM_LENGTH = 5;
const SPACE = 32;
// The constants of the 32-bit FNV-1a hash.
const [HASH_OFFSET, HASH_PRIME] = [0x811c9dc5, 0x01000193];

const toBucket = (hash: number): number => (hash ^ (hash >>> 15)) & (BUCKET_COUNT - 1);
const normalizeSpaces = (text: string): string => text.normalize("NFC").trim().replace(/\s+/g, " ");

/** Unless `crossesWords`, an n-gram may begin or end with a space, but has none inside. */
function hashCharacterNgrams(text: string, minLength: number, crossesWords: boolean): Int32Array {
  const hashes = new Int32Array(text.length * (MAX_NGRAM_LENGTH - minLength + 1));
  let count = 0;
  for (let start = 0; start < text.length; start++) {
    let hash = HASH_OFFSET;
    for (let length = 1; length <= MAX_NGRAM_LENGTH && start + length <= text.length; length++) {
      const code = text.charCodeAt(start + length - 1);
      hash = Math.imul(hash ^ code, HASH_PRIME);
      if (length >= minLength) hashes[count++] = toBucket(hash);
      if (code === SPACE && length > 1 && !crossesWords) break;
    }
  }
  return hashes.subarray(0, count);
}

function hashString(text: string): number {
  let hash = HASH_OFFSET;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), HASH_PRIME);
  return toBucket(hash);
}

const STEM_LENGTH = 4;
const MAX_PAIR_DISTANCE = 4;
/** A text has a feature for each of these word counts that it reaches. */
const LENGTH_THRESHOLDS = [4, 6, 8, 12, 16, 20, 25, 30, 40];
const EQUIVALENT_SPELLINGS: Record<string, string> = { w: "v", z: "j", q: "k", ph: "f" };

/** The consonants of a romanised word, which most of its spellings share. */
const toSkeleton = (word: string): string =>
  word.replace(/ph|[wzq]/g, (letters) => EQUIVALENT_SPELLINGS[letters]!).replace(/(?<=(.))(?:\1|[aeiouyh])/g, "");

const listPairs = (words: string[], maxDistance: number): string[] =>
  words.flatMap((word, i) => words.slice(i + 1, i + 1 + maxDistance).map((other) => `${word} ${other}`));
const listStems = (words: string[]): string[] => words.map((word) => `${word.slice(0, STEM_LENGTH)}-`);

/** Returns an extractor of the strings that `listFeatures` derives from a text's words. */
const createWordExtractor =
  (listFeatures: (words: string[]) => string[][]) =>
  (text: string): Int32Array =>
    new Int32Array(listFeatures(tokenizeWords(text)).flat().map(hashString));

/** The keys are stored in models, so an extractor never changes: add another instead. */
const EXTRACTORS = {
  /** Lower-case 2- to 5-grams within words. */
  characters: (text: string) => hashCharacterNgrams(` ${normalizeSpaces(text).toLowerCase()} `, 2, false),
  /** 1- to 5-grams as typed, across words. Control characters mark the ends of the text. */
  casedCharacters: (text: string) => hashCharacterNgrams(`\x02${normalizeSpaces(text)}\x03`, 1, true),
  wordNgrams: createWordExtractor((words) => [words, listPairs(words, 1)]),
  /** Words, their stems and the text's length. */
  words: createWordExtractor((words) => [
    words,
    listStems(words.filter(({ length }) => length >= STEM_LENGTH)),
    LENGTH_THRESHOLDS.filter((count) => words.length >= count).map((count) => `${count} words`),
  ]),
  /** Skeletons and stems, adjacent pairs of the former, and nearby pairs of the latter. */
  stemPairs: createWordExtractor((words) => {
    const [skeletons, stems] = [words.map(toSkeleton), listStems(words)];
    return [skeletons, listPairs(skeletons, 1), stems, listPairs(stems, MAX_PAIR_DISTANCE)];
  }),
};
export type ExtractorName = keyof typeof EXTRACTORS;

/** The features of one extractor. */
export interface FeatureBlock {
  extractor: ExtractorName;
  /** The hash of each n-gram that occurs in at least `MIN_DOCUMENT_FREQUENCY` training texts. */
  buckets: Int32Array;
  idf: Float32Array;
}

export interface SparseVector {
  indices: Int32Array;
  values: Float32Array;
}

export const countFeatures = (blocks: readonly FeatureBlock[]): number =>
  blocks.reduce((sum, { buckets }) => sum + buckets.length, 0);

/** `textHashes` has the output of `extractor` for each training text. Without `usesIdf`, every `idf` is 1. */
async function learnFeatures(
  textHashes: readonly Int32Array[],
  extractor: ExtractorName,
  usesIdf: boolean,
  signal?: AbortSignal,
): Promise<FeatureBlock> {
  const [frequencies, lastTextIndices] = [new Int32Array(BUCKET_COUNT), new Int32Array(BUCKET_COUNT).fill(-1)];
  const frequentBuckets: number[] = [];
  const countNgrams = (hashes: Int32Array, textIndex: number): void => {
    for (const hash of hashes) {
      if (lastTextIndices[hash] !== textIndex && ++frequencies[hash]! === MIN_DOCUMENT_FREQUENCY)
        frequentBuckets.push(hash);
      lastTextIndices[hash] = textIndex;
    }
  };
  await mapInterruptibly(textHashes, countNgrams, signal);
  // Frequent features are adjacent, so that their weights share cache lines.
  const buckets = Int32Array.from(frequentBuckets.sort((a, b) => frequencies[b]! - frequencies[a]!));
  const computeIdf = (bucket: number): number => 1 + Math.log((1 + textHashes.length) / (1 + frequencies[bucket]!));
  return { extractor, buckets, idf: Float32Array.from(buckets, usesIdf ? computeIdf : () => 1) };
}

/** Each value is (1 + log count) · idf, and the vector has unit length. Indices start at `firstIndex`. */
function createBlockVectorizer({ buckets, idf }: FeatureBlock, firstIndex: number) {
  const featureByBucket = new Int32Array(BUCKET_COUNT).fill(-1);
  for (let feature = 0; feature < buckets.length; feature++) featureByBucket[buckets[feature]!] = feature;
  const counts = new Int32Array(buckets.length);
  // The hashes are overwritten with the indices.
  return (indices: Int32Array): SparseVector => {
    let distinctCount = 0;
    for (const hash of indices) {
      const feature = featureByBucket[hash]!;
      if (feature >= 0 && counts[feature]!++ === 0) indices[distinctCount++] = feature;
    }
    const values = new Float32Array(distinctCount);
    let squaredNorm = 0;
    for (let i = 0; i < distinctCount; i++) {
      const feature = indices[i]!;
      values[i] = (counts[feature] === 1 ? 1 : 1 + Math.log(counts[feature]!)) * idf[feature]!;
      squaredNorm += values[i]! ** 2;
      counts[feature] = 0;
      indices[i]! += firstIndex;
    }
    const inverseNorm = 1 / Math.sqrt(squaredNorm);
    for (let i = 0; i < distinctCount; i++) values[i]! *= inverseNorm;
    return { indices: indices.subarray(0, distinctCount), values };
  };
}

/** Returns a function from a text's hashes for each block to the concatenation of the blocks' vectors. */
function createHashVectorizer(blocks: readonly FeatureBlock[]): (blockHashes: Int32Array[]) => SparseVector {
  const vectorizers = blocks.map((block, i) => createBlockVectorizer(block, countFeatures(blocks.slice(0, i))));
  return (blockHashes) => {
    const parts = vectorizers.map((vectorize, index) => vectorize(blockHashes[index]!));
    const length = parts.reduce((sum, { values }) => sum + values.length, 0);
    const vector = { indices: new Int32Array(length), values: new Float32Array(length) };
    let offset = 0;
    for (const { indices, values } of parts) {
      vector.indices.set(indices, offset);
      vector.values.set(values, offset);
      offset += values.length;
    }
    return vector;
  };
}

export function createVectorizer(blocks: readonly FeatureBlock[]): (text: string) => SparseVector {
  const vectorize = createHashVectorizer(blocks);
  return (text) => vectorize(blocks.map(({ extractor }) => EXTRACTORS[extractor](text)));
}

/** Learns a block for each of `extractors`, and returns the vectors of `texts`. Each text is read once. */
export async function vectorizeTrainingTexts(
  texts: readonly string[],
  extractors: readonly ExtractorName[],
  usesIdf: boolean,
  signal?: AbortSignal,
): Promise<{ blocks: FeatureBlock[]; vectors: SparseVector[] }> {
  const hashesByBlock = await Array.fromAsync(extractors, (name) => mapInterruptibly(texts, EXTRACTORS[name], signal));
  const blocks = await Array.fromAsync(extractors, (name, index) =>
    learnFeatures(hashesByBlock[index]!, name, usesIdf, signal),
  );
  const vectorize = createHashVectorizer(blocks);
  // From the last text, so that its hashes are freed as its vector is made.
  const vectors = await mapInterruptibly(
    texts,
    () => vectorize(hashesByBlock.map((textHashes) => textHashes.pop()!)),
    signal,
  );
  return { blocks, vectors: vectors.reverse() };
}
