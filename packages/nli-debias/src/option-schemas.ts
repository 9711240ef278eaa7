import { ComparisonSchema, HeadSchema } from "@lectkit/audit/options";
import { PRESETS, RuleSchema } from "@lectkit/codeswitch/options";
import { createLimitOption, LabelSchema } from "@lectkit/corpus/options";
import { maxLengthOption } from "@lectkit/encoder/options";
import { RunDirectorySchema } from "@lectkit/files/options";
import { QueueSchema } from "@lectkit/jobs/options";
import { libraryValue, list, nonNegativeNumber, option, positiveInteger, seedOption } from "@lectkit/options";
import { BackendSchema } from "@lectkit/tensor/options";
import { CheckpointSchema, SettingsSchema } from "@lectkit/train/options";
import { z } from "zod";
import type { Pair } from "./pairs.ts";

export const METHODS = ["base", "cda", "lsd"] as const;
export const DEBIAS_METHODS = ["cda", "lsd", "consistency"] as const;

const TrainingSchema = z.object({
  ...SettingsSchema.shape,
  lambda: option(
    nonNegativeNumber.default(1),
    "weight",
    "the weight of LSD's entropy term, or of the consistency penalty",
  ),
  ...RunDirectorySchema.shape,
  ...CheckpointSchema.shape,
});

export const DebiasSchema = z.object({
  model: option(z.string(), "id or dir", "a fine-tuned classifier, which keeps its head and its labels"),
  ...ComparisonSchema.shape,
  data: option(
    z.string(),
    "file",
    "SAE texts or text pairs like those that the model is used on, with or without labels",
  ),
  test: option(z.string().optional(), "file", "the rows to audit on (default: a fifth of `data`)"),
  pairs: option(
    z.array(z.string()).length(2).readonly().optional(),
    "files...",
    "human-written training pairs: a file in SAE, then the same rows in the first variety",
  ),
  unlabelled: option(z.string().optional(), "file", "real text in the first variety, to train on"),
  preset: option(
    z.enum(PRESETS).optional(),
    "name",
    "the rules to train and audit on (default: train on informal, or else natural; audit as audit does)",
  ),
  headType: HeadSchema.shape.headType,
  method: option(z.enum(DEBIAS_METHODS).default("consistency"), "name", "the training objective"),
  ...TrainingSchema.shape,
  epochs: option(
    positiveInteger.optional(),
    "n",
    "passes over all rows (default: up to 3 over a sample, while the validation score improves)",
  ),
  lr: option(nonNegativeNumber.optional(), "rate", "the peak learning rate (default: selected on validation data)"),
  warmup: option(nonNegativeNumber.lt(1).default(0.1), "fraction", "the fraction of steps over which `lr` rises"),
  maxLength: maxLengthOption,
  ...BackendSchema.shape,
});

export const ModelSchema = z.object({
  model: option(z.string(), "id or dir", "a model of a supported family, such as BERT, RoBERTa, DeBERTa or BART"),
  ...LabelSchema.omit({ labels: true }).shape,
  limit: createLimitOption("usable rows of the training data, or else of the scored data"),
  maxLength: maxLengthOption,
  ...BackendSchema.shape,
  seed: seedOption,
});

export const EvaluateSchema = z.object({
  data: option(z.string(), "file", "the pairs"),
  ...ModelSchema.shape,
  ...RuleSchema.shape,
});

export const PredictSchema = z.object({
  data: option(z.union([z.string(), libraryValue<readonly Pair[]>("an array", Array.isArray)]), "file", "the pairs"),
  ...ModelSchema.shape,
});

export const RunSchema = z.object({
  train: option(z.string(), "file", "the training pairs"),
  dev: option(
    z.string().optional(),
    "file",
    "the pairs that select the best epoch (default: a tenth of `train`, up to about 1,000)",
  ),
  ...ModelSchema.shape,
  ...TrainingSchema.shape,
  ...RuleSchema.shape,
});

export const TrainSchema = RunSchema.extend({
  method: option(z.enum(METHODS).default("base"), "name", "the training objective"),
});

export const StudySchema = RunSchema.extend({
  test: option(z.string(), "file", "the pairs that are scored"),
  methods: option(list(z.enum(METHODS)).default(METHODS), "names", "the methods to compare"),
  seeds: option(positiveInteger.default(1), "n", "number of seeds, counting up from `seed`"),
  holdOut: option(list(z.string()).optional(), "ids", "exclude these rules from training, and test on them alone"),
  testPresets: option(
    list(z.enum(PRESETS)).optional(),
    "names",
    "also test on these (default: natural or, if that is trained on, contextual)",
  ),
  ...QueueSchema.shape,
});
