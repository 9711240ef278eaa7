import { statSync } from "node:fs";
import { trainFastText } from "@lectkit/fasttext/train";
import { evaluateTagger, loadTagger, readTagger } from "@lectkit/langid";
import { readTaggedSentences, trainTagger, trainTaggerFile } from "@lectkit/langid/train";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { createTempFile } from "../../../test/temp-files.ts";
import { HiddenMarkovModel } from "../src/hmm/hmm.ts";

const tagger = await loadTagger();
const formatTags = (text, options) =>
  tagger
    .tag(text, options)
    .map((token) => `${token.text}/${token.lang}`)
    .join(" ");

test("the bundled model is at most 5 MB", () => {
  expect(statSync(new URL("../model/hinglish.tagger", import.meta.url)).size).toBeLessThan(5e6);
});

test.each([
  ["to", "wo to kal aayega", "I want to go home"],
  ["the", "hum wahan gaye the", "where is the station"],
  ["is", "is baat ka kya matlab", "this is my friend"],
  ["me", "ghar me koi nahi hai", "please tell me the answer"],
  ["main", "main ghar ja raha hoon", "that is the main reason"],
  ["do", "mujhe thoda paani do", "what do you want"],
])("context decides %s", (word, hindi, english) => {
  expect(formatTags(hindi).split(" ")).toContain(`${word}/hi`);
  expect(formatTags(english).split(" ")).toContain(`${word}/en`);
});

test.each([
  "@some_one",
  "#Sarcasm",
  "#भारत",
  "https://example.com/a?b=c",
  "pic.twitter.com/abc",
  "a.b@example.com",
  "1,000.50",
  "10:30pm",
  "2nd",
  "१९४७",
  "👩🏽‍💻",
  "🇮🇳",
  "!!!",
  ":D",
  "xD",
  "&amp;",
  "你好",
])("%s is one token, and other", (token) => {
  expect(formatTags(`yaar ${token} dekho`)).toBe(`yaar/hi ${token}/other dekho/hi`);
});

test("Devanagari is Hindi, and case, elongated letters and apostrophes do not matter", () => {
  expect(formatTags("it is बहुत good")).toBe("it/en is/en बहुत/hi good/en");
  expect(formatTags("NAHIIII, I don’t know.kya")).toBe("NAHIIII/hi ,/other I/en don’t/en know/en ./other kya/hi");
  expect(formatTags("kya... (really) @a's", { pretokenized: true })).toMatch(
    /^kya\.\.\.\/hi \(really\)\/en @a's\/other$/,
  );
});

