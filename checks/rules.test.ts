import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createSwitcher } from "@lectkit/codeswitch";
import { mineRules } from "@lectkit/codeswitch-files";
import { DESCRIBED_RULES, NATURAL_RULES, withRates } from "@lectkit/tmsp-rules";
import { describe, expect, test } from "vitest";
import { fitRates } from "../scripts/models/fit-rates.ts";
import {
  isFutureGoing,
  isIngVerb,
  isPossessiveHave,
  mayDropBe,
  mayDropG,
  readTreebank,
  scoreRuleEdits,
} from "./treebank.ts";

const SHARED = process.env.LECTKIT_DATA;
const path = (file) => join(SHARED, file);
const readLines = (file) => readFileSync(path(file), "utf8").trimEnd().split("\n");

const SEEDS = [...Array(20).keys()];

const LONG_FORMS = { "n't": " not", "'re": " are", "'m": " am", "'ve": " have", "'s": " is" };
/** Contractions are spelt out: no rule could know whether the source had one. */
const listWords = (text) =>
  text
    .toLowerCase()
    .replaceAll("’", "'")
    .replace(/n't|'(re|m|ve|s)\b/g, (short) => LONG_FORMS[short])
    .match(/[\p{L}\p{N}]+/gu) ?? [];

/** How many words of `source` are missing from `result`. */
function findLostWords(source, result) {
  const left = listWords(result);
  return listWords(source).filter((word) => !left.includes(word) || !left.splice(left.indexOf(word), 1)).length;
}
const sum = (items, of) => items.reduce((total, item) => total + of(item), 0);

