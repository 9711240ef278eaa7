import { createLimitOption, LabelSchema } from "@lectkit/corpus/options";
import { overwriteOption } from "@lectkit/files/options";
import { flag, option } from "@lectkit/options";
import { z } from "zod";

export const TagSchema = z.object({ pretokenized: flag("split on spaces only, so that tags align with a gold file") });

export const TagFileSchema = z.object({
  data: option(z.string(), "file", "a token and its tag on each line, or CoNLL-U"),
  labelMap: option(LabelSchema.shape.labelMap, "pairs", "rename the file's tags, as in lang1=en,lang2=es"),
  limit: createLimitOption("sentences"),
  encoding: LabelSchema.shape.encoding,
});

export const TrainTaggerSchema = z.object({
  /** False selects the paper's recipe: fastText alone, trained on every token and applied to one word at a time. */
  context: flag("classify each word without context, as the paper does", true),
});

export const TrainTaggerFileSchema = z.object({
  ...TagFileSchema.shape,
  out: option(z.string(), "file", "the output file"),
  ...TrainTaggerSchema.shape,
  overwrite: overwriteOption,
});
