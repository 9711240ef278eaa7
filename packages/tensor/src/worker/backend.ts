import type { Backend, Runtime } from "@lectkit/graph";
import { mapValues } from "../map-values.ts";
import type { Device, DeviceInfo } from "./device.ts";
import { startWorker, type Worker, type WorkerOptions } from "./index.ts";

// TensorFlow and WebGPU run in a process of their own. That lets TensorFlow have its own C++ library, allocator and
// thread count, releases all memory at close, and turns a driver's crash into an error.

/** How long the process that was started to probe the device waits to serve a session. */
const IDLE_WORKER_TIMEOUT_MS = 30_000;

/** Starts the device, or throws the reason why it cannot run. Each session gets a process; the first gets this one. */
export async function startWorkerBackend(options: WorkerOptions, runtime: Runtime): Promise<Backend & DeviceInfo> {
  const idleWorkers = [startWorker<Device>(options)];
  const createStopHandler = (worker: Worker<Device>) => async (error: unknown) => {
    await worker.stop();
    throw error;
  };
  const info = await idleWorkers[0]!.call("describe").catch(createStopHandler(idleWorkers[0]!));
  setTimeout(() => idleWorkers.pop()?.stop(), IDLE_WORKER_TIMEOUT_MS).unref();
  return {
    ...info,
    runtime: { ...runtime, device: info.gpu ? "gpu" : "cpu" },
    async open(programs, variables) {
      const worker = idleWorkers.pop() ?? startWorker<Device>(options);
      const load = async (): Promise<void> => {
        const layout = mapValues(variables, ({ shape, read }) => ({ shape, written: read !== undefined }));
        await worker.call("open", programs, layout, runtime);
        for (const [name, variable] of Object.entries(variables)) {
          if (variable.read) await worker.call("write", name, await variable.read());
        }
      };
      await load().catch(createStopHandler(worker));
      return {
        run: (program, feeds) =>
          worker.call(
            "run",
            program,
            mapValues(programs[program].inputs, (_, name) => feeds[name]!),
          ),
        read: (variable) => worker.call("read", variable),
        close: worker.stop,
      };
    },
  };
}
