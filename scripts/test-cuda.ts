// Builds the CUDA emulator, then runs the engine's tests and checks/cuda on it. Arguments select test files.
import { execFileSync, spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { cacheFolder, digest } from "@lectkit/files";
import { ROOT } from "./workspace.ts";

const ENGINE_TESTS = [
  "packages/nli-debias/test/distillation",
  "packages/tensor/test/lowerings",
  "packages/tensor/test/fusion",
  "packages/tensor/test/packed-attention",
  "packages/tensor/test/backends",
  "packages/train",
  "packages/encoder/test/forward",
  "packages/encoder/test/families",
  "pytorch-parity",
  "dropout",
];

const sourceDirectory = join(ROOT, "test/cuda-emulator");
const sourceDigest = digest(
  readdirSync(sourceDirectory).map((name) => readFileSync(join(sourceDirectory, name), "utf8")),
);
// The emulator keeps the kernels that it has compiled in its directory, which makes later runs much faster.
const emulatorDirectory = cacheFolder(`cuda-emulator-${sourceDigest.slice(0, 12)}`);
execFileSync(join(sourceDirectory, "build.sh"), [emulatorDirectory], { stdio: "inherit" });

const filters = process.argv.length > 2 ? process.argv.slice(2) : [...ENGINE_TESTS, "checks/cuda/"];
const vitest = [
  join(ROOT, "node_modules/vitest/vitest.mjs"),
  "run",
  "--project",
  "unit",
  "--project",
  "cuda",
  "--reporter=verbose",
];
const env = { ...process.env, LD_LIBRARY_PATH: emulatorDirectory, LECTKIT_TEST_BACKENDS: "cuda" };
process.exitCode = spawnSync(process.execPath, [...vitest, ...filters], { stdio: "inherit", env }).status ?? 1;
