import { globSync } from "node:fs";
import { mkdir, rm } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { digest, requireFolder } from "@lectkit/files";
import { resolveModuleUrl } from "@lectkit/files/internal";
import type { JobKind } from "./job-definition.ts";
import { lockDirectory, removeEmptyDirectories } from "./lock.ts";
import type { QueueOptions } from "./redis.ts";
import { getResultPath, readJobFile, VERSION, writeJobFile } from "./store.ts";

export interface JobOptions extends QueueOptions {
  /** The directory that stores results until all jobs finish. It is private to the user, unless workers must reach it. */
  folder: string;
  /** Run jobs on a thread pool. The module's default export is a function that creates the job definition. */
  pool?: { module: URL; threads: number };
  signal?: AbortSignal;
  onNote?(message: string): void;
}

export interface Executor<Input> {
  concurrency: number;
  /** Returns the job's output, once that is stored. */
  run(path: string, input: Input): Promise<unknown>;
  close(): Promise<void>;
}

export interface Jobs<Input, Output> {
  /** The number of jobs to keep in flight. */
  concurrency: number;
  /** Returns the stored output of a job with an identical input, or else runs the job. */
  run(input: Input): Promise<Output>;
}

/** Threads take a third of a second to start, so the first jobs run without them. */
const JOBS_BEFORE_THREADS = 8;
const PRIVATE_FILE_MODE = 0o600;

function createLocalExecutor<Input>(kind: JobKind<Input>, { pool, signal }: JobOptions): Executor<Input> {
  const threads = pool?.threads ?? 1;
  const startPool = async () => {
    const { Piscina } = await import("piscina");
    const filename = resolveModuleUrl("./thread", import.meta.url).href;
    return new Piscina({
      filename,
      workerData: pool!.module.href,
      minThreads: threads,
      maxThreads: threads,
      concurrentTasksPerWorker: 2,
    });
  };
  let poolPromise: ReturnType<typeof startPool> | undefined;
  let lastJob: Promise<unknown> = Promise.resolve();
  let jobCount = 0;
  return {
    concurrency: 2 * threads,
    async run(path, input) {
      if (threads > 1 && ++jobCount > JOBS_BEFORE_THREADS) poolPromise ??= startPool();
      // Without threads, jobs run sequentially, as a job definition may keep a model open.
      if (!poolPromise) lastJob = lastJob.then(() => kind.run(input, signal));
      const output = await (poolPromise ? (await poolPromise).run(input) : lastJob);
      await writeJobFile(getResultPath(path), output, PRIVATE_FILE_MODE);
      return output;
    },
    async close() {
      await lastJob.catch(() => undefined);
      await (await poolPromise)?.destroy();
      await kind.close?.();
    },
  };
}

/** The directory for the shards of an output file. */
export function shardFolder(out: string): string {
  return join(dirname(out), `.${basename(out)}.shards`);
}

const KEY_LENGTH = 32;

/** Job and result files with their temporary files and locks, and the copies of inputs that `shareInput` makes. */
const JOB_FILE_PATTERNS = [`${"[0-9a-f]".repeat(KEY_LENGTH)}.{job,result}{,.*}`, "[0-9a-f]".repeat(16)];

/** Removes the files of jobs from `directory`, and nothing else. */
export async function removeJobFiles(directory: string): Promise<void> {
  for (const name of globSync(JOB_FILE_PATTERNS, { cwd: directory }))
    await rm(join(directory, name), { recursive: true, force: true, maxRetries: 3 });
}

/**
 * Calls `use` with a job runner, and holds the lock on `options.folder` meanwhile. The results are deleted if `use`
 * succeeds, and otherwise kept for the next attempt.
 */
export async function withJobs<Input, Output, Result>(
  kind: JobKind<Input, Output>,
  options: JobOptions,
  use: (jobs: Jobs<Input, Output>) => Promise<Result>,
): Promise<Result> {
  const { folder: directory, queue, signal } = options;
  await using cleanup = new AsyncDisposableStack();
  const firstCreatedParent = await mkdir(dirname(directory), { recursive: true });
  requireFolder(directory);
  await mkdir(directory, { recursive: true, mode: queue ? 0o777 : 0o700 });
  cleanup.defer(() => removeEmptyDirectories(directory, firstCreatedParent));
  cleanup.use(lockDirectory(directory));
  const executor = queue
    ? await (await import("./queue.ts")).createQueueExecutor(kind, options)
    : createLocalExecutor(kind, options);
  const run = async (input: Input): Promise<Output> => {
    signal?.throwIfAborted();
    const path = join(directory, `${digest([VERSION, kind.name, input]).slice(0, KEY_LENGTH)}.job`);
    const storedResult = await readJobFile<Output>(getResultPath(path));
    return storedResult ? storedResult.value : ((await executor.run(path, input)) as Output);
  };
  const result = await use({ concurrency: executor.concurrency, run }).finally(executor.close);
  await removeJobFiles(directory);
  return result;
}
