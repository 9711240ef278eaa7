import { once } from "node:events";
import { get } from "node:http";
import { fileURLToPath } from "node:url";
import { loadClassifier } from "@lectkit/pipelines";
import { startServer } from "@lectkit/server";
import { expect, onTestFinished, test, vi } from "vitest";
import { assertHostIsAllowed } from "../src/access.ts";
import { Batcher } from "../src/batcher.ts";

const STORED_MODEL = fileURLToPath(new URL("../../../test/fixtures/stored/fasttext", import.meta.url));

async function postJson(url, body, headers) {
  const response = await fetch(url, {
    method: "POST",
    headers: { "content-type": "application/json", ...headers },
    body: typeof body === "string" ? body : JSON.stringify(body),
  });
  return { status: response.status, headers: response.headers, body: await response.json() };
}

async function startTestServer(options) {
  const server = await startServer({ port: 0, token: "", ...options });
  onTestFinished(server.close);
  return { ...server, post: (path, ...rest) => postJson(server.url + path, ...rest) };
}

/** A classifier that labels each text with itself once `unblock` is called, and throws on a text with "fail". */
function createBlockedClassifier() {
  const { promise, resolve: unblock } = Promise.withResolvers();
  const batches = [];
  const predict = async (texts) => {
    batches.push(texts);
    await promise;
    if (texts.some((text) => text.includes("fail"))) throw new TypeError(`Cannot classify ${texts}`);
    return texts.map((label) => ({ label, scores: {} }));
  };
  const waitUntilCalled = () => vi.waitUntil(() => batches.length > 0, { timeout: 60_000, interval: 5 });
  return { predict, batches, unblock, waitUntilCalled };
}

test("the routes return what the library does, and OpenAPI describes them", async () => {
  const { url, post } = await startTestServer({ model: STORED_MODEL, lexicon: [{ term: "yaar" }] });
  const texts = ["movie dekho yaar", "", "AB12CD34 hai"];
  await using classifier = await loadClassifier({ model: STORED_MODEL });
  const predictions = (await classifier.predict(texts)).map(({ label, scores }) => ({
    label,
    probabilities: scores,
    decision: classifier.decisionRule,
  }));
  expect((await post("/predict", { texts })).body).toEqual({ predictions });
  expect((await post("/predict", { texts: [] })).body).toEqual({ predictions: [] });
  const { results } = (await post("/convert", { texts, to: "hindi" })).body;
  expect(results.map(({ text }) => text)).toEqual(["मूवी देखो yaar", "", "AB12CD34 है"]);
  expect((await post("/tag", { texts })).body.results[0].tokens.map(({ lang }) => lang)).toEqual(["en", "hi", "hi"]);
  const { paths } = await (await fetch(`${url}/openapi.json`)).json();
  expect(Object.keys(paths).sort()).toEqual(["/convert", "/health", "/predict", "/tag"]);
  expect(paths["/predict"].post.requestBody.content["application/json"].schema.required).toEqual(["texts"]);
});

test("/predict returns a multi-label model's labels with their thresholds, and null where it abstains", async () => {
  const { post } = await startTestServer({
    model: STORED_MODEL.replace(/fasttext$/, "multi-label"),
    abstainBelow: 0.9,
  });
  const [certain, uncertain] = (await post("/predict", { texts: ["deri aaj kal paisa", "deri abhi paisa saman"] })).body
    .predictions;
  const { labels, probabilities, decision } = certain;
  expect([labels, uncertain.labels, decision.abstainBelow]).toEqual([["late", "refund"], null, 0.9]);
  expect(Object.keys(probabilities).filter((label) => probabilities[label] >= decision.thresholds[label])).toEqual(
    labels,
  );
});

