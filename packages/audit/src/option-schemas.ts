import { PRESETS, RuleSchema, varietiesOption } from "@lectkit/codeswitch/options";
import { createLimitOption, LabelSchema, positiveOption } from "@lectkit/corpus/options";
import { overwriteOption } from "@lectkit/files/options";
import { flag, libraryValue, list, nonNegativeNumber, option, orInfinity, positiveInteger } from "@lectkit/options";
import { z } from "zod";
import type { Predict } from "./adapters/function.ts";
import { type Classifier, HEAD_TYPES, type Text } from "./classifier.ts";
import type { DataRow } from "./rows.ts";

export const DEFAULT_LIMIT = 0.02;
export const DEFAULT_KEY_VARIABLE = "LECTKIT_API_KEY";

/** A path, or for a library caller the rows themselves. */
const createRowSource = <Row>() => z.union([z.string(), libraryValue<readonly Row[]>("an array", Array.isArray)]);

export const RowSchema = z.object({
  data: option(createRowSource<DataRow>(), "file", "SAE texts or pairs, with or without labels"),
  paired: option(
    createRowSource<Text>().optional(),
    "file",
    "the audited rows as written by people in the first variety, row for row",
  ),
  group: option(z.string().optional(), "column", "also compare each value of this column"),
  limit: createLimitOption("usable rows of `data`"),
  ...LabelSchema.shape,
});

export const DecisionSchema = z.object({
  threshold: option(
    z.union([z.number(), z.record(z.string(), z.number())]).optional(),
    "score",
    "the score from which a label is predicted; per label, as in toxic=0.3,insult=0.6 (default: 0.5, or the highest score)",
  ),
  /** A multi-label model is audited on this label alone. */
  positive: positiveOption,
});

export const HeadSchema = z.object({
  classes: option(list(z.string()).optional(), "labels", "the labels that the model's replies are matched to"),
  headType: option(z.enum(HEAD_TYPES).optional(), "name", "how to read ambiguous scores"),
  /** The same as `headType: "multi-label"`. */
  multiLabel: z.boolean().optional(),
  ...DecisionSchema.shape,
});

/** What `audit` and `debias` share. `preset` and `failAbove` have no static default: leaving them out has a meaning. */
export const ComparisonSchema = z.object({
  ...RowSchema.shape,
  ...DecisionSchema.shape,
  ...RuleSchema.omit({ reverse: true }).shape,
  variety: varietiesOption,
  preset: option(z.enum(PRESETS).optional(), "name", "which rules apply, and how often (default: natural)"),
  failAbove: option(
    nonNegativeNumber.optional(),
    "fraction",
    `the limit on every harm (default: ${DEFAULT_LIMIT}); exit with 1 unless the verdict is pass`,
  ),
});

export const RequestSchema = z.object({
  timeout: option(orInfinity(z.number().positive()).default(120), "seconds", "the time limit of one request"),
});

export const EndpointSchema = z.object({
  endpoint: option(z.string().optional(), "url", "audit a hosted model; the texts are sent there"),
  api: option(z.enum(["openai", "huggingface"]).default("openai"), "name", "the endpoint's format"),
  apiKeyEnv: option(
    z.string().optional(),
    "name",
    `the environment variable with the endpoint's key (default: ${DEFAULT_KEY_VARIABLE})`,
  ),
  prompt: option(z.string().optional(), "file", "a chat prompt, with {text}, {textPair} and {classes} as placeholders"),
  extraBody: option(
    z.record(z.string(), z.unknown()).optional(),
    "json",
    "fields to merge into each request, such as max_tokens; null removes a default field",
  ),
  concurrency: option(positiveInteger.default(4), "n", "requests in flight at once to `endpoint`"),
  ...RequestSchema.shape,
});

export const FunctionSchema = z.object({
  /** The model's name in reports. */
  name: z.string().optional(),
  /** The maximum number of texts in one call of a function. */
  batchSize: positiveInteger.default(64),
});

export const AuditSchema = z.object({
  /** A classifier is left open. */
  model: option(
    z.union([z.string(), libraryValue<Predict | Classifier>("a function or a Classifier")]).optional(),
    "id or dir",
    "a fine-tuned classifier or, with `endpoint`, the model's name there",
  ),
  command: option(z.string().optional(), "command", "audit a process that reads and writes one JSON line per text"),
  ...EndpointSchema.shape,
  ...FunctionSchema.shape,
  answers: option(z.string().optional(), "column", "compare the model's final answer with this column"),
  maxRequests: option(positiveInteger.optional(), "n", "never send more requests, or score more texts, than this"),
  cache: flag("neither read nor write cached predictions", true),
  ...ComparisonSchema.shape,
  ...HeadSchema.shape,
  out: option(
    z.union([z.string(), list(z.string())]).optional(),
    "file",
    "write a report: .html with its JSON beside it, .xml for JUnit, .md or .json; may be repeated",
    { isRepeatable: true },
  ),
  overwrite: overwriteOption,
});
