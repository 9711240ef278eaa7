import { existsSync } from "node:fs";
import { basename, join } from "node:path";
import { InputError } from "@lectkit/errors";
import { RECORD_FILE, readJson, STUDY_FILE } from "@lectkit/files";
import type { F1Kind } from "@lectkit/report";
import type { Scores } from "@lectkit/report/internal";
import type { Runtime } from "@lectkit/tensor";
import { z } from "zod";
import type { CalibrationScores } from "./calibration.ts";
import { Conversion } from "./conversion.ts";
import { Decision } from "./decision.ts";
import type { ClassWeights, MethodName, TrainingDetails } from "./method.ts";
import { MethodNameSchema } from "./option-schemas.ts";

export const FORMAT_VERSION = 1;

export interface RunResult extends TrainingDetails, Partial<Runtime> {
  method: MethodName;
  conversion: Conversion;
  settings: Record<string, unknown>;
  seed: number;
  /** Chosen on validation. */
  classWeights: ClassWeights;
  decision: Decision;
  validation: { n: number; metric: F1Kind; score: number };
  /** Training rows. */
  examples: number;
  test: Scores;
  /** On the test rows. `after` is absent if `calibrate` is false. */
  calibration?: { before: CalibrationScores; after?: CalibrationScores };
  /** Test rows that were truncated to the maximum length. */
  truncated: number;
  /** On the test rows, from raw text, once the model is open. */
  postsPerSecond: number;
}

const StoredSchema = z.object({
  method: MethodNameSchema,
  labels: z.array(z.string()).min(2),
  headType: z.enum(["single-label", "multi-label"]).default("single-label"),
  positive: z.string().optional(),
  conversion: Conversion,
  settings: z.looseObject({
    maxLength: z.number().optional(),
    masksIdentifiers: z.boolean().optional(),
    candidates: z.array(z.string()).optional(),
  }),
  calibration: z.object({ scale: z.number().positive(), biases: z.array(z.number()) }).optional(),
  decision: Decision,
  fingerprint: z.string(),
  result: z.unknown(),
});
/** A classifier's lectkit.json, without its `formatVersion` and `task`. */
export type ClassifierRecord = z.infer<typeof StoredSchema>;

const ManifestSchema = z.looseObject({ formatVersion: z.unknown(), task: z.unknown().optional() });

/** Returns the `task` of the directory's lectkit.json. */
export async function readTask(directory: string): Promise<unknown> {
  const path = join(directory, RECORD_FILE);
  if (!existsSync(path)) return undefined;
  const { formatVersion, task } = await readJson(path, ManifestSchema);
  if (formatVersion === FORMAT_VERSION) return task;
  throw new InputError(
    `${path} has format ${formatVersion}, and this lectkit reads format ${FORMAT_VERSION}. Upgrade it.`,
  );
}

/** The directory itself if it holds a classifier or, if it holds a study, the directory of the winner. */
export async function findClassifier(directory: string): Promise<string | undefined> {
  if ((await readTask(directory)) === "classification") return directory;
  if (!existsSync(join(directory, STUDY_FILE))) return undefined;
  const { best } = await readJson(join(directory, STUDY_FILE), z.looseObject({ best: z.string().optional() }));
  return best && join(directory, basename(best));
}

export function readRecord(directory: string): Promise<ClassifierRecord> {
  return readJson(join(directory, RECORD_FILE), StoredSchema);
}
