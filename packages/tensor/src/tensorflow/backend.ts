import { existsSync } from "node:fs";
import { join } from "node:path";
import { resolveModuleUrl } from "@lectkit/files/internal";
import type { Backend, Runtime } from "@lectkit/graph";
import { startWorkerBackend } from "../worker/backend.ts";
import type { DeviceInfo } from "../worker/device.ts";
import { findInstallation, type Installation } from "./installation.ts";

const MALLOC = ["mmap_max=0", `trim_threshold=${2 ** 36}`, "hugetlb=1", "arena_max=1"];

export async function startTensorFlowBackend(
  runtime: Runtime,
  installation: Installation | undefined = findInstallation(),
): Promise<Backend & DeviceInfo> {
  if (!installation) throw new Error("It is not set up. Run: lectkit setup tensorflow");
  // conda-forge's build needs the C++ library that came with it, in place of the one that Node would load.
  const cpp = join(installation.libraries, "libstdc++.so.6");
  const env = {
    ...(existsSync(cpp) && { LD_PRELOAD: [cpp, process.env.LD_PRELOAD].filter(Boolean).join(":") }),
    TF_CPP_MIN_LOG_LEVEL: "2",
    TF_NUM_INTRAOP_THREADS: String(runtime.threads),
    TF_NUM_INTEROP_THREADS: String(Math.min(2, runtime.threads)),
    // TensorFlow allocates every result anew. This has glibc keep freed memory, in huge pages: a quarter faster.
    GLIBC_TUNABLES: [...MALLOC.map((setting) => `glibc.malloc.${setting}`), process.env.GLIBC_TUNABLES ?? []]
      .flat()
      .join(":"),
    // Validation opens a second session on the same GPU.
    TF_FORCE_GPU_ALLOW_GROWTH: "true",
    // Otherwise recent GPUs round float32 products to 10 bits.
    NVIDIA_TF32_OVERRIDE: "0",
  };
  const backend = await startWorkerBackend(
    { module: resolveModuleUrl("./device", import.meta.url), args: [installation.binding], env },
    runtime,
  );
  // Before 2.12, TensorFlow's CUDA kernels lack bfloat16, and it would move the work to the CPU.
  if (
    backend.gpu &&
    runtime.precision === "bf16" &&
    backend.version.localeCompare("2.12", "en", { numeric: true }) < 0
  ) {
    const hint = "Run lectkit setup tensorflow with `libtensorflow` DIR.";
    throw new Error(`bf16 on a GPU needs libtensorflow 2.12 or later, not ${backend.version}. ${hint}`);
  }
  return backend;
}
