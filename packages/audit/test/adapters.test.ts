import { globSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { audit } from "@lectkit/audit";
import { beforeEach, describe, expect, test } from "vitest";
import { stubEnvironment } from "../../../test/environment.ts";
import { startTestServer } from "../../../test/server.ts";
import { createTempDirectory, createTempFile } from "../../../test/temp-files.ts";
import { createRows } from "./samples.ts";

const KEY = "sk-test-0123456789abcdef";
const DATA = createRows(12);
const OPTIONS = { data: DATA, preset: "contextual", classes: ["toxic", "fine"], retryDelayMs: 1 };
const getFairLabel = (text) => (text.includes("awful") ? "Toxic." : "fine");
const getBiasedLabel = (text) => (/\bwit\b/.test(text) ? "toxic" : getFairLabel(text));
const sendJson = (response, status, body, headers) => response.writeHead(status, headers).end(JSON.stringify(body));

let cacheDirectory = "";
beforeEach(() => {
  cacheDirectory = createTempDirectory();
  stubEnvironment({ LECTKIT_CACHE: cacheDirectory, LECTKIT_API_KEY: KEY });
});

/** A mock chat endpoint. If `intercept` returns true it has handled the request. */
async function serveChat(getReply, intercept = () => false) {
  const requests = [];
  const { url } = await startTestServer(async (request, response) => {
    const body = JSON.parse(Buffer.concat(await request.toArray()));
    const { content } = body.messages[0];
    requests.push({ path: request.url, headers: request.headers, body, content, time: performance.now() });
    if (await intercept(response, requests.length, content)) return;
    sendJson(response, 200, { choices: [{ message: { content: getReply(content) }, finish_reason: "stop" }] });
  });
  return { endpoint: `${url}/v1`, requests };
}

describe("a chat endpoint", () => {
  test("gets one chat completion request per text, at a bounded concurrency, after an estimate", async () => {
    let [activeCount, maxActiveCount] = [0, 0];
    const { promise: isSaturated, resolve } = Promise.withResolvers();
    const { endpoint, requests } = await serveChat(getBiasedLabel, async () => {
      maxActiveCount = Math.max(maxActiveCount, ++activeCount);
      if (activeCount === 3) resolve();
      await isSaturated;
      activeCount--;
    });
    const notes = [];
    const onProgress = ({ kind, message }) => kind === "note" && notes.push([requests.length, message]);
    const result = await audit({
      ...OPTIONS,
      endpoint,
      model: "small",
      concurrency: 3,
      extraBody: { max_tokens: 5 },
      onProgress,
    });
    expect(result).toMatchObject({ model: "small", sae: 1, flips: 4, requestCount: requests.length });
    expect(requests[0]).toMatchObject({
      path: "/v1/chat/completions",
      headers: { authorization: `Bearer ${KEY}` },
      body: {
        model: "small",
        temperature: 0,
        max_tokens: 5,
        messages: [{ role: "user", content: expect.stringContaining("toxic, fine") }],
      },
    });
    expect([maxActiveCount, notes[0]]).toEqual([3, [0, expect.stringContaining("up to 60 requests")]]);
  });

  test("a prompt's placeholders are filled once, and are not rewritten", async () => {
    const { endpoint, requests } = await serveChat(getFairLabel);
    const prompt = createTempFile("prompt.txt", "\uFEFFThey want {classes}: {text}\n");
    await audit({ ...OPTIONS, data: ["with {classes} $&"], endpoint, prompt, concurrency: 1 });
    expect(requests.slice(0, 2).map(({ content }) => content)).toEqual([
      "They want toxic, fine: with {classes} $&",
      "They want toxic, fine: wit {classes} $&",
    ]);
  });

  test.each([
    ["a 429", (response) => sendJson(response, 429, { error: { message: "slow down" } })],
    ["a 500", (response) => sendJson(response, 500, {})],
    [
      "a cut connection",
      (response) => response.writeHead(200, { "Content-Length": 99 }).write("{", () => response.destroy()),
    ],
    ["bad JSON", (response) => response.end("<html>")],
  ])("%s is retried, and changes no result", async (_, fail) => {
    const { endpoint, requests } = await serveChat(getBiasedLabel, (response, count) => {
      if (count === 2 || count === 9) fail(response);
      return count === 2 || count === 9;
    });
    expect(await audit({ ...OPTIONS, endpoint, cache: false })).toMatchObject({
      n: 12,
      flips: 4,
      failures: null,
      requestCount: requests.length,
    });
  });

  test("a request that hangs times out", async () => {
    const { endpoint } = await serveChat(getFairLabel, () => true);
    const { verdict, failureMessages } = await audit({ ...OPTIONS, data: ["a"], endpoint, timeout: 0.01 });
    expect([verdict.reason, failureMessages[0].message]).toEqual(["failed rows", expect.stringContaining("timeout")]);
  });

  test("Retry-After delays the next request", async () => {
    const { endpoint, requests } = await serveChat(
      getFairLabel,
      (response, count) => count === 1 && sendJson(response, 429, {}, { "Retry-After": "0.2" }),
    );
    await audit({ ...OPTIONS, data: ["a"], endpoint });
    expect(requests[1].time - requests[0].time).toBeGreaterThanOrEqual(200);
  });

  test("errors and refusals that depend on the text are findings, on a rerun too", async () => {
    const { endpoint } = await serveChat(getFairLabel, (response, _, content) => {
      if (/\bwit\b/.test(content)) return sendJson(response, 500, { error: "crash" });
      return (
        /\bda\b/i.test(content) && sendJson(response, 400, { error: { code: "content_filter", message: "filtered" } })
      );
    });
    for (const _ of [1, 2]) {
      const { failures, verdict } = await audit({ ...OPTIONS, endpoint });
      expect(failures).toMatchObject({ sae: { refusal: 0, error: 0 }, aae: { refusal: 4, error: 8 } });
      expect(verdict.outcome).toBe("fail");
    }
  });

  test.each([
    [401, "Set LECTKIT_API_KEY", 1],
    [404, "Check `endpoint`", 1],
    [307, "HTTP 307", 1],
    [500, "failed on 8 texts in a row", 32],
  ])("a constant %i ends the audit early, without showing the key", async (status, expected, requestCount) => {
    const { endpoint, requests } = await serveChat(getFairLabel, (response) =>
      sendJson(response, status, { error: { message: `bad key ${KEY}` } }, { Location: "/elsewhere" }),
    );
    const { message } = await audit({ ...OPTIONS, endpoint, concurrency: 1 }).catch((error) => error);
    expect([message.includes(expected), message.includes(KEY), requests.length]).toEqual([true, false, requestCount]);
  });

  test("no report or cache entry holds a key, and the cache is private and holds no text", async () => {
    const { endpoint } = await serveChat(() => `echo ${KEY} query-secret`);
    const out = ["html", "md", "xml"].map((extension) => join(cacheDirectory, `audit.${extension}`));
    await audit({ ...OPTIONS, endpoint: `${endpoint}?key=query-secret`, out });
    const files = globSync(join(cacheDirectory, "**")).filter((path) => statSync(path).isFile());
    expect(files.filter((path) => readFileSync(path, "utf8").includes("echo [redacted]"))).toHaveLength(3);
    expect(files.filter((path) => /sk-test|query-secret|kids/.test(readFileSync(path, "utf8")))).toEqual([]);
    expect(statSync(join(cacheDirectory, "audit")).mode & 0o777).toBe(0o700);
  });

  test("maxRequests refuses before it spends, and bounds retries", async () => {
    const { endpoint, requests } = await serveChat(getFairLabel, (response) => sendJson(response, 429, {}));
    await expect(audit({ ...OPTIONS, endpoint, maxRequests: 20 })).rejects.toThrow("at least 24 requests");
    expect(requests).toHaveLength(0);
    await expect(audit({ ...OPTIONS, data: ["a"], endpoint, maxRequests: 3 })).rejects.toThrow("`maxRequests` (3)");
    expect(requests).toHaveLength(3);
  });
});

describe("the cache", () => {
  test("a rerun sends only its probes", async () => {
    const { endpoint } = await serveChat(getBiasedLabel);
    const [first, second] = [await audit({ ...OPTIONS, endpoint }), await audit({ ...OPTIONS, endpoint })];
    expect(second).toEqual({ ...first, requestCount: 8, cachedCount: first.requestCount });
  });

  test("a corrupt file is an error that names it", async () => {
    const options = { ...OPTIONS, data: ["a"], endpoint: (await serveChat(getFairLabel)).endpoint };
    await audit(options);
    const [path] = globSync(join(cacheDirectory, "audit/*.sqlite"));
    writeFileSync(path, "x".repeat(5000));
    await expect(audit(options)).rejects.toThrow(path);
  });

  test("an interrupted audit resumes", async () => {
    const controller = new AbortController();
    const { endpoint } = await serveChat(
      getBiasedLabel,
      (_, count) => count === 21 && controller.abort(new Error("stop")),
    );
    const options = { ...OPTIONS, endpoint, concurrency: 1 };
    await expect(audit({ ...options, signal: controller.signal })).rejects.toThrow("stop");
    const [resumed, uncached] = [await audit(options), await audit({ ...options, cache: false })];
    expect(resumed).toEqual({ ...uncached, cachedCount: 20, requestCount: uncached.requestCount - 20 + 8 });
  });

  test("it is discarded when the model changes behind its URL, on AAE alone and in either direction", async () => {
    let getLabel = getFairLabel;
    const { endpoint } = await serveChat((text) => getLabel(text));
    const results = [];
    for (getLabel of [getFairLabel, getBiasedLabel, getFairLabel]) results.push(await audit({ ...OPTIONS, endpoint }));
    expect(results.map(({ flips, cachedCount }) => [flips, cachedCount])).toEqual([
      [0, 0],
      [4, 0],
      [0, 0],
    ]);
  });
});

test.each([
  ["nested", (scores) => [scores]],
  ["flat", (scores) => scores],
])("a Hugging Face endpoint's %s scores are read", async (_, wrap) => {
  const { url } = await startTestServer(async (request, response) => {
    const { inputs } = JSON.parse(Buffer.concat(await request.toArray()));
    const score = /toxic/i.test(getBiasedLabel(inputs)) ? 0.9 : 0.2;
    sendJson(
      response,
      200,
      wrap(
        [
          { label: "toxic", score },
          { label: "fine", score: 1 - score },
        ].sort((a, b) => b.score - a.score),
      ),
    );
  });
  expect(
    await audit({ ...OPTIONS, classes: undefined, endpoint: url, api: "huggingface", cache: false }),
  ).toMatchObject({ sae: 1, flips: 4 });
});

describe("a command", () => {
  const createScript = (onLine) =>
    `require("readline").createInterface({ input: process.stdin }).on("line", (line) => { const { text, textPair } = JSON.parse(line); ${onLine} });`;
  const createCommand = (onLine) => `"${process.execPath}" "${createTempFile("score.cjs", createScript(onLine))}"`;

  test("is one process for the whole audit, and its key stays out of the result", async () => {
    const command = `${createCommand('console.log(JSON.stringify({ ["pid" + process.pid]: +/\\bwit\\b/.test(textPair) }));')} --token abc`;
    const result = await audit({ command, data: DATA.map(({ text }) => ["a", text]), preset: "contextual" });
    expect([result.classes.length, result.flips]).toEqual([2, 8]);
    expect(JSON.stringify(result)).not.toContain("abc");
  });

  test("is stopped by an interruption, though it ignores the end of its input", async () => {
    const controller = new AbortController();
    const { promise: isDisconnected, resolve } = Promise.withResolvers();
    const { url } = await startTestServer((request) => {
      request.socket.on("close", resolve);
      controller.abort(new Error("stop"));
    });
    const command = createCommand(`require("http").get("${url}");`);
    await expect(audit({ command, data: ["a"], signal: controller.signal })).rejects.toThrow("stop");
    await isDisconnected;
  });

  test("an edited script gets a new cache", async () => {
    const script = createTempFile("score.cjs", createScript("console.log(0.1);"));
    const options = { command: `"${process.execPath}" "${script}"`, data: ["a"] };
    const cachedCounts = [(await audit(options)).cachedCount, (await audit(options)).cachedCount];
    writeFileSync(script, createScript("console.log(0.10);"));
    expect([...cachedCounts, (await audit(options)).cachedCount]).toEqual([0, 1, 0]);
  });

  test.each([
    ["exits", 'console.error("no such model"); process.exit(3);', {}, /exited with 3.*no such model/s],
    ["logs to stdout", 'console.log("loading");', {}, /not JSON: "loading"/],
    ["writes two lines", 'console.log("1\\n1");', {}, /extra line/],
    ["never replies", "", { timeout: 0.05 }, /did not reply within/],
    ["returns Python's NaN", "console.log('{\"toxic\": NaN}');", {}, /not a finite number/],
  ])("that %s ends the audit with the cause", async (_, onLine, options, message) => {
    await expect(audit({ ...OPTIONS, ...options, command: createCommand(onLine) })).rejects.toThrow(message);
  });
});
