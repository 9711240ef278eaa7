import { z } from "zod";
import type { Probe } from "./probe.ts";
import type { Scores } from "./scoring.ts";

/** A trained model's results on the test file. */
export interface TestResult extends Scores {
  /** On AAE that it was not trained on: each other preset's, and that of the held-out rules as `held-out`. */
  unseen: Record<string, Scores>;
  /** Null if rules change too few pairs. */
  probe: Probe | null;
  /** Rows are true labels and columns are predictions, in the order of `LABELS`. */
  confusion: Record<"sae" | "aae", number[][]>;
  /** The first pairs that are correct in SAE and incorrect in AAE, by their index among the labelled pairs. */
  lost: { pair: number; answer: string }[];
}

/** The test results that are stored in a run's directory. */
export interface TestRecord extends TestResult {
  /** One character per pair: 1 if its prediction is correct, else 0. */
  right: Record<"sae" | "aae", string>;
}

const IntervalSchema = z.tuple([z.number(), z.number()]);
const createVarietySchema = <Value extends z.ZodType>(value: Value) => z.object({ sae: value, aae: value });

const ScoresSchema = z.object({
  sae: z.number(),
  aae: z.number(),
  gap: z.number(),
  saeLowercased: z.number().optional(),
  lowercasing: z.object({ gap: z.number(), interval: IntervalSchema }).optional(),
  flipRate: z.number(),
  intervals: createVarietySchema(IntervalSchema).extend({ gap: IntervalSchema }),
});

export const TestRecordSchema: z.ZodType<TestRecord> = ScoresSchema.extend({
  unseen: z.record(z.string(), ScoresSchema),
  probe: z.object({ n: z.int(), accuracy: z.number(), interval: IntervalSchema }).nullable(),
  confusion: createVarietySchema(z.array(z.array(z.int()))),
  lost: z.array(z.object({ pair: z.int().nonnegative(), answer: z.string() })),
  right: createVarietySchema(z.string().regex(/^[01]*$/)),
});
