import { readFileSync } from "node:fs";
import { InputError } from "@lectkit/errors";
import { readFastText } from "@lectkit/fasttext";
import { trainFastText } from "@lectkit/fasttext/train";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { compareWithExecutable } from "../../../test/fasttext.ts";
import { getSamplePath } from "../../../test/temp-files.ts";

const getFixturePath = (name) => readFileSync(new URL(`../../../test/fixtures/fasttext/${name}`, import.meta.url));
const rows = (part) =>
  readFileSync(getSamplePath(part), "utf8")
    .trim()
    .split("\n")
    .slice(1)
    .map((line) => line.split("\t"));
/** Labels of unequal counts, so that the tree of hierarchical softmax is lopsided. */
const examples = rows("train").map(([, text]) => ({ text, label: `length${text.split(" ").length}` }));
const TEXTS = [
  ...rows("test").flat(),
  "café नहीं 🙂",
  "",
  " a\tb\vc ",
  "__label__x __label__length4 The dog",
  "constructor",
];
const SMALL = { dim: 10, bucket: 500, epoch: 20, lr: 0.5 };

test.each([
  { loss: "softmax" },
  { loss: "softmax", minn: 1, maxn: 3, wordNgrams: 3 },
  { loss: "hs", minn: 2, maxn: 5, wordNgrams: 2 },
  { loss: "softmax", minn: 2, maxn: 4, quantize: {} },
  { loss: "hs", minn: 2, maxn: 4, wordNgrams: 2, quantize: { cutoff: 300, dsub: 4, qnorm: true, retrain: true } },
])("with %j, predictions are the fastText program's", async (options) => {
  const { labelMismatchCount, difference } = compareWithExecutable(
    await trainFastText(examples, { ...SMALL, ...options }),
    TEXTS,
  );
  expect(labelMismatchCount).toBe(0);
  expect(difference).toBeLessThan(1e-4);
});

test("so are those of a quantised output layer", async () => {
  const many = [...rows("train"), ...rows("dev"), ...rows("test")].map(([, text], i) => ({ text, label: `row${i}` }));
  const bytes = await trainFastText(many, { ...SMALL, epoch: 100, quantize: { qout: true, qnorm: true } });
  expect(compareWithExecutable(bytes, TEXTS)).toEqual({ labelMismatchCount: 0, difference: expect.closeTo(0, 4) });
});

test.each(["ova.bin", "ns.ftz"])("%s predicts what fastText 0.9.2 recorded", (name) => {
  const model = readFastText(getFixturePath(name));
  for (const [text, expected] of Object.entries(JSON.parse(getFixturePath("expected.json"))[name])) {
    expect([...model.probabilities(text)]).toEqual(model.labels.map((label) => expect.closeTo(expected[label], 4)));
  }
});

test("k and the threshold limit the answers, and a line break loses no text", () => {
  const model = readFastText(getFixturePath("ova.bin"));
  const all = model.predict("The men are playing", { k: 9 });
  expect(all.map(({ probability }) => probability)).toEqual(
    [...model.probabilities("The men\nare playing")].sort((a, b) => b - a),
  );
  expect(model.predict("The men are playing", { k: 9, threshold: all[0].probability })).toEqual([all[0]]);
});

test("a text cannot add a label or an example to the training data", async () => {
  const malformedTexts = [{ text: "a __label__z\n__label__y </s> b", label: "x" }];
  expect(readFastText(await trainFastText(malformedTexts, SMALL)).labels).toEqual(["x"]);
  await expect(trainFastText([{ text: "a", label: "two words" }])).rejects.toThrow("one word");
});

test.each(["ova.bin", "ns.ftz"])(
  "%s cut short is a clear error, and with a changed byte is never a crash",
  async (name) => {
    const originalBytes = getFixturePath(name);
    const offset = fc.oneof(fc.nat(100), fc.nat(originalBytes.length - 1));
    const property = fc.property(offset, fc.nat(255), (at, byte) => {
      expect(() => readFastText(originalBytes.subarray(0, at), name)).toThrow(
        `${name} is not a valid supervised fastText model`,
      );
      try {
        readFastText(originalBytes.with(at, byte)).predict("The men are playing");
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
      }
    });
    await fc.assert(property, { seed: 1, numRuns: 1000 });
    expect(() => readFastText(getFixturePath("expected.json"))).toThrow("its magic number differs");
  },
);
