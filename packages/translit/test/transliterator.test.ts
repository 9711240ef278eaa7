import { statSync } from "node:fs";
import { loadTransliterator, readTransliterator } from "@lectkit/translit";
import { buildTransliterator } from "@lectkit/translit/train";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { advanceCursor } from "../src/ngrams.ts";
import { trainNgrams } from "../src/train/ngrams.ts";

const { transliterate } = await loadTransliterator();

test("the bundled model is at most 10 MB", () => {
  expect(statSync(new URL("../model/hindi.translit", import.meta.url)).size).toBeLessThan(1e7);
});

test.each([
  ["nahi nhi nahin NAHIIII", "नहीं नहीं नहीं नहीं"],
  ["kyaaa baat h", "क्या बात है"],
  ["mujhe smjh nhi aa rha", "मुझे समझ नहीं आ रहा"],
  ["knife, station, computer", "नाइफ, स्टेशन, कंप्यूटर"],
  ["BJP", "बीजेपी"],
  ["usne kaha ki Ram ki kitab", "उसने कहा कि राम की किताब"],
  ["main ghar mein hoon", "मैं घर में हूँ"],
  ["उसने कहा ki", "उसने कहा कि"],
  ["  kya?!\t@raj #kya https://example.com/kya 42 😂 ", "  क्या?!\t@raj #kya https://example.com/kya 42 😂 "],
  ["", ""],
])("%j is written %j", (latin, devanagari) => {
  expect(transliterate(latin).text).toBe(devanagari);
});

test("a word's language determines its spelling, and unlisted words are unchanged", () => {
  const transliterateAs = (lang) => transliterate("a the", { words: [{ start: 2, end: 5, lang }] }).text;
  expect([transliterateAs("hi"), transliterateAs("en")]).toEqual(["a थे", "a द"]);
});

test("candidates are distinct, and the first is the one in the text", () => {
  const { text, words } = transliterate("kam karo", { nbest: 5 });
  expect(words[0].candidates).toEqual(expect.arrayContaining(["कम", "काम"]));
  expect(words.map(({ candidates }) => new Set(candidates).size)).toEqual([5, 5]);
  expect(words.map(({ candidates }) => candidates[0]).join(" ")).toBe(text);
  expect(() => transliterate("a", { nbest: 11 })).toThrow("`nbest`");
});

test("any run of Latin letters becomes Devanagari, and what lies between is kept", async () => {
  const word = fc.stringMatching(/^[a-wyzA-WYZé]{1,60}$/, { size: "max" });
  const property = fc.property(
    fc.array(fc.tuple(word, fc.constantFrom(" ", ", ", "\n", " 12 ", "🙂", " 你 "))),
    (parts) => {
      const { text } = transliterate(parts.flat().join(""));
      expect(text.replace(/[\u0900-\u097f]+/g, "_")).toBe(parts.map(([, between]) => `_${between}`).join(""));
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 50 });
});

test("in every state of a trained n-gram model, pruned or not, the probabilities add up to 1", async () => {
  const texts = fc.array(fc.tuple(fc.stringMatching(/^[abc]{1,8}$/), fc.integer({ min: 1, max: 3 })), { minLength: 1 });
  const property = fc.property(texts, fc.constantFrom(0, 2), (texts, pruning) => {
    const model = trainNgrams(texts, { order: 4, pruning });
    for (const state of model.shorter.keys()) {
      const probabilities = [0, 97, 98, 99].map((symbol) => {
        const cursor = { state, cost: 0 };
        advanceCursor(model, cursor, symbol);
        return Math.exp(-cursor.cost);
      });
      expect(probabilities.reduce((a, b) => a + b)).toBeCloseTo(1, 2);
    }
  });
  await fc.assert(property, { seed: 1 });
});

test("a model built from a few syllables writes new words of them", () => {
  const syllables = Object.entries({ ki: "कि", mu: "मु", lo: "लो", re: "रे", ti: "ति", su: "सु" });
  const pairs = syllables.flatMap(([a, x]) => syllables.map(([b, y]) => ({ source: a + b, target: x + y, weight: 1 })));
  const shares = new Map([["किमु", 0.1]]);
  const bytes = buildTransliterator({
    pairs: pairs.slice(6),
    heldOut: pairs.slice(0, 6),
    shares,
    sentences: [],
    english: new Map(),
    shorthand: "",
  });
  expect(readTransliterator(bytes).transliterate("sulotire").text).toBe("सुलोतिरे");
});

test("a run of words that is ranked in parts loses none of them", () => {
  expect(transliterate("kya baat ".repeat(5000)).text).toBe("क्या बात ".repeat(5000));
});
