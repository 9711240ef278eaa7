import { createSwitcher, type Preset, type Switcher, type SwitchOptions } from "@lectkit/codeswitch";
import { loadModel, type Model } from "@lectkit/encoder";
import type { Options } from "@lectkit/options";
import { type Backend, describeRuntime, type Runtime, selectBackend } from "@lectkit/tensor";
import type { Progress } from "@lectkit/train";
import type { ModelSchema } from "./option-schemas.ts";

export interface ModelOptions extends Options<typeof ModelSchema>, SwitchOptions {
  signal?: AbortSignal;
  onProgress?(progress: Progress): void;
}

/** The model, backend and switcher that a command runs with. */
export interface RunContext extends Pick<ModelOptions, "signal" | "onProgress"> {
  model: Model;
  backend: Backend;
  switcher: Switcher;
  maxLength: number;
  note(message: string): void;
}

/** The runtime, model revision and rules that produced a result. */
export interface Provenance extends Runtime {
  /** The hub commit that the model was read from. */
  commit?: string;
  preset: Preset;
  rules: string[];
}

export async function openRunContext(
  options: ModelOptions,
  purpose: "training" | "inference",
  switcher = createSwitcher(options),
): Promise<RunContext> {
  const { signal, onProgress } = options;
  const note = (message: string): void => onProgress?.({ kind: "note", message });
  const backend = await selectBackend({ ...options, training: purpose === "training" });
  const model = await loadModel(options.model, {
    signal,
    onDownload: (progress) => onProgress?.({ kind: "download", ...progress }),
  });
  note(describeRuntime(backend.runtime));
  return { model, backend, switcher, maxLength: options.maxLength ?? model.tokenizer.limit, signal, onProgress, note };
}

export function getProvenance({ model: { commit }, backend, switcher }: RunContext): Provenance {
  return {
    ...backend.runtime,
    ...(commit && { commit }),
    preset: switcher.preset,
    rules: switcher.rules.map(({ id }) => id),
  };
}

export function reportUnusedRules({ switcher, note }: Pick<RunContext, "switcher" | "note">): void {
  for (const message of switcher.idle()) note(message);
}
