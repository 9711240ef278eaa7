import { TEMPLATE_FLAGS, TEMPLATE_TAGS } from "@lectkit/tmsp-rules/internal";

const createBitMasks = <Name extends string>(names: readonly Name[]): Record<Name, number> =>
  Object.fromEntries(names.map((name, index) => [name, 1 << index])) as Record<Name, number>;

/** One bit for each tag and each flag, so that a set of them is tested with one AND. */
export const Tag: Record<(typeof TEMPLATE_TAGS)[number], number> = createBitMasks(TEMPLATE_TAGS);
export const Flag: Record<(typeof TEMPLATE_FLAGS)[number], number> = createBitMasks(TEMPLATE_FLAGS);

export const NOUN_TAGS: number = Tag.NN | Tag.NNS | Tag.NNP;
export const VERB_TAGS: number = Tag.MD | Tag.VB | Tag.VBP | Tag.VBZ | Tag.VBD | Tag.VBN | Tag.VBG;

/** A syntactic word: a token, or the host or the clitic of a contraction such as "we're". */
export class Word {
  tag: number = Tag.OTHER;
  flags = 0;
  /** Its tag as a verb, or 0 if it cannot be one. */
  verbTag = 0;
  /** Its tag as a noun, or 0 if it cannot be one. */
  nounTag = 0;
  isClosedClass = false;
  isName = false;
  isClitic = false;

  /** In lower case, with a clitic written in full. Empty for punctuation, links and code. */
  form: string;
  readonly text: string;
  readonly start: number;
  readonly end: number;
  readonly tokenIndex: number;

  constructor(form: string, text: string, start: number, end: number, tokenIndex: number) {
    this.form = form;
    this.text = text;
    this.start = start;
    this.end = end;
    this.tokenIndex = tokenIndex;
  }
}

/** The sentinel for an index outside a sentence. */
export const BOUNDARY_WORD: Word = Object.assign(new Word("", "", 0, 0, -1), { tag: Tag.STOP });

export const getWord = (words: readonly Word[], index: number): Word =>
  index >= 0 && index < words.length ? words[index]! : BOUNDARY_WORD;

/** Returns the index of the first word from `index` on that is neither an adverb nor "not". */
export function findNonAdverbIndex(words: readonly Word[], index: number): number {
  let i = index;
  while (i < index + 3 && getWord(words, i).tag & (Tag.RB | Tag.NOT)) i++;
  return i;
}
