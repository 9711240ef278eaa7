import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { marianTranslator, openConverter } from "@lectkit/cs-classify";
import { expect, onTestFinished, test } from "vitest";
import { stubHubEnvironment } from "../../../test/environment.ts";
import { startTestServer } from "../../../test/server.ts";
import { createTempDirectory } from "../../../test/temp-files.ts";

/** A toy Marian, made by scripts/fixtures/make_translator.py. */
const translationModel = fileURLToPath(new URL("../../../test/fixtures/translator", import.meta.url));

async function convert(options, ...texts) {
  const converter = await openConverter({ to: "english", ...options });
  return converter.convert(texts).finally(converter.close);
}

test.each([undefined, 3])("marian returns what PyTorch generates, in a batch, with beamSize %s", async (beamSize) => {
  const expected = JSON.parse(readFileSync(join(translationModel, "expected.json"), "utf8"));
  const translator = await marianTranslator({ translationModel, beamSize });
  onTestFinished(translator.close);
  expect(await translator.translate(Object.keys(expected))).toEqual(Object.values(expected));
});

test("marian keeps handles, emoji and hashtags with a model that cannot copy a placeholder", async () => {
  expect(await convert({ translationModel }, "@raj मैं घर में हूँ। तुम क्या कर रहे हो? 😂 धन्यवाद #ok")).toEqual([
    "@raj I am at home. What are you doing? 😂 Thanks #ok",
  ]);
});

test("marian comes from the hub by default; a refusal is reported as one, with the alternatives", async () => {
  let isRefusing = true;
  const files = [
    "config.json",
    "tokenizer.json",
    "tokenizer_config.json",
    "onnx/encoder_model.onnx",
    "onnx/decoder_model_merged.onnx",
  ];
  const { url } = await startTestServer((request, response) => {
    if (isRefusing || !request.url.includes("/Xenova/opus-mt-hi-en/")) return response.writeHead(403).end();
    const file = files.find((name) => request.url.endsWith(`/abc/${name}`));
    const body = file
      ? readFileSync(join(translationModel, file))
      : JSON.stringify({ sha: "abc", siblings: files.map((rfilename) => ({ rfilename })) });
    response.writeHead(200, { etag: `"e${files.indexOf(file)}"`, "content-length": body.length }).end(body);
  });
  stubHubEnvironment(url, createTempDirectory());
  const { message } = await convert({}, "धन्यवाद").catch((error) => error);
  expect(message).toMatch(/refused access to Xenova\/opus-mt-hi-en \(HTTP status 403\).*seq2seq.*llm.*azure.*gloss/);
  expect(message).not.toContain("Check the id");
  isRefusing = false;
  expect(await convert({}, "धन्यवाद")).toEqual(["Thanks"]);
});
