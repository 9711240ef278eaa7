import type { SetupOptions } from "@lectkit/tensor";
import { TensorFlowSetupSchema } from "@lectkit/tensor/options";
import type { Command } from "commander";
import { addCommand, type Flags, JsonSchema } from "../flags.ts";
import { createInterruptSignal, runWithProgress } from "../interrupt.ts";
import { formatColumns, printResult } from "../output.ts";

async function runDoctor({ json }: Flags): Promise<void> {
  const result = await (await import("@lectkit/tensor")).doctor();
  await printResult(result, json, ({ backends, auto }) => {
    const rows = backends.map(({ name, available, precisions, reason }) => [
      name,
      available ? "yes" : "no",
      precisions.join(", "),
      reason,
    ]);
    return `${formatColumns([["backend", "works", "precisions", ""], ...rows])}\n\nauto selects ${auto ?? "none"}.`;
  });
}

async function setUpTensorFlow(flags: SetupOptions & Flags): Promise<void> {
  const tensor = await import("@lectkit/tensor");
  console.error("Installing @tensorflow/tfjs-node-gpu. This can take a few minutes.");
  const result = await tensor.setUpTensorFlow({ ...flags, signal: createInterruptSignal() });
  await printResult(
    result,
    flags.json,
    ({ version, gpu, folder: directory }) =>
      `TensorFlow ${version} works, on the ${gpu ? "GPU" : "CPU"}. It is in ${directory}.`,
  );
}

async function setUpCuda({ json }: Flags): Promise<void> {
  const tensor = await import("@lectkit/tensor");
  const result = await runWithProgress({}, undefined, tensor.setUpCuda);
  await printResult(
    result,
    json,
    ({ device, cudaVersion, libraries }) =>
      `The cuda backend works on ${device} (driver for CUDA ${cudaVersion}), with ${libraries.nvrtc} and ${libraries.cublas}.`,
  );
}

async function setUpOneDnn({ json }: Flags): Promise<void> {
  const result = await (await import("@lectkit/tensor")).setUpOneDnn({ signal: createInterruptSignal() });
  await printResult(
    result,
    json,
    ({ directory }) => `The onednn backend works, and auto selects it on the CPU. oneDNN is in ${directory}.`,
  );
}

export function addBackends(program: Command): void {
  addCommand(program, "doctor", "report which backends work on this machine", JsonSchema).action(runDoctor);
  const setup = addCommand(program, "setup", "install an optional backend");
  addCommand(
    setup,
    "cuda",
    "find or download NVIDIA's NVRTC and cuBLAS, and check the cuda backend",
    JsonSchema,
  ).action(setUpCuda);
  addCommand(setup, "onednn", "download oneDNN, for faster training and for bf16 on a CPU", JsonSchema).action(
    setUpOneDnn,
  );
  addCommand(setup, "tensorflow", "install the TensorFlow backend", TensorFlowSetupSchema, JsonSchema).action(
    setUpTensorFlow,
  );
}
