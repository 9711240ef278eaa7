import { removeDefaults } from "@lectkit/options";
import { z } from "zod";
import { MethodNameSchema, StudySchema, TrainSchema } from "./option-schemas.ts";

/** The input of a job that trains one method of a study on one split. */
export const RunInput = removeDefaults(TrainSchema)
  .omit({ threads: true, resume: true, overwrite: true })
  .extend({
    method: MethodNameSchema,
    folds: StudySchema.shape.folds,
    fold: z.int().nonnegative(),
    masked: z.array(z.string()),
    fingerprint: z.string(),
  });
export type RunInput = z.infer<typeof RunInput>;

export const RUN_PATHS = ["data", "out", "labels", "test", "model", "langidModel", "translationModel"];
