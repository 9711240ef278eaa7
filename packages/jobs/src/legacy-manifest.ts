import { globSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { readJson } from "@lectkit/files";
import { z } from "zod";
import type { Manifest } from "./manifest.ts";

// The first release listed no files for most tasks, and only top-level names for classifiers. These are the files that
// it wrote, so that its models can be replaced completely.

const ENCODER_FILES = [
  ...["config.json", "model.safetensors"],
  ...["tokenizer.json", "tokenizer_config.json", "special_tokens_map.json", "added_tokens.json", "vocab.txt"],
];
const LANGUAGE_MODEL_FILES = ["model.safetensors", "awd-lstm.json"];

const FILES_BY_TASK: Record<string, string[]> = {
  nli: [...ENCODER_FILES, `test-${"[0-9a-f]".repeat(12)}.json`],
  debiased: [...ENCODER_FILES, "audit-{before,after}.{html,json}"],
  "language-model": LANGUAGE_MODEL_FILES,
};

const FILES_BY_METHOD: Record<string, string[]> = {
  majority: ["shares.json"],
  linear: ["model.linear"],
  fasttext: ["model.bin"],
  cnn: ["model.safetensors", "cnn.json"],
  ulmfit: LANGUAGE_MODEL_FILES,
  roberta: ENCODER_FILES,
  xlmr: ENCODER_FILES,
};

const MARIAN_FILES = [
  "translator/{config,generation_config,tokenizer,tokenizer_config}.json",
  "translator/{,onnx/}{encoder_model,decoder_model_merged}.onnx",
];

function getConversionPatterns({ route = "none", transliterator, translator }: Record<string, unknown>): string[] {
  return [
    ...(route === "none" ? [] : ["tagger"]),
    ...(transliterator === "offline" ? ["transliterator"] : []),
    ...(translator === "gloss" ? ["glossary"] : []),
    ...(translator === "marian" ? MARIAN_FILES : []),
  ].map((pattern) => `conversion/${pattern}`);
}

/** The existing files in `directory` that belong to a first-release `record`. */
export function listLegacyFiles(directory: string, record: Record<string, unknown>): string[] {
  const patterns =
    record.task === "classification"
      ? [
          "outcome.json",
          ...((record.files as string[] | undefined) ?? FILES_BY_METHOD[String(record.method)] ?? []),
          ...getConversionPatterns(Object(record.conversion)),
        ].filter((pattern) => pattern !== "conversion")
      : (FILES_BY_TASK[String(record.task)] ?? []);
  return globSync(patterns, { cwd: directory }).map((file) => file.replaceAll("\\", "/"));
}

const FoldOutcome = z.object({
  formatVersion: z.literal(1),
  fingerprint: z.string(),
  probabilities: z.array(z.unknown()),
});
const MODEL_CARD_PATTERN = /^A text classifier in (fp32|int8), exported by lectkit\./m;

/** The first release wrote no lectkit.json for an export, or for a study's folds after the first. */
export async function inferLegacyManifest(directory: string): Promise<Manifest | undefined> {
  const outcome = await readJson(join(directory, "outcome.json"), FoldOutcome).catch(() => undefined);
  if (outcome) return { formatVersion: 1, task: "fold", fingerprint: outcome.fingerprint, files: ["outcome.json"] };
  const modelCard = await readFile(join(directory, "README.md"), "utf8").catch(() => "");
  const precision = MODEL_CARD_PATTERN.exec(modelCard)?.[1];
  if (!precision) return undefined;
  const graphFile = precision === "int8" ? "onnx/model_quantized.onnx" : "onnx/model.onnx";
  const files = ["README.md", "config.json", "tokenizer.json", "tokenizer_config.json", graphFile];
  return { formatVersion: 1, task: "export", fingerprint: "", files };
}
