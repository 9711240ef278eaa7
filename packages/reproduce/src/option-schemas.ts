import { createLimitOption } from "@lectkit/corpus/options";
import { LanguageModelSizeSchema, StudySchema } from "@lectkit/cs-classify/classify/options";
import { ConversionSchema } from "@lectkit/cs-classify/options";
import { RunDirectorySchema } from "@lectkit/files/options";
import { QueueSchema } from "@lectkit/jobs/options";
import { option, positiveInteger, seedOption } from "@lectkit/options";
import { BackendSchema } from "@lectkit/tensor/options";
import { CheckpointSchema } from "@lectkit/train/options";
import { z } from "zod";

/** Deviations from a paper's settings. None has a static default, as a result lists those that were set. */
export const DeviationSchema = z.object({
  models: option(
    z.array(z.string()).min(1).readonly().optional(),
    "names",
    "other encoders; for Hinglish, an English and a cross-lingual one, or one for both",
  ),
  limit: createLimitOption("rows of each training file"),
  epochs: option(positiveInteger.optional(), "n", "number of epochs of every network (default: the paper's)"),
  seeds: option(positiveInteger.optional(), "n", "number of seeds, counting up from `seed` (default: 1)"),
  ...StudySchema.pick({ folds: true, trials: true }).shape,
  size: option(LanguageModelSizeSchema.optional(), "name", "the size of ULMFiT (default: paper)"),
  ...ConversionSchema.pick({ translator: true, transliterator: true, translationModel: true }).shape,
});

export const ReproduceSchema = z.object({
  data: option(z.string().default("data"), "dir", "the directory that contains the corpora"),
  ...RunDirectorySchema.shape,
  out: option(z.string().default("runs/papers"), "dir", "the output directory for runs and tables"),
  ...DeviationSchema.shape,
  ...BackendSchema.shape,
  ...CheckpointSchema.shape,
  ...QueueSchema.shape,
  seed: seedOption,
});
