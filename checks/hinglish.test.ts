// The bundled models on public data. LECTKIT_DATA names its directory: see docs/contributing/development.md.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { openConverter } from "@lectkit/cs-classify";
import { evaluateTagger, loadTagger, readTagger } from "@lectkit/langid";
import { readTaggedSentences, trainTagger } from "@lectkit/langid/train";
import { loadTransliterator } from "@lectkit/translit";
import { describe, expect, test } from "vitest";
import { parseJsonLines, runLectkit, runLectkitJson } from "../test/cli.ts";
import { createTempDirectory } from "../test/temp-files.ts";

const dataRoot = process.env.LECTKIT_DATA;
const getDataPath = (file) => join(dataRoot, "data", file);
const splitLines = (text) => text.replace(/\n$/, "").split("\n");
const readGzipLines = (file) => splitLines(gunzipSync(readFileSync(getDataPath(file))).toString());
const readRows = (file) => readGzipLines(file).map((line) => line.normalize("NFC").split("\t"));
const computeMean = (values) => values.reduce((a, b) => a + b, 0) / values.length;
const printPercentages = (name, ...fractions) =>
  console.log(`${name}: ${fractions.map((fraction) => (100 * fraction).toFixed(2)).join(", ")}`);

const TAGGED_CORPORA = [
  "hinglid-validation.tsv.gz",
  "icon2016-twitter.tsv.gz",
  "icon2016-facebook.tsv.gz",
  "fire2013-roman.tsv",
];

async function computeMeanAccuracy(name, tagger) {
  const accuracies = [];
  for (const file of TAGGED_CORPORA)
    accuracies.push(evaluateTagger(tagger, await readTaggedSentences(getDataPath(`langid/${file}`))).accuracy);
  printPercentages(
    `${name} (HingLID, ICON Twitter, ICON Facebook, FIRE, mean)`,
    ...accuracies,
    computeMean(accuracies),
  );
  return computeMean(accuracies);
}

async function computeAlteredFraction(to, texts) {
  const outputs = await (await openConverter({ to })).convert(texts);
  return computeMean(outputs.map((output, i) => +(output !== texts[i])));
}

function computeEditDistance(first, second) {
  let row = [...second.keys(), second.length];
  for (const [i, word] of first.entries()) {
    const nextRow = [i + 1];
    for (const [j, otherWord] of second.entries())
      nextRow.push(Math.min(row[j] + (word === otherWord ? 0 : 1), row[j + 1] + 1, nextRow[j] + 1));
    row = nextRow;
  }
  return row.at(-1);
}

