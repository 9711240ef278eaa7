import { AuditSchema as CallableAuditSchema, DecisionSchema, RowSchema } from "@lectkit/audit/options";
import { ServiceSchema } from "@lectkit/cs-classify/options";
import { maxLengthOption, ZeroShotSchema } from "@lectkit/encoder/options";
import { overwriteOption } from "@lectkit/files/options";
import { option, seedOption } from "@lectkit/options";
import { BackendSchema } from "@lectkit/tensor/options";
import { z } from "zod";

export const InferenceSchema = z.object({
  maxLength: maxLengthOption,
  ...BackendSchema.shape,
  ...ServiceSchema.shape,
});

export const AuditSchema = z.object({
  ...CallableAuditSchema.shape,
  ...ZeroShotSchema.omit({ classes: true }).shape,
  // In an audit, `endpoint` is the audited model and never a translator.
  ...InferenceSchema.omit({ endpoint: true, apiKeyEnv: true }).shape,
});

export const ExportSchema = z.object({
  model: option(z.string(), "id or dir", "a fine-tuned classifier"),
  out: option(z.string(), "dir", "the output directory"),
  precision: option(z.enum(["fp32", "int8"]).default("fp32"), "name", "the precision of the weights"),
  ...RowSchema.omit({ group: true }).shape,
  data: option(RowSchema.shape.data.optional(), "file", "rows to measure the model card's metrics on"),
  ...DecisionSchema.shape,
  ...ServiceSchema.shape,
  threads: BackendSchema.shape.threads,
  seed: seedOption,
  overwrite: overwriteOption,
});
