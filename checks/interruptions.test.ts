import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { uniform } from "@lectkit/tensor/host";
import { expect, test } from "vitest";
import { CLI } from "../test/cli.ts";
import { getModelDirectory } from "../test/models.ts";
import { createTempDirectory, createTempFile, getSamplePath } from "../test/temp-files.ts";
import { startLectkit, startProcess, waitUntil } from "./processes.ts";

const KILL_COUNT = 20;

/** Kills the command at a random moment after it has made some progress, again and again, and then lets it finish. */
async function killRepeatedly(args, progress, withinMs, result) {
  for (const probability of uniform(KILL_COUNT, 1)) {
    const [before, { ended, kill }] = [progress(), startLectkit(args)];
    await expect.poll(progress, { interval: 3, timeout: 60_000 }).not.toEqual(before);
    await sleep(probability * withinMs);
    await kill();
    expect(await ended, "it finished before it was killed").toBeNull();
    expect(existsSync(result)).toBe(false);
  }
  expect(await startLectkit(args).ended).toBe(0);
}

test("training that is killed 20 times ends with the weights of an uninterrupted run", async () => {
  const [uninterrupted, out] = [createTempDirectory(), createTempDirectory()];
  const command = [
    "nli",
    "train",
    "--model",
    getModelDirectory("bert"),
    "--train",
    getSamplePath("train"),
    "--dev",
    getSamplePath("dev"),
    ..."--method lsd --epochs 8 --batch-size 8 --threads 1".split(" "),
  ];
  expect(await startLectkit([...command, "--out", uninterrupted]).ended).toBe(0);
  const getCheckpointTime = () =>
    statSync(join(out, "checkpoint/state.safetensors"), { throwIfNoEntry: false })?.mtimeMs;
  await killRepeatedly(
    [...command, "--out", out, "--resume", "--checkpoint-minutes", "0"],
    getCheckpointTime,
    100,
    join(out, "config.json"),
  );
  expect(
    readFileSync(join(out, "model.safetensors")).equals(readFileSync(join(uninterrupted, "model.safetensors"))),
  ).toBe(true);
});

test("a sharded job that is killed 20 times ends with the file of an uninterrupted one", async () => {
  const data = createTempFile(
    "a.tsv",
    `text\n${Array.from({ length: 150_000 }, (_, i) => `The ${i} dogs are going with you.\n`).join("")}`,
  );
  const [uninterrupted, out, shards] = ["uninterrupted.tsv", "out.tsv", ".out.tsv.shards"].map((name) =>
    join(dirname(data), name),
  );
  const command = ["augment", data, "--preset", "natural", "--threads", "1"];
  expect(await startLectkit([...command, "--out", uninterrupted]).ended).toBe(0);
  await killRepeatedly(
    [...command, "--out", out],
    () => (existsSync(shards) ? readdirSync(shards).length : 0),
    60,
    out,
  );
  expect(readFileSync(out).equals(readFileSync(uninterrupted))).toBe(true);
  expect(readdirSync(dirname(data)).sort()).toEqual(["a.tsv", "out.tsv", "uninterrupted.tsv"]);
});

test("a write that fails leaves the old output, and the job goes on once there is room", async () => {
  const data = createTempFile(
    "a.tsv",
    `text\n${Array.from({ length: 30_000 }, (_, i) => `The ${i} dogs are going with you.\n`).join("")}`,
  );
  const out = join(dirname(data), "out.tsv");
  writeFileSync(out, "old");
  const command = ["augment", data, "--out", out, "--overwrite"];
  // No file may pass 400 blocks, which shards keep to and the output does not.
  const { ended, log } = startProcess("bash", [
    "-c",
    'ulimit -f 400; exec "$@"',
    "bash",
    process.execPath,
    CLI,
    ...command,
  ]);
  expect([await ended, readFileSync(out, "utf8")]).toEqual([1, "old"]);
  expect(log.stderr).toMatch(/^lectkit: EFBIG[^\n]*\n$/);
  expect(await startLectkit(command).ended).toBe(0);
  expect(readFileSync(out, "utf8").split("\n")).toHaveLength(30_002);
});

test.each(["SIGINT", "SIGTERM"])(
  "%s stops linear training at 600 classes, and releases the directory",
  async (signal) => {
    const createWord = (seed) => String.fromCharCode(...uniform(6, seed).map((value) => 97 + Math.floor(26 * value)));
    const createText = (rowIndex) =>
      Array.from(uniform(30, rowIndex), (value) => createWord(Math.floor(500 * value))).join(" ");
    const rows = Array.from({ length: 3000 }, (_, index) => `${createText(index)}\tclass${index % 600}\n`);
    const [data, out] = [createTempFile("a.tsv", `text\tlabel\n${rows.join("")}`), createTempDirectory()];
    const { kill, log } = startLectkit(["classify", "train", "--method", "linear", "--data", data, "--out", out]);
    await waitUntil(() => readdirSync(out).some((name) => name.startsWith(".lectkit-staging")));
    await sleep(1000);
    // A command that is too slow to stop by itself is terminated, and then has no exit code.
    expect([1, null]).toContain(await kill(signal));
    expect([log.stderr.includes("Stopped"), existsSync(join(out, "model.linear"))]).toEqual([true, false]);
    expect(
      await startLectkit(["classify", "train", "--method", "majority", "--data", getSamplePath("posts"), "--out", out])
        .ended,
    ).toBe(0);
    expect(readdirSync(out).sort()).toEqual(["lectkit.json", "outcome.json", "shares.json"]);
  },
);
