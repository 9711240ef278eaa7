import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import type { ModelOptions } from "@lectkit/nli-debias";
import type { Call } from "./library.ts";
import type { Command } from "./measure.ts";

export interface Case {
  name: string;
  /** The library is compared by its rate once started, the CLI by the time of the whole command. */
  entryPoint: "library" | "CLI";
  /** Some features have none. */
  peer?: string;
  /** The minimum ratio that lectkit aims for or, without a peer, the minimum rate. */
  target?: number;
  commands(): Promise<[lectkit: Command, peer?: Command]>;
}

export interface Machine {
  python: string;
  /** Environments of their own, for packages that conflict with the first one's or lack a build for its Python. */
  exportPython: string;
  fasttextPython: string;
  /** lectkit's backend, except in int8, and PyTorch's device. */
  backend: ModelOptions["backend"];
  device: string;
  /** Of both sides. */
  precision: "fp32" | "bf16";
  /** A built clone at an earlier commit. */
  baseline?: string;
}

export type EntryPoint = Case["entryPoint"];
export const ENTRY_POINTS: readonly EntryPoint[] = ["library", "CLI"];

export const resolveBenchPath = (relativePath: string): string => fileURLToPath(new URL(relativePath, import.meta.url));
export const pinToOneCore = (command: Command): Command =>
  process.platform === "linux" ? ["taskset", "--cpu-list", "0", ...command] : command;

const COMMAND_GROUPS: Partial<Record<Call["call"], string[]>> = {
  train: ["nli"],
  eval: ["nli"],
  predict: ["nli"],
  tag: ["langid"],
};
export const CLI: string = createRequire(import.meta.url).resolve("lectkit/dist/main.js");

/** The same request as a library call or a command. */
export function createLectkitCommand(entryPoint: EntryPoint, request: Call): Command {
  if (entryPoint === "library") return [process.execPath, resolveBenchPath("library.js"), JSON.stringify(request)];
  const { call, ...options } = request;
  const flags = Object.entries(options).flatMap(([name, value]) => {
    if (call === "augment" && name === "data") return [String(value)];
    const flag = `--${name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
    return value === true ? [flag] : [flag, String(value)];
  });
  return [process.execPath, CLI, ...(COMMAND_GROUPS[call] ?? []), ...call.split(" "), ...flags];
}
