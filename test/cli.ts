import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

export const CLI = fileURLToPath(new URL("../apps/cli/dist/main.js", import.meta.url));

export function runLectkit(args, options = {}) {
  return spawnSync(process.execPath, [CLI, ...args], { encoding: "utf8", maxBuffer: 2 ** 28, ...options });
}

/** Returns a command's parsed output with --json. Throws its stderr if it fails. */
export function runLectkitJson(...args) {
  const { status, stdout, stderr } = runLectkit([...args, "--json"]);
  if (status !== 0) throw new Error(stderr);
  return JSON.parse(stdout);
}

export const parseJsonLines = (text) =>
  text
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
