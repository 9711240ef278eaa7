import type { Backend, Runtime } from "@lectkit/graph";
import { getDevice } from "./runtime/device.ts";
import { openSession } from "./runtime/session.ts";

/** Starts the first visible GPU. Throws the reason why it cannot run, with a suggested fix. */
export function createCudaBackend(runtime: Runtime): Backend {
  const device = getDevice();
  const { name, memoryBytes } = device.properties;
  const computeType = runtime.precision === "bf16" ? "bfloat16" : "float32";
  return {
    runtime: { ...runtime, device: "gpu" },
    queuedDevice: { name, memoryBytes },
    open: (programs, variables) => openSession(device, programs, variables, computeType),
  };
}
