import { loadTagger, readTagger } from "@lectkit/langid";
import { trainTagger } from "@lectkit/langid/train";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { WEIGHT_SCALE } from "../src/crf/format.ts";
import { Lattice } from "../src/crf/lattice.ts";
import { SENTENCE_GAP } from "../src/crf/sequence.ts";
import { Field, WordTable } from "../src/crf/word-table.ts";

const bundledTagger = await loadTagger();
const parseSentence = (text) =>
  text.split(" ").map((token) => ({ text: token.split("/")[0], lang: token.split("/")[1] }));
const listTags = (tagger, text) => tagger.tag(text).map(({ lang }) => lang);

test("the lattice's marginals and transition counts equal the sums over every path", async () => {
  const stateSets = [0, 0, 1];
  const integers = (length, max) => fc.array(fc.integer({ min: -max, max }), { minLength: length, maxLength: length });
  const words = fc.array(fc.record({ gap: fc.nat(3), scores: integers(3, 40) }), { minLength: 1, maxLength: 4 });
  const property = fc.property(integers(36, 2), words, (transitionWeights, words) => {
    const [stateSums, transitionSums] = [Array(3 * words.length).fill(0), Array(36).fill(0)];
    for (let code = 0; code < 3 ** words.length; code++) {
      const path = words.map((_, t) => Math.floor(code / 3 ** t) % 3);
      const changesSet = (t) => t > 0 && stateSets[path[t]] !== stateSets[path[t - 1]];
      if (words.some(({ gap }, t) => gap !== SENTENCE_GAP && changesSet(t))) continue;
      const transitions = words.slice(1).map(({ gap }, t) => 9 * gap + 3 * path[t] + path[t + 1]);
      const terms = [
        ...words.map(({ scores }, t) => scores[path[t]] / WEIGHT_SCALE),
        ...transitions.map((index) => transitionWeights[index]),
      ];
      const weight = Math.exp(terms.reduce((a, b) => a + b));
      for (const [t, state] of path.entries()) stateSums[3 * t + state] += weight;
      for (const index of transitions) transitionSums[index] += weight;
    }
    const lattice = new Lattice([[0, 1], [0]]);
    lattice.setTransitionWeights(transitionWeights);
    lattice.reserve(words.length);
    for (const [t, { scores }] of words.entries()) lattice.setScores(t, scores);
    const transitionCounts = new Float64Array(36);
    lattice.computeMarginals([...words.map(({ gap }) => gap), SENTENCE_GAP], transitionCounts);
    const partition = stateSums[0] + stateSums[1] + stateSums[2];
    for (const [i, sum] of stateSums.entries()) expect(lattice.marginals[i]).toBeCloseTo(sum / partition, 10);
    for (const [i, sum] of transitionSums.entries()) expect(transitionCounts[i]).toBeCloseTo(sum / partition, 10);
  });
  await fc.assert(property, { seed: 1, numRuns: 50 });
});

test("the word table keeps each record as it grows, and refills it after it is cleared", () => {
  let fillCount = 0;
  const table = new WordTable(1, (word, records, offset) => {
    records[offset + Field.payload] = Number(word);
    fillCount++;
  });
  const words = Array.from({ length: 70_000 }, (_, index) => String(index));
  const offsets = words.map((word) => table.getOffset(word));
  expect(words.every((word, index) => table.getOffset(word) === offsets[index])).toBe(true);
  expect(offsets.every((offset, index) => table.records[offset + Field.payload] === index)).toBe(true);
  table.clearIfLarger(10);
  expect([table.records[table.getOffset("77") + Field.payload], fillCount]).toEqual([77, 70_001]);
});

test.each([
  "Kindly reimburse me",
  "He said hi to me",
  "My name is Venkatesh Prasad",
  "WHERE IS MY ORDER",
  "Dear Mr. Raghavan, the EMI is due",
])("%j is wholly English", (text) => {
  expect(listTags(bundledTagger, text)).not.toContain("hi");
});

test.each([
  "wifi/en use/en mat/hi karo/hi",
  "maine/hi use/hi kal/hi dekha/hi tha/hi",
  "app/en me/hi log/en in/en karo/hi",
  "log/hi bahut/hi pareshan/hi hain/hi",
  "text/en me/en jab/hi pahunch/hi jao/hi",
  "Please/en help/en me/en ./other Mera/hi phone/en kho/hi gaya/hi",
  "en/other order/en innum/other varala/other",
])("the neighbouring words decide %s", (taggedText) => {
  const tokens = parseSentence(taggedText);
  expect(listTags(bundledTagger, tokens.map(({ text }) => text).join(" "))).toEqual(tokens.map(({ lang }) => lang));
});

const repeatSentences = (texts) => Array(50).fill(texts.map(parseSentence)).flat();

test("a trained tagger tells a homograph by the next word, where the languages around it are the same", async () => {
  const tagger = readTagger(await trainTagger(repeatSentences(["card/en use/en karo/hi", "card/en use/hi bolo/hi"])));
  expect([listTags(tagger, "card use karo")[1], listTags(tagger, "card use bolo")[1]]).toEqual(["en", "hi"]);
});

test("a trained tagger has any number of languages, and reads a token without a tag as context", async () => {
  const sentences = repeatSentences(["aa/a bb/b cc/c", "dd/d ee/e ff/f", "gg/g gg/g", "hh aa/a"]);
  const tagger = readTagger(await trainTagger(sentences));
  expect([tagger.languages.join(""), listTags(tagger, "aa bb cc. dd ee ff. gg").join("")]).toEqual([
    "abcdefg",
    "abcotherdefotherg",
  ]);
});

test("a language set's bias applies after training, and the sets must cover the languages", async () => {
  const sentences = repeatSentences(["go/en karo/hi", "go/en home/en"]);
  const tagWithBias = async (bias) => {
    const languageSets = [{ languages: ["en", "hi"] }, { languages: ["en"], bias }];
    return listTags(readTagger(await trainTagger(sentences, { languageSets })), "go karo");
  };
  expect([await tagWithBias(0), await tagWithBias(30)].join(" ")).toBe("en,hi en,en");
  const languageSets = [{ languages: ["en", "hi"] }, { languages: ["en"], conservativeBias: 30 }];
  const { tag } = readTagger(await trainTagger(sentences, { languageSets }));
  expect([false, true].map((conservative) => tag("go karo", { conservative })[1].lang)).toEqual(["hi", "en"]);
  await expect(trainTagger(sentences, { languageSets: [{ languages: ["en"] }] })).rejects.toThrow(
    "`languageSets` must be sets that cover exactly en, hi",
  );
});

test("training is deterministic, and stops when it is aborted", async () => {
  const sentences = repeatSentences(["go/en karo/hi"]);
  expect(await trainTagger(sentences)).toEqual(await trainTagger(sentences));
  const signal = AbortSignal.abort(new Error("aborted by the test"));
  await expect(trainTagger(sentences, { signal })).rejects.toThrow("aborted by the test");
});
