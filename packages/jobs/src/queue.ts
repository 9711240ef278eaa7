import { setTimeout as sleep } from "node:timers/promises";
import { InputError } from "@lectkit/errors";
import { digest } from "@lectkit/files";
import { Queue } from "bullmq";
import type { JobKind } from "./job-definition.ts";
import type { Executor, JobOptions } from "./jobs.ts";
import { connectToQueue, deserializeError, QUEUE_NAME } from "./redis.ts";
import { getRelativePath, type Shared, shareInput } from "./shared-directory.ts";
import { getResultPath, readJobFile, VERSION, writeJobFile } from "./store.ts";

const POLL_MS = 200;
const HEALTH_CHECK_INTERVAL_MS = 3000;
/** Jobs that wait in the queue at once. More workers than this would be idle. */
const MAX_PENDING_JOB_COUNT = 64;

/** Sends jobs to `lectkit worker` processes. A message holds only the path of a job's file, never a text. */
export async function createQueueExecutor<Input>(kind: JobKind<Input>, options: JobOptions): Promise<Executor<Input>> {
  const { folder: directory, sharedFolder: sharedDirectory = ".", signal, onNote } = options;
  if (getRelativePath(sharedDirectory, directory) === undefined) {
    throw new InputError(
      `With \`queue\`, \`out\` must be inside \`sharedFolder\` (${sharedDirectory}), the directory that the workers share.`,
    );
  }
  const connection = await connectToQueue(options.queue!);
  const queue = new Queue(QUEUE_NAME, { connection }).on("error", () => undefined);
  const pendingJobIds = new Set<string>();
  const sharedInputs = new Map<string, Promise<Shared>>();
  let isOpen = true;
  let lastWarning: string | undefined;
  const healthCheck = setInterval(async () => {
    const isConnected = connection.status === "ready";
    const hasWorker = isConnected && (await queue.getWorkersCount().catch(() => 1)) > 0;
    const warning = !isConnected
      ? "The queue's server is not responding. Waiting for it."
      : hasWorker
        ? undefined
        : "The queue has no worker. Start lectkit worker with the same `queue`.";
    if (warning && warning !== lastWarning && isOpen) onNote?.(warning);
    lastWarning = warning;
  }, HEALTH_CHECK_INTERVAL_MS);

  return {
    concurrency: MAX_PENDING_JOB_COUNT,
    async run(path, originalInput) {
      const input: Record<string, unknown> = { ...(originalInput as object) };
      for (const field of kind.paths ?? []) {
        const value = input[field];
        if (typeof value !== "string") continue;
        input[field] = await sharedInputs.getOrInsertComputed(value, () =>
          shareInput(value, sharedDirectory, directory),
        );
      }
      await writeJobFile(path, { version: VERSION, kind: kind.name, input });
      const job = getRelativePath(sharedDirectory, path)!;
      const jobId = `job-${digest([job])}`;
      pendingJobIds.add(jobId);
      for (let attempt = 0; isOpen; attempt++) {
        const result = await readJobFile(getResultPath(path));
        // A server that restarts may have lost the job, so it is added again. BullMQ ignores an id that it has.
        const state = result || connection.status !== "ready" ? "waiting" : await queue.getJobState(jobId);
        const failure = state === "failed" ? (await queue.getJob(jobId))?.failedReason : undefined;
        if (failure) await queue.remove(jobId);
        if (failure && attempt > 0) throw deserializeError(failure, "A worker failed: ");
        if (result) {
          pendingJobIds.delete(jobId);
          return result.value;
        }
        if (state === "unknown" || failure) await queue.add(kind.name, { job }, { jobId, removeOnComplete: true });
        await sleep(POLL_MS, undefined, { signal }).catch(() => signal!.throwIfAborted());
      }
      throw new Error("The jobs were closed.");
    },
    async close() {
      isOpen = false;
      clearInterval(healthCheck);
      // A job that a worker has already started runs on, and its result is kept.
      if (connection.status === "ready")
        await Promise.allSettled([...pendingJobIds].map((jobId) => queue.remove(jobId)));
      connection.disconnect();
    },
  };
}
