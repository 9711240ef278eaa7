import { RuleSchema, varietyOption } from "@lectkit/codeswitch/options";
import { ColumnSchema, createLimitOption } from "@lectkit/corpus/options";
import { overwriteOption } from "@lectkit/files/options";
import { ShardSchema } from "@lectkit/jobs/options";
import { flag, list, option, positiveInteger } from "@lectkit/options";
import { z } from "zod";

export const AugmentSchema = z.object({
  data: z.string(),
  out: option(z.string(), "file", "the output file, whose extension selects the format"),
  both: flag("write each original row before its counterpart"),
  limit: createLimitOption("rows"),
  // Beyond 8 threads, I/O is the bottleneck.
  threads: option(positiveInteger.optional(), "n", "number of threads (default: one for each CPU core, up to 8)"),
  overwrite: overwriteOption,
  ...ShardSchema.shape,
  ...RuleSchema.shape,
  variety: varietyOption,
  ...ColumnSchema.shape,
});

export const MineSchema = z.object({
  sae: option(z.string(), "file", "lines of text, or a table"),
  aae: option(z.string(), "file", "the same in AAE, row for row"),
  top: option(positiveInteger.default(50), "n", "number of substitutions"),
  out: option(z.string().optional(), "file", "also write them as a rule file"),
  overwrite: overwriteOption,
  ...ColumnSchema.shape,
});

export const SheetSchema = z.object({
  data: z.string(),
  task: option(z.enum(["translate", "rate"]), "name", "write the AAE of each row, or judge AAE of unstated origin"),
  out: option(z.string(), "dir", "the output directory"),
  sample: option(positiveInteger.default(200), "n", "number of rows"),
  raters: option(positiveInteger.default(3), "n", "number of raters, who each get the rows in another order"),
  paired: option(z.string().optional(), "file", "human-written AAE, row for row, to supply half of the items to rate"),
  overwrite: overwriteOption,
  ...RuleSchema.shape,
  /** The sheets ask their questions about AAE. */
  variety: z.literal("aae").optional(),
  ...ColumnSchema.shape,
});

export const RatingsSchema = z.object({
  /** Filled sheets: one for each rater, or with a `rater` column. */
  files: list(z.string()),
  key: option(z.string().optional(), "file", "the export's key.json, to split the ratings by true origin"),
  encoding: ColumnSchema.shape.encoding,
});