describe.runIf(dataRoot)("public data", () => {
  test("the bundled tagger averages 92%, and beats the paper's recipe", async () => {
    const sarcasm = await readTaggedSentences(getDataPath("sarcasm/Sarcasm_tweets_with_language.txt.gz"));
    expect(sarcasm).toHaveLength(5250);
    const bundledAccuracy = await computeMeanAccuracy("Bundled", await loadTagger());
    expect(bundledAccuracy).toBeGreaterThanOrEqual(0.92);
    const paperTagger = readTagger(await trainTagger(sarcasm, { context: false }));
    expect(await computeMeanAccuracy("The paper's recipe", paperTagger)).toBeLessThan(bundledAccuracy);
  });

  test("convert alters at most 0.5% of EWT's test sentences", async () => {
    const sentences = readGzipLines("aae/en_ewt-ud-test.conllu.gz").flatMap(
      (line) => /^# text = (.*)/.exec(line)?.[1] ?? [],
    );
    const alteredFraction = await computeAlteredFraction("mixed", sentences);
    printPercentages(`EWT test, ${sentences.length} sentences, altered`, alteredFraction);
    expect(alteredFraction).toBeLessThanOrEqual(0.005);
  });

  test("convert leaves most Tamil-English comments unchanged", async () => {
    const comments = readRows("sentiment/tamil-english-test.tsv.gz")
      .slice(1)
      .flatMap(([text, label]) => (label.startsWith("not-Tamil") ? [] : text));
    const fractions = [
      await computeAlteredFraction("mixed", comments),
      await computeAlteredFraction("hindi", comments),
    ];
    printPercentages(`Tamil-English test, ${comments.length} comments, altered (mixed, hindi)`, ...fractions);
    expect(fractions[0]).toBeLessThan(0.15);
  });

  test.each(["lince-spa-eng-*.conll.gz", "sagt-tr-de-*.conllu.gz"])(
    "context helps a tagger trained on %s",
    async (pattern) => {
      const [training, dev] = await Promise.all(
        ["train", "dev"].map((split) => readTaggedSentences(getDataPath(`langid/${pattern.replace("*", split)}`))),
      );
      const accuracies = [];
      for (const context of [false, true])
        accuracies.push(evaluateTagger(readTagger(await trainTagger(training, { context })), dev).accuracy);
      printPercentages(`${pattern} (without context, with)`, ...accuracies);
      expect(accuracies[1]).toBeGreaterThan(Math.max(0.96, accuracies[0]));
    },
  );

  test("the paper's tags give its Table 1, to a point", () => {
    const { rows } = runLectkitJson(
      "reproduce",
      "hinglish-1",
      "--data",
      getDataPath(""),
      "--out",
      createTempDirectory(),
    );
    console.log(`Table 1: ${JSON.stringify(rows.map(({ figures }) => figures))}`);
    const errors = rows.map(({ figures }) => Math.abs(figures["paper's tags"].value - figures["paper's tags"].paper));
    expect(errors.map((error) => error < 0.01)).toEqual([true, true]);
  });

  test.each([
    ["sarcasm/Sarcasm_tweets.txt", (line) => (/^\d*$/.test(line) ? line : "text"), (line) => line],
    ["hate/hate_speech.tsv", (line) => line.split("\t")[1], (line) => line.split("\t")[0]],
  ])("every route converts %s, and keeps its ids or labels", async (file, getMetadata, getText) => {
    const lines = splitLines(readFileSync(getDataPath(file), "utf8"));
    const { tag } = await loadTagger();
    const fractions = ["hindi", "mixed", "english"].map((route) => {
      const { status, stdout } = runLectkit([
        "convert",
        "--to",
        route,
        "--translator",
        "gloss",
        "--input",
        getDataPath(file),
      ]);
      expect([status, splitLines(stdout).map(getMetadata)]).toEqual([0, lines.map(getMetadata)]);
      const tokens = splitLines(stdout)
        .flatMap((line) => tag(getText(line)))
        .filter(({ lang }) => lang !== "other");
      return computeMean(tokens.map(({ text }) => +/\p{Script=Devanagari}/u.test(text)));
    });
    printPercentages(`${file}, words in Devanagari by route (hindi, mixed, english)`, ...fractions);
    expect([fractions[0] > 0.99, fractions[1] > 0.7 && fractions[1] < 0.95, fractions[2] < 0.01]).toEqual([
      true,
      true,
      true,
    ]);
  });

  test("the convert cases of rewrites.jsonl pass", async () => {
    const cases = parseJsonLines(readFileSync(join(dataRoot, "cases/rewrites.jsonl"), "utf8")).filter(
      ({ command }) => command[0] === "convert",
    );
    expect(cases.length).toBeGreaterThan(0);
    const failures = [];
    for (const commandCases of Map.groupBy(cases, ({ command }) => command.join(" ")).values()) {
      const input = commandCases.map(({ input }) => `${input}\n`).join("");
      const outputs = splitLines(runLectkit(commandCases[0].command, { input }).stdout);
      for (const [i, { input, has, lacks }] of commandCases.entries()) {
        const matchesOutput = (pattern) => new RegExp(pattern).test(outputs[i]);
        if (!has.every(matchesOutput) || lacks.some(matchesOutput)) failures.push(`${input} → ${outputs[i]}`);
      }
    }
    expect(failures).toEqual([]);
  });

  test("the first candidate is correct for 68% of Dakshina's dev lexicon", async () => {
    const { transliterate } = await loadTransliterator();
    const ranks = readRows("translit/dakshina-dev.tsv.gz").map(([devanagari, roman]) =>
      transliterate(roman, { nbest: 5 }).words[0].candidates.indexOf(devanagari),
    );
    const top1Accuracy = computeMean(ranks.map((rank) => +(rank === 0)));
    printPercentages("Lexicon (top 1, top 5)", top1Accuracy, computeMean(ranks.map((rank) => +(rank >= 0))));
    expect(top1Accuracy).toBeGreaterThanOrEqual(0.68);
  });

  test("the word error rate on Dakshina's dev sentences is 11.5% or less", async () => {
    const { transliterate } = await loadTransliterator();
    const sentences = [[]];
    for (const row of readRows("translit/dakshina-dev-sentences.aligned.tsv.gz")) {
      if (row[0] === "</s>") sentences.push([]);
      else sentences.at(-1).push(row);
    }
    const splitWords = (text) =>
      text
        .replace(/[\p{P}\p{S}]/gu, " ")
        .split(/\s+/)
        .filter(Boolean);
    let [errorCount, wordCount] = [0, 0];
    for (const sentence of sentences) {
      const [gold, roman] = [0, 1].map((side) => sentence.map((row) => row[side]).join(" "));
      errorCount += computeEditDistance(splitWords(gold), splitWords(transliterate(roman).text));
      wordCount += splitWords(gold).length;
    }
    printPercentages("Sentences, word error rate", errorCount / wordCount);
    expect(errorCount / wordCount).toBeLessThanOrEqual(0.115);
  });
});
