import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, realpathSync } from "node:fs";
import { request as sendRequest } from "node:http";
import { basename, join } from "node:path";
import { loadModel } from "@lectkit/encoder";
import { expect, test, vi } from "vitest";
import { stubEnvironment, stubHubEnvironment } from "../../../test/environment.ts";
import { getModelDirectory } from "../../../test/models.ts";
import { startTestServer } from "../../../test/server.ts";
import { createTempDirectory } from "../../../test/temp-files.ts";

const [FIRST_COMMIT, SECOND_COMMIT] = ["a".repeat(40), "b".repeat(40)];
const FAMILY_BY_COMMIT = { [FIRST_COMMIT]: "bert", [SECOND_COMMIT]: "roberta" };
const WEIGHTS = "model.safetensors";
const readModelFile = (commit, file) => readFileSync(join(getModelDirectory(FAMILY_BY_COMMIT[commit]), file));
const computeEtag = (content) => createHash("sha256").update(content).digest("hex");
const loadTiny = (suffix = "", options = {}) => loadModel(`me/tiny${suffix}`, { retryDelayMs: 1, ...options });

function dropAfter(response, content, byteCount) {
  response.write(content.subarray(0, byteCount), () => response.socket.end());
  return true;
}

/**
 * A hub that has me/tiny and, like the real one, redirects requests for weights to another origin. `intercept` and
 * `interceptStorage` inject faults: each returns a truthy value if it has answered the request.
 */
async function createMockHub() {
  const hub = {
    refs: { main: FIRST_COMMIT, "refs/pr/1": SECOND_COMMIT },
    downloads: [],
    tokens: [],
    storageHeaders: [],
    cacheDirectory: createTempDirectory(),
  };
  const storage = await startTestServer((request, response) => {
    hub.storageHeaders.push(request.headers);
    const offset = hub.ignoresRange ? 0 : Number(/\d+/.exec(request.headers.range ?? "0")[0]);
    const content = readModelFile(basename(request.url), WEIGHTS).subarray(offset);
    response.writeHead(offset ? 206 : 200, { "content-length": content.length });
    if (!hub.interceptStorage?.(response, content)) response.end(content);
  });
  const { url, stop } = await startTestServer((request, response) => {
    hub.tokens.push(request.headers.authorization);
    if (hub.intercept?.(request, response)) return;
    const match = /\/me\/tiny\/(?:revision|resolve)\/([^/?]+)/.exec(request.url);
    if (!match) return response.writeHead(401).end();
    const commit = hub.refs[decodeURIComponent(match[1])] ?? match[1];
    if (!FAMILY_BY_COMMIT[commit]) return response.writeHead(404, { "x-error-code": "RevisionNotFound" }).end();
    if (request.url.startsWith("/api/")) {
      const siblings = readdirSync(getModelDirectory("bert")).map((rfilename) => ({ rfilename }));
      return response.end(JSON.stringify({ id: "me/tiny", sha: commit, siblings }));
    }
    const file = basename(request.url);
    const content = readModelFile(commit, file);
    const etag = `"${computeEtag(content)}"`;
    if (request.method === "GET") hub.downloads.push(file);
    if (file !== WEIGHTS) return response.writeHead(200, { etag, "content-length": content.length }).end(content);
    const location = `${storage.url}/${commit}`;
    response.writeHead(302, { location, "x-linked-etag": etag, "x-linked-size": content.length }).end();
  });
  stubHubEnvironment(url, hub.cacheDirectory);
  const getCachePath = (...path) => join(realpathSync(hub.cacheDirectory), "models--me--tiny", ...path);
  return Object.assign(hub, { stop, getCachePath });
}

test("a model is fetched once, into the cache's standard layout, and the token goes only to the hub", async () => {
  const hub = await createMockHub();
  vi.stubEnv("HF_TOKEN", " mirror.token-1\r\n");
  for (let i = 0; i < 2; i++) expect((await loadTiny()).commit).toBe(FIRST_COMMIT);
  expect(hub.downloads).toEqual(["config.json", "tokenizer.json", "tokenizer_config.json", WEIGHTS]);
  expect(readFileSync(hub.getCachePath("refs/main"), "utf8")).toBe(FIRST_COMMIT);
  expect(realpathSync(hub.getCachePath("snapshots", FIRST_COMMIT, WEIGHTS))).toBe(
    hub.getCachePath("blobs", computeEtag(readModelFile(FIRST_COMMIT, WEIGHTS))),
  );
  expect(new Set(hub.tokens)).toEqual(new Set(["Bearer mirror.token-1"]));
  expect(hub.storageHeaders.map((headers) => headers.authorization)).toEqual([undefined]);
});

test("the cache is used when the hub is unreachable or disabled, and otherwise a directory is suggested", async () => {
  const hub = await createMockHub();
  await loadTiny();
  hub.stop();
  expect((await loadTiny()).commit).toBe(FIRST_COMMIT);
  await expect(loadModel("me/other")).rejects.toThrow(/cannot be reached.*pass a directory/);
  vi.stubEnv("HF_HUB_OFFLINE", "1");
  expect((await loadTiny()).commit).toBe(FIRST_COMMIT);
  await expect(loadModel("me/other")).rejects.toThrow("HF_HUB_OFFLINE");
});

