import { existsSync, readdirSync } from "node:fs";
import { messageOf } from "@lectkit/errors";
import { resolveModuleUrl } from "@lectkit/files/internal";
import type { BackendProvider, Precision } from "@lectkit/graph";

// The one list of backends. Importing it loads none of them, so flags and schemas can be derived from it.

/** Linux shows its GPUs as device files. Other systems are assumed to have one. */
function hasGpuDeviceFile(): boolean {
  if (process.platform !== "linux") return true;
  const hasRenderNode = existsSync("/dev/dri") && readdirSync("/dev/dri").some((name) => name.startsWith("renderD"));
  return hasRenderNode || ["/dev/nvidiactl", "/dev/dxg"].some(existsSync);
}

/** In the order in which `auto` looks for a GPU. */
export const BACKEND_REGISTRY = [
  {
    name: "cuda",
    precisions: ["fp32", "bf16"],
    autoRequirement: "correct",
    detectGpu: async () => (await import("@lectkit/backend-cuda/detect")).hasCudaDriver(),
    create: async (runtime) => (await import("@lectkit/backend-cuda")).createCudaBackend(runtime),
  },
  {
    name: "tensorflow",
    precisions: ["fp32", "bf16"],
    autoRequirement: "faster",
    cpuRank: 2,
    detectGpu: hasGpuDeviceFile,
    create: async (runtime) => (await import("./tensorflow/backend.ts")).startTensorFlowBackend(runtime),
  },
  {
    name: "webgpu",
    precisions: ["fp32"],
    autoRequirement: "faster",
    detectGpu: hasGpuDeviceFile,
    async create(runtime) {
      const { startWorkerBackend } = await import("./worker/backend.ts");
      return startWorkerBackend({ module: resolveModuleUrl("./onnx/webgpu", import.meta.url) }, runtime).catch(
        (cause) => {
          const hint = "Install the GPU's driver; on Linux, its Vulkan driver and libvulkan.";
          throw new Error(`No WebGPU adapter works. ${hint} onnxruntime reported: ${messageOf(cause).trim()}`, {
            cause,
          });
        },
      );
    },
  },
  {
    name: "onednn",
    precisions: ["fp32", "bf16", "int8"],
    autoRequirement: "correct",
    cpuRank: 0,
    detectGpu: () => false,
    async create(runtime) {
      // `auto` always tries this backend, so its code is loaded only if oneDNN is there.
      (await import("@lectkit/backend-onednn/installation")).requireInstallation();
      return (await import("@lectkit/backend-onednn")).createOneDnnBackend(runtime);
    },
  },
  {
    name: "onnx",
    precisions: ["fp32", "int8"],
    autoRequirement: "correct",
    cpuRank: 1,
    detectGpu: () => false,
    create: async (runtime) => (await import("./onnx/cpu.ts")).createOnnxBackend(runtime),
  },
] as const satisfies readonly BackendProvider[];

export type BackendName = (typeof BACKEND_REGISTRY)[number]["name"];

/** The values of the `backend` and `precision` options. */
export const BACKEND_CHOICES: readonly ("auto" | BackendName)[] = ["auto", ...BACKEND_REGISTRY.map(({ name }) => name)];
export const PRECISIONS: readonly Precision[] = [...new Set(BACKEND_REGISTRY.flatMap(({ precisions }) => precisions))];
