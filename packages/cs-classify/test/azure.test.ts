import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { inspect } from "node:util";
import { azureTranslator, openConverter } from "@lectkit/cs-classify";
import { InputError, ServiceError } from "@lectkit/errors";
import { expect, test, vi } from "vitest";
import { stubEnvironment } from "../../../test/environment.ts";
import { startTestServer } from "../../../test/server.ts";
import { createTempDirectory } from "../../../test/temp-files.ts";

const KEY = "secret0123456789";
const METHODS = {
  "/translate?from=hi&to=en&api-version=3.0": {
    limits: [1000, 50_000, 50_000],
    answer: (text) => ({ translations: [{ to: "en", text: text.toUpperCase() }] }),
  },
  "/transliterate?language=hi&fromScript=Latn&toScript=Deva&api-version=3.0": {
    limits: [10, 5000, 1000],
    answer: (text) => ({ script: "Deva", text: text.toUpperCase() }),
  },
};

/** Keeps Azure's documented limits, and answers in capitals. `trouble` lists what to do first, request by request. */
async function mockAzure(...trouble) {
  const azure = { billed: [], times: [], cache: createTempDirectory() };
  const { url } = await startTestServer(async (request, response) => {
    azure.times.push(performance.now());
    const texts = (await json(request)).map(({ text }) => text);
    // A careless message, to show that it is not passed on.
    const fail = (code, headers) =>
      response
        .writeHead(Math.floor(code / 1000), headers)
        .end(JSON.stringify({ error: { code, message: `${KEY} ${texts}` } }));
    const next = trouble.shift();
    if (next) return typeof next === "number" ? fail(next) : next({ fail, response });
    const { headers, method } = request;
    if (headers["ocp-apim-subscription-key"] !== KEY || headers["ocp-apim-subscription-region"] !== "centralindia")
      return fail(401000);
    if (!headers["content-type"].startsWith("application/json")) return fail(415000);
    if (method !== "POST" || !METHODS[request.url]) return fail(400000);
    const {
      limits: [elements, characters, longest],
      answer,
    } = METHODS[request.url];
    if (texts.length > elements) return fail(400072);
    if (texts.some((text) => text.length > longest)) return fail(400050);
    if (texts.join("").length > characters) return fail(400077);
    if (!texts.every((text) => text.length > 0 && text.isWellFormed())) return fail(400005);
    azure.billed.push(...texts);
    response.end(JSON.stringify(texts.map(answer)));
  });
  stubEnvironment({
    LECTKIT_CACHE: azure.cache,
    AZURE_TRANSLATOR_ENDPOINT: url,
    AZURE_TRANSLATOR_KEY: KEY,
    AZURE_TRANSLATOR_REGION: "centralindia",
  });
  return azure;
}

const translate = async (texts, options) => azureTranslator({ firstDelayMs: 1, ...options }).translate(texts);
const capitals = (texts) => texts.map((text) => text.toUpperCase());

test("identifiers travel as placeholders in one request element, and are never sent", async () => {
  const azure = await mockAzure();
  expect(await translate(["@raj order ab12cd34 par rahul@okbank dekho #fail"])).toEqual([
    "@raj ORDER ab12cd34 PAR rahul@okbank DEKHO #fail",
  ]);
  expect(azure.billed).toEqual(["Z1 order Z2 par Z3 dekho Z4"]);
});

test("any number of texts of any length keep to the limits", async () => {
  await mockAzure();
  const texts = [
    ...Array.from({ length: 1500 }, (_, i) => `a ${i % 500} ${Math.floor(i / 500)}`),
    "one two. ".repeat(7000),
    `a${"🙂".repeat(30_000)}`,
    "",
    " \n",
  ];
  expect(await translate(texts)).toEqual(capitals(texts));
});

test("only the words to transliterate are sent, neighbours together", async () => {
  const azure = await mockAzure();
  const { convert } = await openConverter({ to: "mixed", transliterator: "azure" });
  expect(await convert(["@raj movie bahut achi thi, yaar https://example.com"])).toEqual([
    "@raj movie BAHUT ACHI THI, YAAR https://example.com",
  ]);
  expect(azure.billed).toEqual(["bahut achi thi", "yaar"]);
  const many = Array.from({ length: 40 }, (_, i) => "nahi ".repeat(1 + 10 * i));
  expect(await convert(many)).toEqual(capitals(many));
});

test("no text is paid for twice, even after a failure, and the cache is private and has no key", async () => {
  const azure = await mockAzure(undefined, 400000);
  const texts = ["a", "a", ...["b", "c"].map((letter) => letter.repeat(5000))];
  await expect(translate(texts)).rejects.toThrow("status 400, code 400000");
  for (let run = 0; run < 2; run++) expect(await translate(texts)).toEqual(capitals(texts));
  expect(azure.billed.sort()).toEqual(texts.slice(1));
  const folder = join(azure.cache, "azure");
  expect(statSync(folder).mode & 0o077).toBe(0);
  const files = readdirSync(folder, { recursive: true })
    .map((name) => join(folder, name))
    .filter((path) => statSync(path).isFile());
  expect(files.map((path) => readFileSync(path, "utf8")).join()).not.toContain(KEY);
});

test("it backs off and tries again, and obeys Retry-After", async () => {
  const limited = ({ fail }) => fail(429001, { "retry-after": "1" });
  const { times } = await mockAzure(({ response }) => response.destroy(), 500000, limited, 503000, 408001, 429000);
  expect(await translate(["a"], { firstDelayMs: 10 })).toEqual(["A"]);
  expect(times[3] - times[2]).toBeGreaterThan(990);
  expect(times[6] - times[5]).toBeGreaterThan(150);
});

test.each([
  [401000, 1, InputError, "Check AZURE_TRANSLATOR_KEY"],
  [403001, 1, InputError, "quota"],
  [400036, 1, ServiceError, "code 400036"],
  [500000, 4, ServiceError, "status 500"],
  [429000, 9, ServiceError, "status 429"],
])("error %i ends after %i tries, quoting neither key nor text", async (code, tries, type, message) => {
  const { times } = await mockAzure(...Array(20).fill(code));
  const error = await translate(["private words"]).catch((thrown) => thrown);
  expect([times.length, error.constructor, error.message]).toEqual([tries, type, expect.stringContaining(message)]);
  expect(inspect(error)).not.toMatch(/secret|private words/);
});

test("a redirection is not followed, and a short reply is not used", async () => {
  const elsewhere = vi.fn((_, response) => response.end());
  const { url } = await startTestServer(elsewhere);
  await mockAzure(
    ({ response }) => response.writeHead(307, { location: url }).end(),
    ({ response }) => response.end("[]"),
  );
  await expect(translate(["a"])).rejects.toThrow("status 307");
  expect(elsewhere).not.toHaveBeenCalled();
  await expect(translate(["a"])).rejects.toThrow("one result for each text");
});

test("bad settings are refused before any request, and a key alone sends nothing", async () => {
  const { times } = await mockAzure();
  for (const key of ["", "secret\nkey"]) expect(() => azureTranslator({ key })).toThrow(/^Set AZURE_TRANSLATOR_KEY/);
  expect(() => azureTranslator({ endpoint: "http://translator.invalid" })).toThrow("https");
  await (await openConverter({ to: "english", translator: "gloss" })).convert(["kya hai"]);
  expect(times).toEqual([]);
});
