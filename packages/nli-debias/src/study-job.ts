import type { JobKind } from "@lectkit/jobs";
import { assertRunFingerprint } from "@lectkit/jobs/internal";
import { removeDefaults } from "@lectkit/options";
import { z } from "zod";
import { METHODS, StudySchema } from "./option-schemas.ts";
import { describeRun, isRunComplete, loadStudyInputs, type StudyOptions, trainAndEvaluateRun } from "./study-runs.ts";

export const RunInput = removeDefaults(StudySchema)
  .omit({ methods: true, seeds: true, threads: true, resume: true, overwrite: true, queue: true, sharedFolder: true })
  .extend({ method: z.enum(METHODS), runSeed: z.int(), fingerprint: z.string() });
export type RunInput = z.output<typeof RunInput>;

/** The job definition for one run of a study. */
export function nliRunJob({ threads }: Pick<StudyOptions, "threads"> = {}): JobKind<RunInput, void> {
  return {
    name: "nli-run",
    Input: RunInput,
    paths: ["train", "dev", "test", "model", "out"],
    async run(input, signal) {
      const options = { ...input, threads, signal };
      const study = await loadStudyInputs(options);
      const run = describeRun(study, options, input.method, input.runSeed);
      assertRunFingerprint(run, input.fingerprint);
      if (!(await isRunComplete(study, run, input.out))) await trainAndEvaluateRun(study, run, input.out);
    },
  };
}
