import { completeGrid } from "@lectkit/jobs";
import { readStudyRun, runStudy, type StudyOutput } from "@lectkit/jobs/internal";
import { parseOptions } from "@lectkit/options";
import { FORMAT_VERSION } from "./model-record.ts";
import { StudySchema } from "./option-schemas.ts";
import { countOverlappingPairs } from "./pairs.ts";
import { getProvenance, type Provenance } from "./run-context.ts";
import { nliRunJob, RunInput } from "./study-job.ts";
import type { TestRecord } from "./study-record.ts";
import {
  describeRun,
  isRunComplete,
  loadStudyInputs,
  type RunDescriptor,
  readTestRecord,
  type StudyInputs,
  type StudyOptions,
  type StudyRun,
  trainAndEvaluateRun,
} from "./study-runs.ts";
import { type Contrast, computeContrasts, computeSpreads, type Spread } from "./study-summary.ts";

export interface Study extends Provenance {
  formatVersion: typeof FORMAT_VERSION;
  model: string;
  /** About the test file. `overlap` counts pairs that are also training pairs. */
  n: number;
  skipped: number;
  truncated: number;
  overlap: number;
  runs: StudyRun[];
  /** Each method against each simpler one. */
  contrasts: Contrast[];
  spreads: Spread[];
  /** The HTML report, relative to the study's directory. */
  report: string;
}

async function completeRuns(
  inputs: StudyInputs,
  descriptors: RunDescriptor[],
  options: StudyOptions,
): Promise<(StudyRun & TestRecord)[]> {
  const { out, overwrite, resume } = options;
  const earlierResults = await Promise.all(
    descriptors.map((descriptor) => (overwrite && !resume ? undefined : readStudyRun(descriptor, out))),
  );
  await completeGrid(
    {
      runs: descriptors,
      isDone: (descriptor) => isRunComplete(inputs, descriptor, out),
      work: (descriptor) => trainAndEvaluateRun(inputs, descriptor, out),
      kind: nliRunJob(),
      inputOf: ({ method, seed, runPlan }) =>
        RunInput.parse({ ...options, method, runSeed: seed, fingerprint: runPlan.fingerprint }),
      note: inputs.context.note,
    },
    options,
  );
  return Promise.all(
    descriptors.map(async (descriptor, i) => ({
      method: descriptor.method,
      seed: descriptor.seed,
      folder: descriptor.folder,
      ...(await readTestRecord(inputs, descriptor, out)),
      reused: earlierResults[i] !== undefined,
      training: (await readStudyRun(descriptor, out))!,
    })),
  );
}

async function computeStudy(options: StudyOptions): Promise<StudyOutput<Omit<Study, "report">>> {
  const { methods, seeds, seed: firstSeed } = parseOptions(StudySchema, options);
  const inputs = await loadStudyInputs(options);
  const { context, test, evaluationSet } = inputs;
  const descriptors = Array.from({ length: seeds }, (_, i) =>
    [...new Set(methods)].map((method) => describeRun(inputs, options, method, firstSeed + i)),
  ).flat();
  const records = await completeRuns(inputs, descriptors, options);
  const runs = records.map(({ right, ...run }) => run);

  const study: Omit<Study, "report"> = {
    formatVersion: FORMAT_VERSION,
    model: options.model,
    n: test.pairs.length,
    skipped: test.skipped,
    truncated: evaluationSet.truncated,
    overlap: countOverlappingPairs(inputs.training.pairs, test.pairs),
    ...getProvenance(context),
    runs,
    contrasts: computeContrasts(records),
    spreads: computeSpreads(runs),
  };
  const [{ renderPage }, { createStudyPage }] = await Promise.all([
    import("@lectkit/report/page"),
    import("./study-page.ts"),
  ]);
  return {
    study,
    runNames: [inputs.scoresFile, ...runs.map(({ folder }) => folder)],
    onNote: context.note,
    renderReport: (summary) => renderPage(createStudyPage(summary, inputs, options)),
  };
}

/**
 * Trains each method with each seed, and scores it on `test` in SAE and AAE. A run's directory is named for its data,
 * model, rules and settings, so a repeated study reuses or resumes it and a different study cannot replace it.
 */
export async function studyNli(options: StudyOptions): Promise<Study> {
  parseOptions(StudySchema, options);
  return runStudy(options, () => computeStudy(options));
}
