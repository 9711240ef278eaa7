import { MessageChannel, type MessagePort, receiveMessageOnPort, Worker } from "node:worker_threads";
import { getWorkerExecArgv, resolveModuleUrl } from "@lectkit/files/internal";
import {
  COUNTER_BYTES,
  executeChunks,
  type Kernel,
  type Run,
  type ThreadContext,
  waitForChunks,
} from "./instructions.ts";

export interface WorkerData {
  threadIndex: number;
  memory: WebAssembly.Memory;
  errorPort: MessagePort;
}

export interface RunMessage {
  run: Run;
  module: WebAssembly.Module;
  /** Equal for equal modules, as a module loses its identity in a message. */
  moduleId: number;
}

export type LoadedKernels = Omit<RunMessage, "run"> & { kernels: Kernel[] };

/** Threads that help the calling one with a run. A run never waits for a thread to start. */
export class ThreadPool {
  readonly #memory: WebAssembly.Memory;
  readonly #multiplyTile: ThreadContext["multiplyTile"];
  readonly #workers: { worker: Worker; errorPort: MessagePort }[] = [];

  constructor(memory: WebAssembly.Memory, multiplyTile: ThreadContext["multiplyTile"]) {
    this.#multiplyTile = multiplyTile;
    this.#memory = memory;
  }

  /** Starts workers until there are `threadCount` threads, with the calling one. */
  reserve(threadCount: number): void {
    while (this.#workers.length < threadCount - 1) {
      const { port1, port2 } = new MessageChannel();
      const worker = new Worker(resolveModuleUrl("./worker", import.meta.url), {
        workerData: {
          threadIndex: this.#workers.length + 1,
          memory: this.#memory,
          errorPort: port2,
        } satisfies WorkerData,
        transferList: [port2],
        execArgv: getWorkerExecArgv(),
      });
      worker.unref();
      this.#workers.push({ worker, errorPort: port1 });
    }
  }

  /** Blocks until the run has finished. Throws the first error of any thread. */
  execute(description: Omit<Run, "counters">, { kernels, ...code }: LoadedKernels, threadCount: number): void {
    const run = { ...description, counters: new Int32Array(new SharedArrayBuffer(COUNTER_BYTES)) };
    const helpers = this.#workers.slice(0, threadCount - 1);
    for (const { worker } of helpers) worker.postMessage({ run, ...code } satisfies RunMessage);
    const errors: unknown[] = [];
    executeChunks(run, {
      threadIndex: 0,
      memory: this.#memory,
      kernels,
      multiplyTile: this.#multiplyTile,
      onError: (error) => errors.push(error),
    });
    waitForChunks(run, run.chunkCount);
    for (const { errorPort } of helpers)
      for (let received = receiveMessageOnPort(errorPort); received; received = receiveMessageOnPort(errorPort))
        errors.push(received.message);
    if (errors.length > 0) throw errors[0];
  }
}
