import type { TokenSpan } from "../tokens.ts";
import { combineHashes } from "./hash.ts";
import { BOUNDARY_RECORD_COUNT, Field, WordKind, type WordTable } from "./word-table.ts";

/** What separates two words. Of several tokens between them, the highest kind counts. */
const SPACE_GAP = 0;
const NUMBER_GAP = 1;
const PUNCTUATION_GAP = 2;
export const SENTENCE_GAP = 3;
export const GAP_KIND_COUNT: number = BOUNDARY_RECORD_COUNT;

export const MAX_CONTEXT_FEATURE_COUNT = 14;
/** The end of a clause is searched for among this many following words. */
const MAX_CLAUSE_LOOKAHEAD = 8;
const LINE_FEED = 0x0a;

/** The words of a text. */
export interface WordSequence {
  table: WordTable;
  /** [words]: the offset of each word's record in `table`. */
  offsets: number[];
  /** [words + 1]: the kind of gap before each word, and after the last. */
  gaps: number[];
  /** [words]: each word's index among the tokens. */
  tokenIndices: number[];
  /** [words]: the union of the language bits of each word's sentence. */
  sentenceLanguages: number[];
}

function classifyGap(character: string): number {
  if (".?!।".includes(character)) return SENTENCE_GAP;
  return character >= "0" && character <= "9" ? NUMBER_GAP : PUNCTUATION_GAP;
}

/** Whether token `index` is the period of an initial or a title, as in `B.A.`, `p.m.` and `Dr.`. */
function endsAbbreviation(text: string, tokens: readonly TokenSpan[], index: number): boolean {
  if (index === 0 || text[tokens[index]!.start] !== ".") return false;
  const { word = "" } = tokens[index - 1]!;
  return /^[A-Z][^aeiouy]{0,2}$/.test(word) || (word.length === 1 && tokens[index + 1]?.word?.length === 1);
}

function fillSentenceLanguages({ table: { records }, offsets, gaps, sentenceLanguages }: WordSequence): void {
  for (let t = 0, bits = 0; t < offsets.length; t++) {
    bits |= records[offsets[t]! + Field.languageBit]!;
    if (gaps[t + 1] !== SENTENCE_GAP) continue;
    while (sentenceLanguages.length <= t) sentenceLanguages.push(bits);
    bits = 0;
  }
}

/** Selects the `tokens` of `text` that are words in the script of a language. */
export function createWordSequence(text: string, tokens: readonly TokenSpan[], table: WordTable): WordSequence {
  const sequence: WordSequence = { table, offsets: [], gaps: [], tokenIndices: [], sentenceLanguages: [] };
  // Capitals mean nothing in a text that has no other letters.
  const isUpperCase = !/\p{Ll}/u.test(text);
  let gap = SENTENCE_GAP;
  for (let index = 0; index < tokens.length; index++) {
    const { start, end, word } = tokens[index]!;
    if (start > 0 && text.charCodeAt(start - 1) === LINE_FEED) gap = SENTENCE_GAP;
    const offset = word === undefined ? -1 : table.getOffset(isUpperCase ? word.toLowerCase() : word);
    if (offset >= 0 && table.records[offset + Field.kind] !== WordKind.foreign) {
      sequence.offsets.push(offset);
      sequence.gaps.push(gap);
      sequence.tokenIndices.push(index);
      // A pretokenized word may have punctuation attached.
      gap = word!.length === end - start || text.endsWith(word!, end) ? SPACE_GAP : classifyGap(text[end - 1]!);
    } else gap = Math.max(gap, endsAbbreviation(text, tokens, index) ? PUNCTUATION_GAP : classifyGap(text[start]!));
  }
  sequence.gaps.push(SENTENCE_GAP);
  fillSentenceLanguages(sequence);
  return sequence;
}

/** Writes the hashes of the features that pair word `t` with its neighbours to `features`, and returns their count. */
export function extractContextFeatures(
  { table, offsets, gaps, sentenceLanguages }: WordSequence,
  t: number,
  features: Int32Array,
): number {
  const { records, recordLength } = table;
  const current = offsets[t]!;
  const previous = gaps[t] === SPACE_GAP ? offsets[t - 1]! : gaps[t]! * recordLength;
  const next = gaps[t + 1] === SPACE_GAP ? offsets[t + 1]! : gaps[t + 1]! * recordLength;
  const wordClass = records[current + Field.wordClass]!;
  const shapes =
    256 * records[current + Field.shape]! + 16 * records[previous + Field.shape]! + records[next + Field.shape]!;
  features[0] = combineHashes(wordClass, 1000 + shapes);
  features[1] = combineHashes(wordClass ^ 1, records[previous + Field.id]!);
  features[2] = combineHashes(wordClass ^ 2, records[next + Field.id]!);
  features[3] = combineHashes(wordClass ^ 3, sentenceLanguages[t]!);
  if (records[current + Field.kind] !== WordKind.homograph) return 4;
  const id = records[current + Field.id]!;
  features[4] = combineHashes(id ^ 4, records[next + Field.id]!);
  features[5] = combineHashes(id ^ 5, records[previous + Field.wordClass]!);
  features[6] = combineHashes(id ^ 6, records[next + Field.wordClass]!);
  features[7] = combineHashes(id ^ 7, records[next + Field.prefix]!);
  features[8] = combineHashes(id ^ 8, shapes);
  features[9] = combineHashes(id ^ 9, 64 * records[previous + Field.language]! + records[next + Field.language]!);
  // A verb at the end of the clause agrees with a pronoun, as in "main office me hu".
  let lastIndex = t;
  while (gaps[lastIndex + 1]! <= NUMBER_GAP && lastIndex < t + MAX_CLAUSE_LOOKAHEAD) lastIndex++;
  features[10] = combineHashes(id ^ 10, lastIndex > t ? records[offsets[lastIndex]! + Field.suffix]! : 0);
  features[11] = combineHashes(id ^ 11, lastIndex > t + 1 ? records[offsets[t + 2]! + Field.prefix]! : 0);
  features[12] = combineHashes(id ^ 12, records[previous + Field.id]!);
  features[13] = combineHashes(id ^ 13, sentenceLanguages[t]!);
  return MAX_CONTEXT_FEATURE_COUNT;
}
