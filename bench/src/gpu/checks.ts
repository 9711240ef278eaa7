import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { trainClassifier } from "@lectkit/cs-classify/classify";
import { type Model, openPredictor } from "@lectkit/encoder";
import { digestFile } from "@lectkit/files";
import { trainNli } from "@lectkit/nli-debias";
import { type BackendOptions, selectBackend } from "@lectkit/tensor";
import type { Progress } from "@lectkit/train";
import { BATCH_SIZE, type Example, runTraining } from "./workloads.ts";

const POSTS = fileURLToPath(new URL("../../../examples/sample/posts.tsv", import.meta.url));
/** The largest absolute error in a logit or a loss. */
const TOLERANCES = { fp32: 1e-3, bf16: 5e-2, int8: 5e-2 };

export interface CheckResult {
  passed: boolean;
  detail: string;
}

/** What PyTorch computes in float32: the first batch's logits, and the losses of the first steps without dropout. */
export interface Reference {
  logits: number[];
  losses: number[];
}

function compareValues(actual: number[], expected: number[], { precision = "fp32" }: BackendOptions): CheckResult {
  const error = Math.max(...expected.map((value, index) => Math.abs(value - actual[index]!)));
  return {
    passed: expected.length > 0 && error < TOLERANCES[precision],
    detail: `${expected.length} values, largest error ${error.toExponential(1)}`,
  };
}

export async function checkAgainstPyTorch(
  model: Model,
  examples: Example[],
  reference: Reference,
  options: BackendOptions,
): Promise<CheckResult> {
  const backend = await selectBackend(options);
  const predictor = await openPredictor(model, backend);
  const logits = await predictor
    .logits(examples.slice(0, BATCH_SIZE).map(({ sequence }) => sequence))
    .finally(predictor.close);
  const losses: number[] = [];
  const config = { ...model.config, hidden_dropout_prob: 0, attention_probs_dropout_prob: 0, classifier_dropout: 0 };
  await runTraining(
    { ...model, config },
    backend,
    examples.slice(0, BATCH_SIZE * reference.losses.length),
    ({ loss }) => losses.push(loss),
  );
  return compareValues(
    [...logits.flatMap((row) => [...row]), ...losses],
    [...reference.logits, ...reference.losses],
    options,
  );
}

/** Compares the first steps of `run` with the CPU backend's. Both use dropout, with the same masks. */
export async function checkAgainstCpu(
  run: (options: BackendOptions, onLoss: (loss: number) => void) => Promise<unknown>,
  options: BackendOptions,
): Promise<CheckResult> {
  const [actual, expected]: [number[], number[]] = [[], []];
  await run(options, (loss) => actual.push(loss));
  await run({ backend: "onnx" }, (loss) => expected.push(loss));
  return compareValues(actual, expected.slice(0, 8), options);
}

export function trainOnPosts(
  method: "cnn" | "ulmfit",
  out: string,
  options: BackendOptions,
  onLoss: (loss: number) => void,
): Promise<unknown> {
  const onProgress = (progress: Progress): void => void (progress.kind === "training" && onLoss(progress.loss));
  const settings = method === "ulmfit" ? { size: "small" as const, maxLength: 16 } : {};
  return trainClassifier({
    method,
    data: POSTS,
    route: "none",
    epochs: 1,
    out,
    overwrite: true,
    onProgress,
    ...settings,
    ...options,
  });
}

/** Trains with LSD twice, once with an interruption, and compares the weights' bytes. */
export async function checkResume(
  model: string,
  train: string,
  directory: string,
  options: BackendOptions,
  limit: number,
): Promise<CheckResult> {
  const settings = { model, train, method: "lsd", limit, epochs: 2, lr: 2e-4, warmup: 0.1, ...options } as const;
  const [whole, interrupted] = [join(directory, "whole"), join(directory, "interrupted")];
  const { epochs } = await trainNli({ ...settings, out: whole });
  const controller = new AbortController();
  const onProgress = (progress: Progress): void =>
    void (progress.kind === "training" && progress.step >= progress.steps / 4 && controller.abort());
  const wasInterrupted = await trainNli({ ...settings, out: interrupted, signal: controller.signal, onProgress }).then(
    () => false,
    () => controller.signal.aborted,
  );
  await trainNli({ ...settings, out: interrupted, resume: true });
  const [expected, actual] = await Promise.all(
    [whole, interrupted].map((out) => digestFile(join(out, "model.safetensors"))),
  );
  const losses = epochs.map(({ loss }) => loss.toFixed(3)).join(" then ");
  return {
    passed: wasInterrupted && actual === expected,
    detail: `weights ${actual === expected ? "identical" : "differ"}; epoch losses ${losses}`,
  };
}
