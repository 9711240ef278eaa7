// What a step of `nli train` with BERT-base costs the host, on the CUDA emulator with its kernels switched off.
// Usage: CUDA_EMULATOR_DRY_RUN=1 LD_LIBRARY_PATH=EMULATOR node host-cost.js SNLI_FILE METHOD PAIR_COUNT...
// Counts are per step, after the first. The difference between the last two runs is the CPU time of a step, which
// includes reading, rewriting and tokenising its pairs, and leaves out start-up.
import { dlopen } from "node:ffi";
import { mkdtempDisposable } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type METHODS, trainNli } from "@lectkit/nli-debias";
import { fetchBertTokenizer, writeRandomBert } from "../random-model.ts";

const [train, method, ...pairCounts] = process.argv.slice(2) as [string, (typeof METHODS)[number], ...string[]];
const COUNTERS = ["graphLaunches", "kernelsAndCublasCalls", "uploadedBytes", "blockingCalls"];
const emulator = dlopen("libcuda.so.1", { emulatorTakeCounters: { arguments: ["buffer"], return: "void" } });

function takeCounters(): number[] {
  const counters = new BigUint64Array(COUNTERS.length);
  emulator.functions.emulatorTakeCounters(counters);
  return Array.from(counters, Number);
}

await using directory = await mkdtempDisposable(join(tmpdir(), "lectkit-bench-"));
const model = join(directory.path, "model");
await writeRandomBert("base", await fetchBertTokenizer(), model);

/** Runs `nli train` up to the last step of one epoch. */
async function measureEpoch(
  limit: number,
): Promise<{ stepCount: number; cpuMs: number; wallMs: number; counters: number[] }> {
  const finished = new Error("finished");
  const [startUsage, startTime] = [process.cpuUsage(), performance.now()];
  const result = { stepCount: 0, cpuMs: 0, wallMs: 0, counters: [0] };
  await trainNli({
    ...{
      model,
      train,
      method,
      limit,
      epochs: 1,
      out: join(directory.path, String(limit)),
      backend: "cuda",
      precision: "bf16",
    },
    onProgress(progress) {
      if (progress.kind !== "training") return;
      if (progress.step === 1) takeCounters();
      if (progress.step < progress.steps) return;
      const { user, system } = process.cpuUsage(startUsage);
      Object.assign(result, {
        stepCount: progress.steps,
        cpuMs: (user + system) / 1000,
        wallMs: performance.now() - startTime,
        counters: takeCounters(),
      });
      throw finished;
    },
  }).catch((error) => {
    if (error !== finished) throw error;
  });
  return result;
}

const runs = await Array.fromAsync(pairCounts, (pairCount) => measureEpoch(Number(pairCount)));
const [previous, last] = [runs.at(-2), runs.at(-1)!];
console.log(
  JSON.stringify({
    ...Object.fromEntries(COUNTERS.map((name, index) => [name, last.counters[index]! / (last.stepCount - 1)])),
    wallMs: previous && (last.wallMs - previous.wallMs) / (last.stepCount - previous.stepCount),
    cpuMs: previous && (last.cpuMs - previous.cpuMs) / (last.stepCount - previous.stepCount),
  }),
);