test("a pinned ref or commit is loaded, online and offline, and leaves refs/main alone", async () => {
  const hub = await createMockHub();
  await expect(loadTiny("@v9")).rejects.toThrow('me/tiny has no revision "v9"');
  for (const offline of ["", "1"]) {
    vi.stubEnv("HF_HUB_OFFLINE", offline);
    for (const revision of ["refs/pr/1", SECOND_COMMIT]) {
      const { commit, files } = await loadTiny(`@${revision}`);
      expect([commit, readFileSync(files.get(WEIGHTS))]).toEqual([SECOND_COMMIT, readModelFile(commit, WEIGHTS)]);
    }
  }
  expect(existsSync(hub.getCachePath("refs/main"))).toBe(false);
});

test("refs/main keeps the complete snapshot when the download of a newer commit fails", async () => {
  const hub = await createMockHub();
  await loadTiny();
  hub.refs.main = SECOND_COMMIT;
  hub.interceptStorage = (response) => response.destroy();
  await expect(loadTiny()).rejects.toThrow(`Cannot download ${WEIGHTS} of me/tiny`);
  expect(hub.storageHeaders).toHaveLength(1 + 6);
  expect(readFileSync(hub.getCachePath("refs/main"), "utf8")).toBe(FIRST_COMMIT);
  expect(readdirSync(hub.getCachePath("blobs")).filter((name) => name.startsWith("."))).toEqual([]);
  hub.interceptStorage = undefined;
  await loadTiny();
  expect(readFileSync(hub.getCachePath("refs/main"), "utf8")).toBe(SECOND_COMMIT);
});

test("a download resumes for as long as each connection delivers some bytes", async () => {
  const hub = await createMockHub();
  hub.interceptStorage = (response, content) => content.length > 4000 && dropAfter(response, content, 4000);
  const { files } = await loadTiny();
  expect(readFileSync(files.get(WEIGHTS))).toEqual(readModelFile(FIRST_COMMIT, WEIGHTS));
  expect(hub.storageHeaders.at(-1).range).toBe("bytes=28000-");
});

test("a download restarts if the server ignores the range", async () => {
  const hub = await createMockHub();
  hub.ignoresRange = true;
  hub.interceptStorage = (response, content) => hub.storageHeaders.length === 1 && dropAfter(response, content, 4000);
  expect(readFileSync((await loadTiny()).files.get(WEIGHTS))).toEqual(readModelFile(FIRST_COMMIT, WEIGHTS));
});

test("each kind of request is retried after a 429, no sooner than the hub asks", async () => {
  const hub = await createMockHub();
  const requestTimes = new Map();
  hub.intercept = ({ method, url }, response) => {
    const times = requestTimes.getOrInsert(`${method} ${url}`, []);
    const headers = url.startsWith("/api/") ? { ratelimit: '"api";r=0;t=1' } : {};
    return times.push(performance.now()) === 1 && response.writeHead(429, headers).end();
  };
  await loadTiny();
  const [[firstTime, secondTime]] = requestTimes.values();
  expect(secondTime - firstTime).toBeGreaterThan(950);
  expect([...requestTimes.values()].map((times) => times.length)).toEqual(Array(9).fill(2));
});

test("a long rate limit is reported, and a wait can be aborted", async () => {
  const hub = await createMockHub();
  hub.intercept = (_, response) => response.writeHead(429, { "retry-after": "3600" }).end();
  await expect(loadTiny()).rejects.toThrow("HTTP status 429, retry after 3600 s");
  hub.intercept = (_, response) => response.writeHead(429, { "retry-after": "200" }).end();
  await expect(loadTiny("", { signal: AbortSignal.timeout(100) })).rejects.toMatchObject({ name: "TimeoutError" });
});

test("requests go through HTTP_PROXY, except to hosts in NO_PROXY", async () => {
  await createMockHub();
  const proxiedUrls = [];
  const proxy = await startTestServer((request, response) => {
    proxiedUrls.push(request.url);
    sendRequest(request.url, { method: request.method, headers: request.headers }, (upstream) =>
      upstream.pipe(response.writeHead(upstream.statusCode, upstream.headers)),
    ).end();
  });
  stubEnvironment({ http_proxy: undefined, no_proxy: undefined, HTTP_PROXY: proxy.url, NO_PROXY: "127.0.0.1" });
  await loadTiny();
  expect(proxiedUrls).toEqual([]);
  vi.stubEnv("NO_PROXY", "");
  await loadTiny("@refs/pr/1");
  expect(proxiedUrls).toHaveLength(10);
});

test("a gated model's error names HF_TOKEN", async () => {
  const hub = await createMockHub();
  hub.intercept = ({ url }, response) =>
    url.includes("/resolve/") && response.writeHead(401, { "x-error-code": "GatedRepo" }).end();
  await expect(loadTiny()).rejects.toThrow(/me\/tiny is a gated model.*HF_TOKEN/);
});

test("an id that does not exist is a clear error, and a mistyped path is not sent to the hub", async () => {
  const hub = await createMockHub();
  for (const name of ["./runs/model", "me/tiny@../main"])
    await expect(loadModel(name)).rejects.toThrow("neither a directory nor a hub id");
  expect(hub.tokens).toEqual([]);
  await expect(loadModel("me/other")).rejects.toThrow("neither a directory nor a model found on the hub");
});