test("tokens cover all but the spaces, at their offsets", async () => {
  const piece = fc.oneof(
    fc.constantFrom(" ", " ", "hai", "xd", "@", "#", "1", ".", "'", "http://", "constructor", "\n"),
    fc.string({ unit: "binary", maxLength: 2 }),
  );
  const property = fc.property(fc.array(piece, { size: "medium" }), (pieces) => {
    const text = pieces.join("");
    const tokens = tagger.tag(text);
    expect(tokens.map((token) => token.text).join("")).toBe(text.replace(/\s/g, ""));
    for (const token of tokens) {
      expect(text.slice(token.start, token.end)).toBe(token.text);
      expect(token.confidence >= 1 / 3 && token.confidence <= 1).toBe(true);
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 500 });
});

test("a very long text keeps its confidences", () => {
  expect(tagger.tag("kya really ".repeat(50_000)).every(({ confidence }) => confidence > 0.5)).toBe(true);
});

test("the HMM's posteriors equal the sum over every path", async () => {
  const weights = (length) => fc.array(fc.integer({ min: 1, max: 99 }), { minLength: length, maxLength: length });
  const wordArbitrary = fc.record({ likelihoods: weights(3), transitions: fc.constantFrom(0, 9) });
  const property = fc.property(
    weights(3),
    weights(18),
    fc.array(wordArbitrary, { minLength: 1, maxLength: 4 }),
    (shares, table, words) => {
      const sums = Array(3 * words.length).fill(0);
      for (let code = 0; code < 3 ** words.length; code++) {
        const path = words.map((_, t) => Math.floor(code / 3 ** t) % 3);
        const getTransitionWeight = (t) =>
          t
            ? table[words[t - 1].transitions + 3 * path[t - 1] + path[t]] *
              table.at(-1 - words[t].transitions - 3 * path[t - 1] - path[t])
            : shares[path[0]];
        const weight = words.reduce(
          (product, { likelihoods }, t) => product * getTransitionWeight(t) * likelihoods[path[t]],
          1,
        );
        for (const [t, state] of path.entries()) sums[3 * t + state] += weight;
      }
      const hmm = new HiddenMarkovModel({ shares, transitions: table, arrivals: table.toReversed() });
      hmm.reserve(words.length);
      hmm.likelihoods.set(words.flatMap(({ likelihoods }) => likelihoods));
      hmm.tableOffsets.set(words.map(({ transitions }) => transitions));
      hmm.computePosteriors(words.length);
      const { posteriors } = hmm;
      for (const [i, sum] of sums.entries()) expect(posteriors[i]).toBeCloseTo(sum / (sums[0] + sums[1] + sums[2]), 10);
    },
  );
  await fc.assert(property, { seed: 1 });
});

const parseSentence = (text) =>
  text.split(" ").map((token) => ({ text: token.split("/")[0], lang: token.split("/")[1] }));
const SENTENCES = ["yo/es no/es quiero/es comer/es", "I/en have/en no/en money/en #/other"].map(parseSentence);
const formatConllu = (tokens) =>
  tokens
    .map(({ text, lang }, i) => `${i + 1}\t${text}${"\t_".repeat(7)}\t${lang === "other" ? "_" : `A=b|Lang=${lang}`}`)
    .join("\n");
const createFormatter =
  (separator, tail = "") =>
  (tokens) =>
    tokens.map(({ text, lang }) => text + separator + lang + tail).join("\n");

test.each([
  ["tabs", SENTENCES.map(createFormatter("\t")).join("\n\n")],
  [
    "a third column, capitals and CRLF",
    `\uFEFF${SENTENCES.map(createFormatter("\t", "\tN")).join("\n\n").replaceAll("\tes", "\tES").replaceAll("\n", "\r\n")}`,
  ],
  ["quotes", SENTENCES.map(createFormatter("\t")).join("\n\n").replace(/\S+/g, '"$&"')],
  ["commas and a header", `Token,Tag\n${SENTENCES.map(createFormatter(",")).join("\n,\n")}`],
  ["a space after each comma, and a comma at the end", SENTENCES.map(createFormatter(", ", ",")).join("\n\n")],
  ["semicolons and a third column", SENTENCES.map(createFormatter(";", ";checked")).join("\n;;\n")],
  [
    "a quoted header that names the columns in another order, and is repeated",
    SENTENCES.map(
      (tokens) => `"Tag","Lang","Word"\n${tokens.map(({ text, lang }) => `"X","${lang}","${text}"\n`).join("")}`,
    ).join("\n"),
  ],
  [
    "ids, as the sarcasm corpus has",
    SENTENCES.map(
      (tokens) => `866871160725794816\n${createFormatter("    ")(tokens).replace("other", "rest")}\n\n`,
    ).join(""),
  ],
  [
    "CoNLL-U",
    SENTENCES.map((tokens) => `# sent_id = 1\n1-2\tx${"\t_".repeat(8)}\n${formatConllu(tokens)}\n\n`).join(""),
  ],
])("a tag file may have %s", async (_, content) => {
  expect(await readTaggedSentences(createTempFile("a.txt", content))).toEqual(SENTENCES);
});

test("a token between commas may be a comma or a quote, or hold a space", async () => {
  const lines = [
    "yo,es",
    '",",other',
    ",,other",
    '"""",other',
    '",other',
    "New York,en",
    "1,000,other",
    "no,es",
    "si,es",
  ];
  const [tokens] = await readTaggedSentences(createTempFile("a.csv", lines.join("\n")));
  expect(tokens.map(({ text }) => text)).toEqual(["yo", ",", ",", '"', '"', "New York", "1,000", "no", "si"]);
  expect(tokens.map(({ lang }) => lang).join(" ")).toBe("es other other other other en other es es");
});

test.each([
  ["Hinglish tags 2026\n", "\t"],
  ["Hinglish tags\t\t\nExported on Monday\n\n", "\t"],
  ["Export\n\ntoken\ttag\n", "\t"],
  ["Word language tags,\n,\nToken,Lang\n", ","],
  ["Tags of posts, checked\n", ","],
  ["Posts in two languages\n\n", " "],
  ["Two languages\nword lang\n", " "],
])("a tag file may have the title %j", async (title, separator) => {
  const content = title + SENTENCES.map(createFormatter(separator)).join("\n\n");
  expect(await readTaggedSentences(createTempFile("a.txt", content))).toEqual(SENTENCES);
});

test("a first token with a tag of its own is kept, unless it cannot be told from a title", async () => {
  const readFirstToken = async (prefix, separator) => {
    const content = prefix + Array(30).fill(SENTENCES).flat().map(createFormatter(separator)).join("\n\n");
    return (await readTaggedSentences(createTempFile("a.txt", content)))[0][0];
  };
  expect(await readFirstToken("New Delhi\tNE\n", "\t")).toEqual({ text: "New Delhi", lang: "ne" });
  expect(await readFirstToken("token tag\nDelhi NE\n", " ")).toEqual({ text: "Delhi", lang: "ne" });
  expect(await readFirstToken("hola es\n", "\t")).toEqual({ text: "hola", lang: "es" });
  await expect(readFirstToken("Two languages\n", " ")).rejects.toThrow('line 1 may be a title, as its tag "languages"');
  await expect(readFirstToken("hola\n", "\t")).rejects.toThrow("line 1 has no tag");
});

test("errors in tag files and models name the cause", async () => {
  await expect(readTaggedSentences(createTempFile("a.txt", "yo\tes\nno\n"))).rejects.toThrow("line 2 has no tag");
  await expect(trainTagger([SENTENCES[0]])).rejects.toThrow("from 2 to 32 tags");
  expect(() => evaluateTagger(tagger, [SENTENCES[0]])).toThrow(/\(es\).*\(en, hi\).*`labelMap`/);
  expect(() => readTagger(Buffer.from("yo\tes"), "a.txt")).toThrow("a.txt is not a lectkit tagger file");
});

test("a trained tagger uses context, and the paper's recipe does not", async () => {
  const training = Array(20).fill(SENTENCES).flat();
  const trainAndEvaluate = async (context) =>
    evaluateTagger(readTagger(await trainTagger(training, { context })), SENTENCES);
  expect(await trainAndEvaluate(true)).toEqual({ n: 8, accuracy: 1, skipped: 1, f1: { en: 1, es: 1, other: 1 } });
  const { accuracy, f1 } = await trainAndEvaluate(false);
  expect([accuracy, [f1.en, f1.es].sort()]).toEqual([7 / 8, [6 / 7, 8 / 9]]);
});

test("a plain fastText model is a tagger", async () => {
  const bytes = await trainFastText(
    SENTENCES.flat().map(({ text, lang }) => ({ text, label: lang.toUpperCase() })),
    { dim: 10, epoch: 200 },
  );
  expect(
    readTagger(bytes)
      .tag("quiero money")
      .map(({ lang }) => lang),
  ).toEqual(["es", "en"]);
});

test.each([
  ["kya\tNA", "line 2 has the tag NA"],
  ["\thi", "line 2 has a tag but no token"],
  ['"kya\tbaat"\thi', "line 2 has a token with a tab"],
])("the tag file line %j is rejected", async (line, message) => {
  await expect(readTaggedSentences(createTempFile("a.tsv", `movie\ten\n${line}\nhai\thi\n`))).rejects.toThrow(message);
});

test("a tag may end in a period, and a mapped tag is never missing", async () => {
  const sentences = await readTaggedSentences(createTempFile("a.tsv", "kya\tHi.\nli\tnan\n"), {
    labelMap: { nan: "nan" },
  });
  expect(sentences[0].map(({ lang }) => lang)).toEqual(["hi", "nan"]);
});

test("training does not write over its data", async () => {
  const data = createTempFile("a.tsv", "movie\ten\nhai\thi\n");
  await expect(trainTaggerFile({ data, out: data, overwrite: true })).rejects.toThrow("is also the input");
});
