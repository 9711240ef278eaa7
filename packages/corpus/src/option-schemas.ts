import { list, option, orInfinity, positiveInteger } from "@lectkit/options";
import { z } from "zod";

export const ColumnSchema = z.object({
  columns: option(list(z.string()).optional(), "names", "names of the text columns (default: auto-detect)"),
  label: option(z.string().optional(), "column", "name of the label column (default: auto-detect)"),
  encoding: option(z.string().optional(), "name", "the input's encoding (default: utf-8)"),
});

export const LabelSchema = z.object({
  ...ColumnSchema.shape,
  labels: option(z.string().optional(), "file", "a second file with the labels, joined to the texts by id"),
  labelMap: option(
    z.record(z.string(), z.string()).optional(),
    "pairs",
    "map a file's labels to a model's, as in 0=entailment or n=no",
  ),
});

export const positiveOption = option(
  z.string().optional(),
  "label",
  "the label of interest (default, of two: one such as yes or 1, else the rarer)",
);

/** `items` names what the limit counts, as in "sentences". */
export function createLimitOption(items: string): z.ZodOptional<z.ZodType<number, number>> {
  return option(orInfinity(positiveInteger).optional(), "n", `read only the first N ${items}`);
}
