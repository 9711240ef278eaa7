import { readFile } from "node:fs/promises";
import { requireFile, writeWhole } from "@lectkit/files";
import { checkOutputs } from "@lectkit/files/internal";
import type { Options } from "@lectkit/options";
import type { TrainTaggerFileSchema } from "../option-schemas.ts";
import { readTagger, type Tagger } from "../tagger.ts";
import { readTaggedSentences } from "./tag-file.ts";
import { type TrainTaggerOptions, trainTagger } from "./train.ts";

export async function readTaggerFile(path: string): Promise<Tagger> {
  requireFile(path);
  return readTagger(await readFile(path), path);
}

export interface TrainTaggerFileOptions extends Options<typeof TrainTaggerFileSchema>, TrainTaggerOptions {}

/** Trains a tagger on a file of tagged tokens, and saves it. */
export async function trainTaggerFile(
  options: TrainTaggerFileOptions,
): Promise<{ sentences: number; tokens: number; languages: readonly string[]; bytes: number }> {
  checkOutputs([options.out], options);
  const sentences = await readTaggedSentences(options.data, options);
  const bytes = await trainTagger(sentences, options);
  await writeWhole(options.out, bytes);
  const tokens = sentences.reduce((sum, { length }) => sum + length, 0);
  return { sentences: sentences.length, tokens, languages: readTagger(bytes).languages, bytes: bytes.length };
}
