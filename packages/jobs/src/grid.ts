import { join } from "node:path";
import type { JobKind } from "./job-definition.ts";
import { removeJobFiles, withJobs } from "./jobs.ts";
import type { QueueOptions } from "./redis.ts";
import { invalidateRun } from "./run.ts";

export interface GridOptions extends QueueOptions {
  /** The study's directory. */
  out: string;
  /** Replace an earlier study's summary and, without `resume`, retrain its runs. */
  overwrite?: boolean;
  /** With `overwrite`, still reuse finished runs and checkpoints. Without it a study always does. */
  resume?: boolean;
  signal?: AbortSignal;
  /** Called with the method of each run that starts in this process, and with those of the remaining runs. */
  onRun?(method: string, waiting: string[]): void;
}

export interface GridRun {
  method: string;
  /** Relative to `out`. Runs with the same value are one run. */
  folder: string;
}

/** A study's independent runs. Each stores its result in its own directory. */
export interface Grid<Run extends GridRun, Input> {
  runs: readonly Run[];
  isDone(run: Run): Promise<boolean>;
  /** Makes `isDone` false. Default: invalidates the manifest that `executeRun` wrote. */
  forget?(run: Run): Promise<void>;
  work(run: Run): Promise<void>;
  /** The same work, for a worker. */
  kind: JobKind<Input, unknown>;
  inputOf(run: Run): Input;
  note(message: string): void;
}

/** Executes the unfinished runs, in this process or through the queue, and returns their `folder` values. */
export async function completeGrid<Run extends GridRun, Input>(
  grid: Grid<Run, Input>,
  options: GridOptions,
): Promise<Set<string>> {
  const { out, queue, signal, onRun } = options;
  const getPath = ({ folder }: Run): string => join(out, folder);
  const { runs, isDone, forget = (run) => invalidateRun(getPath(run)), work, kind, inputOf, note } = grid;
  const shouldRetrain = options.overwrite && !options.resume;
  const pendingRuns: Run[] = [];
  for (const run of new Map(runs.map((run) => [run.folder, run])).values()) {
    if (shouldRetrain) await forget(run);
    if (await isDone(run)) note(`Reusing ${getPath(run)}`);
    else pendingRuns.push(run);
  }
  if (queue) {
    const jobDirectory = join(out, ".jobs");
    // A stored result would stand in for the training.
    if (shouldRetrain) await removeJobFiles(jobDirectory);
    await withJobs(kind, { ...options, folder: jobDirectory, onNote: note }, (jobs) =>
      Promise.all(pendingRuns.map((run) => jobs.run(inputOf(run)).then(() => note(`Finished ${getPath(run)}`)))),
    );
  }
  for (const [index, run] of pendingRuns.entries()) {
    signal?.throwIfAborted();
    if (await isDone(run)) continue;
    note(`Running ${getPath(run)}`);
    onRun?.(
      run.method,
      pendingRuns.slice(index + 1).map(({ method }) => method),
    );
    await work(run);
  }
  return new Set(pendingRuns.map(({ folder }) => folder));
}
