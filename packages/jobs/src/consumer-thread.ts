import { existsSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { parentPort, workerData } from "node:worker_threads";
import { InputError } from "@lectkit/errors";
import { Worker } from "bullmq";
import { lock } from "proper-lockfile";
import { z } from "zod";
import { connectToQueue, QUEUE_NAME, serializeError } from "./redis.ts";
import { resolveSharedPath } from "./shared-directory.ts";

// A worker's queue consumer. BullMQ's lock and the job file's lock are renewed by timers, so they are held on this
// thread while the main thread runs the job and may block its event loop.

export interface ConsumerOptions {
  queue: string;
  sharedDirectory: string;
  stallMs: number;
}

export type ConsumerEvent =
  | { type: "ready" | "lockLost" }
  | { type: "job"; job: string; path: string }
  | { type: "jobFailed" | "connectionFailed"; error: string };

/** `stop` is sent only when no job is running on the main thread. */
export type ConsumerCommand = { type: "jobEnded"; error?: string } | { type: "stop" };

const LOCK_RETRY_MS = 500;
/** A job that has killed three workers would kill a fourth. */
const MAX_STALLED_COUNT = 3;
const Message = z.object({ job: z.string().endsWith(".job") });

const { queue, sharedDirectory, stallMs } = workerData as ConsumerOptions;
const emit = (event: ConsumerEvent): void => parentPort!.postMessage(event);
const stopRequest = Promise.withResolvers<void>();
let jobEnd: PromiseWithResolvers<string | undefined> | undefined;
let isStopping = false;

parentPort!.on("message", (command: ConsumerCommand) => {
  if (command.type === "jobEnded") return jobEnd?.resolve(command.error);
  isStopping = true;
  jobEnd?.resolve(undefined);
  stopRequest.resolve();
});

/** After the server restarts, a job may be delivered while its first worker is still running it. */
async function acquireJobLock(path: string): Promise<(() => Promise<void>) | undefined> {
  while (!isStopping && existsSync(path)) {
    try {
      return await lock(path, { stale: stallMs, onCompromised: () => emit({ type: "lockLost" }) });
    } catch (error) {
      if (Object(error).code !== "ELOCKED") throw error;
      await sleep(LOCK_RETRY_MS);
    }
  }
  return undefined;
}

/** Returns the serialized error of a job that failed. The sender adds a job again if it has no result and no error. */
async function dispatchJob(data: unknown): Promise<string | undefined> {
  const { job } = Message.parse(data);
  const path = resolveSharedPath(job, sharedDirectory);
  if (!existsSync(path)) {
    throw new InputError(
      "The job's file is not in the worker's directory. Start the worker in the shared directory, or pass `sharedFolder`.",
    );
  }
  const release = await acquireJobLock(path);
  try {
    if (!release || isStopping) return undefined;
    jobEnd = Promise.withResolvers();
    emit({ type: "job", job, path });
    return await jobEnd.promise;
  } finally {
    await release?.().catch(() => undefined);
  }
}

async function processJob({ data }: { data: unknown }): Promise<void> {
  const error = await dispatchJob(data).catch(serializeError);
  if (error === undefined) return;
  emit({ type: "jobFailed", error });
  throw new Error(error);
}

try {
  const connection = await connectToQueue(queue);
  const worker = new Worker(QUEUE_NAME, processJob, {
    connection,
    lockDuration: stallMs,
    stalledInterval: stallMs,
    maxStalledCount: MAX_STALLED_COUNT,
    runRetryDelay: 1000,
  });
  worker.on("error", () => undefined);
  emit({ type: "ready" });
  await stopRequest.promise;
  await worker.close(connection.status !== "ready");
  connection.disconnect();
} catch (error) {
  emit({ type: "connectionFailed", error: serializeError(error) });
}
// This ends the thread only.
process.exit();
