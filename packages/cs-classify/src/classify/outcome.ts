import { z } from "zod";
import { Conversion } from "./conversion.ts";
import { Decision } from "./decision.ts";
import { DataSchema, MethodNameSchema } from "./option-schemas.ts";
import type { RunResult } from "./record.ts";

/** A run's result, with the calibrated probabilities of its test rows. A study keeps this after it has deleted the model. */
export interface Outcome {
  fingerprint: string;
  result: RunResult;
  probabilities: number[][];
}

export const OUTCOME_FILE = "outcome.json";

/** Validates the fields that a study computes with. The other fields of `result` are only copied to its output. */
export const OutcomeSchema = z.object({
  fingerprint: z.string(),
  result: z.looseObject({
    method: MethodNameSchema,
    conversion: Conversion,
    decision: Decision,
    validation: z.object({ n: z.int(), metric: DataSchema.shape.metric, score: z.number() }),
    test: z.looseObject({ n: z.int(), accuracy: z.number(), f1: z.record(z.string(), z.number()) }),
    truncated: z.int(),
    postsPerSecond: z.number(),
  }),
  probabilities: z.array(z.array(z.number())),
}) as z.ZodType as z.ZodType<Outcome>;
