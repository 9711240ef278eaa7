import { Flag, getWord, NOUN_TAGS, Tag, type Word } from "./word.ts";

const MAX_PHRASE_WORDS = 10;

/** Returns the index of the head of the base noun phrase that starts at `first`, or -1 if none starts there. */
function findHeadIndex(words: readonly Word[], first: number): number {
  if (words[first]!.tag & (Tag.PRP | Tag.PRONOUN)) return first;
  let headIndex = -1;
  for (let index = first; index < first + MAX_PHRASE_WORDS; index++) {
    const { tag, form } = getWord(words, index);
    const previous = getWord(words, index - 1);
    if (tag & NOUN_TAGS) {
      headIndex = index;
      if (tag === Tag.NNS) break;
    } else if (tag === Tag.POSSESSIVE && form.endsWith("'s")) headIndex = -1;
    else if (headIndex >= 0) break;
    else if (tag & (Tag.DT | Tag.POSSESSIVE)) {
      if (index > first && previous.form !== "all" && previous.form !== "both") break;
    } else if (tag & (Tag.VBG | Tag.VBN | Tag.RB)) {
      // A participle or an adverb is a modifier only inside a phrase that has begun.
      if (index === first || (tag === Tag.RB && getWord(words, index + 1).tag !== Tag.JJ)) break;
    } else if (!(tag & (Tag.JJ | Tag.CD))) break;
  }
  return headIndex;
}

/** Flags the first and last words of each base noun phrase: a pronoun, or a noun with what precedes it. */
export function markNounPhrases(words: readonly Word[]): void {
  for (let index = 0; index < words.length; index++) {
    const headIndex = findHeadIndex(words, index);
    if (headIndex < 0) continue;
    words[index]!.flags |= Flag.NP_START;
    words[headIndex]!.flags |= Flag.NP_END;
    index = headIndex;
  }
}

/** Returns the index of the last word of the noun phrase that starts at `first`, or -1 if none starts there. */
export function findPhraseEnd(words: readonly Word[], first: number): number {
  if (!(getWord(words, first).flags & Flag.NP_START)) return -1;
  let index = first;
  while (!(words[index]!.flags & Flag.NP_END)) index++;
  return index;
}
