import { availableParallelism } from "node:os";
import { InputError, messageOf } from "@lectkit/errors";
import type { Backend, BackendProvider, Runtime } from "@lectkit/graph";
import { type Options, parseOptions } from "@lectkit/options";
import { addBf16Hint } from "./bf16-hint.ts";
import { MIN_GPU_SPEEDUP, measureSpeedup } from "./gpu-benchmark.ts";
import { requireMemory, translateAllocationError } from "./memory.ts";
import { BackendSchema } from "./option-schemas.ts";
import { BACKEND_REGISTRY, type BackendName } from "./registry.ts";
import { runSelfCheck } from "./self-check.ts";
import { wrapRuns } from "./wrap-runs.ts";

export interface BackendOptions extends Options<typeof BackendSchema> {}

const PROVIDERS: readonly BackendProvider[] = BACKEND_REGISTRY;

export function getProvider(name: BackendName): BackendProvider {
  return PROVIDERS.find((provider) => provider.name === name)!;
}

function rethrowExplained(error: unknown): never {
  throw translateAllocationError(error);
}

/** Starts a backend whose allocation failures are `OutOfMemoryError`s. */
export async function startBackend(provider: BackendProvider, options: BackendOptions = {}): Promise<Backend> {
  const { precision, threads = availableParallelism() } = parseOptions(BackendSchema, options);
  const { runtime, queuedDevice, open } = await provider.create({
    backend: provider.name,
    device: "cpu",
    precision,
    threads,
  });
  return {
    runtime,
    queuedDevice,
    async open(programs, variables) {
      if (runtime.device === "cpu") requireMemory(variables);
      const session = await open(programs, variables).catch(rethrowExplained);
      return wrapRuns(session, (call) => call().catch(rethrowExplained));
    },
  };
}

/** Checks a backend against the CPU, and says whether it is a GPU that `auto` would select. Throws if it is wrong. */
export async function assessBackend(
  provider: BackendProvider,
  backend: Backend,
): Promise<{ isUsableGpu: boolean; speedup?: number }> {
  const reference = await startBackend(getProvider("onnx"), { threads: backend.runtime.threads });
  await runSelfCheck(backend, reference);
  const isGpu = backend.runtime.device === "gpu";
  if (!isGpu || provider.autoRequirement === "correct") return { isUsableGpu: isGpu };
  const speedup = await measureSpeedup(backend, reference);
  return { isUsableGpu: speedup >= MIN_GPU_SPEEDUP, speedup };
}

async function findGpuBackend(providers: BackendProvider[], options: BackendOptions): Promise<Backend | undefined> {
  for (const provider of providers) {
    if (!(await provider.detectGpu())) continue;
    try {
      const backend = await startBackend(provider, options);
      if ((await assessBackend(provider, backend)).isUsableGpu) return backend;
    } catch {
      // `doctor` reports the reason.
    }
  }
  return undefined;
}

export interface SelectionOptions extends BackendOptions {
  training?: boolean;
  /** Receives advice during a long job. */
  onProgress?(progress: { kind: "note"; message: string }): void;
}

/** The backend that the options ask for. One that is named and cannot run is an error, never a fallback. */
export async function selectBackend(options: SelectionOptions = {}): Promise<Backend> {
  const { backend, precision } = parseOptions(BackendSchema, options);
  if (precision === "int8" && options.training) {
    throw new InputError("Precision int8 is for inference. Train in fp32 or bf16, then evaluate or predict in int8.");
  }
  const capable = PROVIDERS.filter(({ precisions }) => precisions.includes(precision));
  const gpuBackend = backend === "auto" && (await findGpuBackend(capable, options));
  if (gpuBackend) return gpuBackend;
  const requirement = `Precision ${precision} requires backend ${capable.map(({ name }) => name).join(" or ")}`;
  const candidates = capable
    .filter(({ name, cpuRank }) => (backend === "auto" ? cpuRank !== undefined : name === backend))
    .toSorted((a, b) => a.cpuRank! - b.cpuRank!);
  if (candidates.length === 0) throw new InputError(`${requirement}, not ${backend}.`);
  const failures: { reason: string; cause: unknown }[] = [];
  for (const provider of candidates) {
    try {
      return addBf16Hint(await startBackend(provider, options), (message) =>
        options.onProgress?.({ kind: "note", message }),
      );
    } catch (cause) {
      failures.push({ reason: `The ${provider.name} backend cannot run. ${messageOf(cause)}`, cause });
    }
  }
  const sentences = [...(backend === "auto" ? [`${requirement}.`] : []), ...failures.map(({ reason }) => reason)];
  throw new InputError(sentences.join(" "), { cause: failures[0]!.cause });
}

/** What runs a network, in a sentence. */
export function describeRuntime({ backend, device, precision, threads }: Runtime): string {
  return `Backend ${backend} on the ${device.toUpperCase()}, precision ${precision}, threads ${threads}.`;
}
