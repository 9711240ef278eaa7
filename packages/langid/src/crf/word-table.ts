import { combineHashes } from "./hash.ts";

/** The offsets of the fields of a word's record. */
export const Field = {
  /** Two hashes of the word as it is typed, which stand for it. */
  primaryKey: 0,
  secondaryKey: 1,
  /** The hash of a frequent word. A rare word has its `wordClass` instead. */
  id: 2,
  /** The hashes of its first and its last letters, which stand for its stem and its inflection. */
  prefix: 3,
  suffix: 4,
  /** The index of its likeliest language without context. */
  language: 5,
  /** The hash of that language, the confidence in it, and the word's frequency. */
  wordClass: 6,
  /** Its capitalization. */
  shape: 7,
  /** One of `WordKind`. */
  kind: 8,
  /** The bit of its language if it is a known word of that language alone, or else 0. */
  languageBit: 9,
  /** The start of the fields that the table's owner defines. */
  payload: 10,
} as const;

export const WordKind = {
  ordinary: 0,
  /** A frequent word of several languages, which gets features of word pairs. */
  homograph: 1,
  /** Its script determines its language. */
  unambiguous: 2,
  /** It is in a script of none of the languages. */
  foreign: 3,
} as const;

/** The first records stand for the neighbour across each kind of gap. */
export const BOUNDARY_RECORD_COUNT = 4;
const INITIAL_SLOT_COUNT = 2 ** 16;

/**
 * An open-addressing hash table from words to records of integers. With a Map of objects, most of the tagger's time
 * goes to hashing strings and to cache misses.
 */
export class WordTable {
  readonly recordLength: number;
  /** Replaced when the table grows. */
  records: Int32Array;
  #recordCount = BOUNDARY_RECORD_COUNT;
  /** Each slot has the offset of a record, or 0. At most half are used. */
  #slots = new Int32Array(INITIAL_SLOT_COUNT);
  readonly #fillRecord: (word: string, records: Int32Array, offset: number) => void;

  constructor(payloadLength: number, fillRecord: (word: string, records: Int32Array, offset: number) => void) {
    this.recordLength = Field.payload + payloadLength;
    this.records = new Int32Array((INITIAL_SLOT_COUNT / 2) * this.recordLength);
    this.#fillRecord = fillRecord;
    for (let gap = 0; gap < BOUNDARY_RECORD_COUNT; gap++)
      this.records.fill(-1 - gap, gap * this.recordLength, (gap + 1) * this.recordLength);
  }

  /** Invalidates all offsets if the table has more than `maxWordCount` words. */
  clearIfLarger(maxWordCount: number): void {
    if (this.#recordCount <= maxWordCount) return;
    this.#recordCount = BOUNDARY_RECORD_COUNT;
    this.#slots.fill(0);
  }

  /** Returns the offset of the record of `word`, which is added if it is missing. */
  getOffset(word: string): number {
    let primaryKey = 1;
    let secondaryKey = 2;
    for (let i = 0; i < word.length; i++) {
      const code = word.charCodeAt(i);
      primaryKey = combineHashes(primaryKey, code);
      secondaryKey = Math.imul(secondaryKey ^ code, 0x01000193);
    }
    return this.#slots[this.#findSlot(primaryKey, secondaryKey)] || this.#addWord(word, primaryKey, secondaryKey);
  }

  #findSlot(primaryKey: number, secondaryKey: number): number {
    const { records } = this;
    const slots = this.#slots;
    for (let slot = primaryKey & (slots.length - 1); ; slot = (slot + 1) & (slots.length - 1)) {
      const offset = slots[slot]!;
      if (offset === 0 || (records[offset] === primaryKey && records[offset + 1] === secondaryKey)) return slot;
    }
  }

  #addWord(word: string, primaryKey: number, secondaryKey: number): number {
    if (2 * this.#recordCount === this.#slots.length) this.#grow();
    const offset = this.#recordCount++ * this.recordLength;
    this.#slots[this.#findSlot(primaryKey, secondaryKey)] = offset;
    this.records[offset + Field.primaryKey] = primaryKey;
    this.records[offset + Field.secondaryKey] = secondaryKey;
    this.#fillRecord(word, this.records, offset);
    return offset;
  }

  #grow(): void {
    const { records, recordLength } = this;
    this.records = new Int32Array(2 * records.length);
    this.records.set(records);
    this.#slots = new Int32Array(2 * this.#slots.length);
    for (let offset = BOUNDARY_RECORD_COUNT * recordLength; offset < records.length; offset += recordLength)
      this.#slots[this.#findSlot(records[offset]!, records[offset + 1]!)] = offset;
  }
}
