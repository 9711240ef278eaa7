import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, statSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { runLectkit, runLectkitJson } from "../../test/cli.ts";
import { getModelDirectory } from "../../test/models.ts";
import { createTempDirectory, getSamplePath } from "../../test/temp-files.ts";
import { startLectkit, waitUntil } from "../processes.ts";

const SNLI = process.env.LECTKIT_DATA && join(process.env.LECTKIT_DATA, "data/snli/train.jsonl.gz");
const TRAIN = [
  "nli",
  "train",
  "--model",
  getModelDirectory("bert"),
  "--preset",
  "paper",
  "--lr",
  "3e-3",
  "--dev",
  getSamplePath("dev"),
];
const SHORT_RUN = [
  ...TRAIN,
  "--train",
  getSamplePath("train"),
  "--limit",
  "24",
  "--batch-size",
  "8",
  "--epochs",
  "2",
  "--method",
  "lsd",
];

const withEnvironment = (variables) => ({ env: { ...process.env, ...variables } });
const readWeights = (directory) => readFileSync(join(directory, "model.safetensors"));

/** Runs a command that must succeed, and returns what it printed and wrote. */
function runTraining(args, variables = {}) {
  const out = createTempDirectory();
  const { status, stdout, stderr } = runLectkit([...args, "--out", out, "--json"], withEnvironment(variables));
  expect(status, stderr).toBe(0);
  return { result: JSON.parse(stdout), stderr, weights: readWeights(out) };
}

describe.runIf(SNLI)("on SNLI", () => {
  test.each(["base", "cda", "lsd"])("nli train with %s lowers the loss as the CPU backend does", (method) => {
    const args = [...TRAIN, "--train", SNLI, "--limit", "24", "--batch-size", "8", "--epochs", "3", "--method", method];
    const [actual, expected] = ["cuda", "onnx"].map((backend) =>
      runLectkitJson(...args, "--backend", backend, "--out", createTempDirectory()).epochs.map(({ loss }) => loss),
    );
    expect(actual).toEqual(expected.map((loss) => expect.closeTo(loss, 3)));
    expect(actual.at(-1)).toBeLessThan(actual[0]);
  });

  test("a step of BERT-base is one graph launch of at most 400 kernels, with a small upload and no blocking read", () => {
    const script = join(import.meta.dirname, "../../bench/dist/gpu/host-cost.js");
    const options = { stdio: "pipe", ...withEnvironment({ CUDA_EMULATOR_DRY_RUN: "1" }) };
    const costs = JSON.parse(execFileSync(process.execPath, [script, SNLI, "lsd", "3000"], options));
    expect(costs.graphLaunches).toBe(1);
    expect(costs.kernelsAndCublasCalls).toBeGreaterThan(100);
    expect(costs.kernelsAndCublasCalls).toBeLessThanOrEqual(400);
    expect(costs.uploadedBytes).toBeLessThanOrEqual(64 * 1024);
    // A read is two calls, a copy and a wait, and serves a whole window of steps.
    expect(costs.blockingCalls).toBeLessThan(1);
  });
});

test.each(["fp32", "bf16"])("in %s, reversed threads and a killed run both give the same bytes", async (precision) => {
  const args = [...SHORT_RUN, "--backend", "cuda", "--precision", precision];
  const { weights } = runTraining(args);
  expect(runTraining(args, { CUDA_EMULATOR_REVERSE: "1" }).weights.equals(weights)).toBe(true);

  const out = createTempDirectory();
  const run = startLectkit([...args, "--out", out, "--checkpoint-minutes", "0"]);
  await waitUntil(() => existsSync(join(out, "checkpoint/state.safetensors")));
  await run.kill();
  expect(existsSync(join(out, "model.safetensors"))).toBe(false);
  runLectkitJson(...args, "--out", out, "--resume");
  expect(readWeights(out).equals(weights)).toBe(true);
});

test("auto selects cuda and says so, with no warning; its kernels are cached privately, and a corrupt file is replaced", () => {
  const cache = createTempDirectory();
  const args = ["nli", "eval", "--model", getModelDirectory("bert"), "--data", getSamplePath("dev"), "--limit", "4"];
  const evaluate = () => runLectkit(args, withEnvironment({ LECTKIT_CACHE: cache }));
  const { stdout, stderr } = evaluate();
  expect(stderr).toContain("cuda on the GPU");
  expect(stderr).not.toMatch(/warning/i);
  const paths = readdirSync(join(cache, "cuda/kernels")).map((name) => join(cache, "cuda/kernels", name));
  const [corrupt, intact] = paths;
  const { ino, mode } = statSync(intact);
  expect(mode & 0o077).toBe(0);
  truncateSync(corrupt, 9);
  expect(evaluate().stdout).toBe(stdout);
  expect([statSync(corrupt).size > 9, statSync(intact).ino]).toEqual([true, ino]);
});

test("a GPU that computes wrong results is not selected", () => {
  const { auto, backends } = JSON.parse(
    runLectkit(["doctor", "--json"], withEnvironment({ CUDA_EMULATOR_DRY_RUN: "1" })).stdout,
  );
  expect(auto).toBe("onnx");
  expect(backends.find(({ name }) => name === "cuda").reason).toContain("failed the self-check");
});

test("setup cuda finds the libraries, and it and doctor name an old driver", () => {
  expect(runLectkitJson("setup", "cuda")).toMatchObject({ device: "CUDA emulator", downloaded: false });
  const oldDriver = withEnvironment({ CUDA_EMULATOR_DRIVER_VERSION: "11020" });
  expect(runLectkit(["doctor"], oldDriver).stdout).toContain("driver is too old: it supports CUDA 11.2");
  expect(runLectkit(["setup", "cuda"], oldDriver)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("driver is too old"),
  });
});
