import { HASH_START, hashByte, hashBytes, LABEL_PREFIX } from "./dictionary.ts";
import type { ModelFile } from "./file.ts";

const encoder = new TextEncoder();
const END_TOKEN = encoder.encode("</s>");
const TEXT_SUFFIX = encoder.encode(" </s> ");
const PREFIX = encoder.encode(LABEL_PREFIX);
const [WORD_START, WORD_END] = [0x3c, 0x3e];
const NGRAM_FACTOR = 116049371n;

const isSeparator = (byte: number): boolean => byte === 0x20 || byte === 0 || (byte >= 0x09 && byte <= 0x0d);
const continuesCharacter = (byte: number): boolean => (byte & 0xc0) === 0x80;

/** Creates a function that visits the input rows of a text: its words, their subwords, and its word n-grams. */
export function createFeatureReader(model: ModelFile, visit: (row: number) => void): (text: string) => void {
  const { dictionary, bucket, minn, maxn, wordNgrams } = model;
  const { words, slots } = dictionary;
  let bytes = new Uint8Array(256);

  const visitBucket = (id: number): void => {
    const slot = slots ? slots.get(id) : id;
    if (slot !== undefined) visit(words + slot);
  };
  const visitSubwords = (start: number, end: number): void => {
    for (let first = start; first < end; first++) {
      if (continuesCharacter(bytes[first]!)) continue;
      let hash = HASH_START;
      for (let offset = first, length = 1; offset < end && length <= maxn; length++) {
        do hash = hashByte(hash, bytes[offset++]!);
        while (offset < end && continuesCharacter(bytes[offset]!));
        if (length >= minn && (length > 1 || (first > start && offset < end))) visitBucket((hash >>> 0) % bucket);
      }
    }
  };
  const startsWith = (start: number, end: number, prefix: Uint8Array): boolean => {
    let i = 0;
    while (i < prefix.length && start + i < end && bytes[start + i] === prefix[i]) i++;
    return i === prefix.length;
  };
  /** Puts the text in `bytes` between spaces, and then the token that ends it. */
  const encodeText = (text: string): void => {
    if (bytes.length < 3 * text.length + TEXT_SUFFIX.length + 1) bytes = new Uint8Array(6 * text.length + 64);
    bytes[0] = 0x20;
    // The encoder is slow to start, and most words need none.
    let offset = 1;
    for (; offset <= text.length && text.charCodeAt(offset - 1) < 0x80; offset++)
      bytes[offset] = text.charCodeAt(offset - 1);
    if (offset <= text.length) offset = 1 + encoder.encodeInto(text, bytes.subarray(1)).written;
    for (let i = 0; i < TEXT_SUFFIX.length; i++) bytes[offset + i] = TEXT_SUFFIX[i]!;
  };

  return (text) => {
    encodeText(text);
    const hashes: number[] = [];
    for (let end = 0, isAtEnd = false; !isAtEnd; end++) {
      while (isSeparator(bytes[end]!)) end++;
      const start = end;
      while (!isSeparator(bytes[end]!)) end++;
      const hash = hashBytes(bytes, start, end);
      const entry = dictionary.find(bytes, start, end, hash);
      if (entry >= words || (entry < 0 && startsWith(start, end, PREFIX))) continue;
      if (wordNgrams > 1) hashes.push(hash);
      if (entry >= 0) visit(entry);
      isAtEnd = end - start === END_TOKEN.length && startsWith(start, end, END_TOKEN);
      if (isAtEnd || bucket === 0) continue;
      // The separators on either side are overwritten with the word's boundary markers.
      bytes[start - 1] = WORD_START;
      bytes[end] = WORD_END;
      visitSubwords(start - 1, end + 1);
    }
    for (let first = 0; bucket > 0 && first < hashes.length; first++) {
      let hash = BigInt(hashes[first]!);
      for (const next of hashes.slice(first + 1, first + wordNgrams)) {
        hash = BigInt.asUintN(64, hash * NGRAM_FACTOR + BigInt(next));
        visitBucket(Number(hash % BigInt(bucket)));
      }
    }
  };
}
