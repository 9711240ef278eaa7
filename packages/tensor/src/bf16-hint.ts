import { existsSync, readFileSync } from "node:fs";
import type { Backend } from "@lectkit/graph";
import { wrapRuns } from "./wrap-runs.ts";

/** A job that has computed for this long is worth restarting in bf16. */
const LONG_JOB_MS = 20_000;

export function hasBf16Instructions(): boolean {
  return existsSync("/proc/cpuinfo") && /\b(avx512|amx)_bf16\b/.test(readFileSync("/proc/cpuinfo", "utf8"));
}

/** Calls `note` once, if `backend` spends long in fp32 on a CPU that has bf16 instructions. */
export function addBf16Hint(backend: Backend, note: (message: string) => void): Backend {
  const { backend: name, device, precision } = backend.runtime;
  if (device !== "cpu" || precision !== "fp32") return backend;
  let remainingMs = LONG_JOB_MS;
  async function measureRun<Result>(run: () => Promise<Result>): Promise<Result> {
    const startTime = performance.now();
    const result = await run();
    const wasShort = remainingMs > 0;
    remainingMs -= performance.now() - startTime;
    if (wasShort && remainingMs <= 0 && hasBf16Instructions()) {
      const setup = name === "onednn" ? "" : 'run "lectkit setup onednn" once, and ';
      note(`This CPU has bf16 instructions. To use them, ${setup}set \`precision\` to bf16.`);
    }
    return result;
  }
  return {
    ...backend,
    open: async (programs, variables) => wrapRuns(await backend.open(programs, variables), measureRun),
  };
}
