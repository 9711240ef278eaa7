import { Cursor } from "./cursor.ts";
import { type Dictionary, readDictionary } from "./dictionary.ts";
import { type Matrix, readMatrix } from "./matrix.ts";

const MAGIC = 0x2f4f16ba;
const SUPERVISED = 3;
/** In the order of their numbers in the file, from 1. */
const LOSSES = ["hs", "ns", "softmax", "ova"] as const;
export type Loss = (typeof LOSSES)[number];

/** What a `.bin` or `.ftz` holds. */
export interface ModelFile extends Record<"dim" | "wordNgrams" | "bucket" | "minn" | "maxn", number> {
  loss: Loss;
  dictionary: Dictionary;
  input: Matrix;
  output: Matrix;
}

/** Whether the bytes begin as a fastText model does. */
export function isFastTextFile(bytes: Uint8Array): boolean {
  return bytes.length >= 4 && new Cursor(bytes, "").readInt32() === MAGIC;
}

export function readModelFile(bytes: Uint8Array, name: string): ModelFile {
  const file = new Cursor(bytes, name);
  file.require(isFastTextFile(bytes), "its magic number differs");
  file.skip(4);
  const version = file.readInt32();
  file.require(version === 11 || version === 12, `its format is version ${version}, not 11 or 12`);
  const dim = file.readInt32();
  // ws, epoch, minCount and neg matter only in training; so do lrUpdateRate and t, below.
  file.skip(16);
  const [wordNgrams, loss, modelType] = [file.readInt32(), LOSSES[file.readInt32() - 1], file.readInt32()];
  const [bucket, minn, maxn] = [file.readInt32(), file.readInt32(), file.readInt32()];
  file.skip(12);
  file.require(modelType === SUPERVISED, "it holds word vectors, which cannot classify");
  file.require(loss !== undefined && dim > 0 && bucket >= 0, "its header has an invalid loss, dim or bucket");

  const dictionary = readDictionary(file);
  const quantized = file.readBoolean();
  const input = readMatrix(file, quantized, dictionary.words + (dictionary.slots?.size ?? bucket), dim);
  const output = readMatrix(file, file.readBoolean() && quantized, dictionary.labels.length, dim);
  // Supervised models of version 11 had no subwords, whatever their settings say.
  return { dim, wordNgrams, loss: loss!, bucket, minn, maxn: version === 11 ? 0 : maxn, dictionary, input, output };
}