describe.skipIf(!SHARED)("on public data", () => {
  test("the contextual cases pass", () => {
    const switcher = createSwitcher();
    for (const { text, has = [], lacks = [] } of readLines("cases/contextual.jsonl").map((line) => JSON.parse(line))) {
      for (const pattern of has) expect(switcher.switch(text).text).toMatch(new RegExp(pattern));
      for (const pattern of lacks) expect(switcher.switch(text).text).not.toMatch(new RegExp(pattern));
    }
  });

  test("the switch cases of rewrites.jsonl pass", () => {
    const cases = readLines("cases/rewrites.jsonl")
      .map((line) => JSON.parse(line))
      .filter(({ command }) => command[0] === "switch");
    expect(cases.length).toBeGreaterThan(0);
    for (const { command, input, has, lacks } of cases) {
      const { text } = createSwitcher({ reverse: command.includes("--reverse") }).switch(input);
      for (const pattern of has) expect(text).toMatch(new RegExp(pattern));
      for (const pattern of lacks) expect(text).not.toMatch(new RegExp(pattern));
    }
  });

  test("there is a rule for every pervasive feature, and for 60 features in all", () => {
    const covered = new Set(DESCRIBED_RULES.flatMap(({ ewave }) => ewave));
    const grades = new Map(
      readLines("data/aae/ewave-urban-aave.tsv")
        .map((line) => line.split("\t"))
        .map(([feature, grade]) => [+feature, grade]),
    );
    expect([...grades].filter(([feature, grade]) => grade === "A" && !covered.has(feature))).toEqual([]);
    expect([...covered].filter((feature) => /[AB]/.test(grades.get(feature))).length).toBeGreaterThanOrEqual(60);
  });

  describe.each(["dev", "test"])("against EWT %s", (part) => {
    const treebank = () => readTreebank(path(`data/aae/en_ewt-ud-${part}.conllu.gz`));

    test.each([
      ["zero-copula", 0.99, 0.85, mayDropBe, mayDropBe],
      ["g-dropping", 0.99, 0.85, mayDropG, isIngVerb],
      ["gonna", 0.9, 0.7, isFutureGoing, isFutureGoing],
      ["possessive-got", 0.9, 0.6, isPossessiveHave, isPossessiveHave],
    ])("%s fires where gold syntax allows it", (id, precision, recall, allows, seeks) => {
      const { allowed, edits, found, places } = scoreRuleEdits(
        treebank(),
        createSwitcher({ rules: [id] }),
        allows,
        seeks,
      );
      console.log(`${part}, ${id}: ${allowed} of ${edits} edits allowed, ${found} of ${places} places found`);
      expect(allowed / edits).toBeGreaterThanOrEqual(precision);
      expect(found / places).toBeGreaterThanOrEqual(recall);
    });
  });

  test("--reverse restores what contextual changed in EWT, and leaves EWT itself alone", () => {
    const [forth, back] = [createSwitcher(), createSwitcher({ reverse: true })];
    const texts = ["dev", "test"]
      .flatMap((part) => readTreebank(path(`data/aae/en_ewt-ud-${part}.conllu.gz`)))
      .map(({ text }) => ({ text, aae: forth.switch(text).text }));
    const restored =
      1 -
      sum(texts, ({ text, aae }) => findLostWords(text, back.switch(aae).text)) /
        sum(texts, ({ text, aae }) => findLostWords(text, aae));
    const altered =
      sum(texts, ({ text }) => back.switch(text).edits.length) / sum(texts, ({ text }) => listWords(text).length);
    console.log(`restored ${restored.toFixed(4)}, altered ${altered.toFixed(5)}`);
    expect(restored).toBeGreaterThanOrEqual(0.9);
    expect(altered).toBeLessThan(0.005);
  });

  test("natural, fitted on odd lines, returns the markers of even lines at about their human rates", () => {
    const [sae, aae] = ["sae", "aae"].map((side) => readLines(`data/aae/groenwold.${side}.txt`));
    const selectAlternateLines = (lines, first) => lines.filter((_, i) => i % 2 === first);
    const customRules = withRates(
      NATURAL_RULES,
      fitRates(NATURAL_RULES, selectAlternateLines(sae, 0), selectAlternateLines(aae, 0)),
    );
    const generated = SEEDS.flatMap((seed) =>
      selectAlternateLines(sae, 1).map(createSwitcher({ preset: "natural", customRules, seed }).switch),
    ).map(({ text }) => text);
    const tokens = (lines) =>
      lines
        .join(" ")
        .toLowerCase()
        .replace(/['’]/g, "")
        .match(/[\p{L}\p{N}]+/gu);
    const progressive = new Set(tokens([...sae, ...aae]).filter((word) => /[aeiouy].*ing$/.test(word)));
    // Uses in each post: both sides say the same things, though the translations take more words.
    const computeRate = (marker, posts) =>
      tokens(posts).filter((word) => (marker === "-in" ? progressive.has(`${word}g`) : word === marker)).length /
      posts.length;
    const ratios = ["u", "-in", "dat", "da", "n", "wit", "aint", "wanna", "gonna"].map((marker) => [
      marker,
      computeRate(marker, generated) / computeRate(marker, selectAlternateLines(aae, 1)),
    ]);
    console.log(ratios.map(([marker, ratio]) => `${marker} ${ratio.toFixed(2)}`).join(", "));
    expect(ratios.filter(([, ratio]) => !(ratio >= 0.5 && ratio <= 2))).toEqual([]);
  });

  test("mining finds substitutions that the literature describes", async () => {
    const found = await mineRules({
      sae: path("data/aae/groenwold.sae.txt"),
      aae: path("data/aae/groenwold.aae.txt"),
      top: 20,
    });
    const described = new Set(
      DESCRIBED_RULES.flatMap(({ patterns }) => patterns.map(({ from, to }) => `${from}>${to}`)),
    );
    const known = found.filter(
      ({ from, to }) => described.has(`${from}>${to}`) || (from.endsWith("ing") && from === `${to}g`),
    );
    console.log(`${known.length} of the top 20 are patterns of the catalogue`);
    expect(known.length).toBeGreaterThanOrEqual(10);
  });
});
