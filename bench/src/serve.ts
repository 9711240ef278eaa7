// Throughput and memory of `lectkit serve` under concurrent clients, against one library call. Usage: serve.js DATA [SECONDS]
import { spawn as spawnProcess } from "node:child_process";
import { once } from "node:events";
import { mkdtempDisposable, readFile } from "node:fs/promises";
import { Agent, request } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { json } from "node:stream/consumers";
import { setTimeout } from "node:timers/promises";
import { loadClassifier } from "@lectkit/pipelines";
import spawn from "nano-spawn";
import { CLI } from "./case.ts";
import { createInputs } from "./inputs.ts";

const CLIENT_COUNT = 200;
const TEXT_COUNT = 1000;
const MEMORY_SAMPLE_COUNT = 6;
const TARGET_RATIO = 0.8;

const [dataDirectory, seconds = "60"] = process.argv.slice(2);
if (!dataDirectory) throw new Error("Usage: npm run bench:serve -- DATA [SECONDS]");
await using scratchDirectory = await mkdtempDisposable(join(tmpdir(), "lectkit-bench-"));
const inputs = createInputs(dataDirectory, scratchDirectory.path);
const model = await inputs.classifier("MiniLM");
const texts = (await readFile(await inputs.posts(TEXT_COUNT), "utf8")).trimEnd().split("\n");

/** Texts per second of one `predict` call on every text, after a warm-up. */
async function measureBatchRate(): Promise<number> {
  await using classifier = await loadClassifier({ model });
  await classifier.predict(texts.slice(0, CLIENT_COUNT));
  const startTime = performance.now();
  await classifier.predict(texts);
  return (1000 * texts.length) / (performance.now() - startTime);
}

/** Each client sends one text, and the next as soon as it has the response. */
async function measureServer(): Promise<{ rate: number; requestCount: number; errorCount: number; rssMb: number[] }> {
  using server = spawnProcess(process.execPath, [CLI, "serve", "--model", model, "--port", "0"], {
    stdio: ["ignore", "pipe", "ignore"],
    env: { ...process.env, LECTKIT_SERVER_TOKEN: "" },
  });
  const { value: url } = await createInterface(server.stdout)[Symbol.asyncIterator]().next();
  if (!url) throw new Error("lectkit serve exited before it printed its URL.");
  const agent = new Agent({ keepAlive: true });
  const postText = async (text: string): Promise<boolean> => {
    const outgoing = request(`${url}/predict`, {
      method: "POST",
      agent,
      headers: { "content-type": "application/json" },
    });
    const [response] = await once(outgoing.end(JSON.stringify({ texts: [text] })), "response");
    return ((await json(response)) as { predictions?: unknown[] }).predictions?.length === 1;
  };
  await Promise.all(texts.slice(0, CLIENT_COUNT).map(postText));

  let [requestCount, errorCount] = [0, 0];
  const startTime = performance.now();
  const durationMs = 1000 * Number(seconds);
  const runClient = async (): Promise<void> => {
    while (performance.now() - startTime < durationMs)
      if (!(await postText(texts[requestCount++ % texts.length]!).catch(() => false))) errorCount++;
  };
  const clients = Array.from({ length: CLIENT_COUNT }, runClient);
  const rssMb: number[] = [];
  while (rssMb.length < MEMORY_SAMPLE_COUNT) {
    await setTimeout(durationMs / MEMORY_SAMPLE_COUNT);
    rssMb.push(Math.round(Number((await spawn("ps", ["-o", "rss=", "-p", String(server.pid)])).stdout) / 1024));
  }
  await Promise.all(clients);
  const rate = (1000 * (requestCount - errorCount)) / (performance.now() - startTime);
  agent.destroy();
  return { rate, requestCount, errorCount, rssMb };
}

// The batch rate is measured on both sides of the server's, which shows how much the machine's load changed.
const batchRateBefore = await measureBatchRate();
const server = await measureServer();
const batchRateAfter = await measureBatchRate();
const ratio = (2 * server.rate) / (batchRateBefore + batchRateAfter);
console.log(JSON.stringify({ batchRateBefore, batchRateAfter, server, ratio }, null, 2));
if (server.errorCount > 0 || ratio < TARGET_RATIO) process.exitCode = 1;
