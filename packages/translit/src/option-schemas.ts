import { option, positiveInteger } from "@lectkit/options";
import { z } from "zod";

/** The maximum number of spellings for a word. */
export const MAX_CANDIDATES = 10;

export const TransliterateSchema = z.object({
  nbest: option(positiveInteger.max(MAX_CANDIDATES).default(1), "k", "maximum number of candidates for each word"),
});
