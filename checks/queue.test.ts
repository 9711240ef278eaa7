import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { withJobs } from "@lectkit/jobs";
import { expect, test } from "vitest";
import { runLectkit, runLectkitJson } from "../test/cli.ts";
import { stubEnvironment } from "../test/environment.ts";
import { createMockCorpora, createMockHubCache } from "../test/mocks.ts";
import { getModelDirectory } from "../test/models.ts";
import { createTempDirectory, getSamplePath } from "../test/temp-files.ts";
import { findFreePort, REDIS, startLectkit, startProcess, waitUntil } from "./processes.ts";

/** Creates a Redis server without persistence, so that a restart loses every job, and a shared directory. */
async function createCluster() {
  const port = await findFreePort();
  const cwd = createTempDirectory();
  const queue = ["--queue", `redis://127.0.0.1:${port}`];
  return {
    cwd,
    url: queue[1],
    async serve() {
      const server = startProcess(REDIS, ["--bind", "127.0.0.1", "--port", String(port), "--save", "", "--dir", cwd]);
      await waitUntil(() => server.log.stdout.includes("Ready to accept"));
      return server;
    },
    worker: () => startLectkit(["worker", ...queue, "--threads", "1", "--stall-seconds", "5"], { cwd }),
    send: (...args) => startLectkit([...args, ...queue], { cwd }),
  };
}

test("a study with three workers, one killed and the server restarted, produces the local table", async () => {
  const files = ["train", "dev", "test"].flatMap((part) => [`--${part}`, getSamplePath(part)]);
  const study = [
    "nli",
    "study",
    "--model",
    getModelDirectory("bert"),
    ...files,
    ..."--seeds 2 --epochs 6 --batch-size 8 --lr 1e-3 --threads 1".split(" "),
  ];
  const { cwd, serve, worker, send } = await createCluster();
  const server = await serve();
  const sender = send(...study, "--out", "study", "--json");
  await waitUntil(() => sender.log.stderr.includes("The queue has no worker"));
  const workers = [worker(), worker(), worker()];
  const isBusy = ({ log }) => /Started [^\n]*\n$/.test(log.stderr);
  await waitUntil(() => workers.every(({ log }) => log.stderr.includes("Started")) && workers.some(isBusy));
  const killedWorker = workers.find(isBusy);
  await killedWorker.kill();
  await server.kill();
  await serve();
  expect(await sender.ended, sender.log.stderr).toBe(0);
  expect(JSON.parse(sender.log.stdout).runs).toEqual(runLectkitJson(...study, "--out", join(cwd, "local")).runs);
  const finished = workers.flatMap(({ log }) => log.stderr.match(/Finished .*/g) ?? []);
  expect([finished.length, new Set(finished).size]).toEqual([6, 6]);
  expect(await workers.find((one) => one !== killedWorker).kill("SIGTERM")).toBe(0);
});

test("classifiers and shards made by a worker are the local ones, and its failure is the sender's", async () => {
  const { cwd, serve, worker, send } = await createCluster();
  expect(await send("augment", getSamplePath("train"), "--out", "a.tsv").ended).toBe(1);
  await serve();
  worker();
  const study = [
    "classify",
    "study",
    "--data",
    getSamplePath("posts"),
    ..."--methods cnn,linear:mixed --epochs 1 --folds 2 --threads 1".split(" "),
  ];
  const sender = send(...study, "--out", "study", "--json");
  expect(await sender.ended, sender.log.stderr).toBe(0);
  expect(sender.log.stderr).not.toMatch(/Training|Running/);
  const scores = ({ runs }) => runs.map(({ folder, test }) => [folder, test]);
  expect(scores(JSON.parse(sender.log.stdout))).toEqual(scores(runLectkitJson(...study, "--out", join(cwd, "local"))));

  writeFileSync(
    join(cwd, "in.csv"),
    `id,text\n${Array.from({ length: 2500 }, (_, i) => `${i},the movie ${i} bahut acchi thi\n`).join("")}`,
  );
  const input = ["--input", "in.csv"];
  for (const command of [
    ["augment", "in.csv"],
    ["convert", "--to", "mixed", ...input],
    ["classify", "predict", "--model", "study", ...input],
  ]) {
    expect(await send(...command, "--out", "far.csv", "--overwrite").ended).toBe(0);
    runLectkit([...command, "--out", "near.csv", "--overwrite"], { cwd });
    expect(readFileSync(join(cwd, "far.csv"), "utf8")).toBe(readFileSync(join(cwd, "near.csv"), "utf8"));
  }
  // Only the worker opens the model, so only it can find that the flag contradicts the stored conversion.
  const model = join("study", JSON.parse(sender.log.stdout).runs.find(({ route }) => route === "mixed").folder);
  const failing = send(
    "classify",
    "predict",
    "--model",
    model,
    "--transliterator",
    "azure",
    ...input,
    "--out",
    "none.csv",
  );
  expect(await failing.ended).toBe(2);
  expect(failing.log.stderr).toContain("A worker failed: This model was trained with --transliterator offline");
});

test("a paper's table made by a worker is the local one", async () => {
  const { cwd, serve, worker, send } = await createCluster();
  stubEnvironment(await createMockHubCache(join(cwd, "hub")));
  await createMockCorpora(join(cwd, "data"));
  await serve();
  worker();
  for (const table of [
    "aae-5 --models google-bert/bert-base-uncased",
    "hinglish-3 --size small --trials 1 --translator gloss",
  ]) {
    const command = `reproduce ${table} --epochs 1 --threads 1 --json`.split(" ");
    const sender = send(...command);
    expect(await sender.ended, sender.log.stderr).toBe(0);
    expect(sender.log.stderr).not.toContain("Running");
    const local = JSON.parse(runLectkit([...command, "--out", "local"], { cwd }).stdout);
    expect(JSON.parse(sender.log.stdout).rows).toEqual(local.rows);
  }
});

test("a job that blocks its worker's event loop for longer than the stall timeout runs once", async () => {
  const { cwd, url, serve } = await createCluster();
  await serve();
  const script = `
    import { runWorker } from "@lectkit/jobs/worker";
    import { z } from "zod";
    const run = async () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 7000);
    const [queue, sharedFolder] = process.argv.slice(1);
    const kinds = [{ name: "block", Input: z.object({}), run }];
    await runWorker({ queue, sharedFolder, kinds, stallSeconds: 3, signal: new AbortController().signal, onNote: console.log });`;
  const workers = [0, 1].map(() => startProcess(process.execPath, ["--input-type=module", "--eval", script, url, cwd]));
  await waitUntil(() => workers.every(({ log }) => log.stdout.includes("Waiting")));
  const options = { queue: url, sharedFolder: cwd, folder: join(cwd, "jobs") };
  expect(await withJobs({ name: "block" }, options, ({ run }) => run({}))).toBe("timed-out");
  expect(workers.flatMap(({ log }) => log.stdout.match(/Started/g) ?? [])).toEqual(["Started"]);
});
