import { EndpointSchema } from "@lectkit/audit/options";
import { ColumnSchema, createLimitOption } from "@lectkit/corpus/options";
import { RunDirectorySchema } from "@lectkit/files/options";
import { flag, list, nonNegativeNumber, option, orInfinity, positiveInteger, seedOption } from "@lectkit/options";
import { BackendSchema } from "@lectkit/tensor/options";
import { CheckpointSchema } from "@lectkit/train/options";
import { z } from "zod";

/** `hindi`: every word in Devanagari. `english`: that text, translated. `mixed`: only the Hindi words in Devanagari. */
export const ROUTES = ["hindi", "english", "mixed"] as const;
export type Route = (typeof ROUTES)[number];

export const TRANSLATORS = ["marian", "seq2seq", "llm", "azure", "gloss"] as const;
export const TRANSLITERATORS = ["offline", "azure"] as const;
export const DEFAULT_TRANSLATION_MODEL = "Xenova/opus-mt-hi-en";

export const DEFAULT_BEAM_SIZES = { marian: 1, seq2seq: 4 } as const;

export const LlmSchema = z.object({
  endpoint: option(z.string().optional(), "url", "llm's OpenAI-compatible endpoint; the texts are sent there"),
  ...EndpointSchema.pick({ apiKeyEnv: true, extraBody: true, timeout: true }).shape,
});

/** These have no static default: a trained classifier uses its own, and a cloud service only if it is named here. */
export const ServiceSchema = z.object({
  translator: option(z.enum(TRANSLATORS).optional(), "name", "translates to English (default: marian)"),
  transliterator: option(z.enum(TRANSLITERATORS).optional(), "name", "writes Devanagari (default: offline)"),
  ...LlmSchema.pick({ endpoint: true, apiKeyEnv: true }).shape,
});

export const ConversionSchema = ServiceSchema.extend({
  stripLinks: flag("remove links first, as the paper does"),
  langidModel: option(z.string().optional(), "file", "a tagger whose languages include hi and en (default: bundled)"),
  translationModel: option(
    z.string().optional(),
    "id or dir",
    `seq2seq's model, llm's model name, or marian's ONNX model (default: ${DEFAULT_TRANSLATION_MODEL})`,
  ),
  beamSize: option(
    positiveInteger.max(32).optional(),
    "n",
    `the beam width; 1 is greedy (default: seq2seq ${DEFAULT_BEAM_SIZES.seq2seq}, marian ${DEFAULT_BEAM_SIZES.marian})`,
  ),
});

/** The names of stored shards depend on the order of fields. */
export const ConvertSchema = z.object({
  to: option(z.enum(ROUTES), "route", "all Devanagari, English, or each word in its own script"),
  ...ConversionSchema.shape,
  lexicon: option(z.string().optional(), "file", "terms to keep, one on each line, or to write as given after a tab"),
  threads: BackendSchema.shape.threads,
  ...LlmSchema.shape,
});

const PairColumnSchema = z.object({
  columns: option(
    list(z.string()).default(["hinglish", "english"]),
    "names",
    "names of the Hinglish and the English column",
  ),
  encoding: ColumnSchema.shape.encoding,
});

export const TrainTranslatorSchema = z.object({
  data: option(
    list(z.string()),
    "files...",
    "tables of Hinglish or Hindi texts with their English; repeat one to weight it",
  ),
  dev: option(
    list(z.string()).optional(),
    "files...",
    "validation pairs (default: up to 500 pairs held out of `data`)",
  ),
  ...PairColumnSchema.shape,
  limit: option(orInfinity(positiveInteger).optional(), "n", "train on a random sample of N pairs"),
  model: option(z.string().default("google/flan-t5-small"), "id or dir", "the T5 model to fine-tune"),
  epochs: option(positiveInteger.default(3), "n", "number of epochs"),
  batchSize: option(positiveInteger.default(32), "n", "pairs in one step"),
  lr: option(
    nonNegativeNumber.default(4e-3),
    "rate",
    "the peak learning rate, relative to each tensor's root mean square",
  ),
  dropout: option(nonNegativeNumber.lt(1).default(0.05), "rate", "the dropout rate"),
  maxLength: option(positiveInteger.default(128), "tokens", "skip a pair that has a longer side"),
  seed: seedOption,
  ...RunDirectorySchema.shape,
  ...BackendSchema.shape,
  ...CheckpointSchema.shape,
});

export const EvaluateTranslatorSchema = z.object({
  data: option(z.string(), "file", "a table of Hinglish texts with their English"),
  ...PairColumnSchema.shape,
  limit: createLimitOption("pairs"),
  train: option(
    list(z.string()).optional(),
    "files...",
    "training files, to count the rows of `data` that duplicate theirs",
  ),
  ...ConvertSchema.shape,
  to: option(z.enum(["english"]).default("english"), "route", "the route that is scored"),
});
