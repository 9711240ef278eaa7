import { addAbortListener, on } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { Worker } from "node:worker_threads";
import { InputError } from "@lectkit/errors";
import { getWorkerExecArgv, resolveModuleUrl } from "@lectkit/files/internal";
import { type Options, parseOptions } from "@lectkit/options";
import { z } from "zod";
import type { ConsumerCommand, ConsumerEvent, ConsumerOptions } from "./consumer-thread.ts";
import type { JobKind } from "./job-definition.ts";
import { DirectoryLockedError } from "./lock.ts";
import { WorkerSchema } from "./option-schemas.ts";
import { deserializeError, serializeError } from "./redis.ts";
import { resolveSharedInput } from "./shared-directory.ts";
import { getResultPath, readJobFile, VERSION, writeJobFile } from "./store.ts";

export interface WorkerOptions extends Options<typeof WorkerSchema> {
  kinds: readonly JobKind[];
  /** Stops the worker. The running job keeps its checkpoint, and is requeued. */
  signal: AbortSignal;
  onNote?(message: string): void;
}

const LOCKED_RUN_RETRY_MS = 5000;
const JobFile = z.object({ version: z.string(), kind: z.string(), input: z.record(z.string(), z.unknown()) });

async function readJob(
  path: string,
  { kinds, sharedFolder: sharedDirectory = "." }: WorkerOptions,
): Promise<[JobKind, never]> {
  const file = JobFile.safeParse((await readJobFile(path))?.value);
  if (!file.success) throw new InputError(`The job file ${path} is not valid.`);
  const { version, input } = file.data;
  if (version !== VERSION) throw new InputError(`The job is from lectkit ${version}, and the worker is ${VERSION}.`);
  const kind = kinds.find(({ name }) => name === file.data.kind);
  if (!kind) throw new InputError(`The worker has no definition for job kind ${JSON.stringify(file.data.kind)}.`);
  for (const field of kind.paths ?? [])
    if (input[field] !== undefined) input[field] = resolveSharedInput(input[field], sharedDirectory);
  const parsedInput = kind.Input.safeParse(input);
  if (!parsedInput.success) throw new InputError(`The job is not valid. ${z.prettifyError(parsedInput.error)}`);
  return [kind, parsedInput.data as never];
}

async function runJob(job: string, path: string, options: WorkerOptions, signal: AbortSignal): Promise<void> {
  const [kind, input] = await readJob(path, options);
  if (await readJobFile(getResultPath(path))) return;
  options.onNote?.(`Started ${kind.name} ${job}`);
  try {
    await writeJobFile(getResultPath(path), await kind.run(input, signal));
    options.onNote?.(`Finished ${kind.name} ${job}`);
  } catch (error) {
    // In both cases the job ends with no result and no error, so the sender adds it again.
    if (error instanceof DirectoryLockedError) {
      options.onNote?.(error.message);
      await sleep(LOCKED_RUN_RETRY_MS, undefined, { signal }).catch(() => undefined);
    } else if (!signal.aborted) throw error;
  }
}

/** Runs jobs from the queue, one at a time, until `signal` aborts. */
export async function runWorker(options: WorkerOptions): Promise<void> {
  const { signal, onNote } = options;
  const { queue, sharedFolder: sharedDirectory = ".", stallSeconds } = parseOptions(WorkerSchema, options);
  const workerData: ConsumerOptions = { queue, sharedDirectory, stallMs: 1000 * stallSeconds };
  const consumer = new Worker(resolveModuleUrl("./consumer-thread", import.meta.url), {
    workerData,
    execArgv: getWorkerExecArgv(),
  });
  const send = (command: ConsumerCommand): void => consumer.postMessage(command);
  let currentJob: { end: Promise<void>; lockLoss: AbortController } | undefined;
  using _abortListener = addAbortListener(signal, async () => {
    await currentJob?.end;
    send({ type: "stop" });
  });
  for await (const [event] of on(consumer, "message", { close: ["exit"] }) as AsyncIterable<[ConsumerEvent]>) {
    if (event.type === "connectionFailed") throw deserializeError(event.error);
    if (event.type === "ready") onNote?.("Waiting for jobs.");
    if (event.type === "jobFailed") onNote?.(deserializeError(event.error, "A job failed: ").message);
    if (event.type === "lockLost") currentJob?.lockLoss.abort();
    if (event.type === "job" && !signal.aborted) {
      const lockLoss = new AbortController();
      const end = runJob(event.job, event.path, options, AbortSignal.any([signal, lockLoss.signal])).then(
        () => send({ type: "jobEnded" }),
        (error) => send({ type: "jobEnded", error: serializeError(error) }),
      );
      currentJob = { end, lockLoss };
    }
  }
  for (const kind of options.kinds) await kind.close?.();
}
