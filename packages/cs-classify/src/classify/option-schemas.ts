import { createLimitOption, LabelSchema, positiveOption } from "@lectkit/corpus/options";
import { maxLengthOption } from "@lectkit/encoder/options";
import { RunDirectorySchema } from "@lectkit/files/options";
import { QueueSchema } from "@lectkit/jobs/options";
import { flag, list, nonNegativeNumber, option, positiveInteger, seedOption } from "@lectkit/options";
import { BackendSchema } from "@lectkit/tensor/options";
import { PRECISIONS } from "@lectkit/tensor/registry";
import { CheckpointSchema } from "@lectkit/train/options";
import { z } from "zod";
import { ConversionSchema, ROUTES, ServiceSchema } from "../option-schemas.ts";

/** The five methods of Pant and Dadu (2020). */
export const METHODS = ["fasttext", "cnn", "ulmfit", "roberta", "xlmr"] as const;
/** The baselines of a study. */
export const BASELINES = ["majority", "linear"] as const;
export const CLASS_WEIGHTS = ["none", "balanced"] as const;

export const MethodNameSchema = z.enum(["auto", ...METHODS, ...BASELINES]);
export const LanguageModelSizeSchema = z.enum(["small", "paper"]);

const optionalCount = positiveInteger.optional();

/** Each method reads those that concern it, and has its own defaults. A study accepts each of them per method. */
export const MethodSettingsSchema = z.object({
  model: option(z.string().optional(), "id or dir", "an encoder; for ulmfit, the output of classify pretrain"),
  route: option(
    z.enum([...ROUTES, "none"]).optional(),
    "name",
    "the conversion before the model (default: the paper's for the method)",
  ),
  classWeights: option(
    z.enum([...CLASS_WEIGHTS, "auto"]).optional(),
    "kind",
    "weights of the classes in the loss; auto tries both (default: balanced for auto and linear, auto for cnn, else none)",
  ),
  epochs: option(optionalCount, "n", "number of epochs (default: 3; cnn 6)"),
  batchSize: option(optionalCount, "n", "examples in one step (default: encoders 16, cnn 50, ulmfit 64)"),
  lr: option(
    nonNegativeNumber.optional(),
    "rate",
    "the peak learning rate (default: encoders 1e-5 to 5e-5 by size, cnn 1e-3, ulmfit 0.01)",
  ),
  maxLength: option(
    optionalCount,
    "tokens",
    "truncate longer texts (default: an encoder's limit, cnn 100, ulmfit 128)",
  ),
  precision: option(z.enum(PRECISIONS).optional(), "name", "the numeric precision (default: fp32)"),
  dropout: option(nonNegativeNumber.lt(1).optional(), "rate", "the dropout rate (default: cnn 0.1, ulmfit 0.5)"),
  convolutions: option(optionalCount, "n", "number of the cnn's filter widths (default: 3)"),
  trials: option(optionalCount, "n", "number of trials in fasttext's search (default: 100)"),
  maxSize: option(z.number().positive().optional(), "MB", "the maximum size of a fasttext model (default: 20)"),
  calibrate: flag("keep the model's own probabilities, instead of fitting them to held-out rows", true),
  romanize: flag("pass Devanagari unchanged to a model of Latin text that has no route", true),
});

const LabelledDataSchema = z.object({
  data: option(z.string(), "file", "labelled posts"),
  ...LabelSchema.shape,
  positive: positiveOption,
  limit: createLimitOption("usable rows of `data`"),
});

export const DataSchema = LabelledDataSchema.extend({
  test: option(z.string().optional(), "file", "score on this file (default: a tenth of `data`)"),
  metric: option(
    z.enum(["macro", "weighted", "positive"]).default("macro"),
    "F1",
    "what every choice on validation data maximises",
  ),
  seed: seedOption,
  headType: option(
    z.enum(["single-label", "multi-label"]).optional(),
    "type",
    "whether a row has exactly one label, or any number (default: inferred from the data)",
  ),
});

const RunSchema = z.object({
  ...DataSchema.shape,
  ...RunDirectorySchema.shape,
  ...BackendSchema.shape,
  ...MethodSettingsSchema.shape,
  ...ConversionSchema.shape,
  ...CheckpointSchema.shape,
});

export const TrainSchema = z.object({
  method: option(
    MethodNameSchema.default("auto"),
    "name",
    "what to train; auto selects and combines fast models by cross-validation",
  ),
  ...RunSchema.shape,
});

export const StudySchema = z.object({
  methods: option(list(z.string()).default(METHODS), "names", "each with :ROUTE if not its default route"),
  /** For one method, in place of the settings for all. */
  settings: z.partialRecord(MethodNameSchema, MethodSettingsSchema).optional(),
  folds: option(z.int().min(2).optional(), "k", "cross-validate, so that every row is scored once"),
  maskShortcuts: flag("delete the words that leak the label"),
  ...RunSchema.shape,
  ...QueueSchema.shape,
});

/** The names of stored shards depend on the order of fields. */
export const ClassifierSchema = z.object({
  model: option(z.string(), "dir", "the output of classify train or classify study"),
  threshold: option(
    nonNegativeNumber.max(1).optional(),
    "probability",
    "the probability from which a post is positive, or has each label of a multi-label model (default: the one chosen on validation data)",
  ),
  ...BackendSchema.shape,
  maxLength: maxLengthOption,
  ...ServiceSchema.shape,
  abstainBelow: option(
    nonNegativeNumber.max(1).optional(),
    "probability",
    "predict no label where the probability of being correct is lower (default: always predict)",
  ),
});

export const EvaluateSchema = z.object({ ...ClassifierSchema.shape, ...LabelledDataSchema.shape });

export const PretrainSchema = z.object({
  data: option(list(z.string()), "files...", "Hindi in Devanagari: lines of text, or tables with a text column"),
  ...LabelSchema.pick({ columns: true, encoding: true }).shape,
  limit: createLimitOption("lines that have text"),
  size: option(LanguageModelSizeSchema.default("small"), "name", "the size of the language model"),
  epochs: option(positiveInteger.default(5), "n", "number of epochs"),
  batchSize: option(positiveInteger.default(16), "n", "examples in one step"),
  lr: option(nonNegativeNumber.default(5e-3), "rate", "the peak learning rate"),
  seed: seedOption,
  ...RunDirectorySchema.shape,
  ...BackendSchema.shape,
  ...CheckpointSchema.shape,
});
