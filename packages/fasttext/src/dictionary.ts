import type { Cursor } from "./cursor.ts";

export const LABEL_PREFIX = "__label__";
export const HASH_START = 0x811c9dc5 | 0;

/** One step of FNV-1a, with the byte's sign extended as fastText does. */
export const hashByte = (hash: number, byte: number): number => Math.imul(hash ^ ((byte << 24) >> 24), 0x01000193);

export function hashBytes(bytes: Uint8Array, start: number, end: number): number {
  let hash = HASH_START;
  for (let i = start; i < end; i++) hash = hashByte(hash, bytes[i]!);
  return hash;
}

export interface Dictionary {
  /** Entries below this are words, and their rows of the input matrix; the rest are labels. */
  words: number;
  labels: string[];
  labelCounts: number[];
  /** In a pruned model, the new index of each retained bucket. */
  slots?: Map<number, number>;
  /** The entry with these bytes, or -1. */
  find(bytes: Uint8Array, start: number, end: number, hash: number): number;
}

/** A NUL, a count and a type. */
const ENTRY_SUFFIX_BYTES = 10;

export function readDictionary(file: Cursor): Dictionary {
  const [entryCount, words, labelCount] = [file.readInt32(), file.readInt32(), file.readInt32()];
  file.require(words >= 0 && labelCount > 0 && entryCount === words + labelCount, "its dictionary has no labels");
  file.skip(8);
  const retainedBucketCount = file.readInt64();
  file.requireBytes(entryCount * ENTRY_SUFFIX_BYTES);

  const { bytes } = file;
  const entryOffsets = new Float64Array(entryCount + 1);
  const table = new Int32Array(2 ** Math.ceil(Math.log2(2 * entryCount))).fill(-1);
  const mask = table.length - 1;
  const labels: string[] = [];
  const labelCounts: number[] = [];
  for (let entry = 0; entry < entryCount; entry++) {
    const start = file.skip(bytes.indexOf(0, file.offset) - file.offset);
    let slot = hashBytes(bytes, start, file.offset) & mask;
    while (table[slot]! >= 0) slot = (slot + 1) & mask;
    table[slot] = entry;
    entryOffsets[entry] = start;
    if (entry >= words) {
      const label = new TextDecoder().decode(bytes.subarray(start, file.offset));
      labels.push(label.startsWith(LABEL_PREFIX) ? label.slice(LABEL_PREFIX.length) : label);
    }
    file.skip(1);
    const count = file.readInt64();
    file.require(file.readBoolean() === entry >= words, "its words and labels are out of order");
    if (entry >= words) labelCounts.push(count);
  }
  entryOffsets[entryCount] = file.offset;

  const slots = retainedBucketCount < 0 ? undefined : new Map<number, number>();
  for (let i = 0; i < retainedBucketCount; i++) {
    const [bucket, slot] = [file.readInt32(), file.readInt32()];
    file.require(slot >= 0 && slot < retainedBucketCount, "its prune index is corrupt");
    slots!.set(bucket, slot);
  }

  return {
    words,
    labels,
    labelCounts,
    slots,
    find(text, start, end, hash) {
      for (let slot = hash & mask; table[slot]! >= 0; slot = (slot + 1) & mask) {
        const entry = table[slot]!;
        const entryStart = entryOffsets[entry]!;
        if (entryOffsets[entry + 1]! - ENTRY_SUFFIX_BYTES - entryStart !== end - start) continue;
        let i = 0;
        while (start + i < end && text[start + i] === bytes[entryStart + i]) i++;
        if (start + i === end) return entry;
      }
      return -1;
    },
  };
}
