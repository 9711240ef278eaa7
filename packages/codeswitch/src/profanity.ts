import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from "obscenity";

const CACHE_CAPACITY = 50_000;

/** Returns a memoized test for a slur or profanity in a short text. */
export function createProfanityTest(): (text: string) => boolean {
  const matcher = new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });
  const cache = new Map<string, boolean>();
  return (text) => {
    if (cache.size >= CACHE_CAPACITY) cache.clear();
    return cache.getOrInsertComputed(text, () => matcher.hasMatch(text));
  };
}
