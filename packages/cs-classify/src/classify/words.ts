import { isLink, normalize, tokenize } from "@lectkit/langid";

/** A post's tokens in lower case, for the models that have no tokenizer of their own. All links are one token. */
export function tokenizeWords(text: string): string[] {
  return tokenize(text).map(({ start, end, word }) => {
    const token = word ?? text.slice(start, end);
    return !word && isLink(token) ? "<link>" : normalize(token);
  });
}

/** Counts the lists that contain each item. */
export function countDocumentFrequencies<Item>(lists: Iterable<Iterable<Item>>): Map<Item, number> {
  const counts = new Map<Item, number>();
  for (const list of lists) for (const item of new Set(list)) counts.set(item, (counts.get(item) ?? 0) + 1);
  return counts;
}

const CONTACT_DETAIL = /[\p{L}\p{N}]@|\p{Nd}{5}/u;

/**
 * For a vocabulary that is about to be saved: replaces an entry that holds part of an e-mail address or of a long
 * number by a placeholder. The placeholder has a space, so no token matches it.
 */
export function redactVocabularyEntry(entry: string, index: number): string {
  return CONTACT_DETAIL.test(entry) ? `<redacted ${index}>` : entry;
}
