import { parentPort, workerData } from "node:worker_threads";
import { executeChunks, instantiateKernels, type Kernel } from "./instructions.ts";
import { multiplyTile } from "./onednn.ts";
import type { RunMessage, WorkerData } from "./thread-pool.ts";

const { threadIndex, memory, errorPort } = workerData as WorkerData;
let loaded: { moduleId: number; kernels: Kernel[] } | undefined;

parentPort!.on("message", ({ run, module, moduleId }: RunMessage) => {
  if (loaded?.moduleId !== moduleId) loaded = { moduleId, kernels: instantiateKernels(module, memory) };
  executeChunks(run, {
    threadIndex,
    memory,
    kernels: loaded.kernels,
    multiplyTile,
    onError: (error) => errorPort.postMessage(error),
  });
});
