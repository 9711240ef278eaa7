import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { CLI, parseJsonLines, runLectkit, runLectkitJson } from "../../../test/cli.ts";
import { getModelDirectory } from "../../../test/models.ts";
import { createTempDirectory, createTempFile, getSamplePath } from "../../../test/temp-files.ts";

const model = ["--model", getModelDirectory("bert")];
const training = [...model, "--train", getSamplePath("train"), "--dev", getSamplePath("dev"), "--backend", "onnx"];

test("switch writes one line for each line read", () => {
  expect(runLectkit(["switch", "--preset", "paper", "We just", "left"]).stdout).toBe("we jus left\n");
  const { stdout } = runLectkit(["switch", "--preset", "paper", "--json"], { input: "just\r\n\r\nno" });
  expect(parseJsonLines(stdout)).toEqual([
    { text: "jus", edits: [{ rule: "tmsp-1", source: [0, 4], target: [0, 3] }] },
    { text: "", edits: [] },
    { text: "no", edits: [] },
  ]);
});

test("switch keeps a table's other columns", () => {
  const input = createTempFile("a.csv", "id,tweet\n0123456789012345678901,just so\n");
  expect(runLectkit(["switch", "--preset", "paper", "--input", input]).stdout).toBe(
    "id,tweet\n0123456789012345678901,jus so\n",
  );
});

test("a reader that stops early ends the command quietly", async () => {
  const child = spawn(process.execPath, [
    CLI,
    "switch",
    "--input",
    createTempFile("a.txt", "just so\n".repeat(300_000)),
  ]);
  const errors = child.stderr.toArray();
  child.stdout.once("data", () => child.stdout.destroy());
  expect([(await once(child, "close"))[0], await errors]).toEqual([0, []]);
});

test("a closed stdout does not hide a failed check", async () => {
  const data = createTempFile("a.csv", "premise,hypothesis\nThe dog is going home,It is late\n");
  const child = spawn(process.execPath, [
    CLI,
    "audit",
    "--model",
    getModelDirectory("bert"),
    "--data",
    data,
    "--fail-above",
    "0",
  ]);
  child.stdout.destroy();
  const stderr = child.stderr.toArray();
  expect((await once(child, "close"))[0]).toBe(1);
  expect((await stderr).join("")).toContain("The check does not pass");
});

test("rules and augment describe their work", () => {
  expect(runLectkitJson("rules", "list", "--preset", "paper")[1]).toMatchObject({ id: "tmsp-2", ewave: [34] });
  expect(runLectkit(["rules", "show", "tmsp-1"]).stdout).toContain("just → jus");
  expect(
    runLectkitJson("augment", getSamplePath("dev"), "--out", join(createTempDirectory(), "a.parquet")),
  ).toMatchObject({ rows: 30 });
});

test.each([
  [["switch", "--fast"], "unknown option"],
  [["reproduce", "aae-3", "--trials", "2"], "--trials does not apply to aae-3"],
  [["rules", "show", "tmsp-0"], "lectkit rules list"],
  [["augment", "missing.csv", "--out", "a.csv"], "missing.csv does not exist"],
  [["nli", "eval", ...model, "--data", getSamplePath("dev"), "--limit", "ten"], "a positive integer"],
  [["nli", "train", ...training, "--out", "unused", "--precision", "int8"], "int8 is for inference"],
])("bad usage exits 2 with no stack trace (%#)", (args, message) => {
  const { status, stdout, stderr } = runLectkit(args, { cwd: createTempDirectory() });
  expect([status, stdout]).toEqual([2, ""]);
  expect(stderr).toContain(message);
  expect(stderr).not.toMatch(/^\s+at /m);
});

test("a study prints its table, and its models serve eval and predict", () => {
  const out = createTempDirectory();
  const args = [
    "nli",
    "study",
    ...training,
    "--test",
    getSamplePath("test"),
    "--limit",
    "12",
    "--epochs",
    "1",
    "--out",
    out,
  ];
  const { stdout, stderr } = runLectkit(args);
  expect(stdout).toMatch(/^lsd +1 +\d+\.\d\d \[/m);
  expect(stderr).toContain("Backend onnx on the CPU, precision fp32");
  expect(stderr).not.toContain("\u001b");
  const { folder, sae, aae, gap } = runLectkitJson(...args).runs[2];
  const use = ["--model", join(out, folder), "--data", getSamplePath("test")];
  expect(runLectkitJson("nli", "eval", ...use)).toMatchObject({ n: 60, skipped: 0, sae, aae, gap });
  const rows = parseJsonLines(runLectkit(["nli", "predict", ...use, "--json"]).stdout);
  expect([rows.length, Object.keys(rows[0].probabilities)]).toEqual([60, ["entailment", "neutral", "contradiction"]]);
});

test("after Ctrl-C, --resume returns the model of an unbroken run", async () => {
  const [interruptedDirectory, uninterruptedDirectory] = [createTempDirectory(), createTempDirectory()];
  const args = (out) => [
    "nli",
    "train",
    ...training,
    "--method",
    "lsd",
    "--batch-size",
    "2",
    "--epochs",
    "2",
    "--out",
    out,
  ];
  const child = spawn(process.execPath, [CLI, ...args(interruptedDirectory)]);
  child.stderr.on("data", (text) => !child.killed && text.includes("Training") && child.kill("SIGINT"));
  expect((await once(child, "close"))[0]).toBe(1);
  expect(runLectkit(args(interruptedDirectory)).stderr).toContain("Pass --resume");
  expect(runLectkitJson(...args(interruptedDirectory), "--resume")).toEqual(
    runLectkitJson(...args(uninterruptedDirectory)),
  );
  const [first, second] = [interruptedDirectory, uninterruptedDirectory].map((out) =>
    readFileSync(join(out, "model.safetensors")),
  );
  expect(first.equals(second)).toBe(true);
});

test("doctor lists every backend with a reason", () => {
  const { backends } = runLectkitJson("doctor");
  expect(backends.map(({ name }) => name)).toEqual(["onnx", "onednn", "webgpu", "tensorflow", "cuda"]);
  expect(backends[0]).toMatchObject({ available: true, reason: expect.stringContaining("CPU") });
});
