import { join } from "node:path";
import { InputError } from "@lectkit/errors";
import { writeStudy } from "@lectkit/files";
import { checkStudyDirectory } from "@lectkit/files/internal";
import type { GridOptions, GridRun } from "./grid.ts";
import { lockDirectory } from "./lock.ts";
import { executeRun, type RunPlan, readFinishedRun } from "./run.ts";

/** A run of a study. Its `folder` is named for its fingerprint, so a different study cannot replace it. */
export interface PlannedRun<Result> extends GridRun {
  runPlan: RunPlan<Result>;
}

/** Returns the result of `run` in the study directory `out`, or undefined if it has not finished. */
export function readStudyRun<Result>(run: PlannedRun<Result>, out: string): Promise<Result | undefined> {
  return readFinishedRun(join(out, run.folder), run.runPlan);
}

/** Reuses, resumes or starts `run` in the study directory `out`. */
export async function executeStudyRun<Result>(run: PlannedRun<Result>, out: string): Promise<void> {
  await executeRun({ out: join(out, run.folder), resume: true }, async () => run.runPlan);
}

/** Throws if a worker planned `run` from other inputs than the study that queued it. */
export function assertRunFingerprint({ runPlan }: PlannedRun<unknown>, expectedFingerprint: string): void {
  if (runPlan.fingerprint === expectedFingerprint) return;
  throw new InputError(
    `Run fingerprint mismatch: expected ${expectedFingerprint}, but the worker computed ${runPlan.fingerprint} from its data, rules and models.`,
  );
}

export interface StudyOutput<Study> {
  study: Study;
  /** The names of the runs and stored scores, which identify the study. */
  runNames: readonly string[];
  renderReport(study: Study & { report: string }): string;
  onNote(message: string): void;
}

/** Locks and validates the study directory, calls `computeStudy`, and writes its summary and HTML report. */
export async function runStudy<Study extends object>(
  options: GridOptions,
  computeStudy: () => Promise<StudyOutput<Study>>,
): Promise<Study & { report: string }> {
  using _lock = lockDirectory(options.out);
  await checkStudyDirectory(options);
  const { study, runNames, ...callbacks } = await computeStudy();
  return await writeStudy(options.out, runNames, study, { overwrite: options.overwrite, ...callbacks });
}
