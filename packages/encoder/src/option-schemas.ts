import { flag, list, option, positiveInteger } from "@lectkit/options";
import { z } from "zod";

export const DEFAULT_TEMPLATE = "This example is {}.";

export const maxLengthOption = option(
  positiveInteger.optional(),
  "tokens",
  "truncate longer texts (default: the model's limit)",
);

export const ZeroShotSchema = z.object({
  zeroShot: flag("use an NLI model as a classifier of `classes`"),
  classes: list(z.string()).optional(),
  template: option(
    z.string().default(DEFAULT_TEMPLATE),
    "text",
    "the hypothesis for `zeroShot`, with {} for the class",
  ),
});
