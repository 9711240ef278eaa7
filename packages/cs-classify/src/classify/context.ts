import type { HubOptions } from "@lectkit/encoder/hub";
import type { Backend, BackendOptions, Precision } from "@lectkit/tensor";
import type { Progress, TrainOptions } from "@lectkit/train";

export interface ContextOptions
  extends BackendOptions,
    Pick<TrainOptions, "checkpointMinutes" | "activationMemory" | "signal"> {
  onProgress?(progress: Progress): void;
}

/** The state that the methods of one call share. */
export interface Context extends Omit<ContextOptions, "backend">, HubOptions {
  /** Starts the backend on first use, as several methods need none. */
  backend(precision?: Precision): Promise<Backend>;
  note(message: string): void;
  /** By a conversion's fingerprint and the source text, so that a study translates a text once for all methods and folds. */
  convertedTexts: Map<string, Map<string, { text: string; durationMs: number }>>;
}

export function openContext(options: ContextOptions, purpose: "training" | "inference"): Context {
  const { signal, onProgress, threads, checkpointMinutes, activationMemory } = options;
  const note = (message: string): void => onProgress?.({ kind: "note", message });
  const startBackend = async (precision: Precision): Promise<Backend> => {
    const { describeRuntime, selectBackend } = await import("@lectkit/tensor");
    const backend = await selectBackend({
      backend: options.backend,
      threads,
      onProgress,
      precision,
      training: purpose === "training",
    });
    note(describeRuntime(backend.runtime));
    return backend;
  };
  const backends: Partial<Record<Precision, Promise<Backend>>> = {};
  return {
    signal,
    onProgress,
    threads,
    checkpointMinutes,
    activationMemory,
    note,
    convertedTexts: new Map(),
    onDownload: (progress) => onProgress?.({ kind: "download", ...progress }),
    backend(precision = options.precision ?? "fp32") {
      backends[precision] ??= startBackend(precision);
      return backends[precision];
    },
  };
}