test("an invalid request gets its status and cause, and no log entry has its text", async () => {
  const [model, logEntries] = [createBlockedClassifier(), []];
  model.unblock();
  const onLog = (entry) => logEntries.push(entry);
  const { post, close } = await startTestServer({ model, maxBodyBytes: 30_000, maxQueueLength: 2, onLog });
  const cases = [
    ["/predict", '{"texts": [secret', 400, "JSON"],
    ["/predict", { texts: "secret" }, 400, "texts"],
    ["/predict", { texts: ["secret", 1] }, 400, "texts/1"],
    ["/convert", { texts: [], to: "secret" }, 400, "body/to"],
    ["/secret?secret", {}, 404, "No such route"],
    ["/predict", { texts: ["secret".repeat(6000)] }, 413, "too large"],
    ["/predict", { texts: ["secret".repeat(4000)] }, 413, "texts[0] has length 24000"],
    ["/predict?secret", { texts: ["a", "b", "secret"] }, 413, "3 items"],
    ["/predict", { texts: ["secret fail"] }, 500, "Internal server error."],
  ];
  for (const [path, body, status, message] of cases)
    expect(await post(path, body)).toMatchObject({ status, body: { error: expect.stringContaining(message) } });
  await close();
  expect(logEntries.map(({ status }) => status)).toEqual(cases.map(([, , status]) => status));
  expect(JSON.stringify(logEntries)).not.toContain("secret");
});

test("a full queue returns 429, and shutdown completes the accepted request", async () => {
  const model = createBlockedClassifier();
  const { post, close } = await startTestServer({ model, maxQueueLength: 2 });
  const acceptedResponse = post("/predict", { texts: ["a", "b"] });
  await model.waitUntilCalled();
  const { status, headers } = await post("/predict", { texts: ["c"] });
  expect([status, headers.get("retry-after")]).toEqual([429, "1"]);
  const closePromise = close();
  setTimeout(model.unblock, 50);
  expect((await acceptedResponse).body.predictions.map(({ label }) => label)).toEqual(["a", "b"]);
  await closePromise;
});

test("queued requests share batches, without cancelled requests or each other's failures", async () => {
  const model = createBlockedClassifier();
  const batcher = new Batcher(model.predict, { maxBatchSize: 3, maxQueueLength: 9 });
  const submit = (...texts) =>
    batcher
      .submit(texts, () => texts[0] === "cancelled")
      .then(
        (results) => results.map(({ label }) => label).join(""),
        ({ name }) => name,
      );
  const firstResult = submit("a");
  await model.waitUntilCalled();
  const results = [firstResult, submit("b"), submit("cancelled"), submit("c", "d", "e"), submit("fail")];
  model.unblock();
  expect(await Promise.all(results)).toEqual(["a", "b", "HttpError", "cde", "TypeError"]);
  expect(model.batches).toEqual([["a"], ["b", "c", "d"], ["e", "fail"], ["e"], ["fail"]]);
  expect(await submit(..."123456789")).toBe("123456789");
});

test("a token guards every route but /health", async () => {
  const { url, post } = await startTestServer({ token: "test-token" });
  const getStatus = async (authorization) => (await post("/tag", { texts: [] }, { authorization })).status;
  expect(await Promise.all(["", "Bearer other", "Bearer test-token"].map(getStatus))).toEqual([401, 401, 200]);
  expect([(await fetch(`${url}/health`)).status, (await fetch(`${url}/openapi.json`)).status]).toEqual([200, 401]);
});

test("without a token, the host and the Host header must be loopback", async () => {
  for (const host of ["localhost", "127.0.0.2", "::1"]) assertHostIsAllowed(host, undefined);
  for (const host of ["0.0.0.0", "::", "", "127.0.0.1.invalid"]) {
    expect(() => assertHostIsAllowed(host, "")).toThrow("requires a token");
    assertHostIsAllowed(host, "test-token");
  }
  const { url } = await startTestServer();
  const [response] = await once(get(`${url}/openapi.json`, { headers: { host: "page.invalid" } }), "response");
  expect(response.resume().statusCode).toBe(403);
});
