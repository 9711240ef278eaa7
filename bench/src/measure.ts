import { readFileSync } from "node:fs";
import spawn from "nano-spawn";

export type Command = [program: string, ...args: string[]];

export interface Measurement {
  /** From launch to exit. */
  seconds: number;
  /** What the program printed as its `rate`: items per second, once it had started. */
  rate?: number;
  /** The peak resident memory of the process and its children together. Linux only. */
  peakBytes?: number;
}

const POLL_MS = 20;

/** Returns the current resident bytes of a process and its children, and the peak of the process alone. */
function readMemoryUsage(pid: string): { now: number; peak: number } {
  try {
    const status = readFileSync(`/proc/${pid}/status`, "utf8");
    const readField = (name: string): number => 1024 * Number(new RegExp(`${name}:\\s*(\\d+)`).exec(status)?.[1] ?? 0);
    const children = readFileSync(`/proc/${pid}/task/${pid}/children`, "utf8").split(" ").filter(Boolean);
    return {
      now: children.reduce((sum, child) => sum + readMemoryUsage(child).now, readField("VmRSS")),
      peak: readField("VmHWM"),
    };
  } catch {
    // It has just ended, or there is no /proc.
    return { now: 0, peak: 0 };
  }
}

export async function measureCommand([executable, ...args]: Command): Promise<Measurement> {
  const subprocess = spawn(executable, args);
  const { pid } = await subprocess.nodeChildProcess;
  let peakBytes = 0;
  const pollTimer = setInterval(() => {
    peakBytes = Math.max(peakBytes, ...Object.values(readMemoryUsage(String(pid))));
  }, POLL_MS);
  const { stdout, durationMs } = await subprocess.finally(() => clearInterval(pollTimer));
  const rate = /^\{"rate":\s*([\d.e+]+)/m.exec(stdout)?.[1];
  return { seconds: durationMs / 1000, rate: rate ? Number(rate) : undefined, peakBytes: peakBytes || undefined };
}
