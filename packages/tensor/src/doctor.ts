import type { CudaSetupOptions, installCudaLibraries } from "@lectkit/backend-cuda";
import type { OneDnnSetupOptions } from "@lectkit/backend-onednn";
import { InputError, messageOf } from "@lectkit/errors";
import type { Backend, Precision } from "@lectkit/graph";
import { assessBackend, getProvider, selectBackend, startBackend } from "./backends.ts";
import { BACKEND_REGISTRY, type BackendName } from "./registry.ts";

export interface BackendReport {
  name: BackendName;
  available: boolean;
  /** Whether it runs on a GPU that `auto` would select. */
  gpu: boolean;
  /** What it runs on; or why it cannot run, and a suggested fix. */
  reason: string;
  precisions: Precision[];
}

async function diagnoseBackend(name: BackendName): Promise<Pick<BackendReport, "available" | "gpu" | "reason">> {
  try {
    const provider = getProvider(name);
    const backend = await startBackend(provider);
    const { isUsableGpu, speedup } = await assessBackend(provider, backend);
    const device = backend.queuedDevice?.name ?? (backend.runtime.device === "gpu" ? "a GPU" : "the CPU");
    const speed =
      speedup === undefined ? "" : `, multiplying matrices at ${speedup.toPrecision(2)} times the CPU's speed`;
    const caveat = speed && !isUsableGpu ? " That is a software or weak GPU, which auto does not select." : "";
    return { available: true, gpu: isUsableGpu, reason: `It runs on ${device}${speed}.${caveat}` };
  } catch (error) {
    return { available: false, gpu: false, reason: messageOf(error) };
  }
}

/** Checks every backend against the CPU on a small computation, and reports which one `auto` selects in fp32. */
export async function doctor(): Promise<{ backends: BackendReport[]; auto: string | null }> {
  const backends: BackendReport[] = [];
  for (const { name, precisions } of BACKEND_REGISTRY.toReversed()) {
    backends.push({ name, ...(await diagnoseBackend(name)), precisions: [...precisions] });
  }
  return { backends, auto: (await selectBackend().catch(() => undefined))?.runtime.backend ?? null };
}

async function startCheckedBackend(name: BackendName): Promise<Backend> {
  const backend = await selectBackend({ backend: name });
  await assessBackend(getProvider(name), backend).catch((cause) => {
    throw new InputError(messageOf(cause), { cause });
  });
  return backend;
}

/** Finds or downloads NVIDIA's libraries, then checks the cuda backend against the CPU. */
export async function setUpCuda(
  options?: CudaSetupOptions,
): Promise<Awaited<ReturnType<typeof installCudaLibraries>> & { device: string }> {
  const installation = await (await import("@lectkit/backend-cuda")).installCudaLibraries(options);
  return { ...installation, device: (await startCheckedBackend("cuda")).queuedDevice!.name };
}

/** Downloads oneDNN unless it is installed, then checks the onednn backend against onnx. */
export async function setUpOneDnn(options?: OneDnnSetupOptions): Promise<{ directory: string; downloaded: boolean }> {
  const installation = await (await import("@lectkit/backend-onednn")).installOneDnn(options);
  await startCheckedBackend("onednn");
  return installation;
}
