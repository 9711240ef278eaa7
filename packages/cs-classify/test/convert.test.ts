import { openConverter } from "@lectkit/cs-classify";
import { expect, test } from "vitest";
import { getModelDirectory } from "../../../test/models.ts";

async function convert(options, ...texts) {
  const converter = await openConverter(options);
  return converter.convert(texts).finally(converter.close);
}

const POST = "@raj movie bahut achi thi  😂 https://example.com/a #fail";

test.each([
  [{ to: "hindi" }, "@raj मूवी बहुत अच्छी थी  😂 https://example.com/a #fail"],
  [{ to: "mixed" }, "@raj movie बहुत अच्छी थी  😂 https://example.com/a #fail"],
  [{ to: "mixed", stripLinks: true }, "@raj movie बहुत अच्छी थी  😂 #fail"],
  [{ to: "english", translator: "gloss" }, "@raj movie very good was  😂 https://example.com/a #fail"],
])("%j", async (options, expected) => {
  expect(await convert(options, POST, "")).toEqual([expected, ""]);
});

test("stripping links leaves no gap", async () => {
  const texts = ["www.example.com http://a.example/b 1", "1 pic.twitter.com/a http://a.example 2", "http://a.example"];
  expect(await convert({ to: "mixed", stripLinks: true }, ...texts)).toEqual(["1", "1 2", ""]);
});

test("a translator gets Devanagari, and never a text that is English already", async () => {
  const translator = { translate: async (texts) => texts.map((text) => `<${text}>`) };
  expect(await convert({ to: "english", translator }, "This is fine.", "movie dekho")).toEqual([
    "This is fine.",
    "<मूवी देखो>",
  ]);
});

test("gloss leaves a word that it lacks as it was typed", async () => {
  expect(await convert({ to: "english", translator: "gloss" }, "ghar Jhunjhunaawali घर।")).toEqual([
    "home Jhunjhunaawali home.",
  ]);
});

test.each([
  [{ to: "urdu" }, "`to` must be"],
  [{ to: "english", translator: "other" }, "`translator` must be"],
  [{ to: "english", translationModel: getModelDirectory("bert") }, "lacks encoder_model.onnx"],
  [{ to: "hindi", tagger: { languages: ["de", "tr"] } }, "its languages are de, tr"],
])("a bad choice is explained (%#)", async (options, message) => {
  await expect(openConverter(options)).rejects.toThrow(message);
});
