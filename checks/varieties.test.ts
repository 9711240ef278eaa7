// Measures the rules of the varieties other than AAE on public data. docs/results/varieties.md has the figures.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { createSwitcher, getVariety, VARIETIES } from "@lectkit/codeswitch";
import { needsTagger } from "@lectkit/codeswitch/internal";
import { describe, expect, test } from "vitest";
import { readTreebank } from "./treebank.ts";
import { linkWords, ORACLES } from "./variety-oracles.ts";

const DATA_DIRECTORY = process.env.LECTKIT_DATA;
const TARGET_PRECISION = 0.97;

function readTsv(name) {
  const text = gunzipSync(readFileSync(join(DATA_DIRECTORY, "data/varieties", `${name}.tsv.gz`))).toString();
  const [header, ...rows] = text
    .trimEnd()
    .split(/\r?\n/)
    .map((line) => line.split("\t"));
  return rows.map((cells) => Object.fromEntries(header.map((column, index) => [column, cells[index] ?? ""])));
}

const EWAVE_VARIETIES = {
  IndE: "indian",
  CollSgE: "singapore",
  NigE: "nigerian",
  AppE: "appalachian",
  ChcE: "chicano",
};

/** For each rule that depends on a parse, a variety that has it. */
const PARSED_RULE_VARIETIES = new Map(
  VARIETIES.filter(({ ratings }) => ratings).flatMap(({ id, rules }) =>
    rules.filter((rule) => rule.stage === "grammar" && needsTagger(rule)).map((rule) => [rule.id, id]),
  ),
);

/** Runs each rule alone on a part of EWT, and returns its edit count and the edits that gold syntax does not allow. */
function measurePrecision(part) {
  const sentences = readTreebank(join(DATA_DIRECTORY, `data/aae/en_ewt-ud-${part}.conllu.gz`));
  for (const { words } of sentences) linkWords(words);
  return Array.from(PARSED_RULE_VARIETIES, ([id, variety]) => {
    const switcher = createSwitcher({ variety, rules: [id] });
    const result = { id, editCount: 0, errors: [] };
    for (const { text, words } of sentences)
      for (const { source } of switcher.switch(text).edits) {
        const [start, end] = source;
        result.editCount++;
        if (!words.some((word) => word.start < end && word.end > start && ORACLES[id]?.(word)))
          result.errors.push(`${text.slice(0, start)}[${text.slice(start, end)}]${text.slice(end)}`);
      }
    return result;
  });
}

const normalizeText = (text) =>
  text
    .toLowerCase()
    .match(/[\p{L}\p{N}']+/gu)
    .join(" ");

/** For each feature of CGEdit: its rules, and a substitution that removes the construction from a sentence. */
const CGEDIT_FEATURES = {
  foc_self: ["focus-itself", / itself/, ""],
  foc_only: ["focus-only", / only/, ""],
  left_dis: ["subject-dislocation", /(?<=\w),? (?:he|she|they)\b/, ""],
  non_init_exis: ["final-there", /^(.*) (is|are) there$/, "there $2 $1"],
  obj_front: ["fronting", /^(.*?),? (I|you|we) ((?:can |have to |have |want to )?\w+)/, "$2 $3 $1"],
  inv_tag: ["tag-isnt-it", /,? (?:isn't it|no|na)\?/, ", right?"],
  cop_omis: [
    "zero-be-noun zero-be-locative zero-be-progressive",
    /\b(?:(she)|(they|parents)) (?=a |from |\w+ing )/i,
    (match, singular) => `${match}${singular ? "is" : "are"} `,
  ],
  res_obj_pron: ["object-dislocation", /^(.*?),? I (\w+) (?:it|them)/, "I $2 $1"],
  res_sub_pron: ["subject-dislocation", /(?<=\w),? (?:he|she|they)\b/, ""],
  top_non_arg_con: ["fronting", /^(?:and |uh )?((?:for|with|in) .*?) ((?:I|there) .*)$/, "$2 $1"],
};

/** For each feature with a translated example in one of the five varieties, what marks its construction. */
const EWAVE_CONSTRUCTIONS = {
  73: /son is there/i,
  99: /were you ever in|they already sold/i,
  108: /ever me+t/,
  109: /\w already\./,
  116: /is coming to attend/,
  127: /would be visiting/,
  144: /you gotten/,
  148: /give you/,
  149: /us go school/,
  150: /book come/,
  153: /give his boss scold/,
  158: /John don't/,
  159: /never (?:eat|ate)/,
  169: /\? Yes/,
  205: /^Got many/,
  206: /^We have/,
};
/** The translation of 145 is one word, and that of 166 is a paraphrase with other words than its example. */
const UNUSABLE_TRANSLATIONS = [145, 166];

describe.skipIf(!DATA_DIRECTORY)("on public data", () => {
  test("the ratings are eWAVE's", () => {
    const rows = readTsv("ewave-ratings").filter(({ rating }) => /^[ABC]$/.test(rating));
    for (const [code, id] of Object.entries(EWAVE_VARIETIES))
      expect(getVariety(id).ratings).toEqual(
        Object.fromEntries(
          rows.filter(({ variety }) => variety === code).map(({ feature, rating }) => [feature, rating]),
        ),
      );
  });

  test.each(["dev", "test"])("rules fire where the gold syntax of EWT %s allows them", (part) => {
    const results = measurePrecision(part).filter(({ editCount }) => editCount > 0);
    const editCount = results.reduce((sum, result) => sum + result.editCount, 0);
    const errorCount = results.reduce((sum, { errors }) => sum + errors.length, 0);
    const belowTarget = results.filter(({ editCount, errors }) => 1 - errors.length / editCount < TARGET_PRECISION);
    const formatResults = (subset) =>
      subset.map(({ id, editCount, errors }) => `${id} ${editCount - errors.length}/${editCount}`).join(", ");
    console.log(
      `${part}: ${editCount - errorCount} of ${editCount} edits allowed; ${results.length} of ${PARSED_RULE_VARIETIES.size} rules fired\n` +
        `below the target: ${formatResults(belowTarget)}\nall: ${formatResults(results)}`,
    );
    expect(results.filter(({ id }) => !ORACLES[id]).map(({ id }) => id)).toEqual([]);
    expect(1 - errorCount / editCount).toBeGreaterThanOrEqual(TARGET_PRECISION);
    // Only the dev file's errors are shown, as rules must not be tuned on the test file.
    if (part === "dev") expect(belowTarget).toEqual([]);
  });

  test("the Indian English rules restore each construction of CGEdit, once it is removed", () => {
    const rows = readTsv("cgedit-indian");
    const counts = Object.entries(CGEDIT_FEATURES).map(([feature, [ruleIds, pattern, replacement]]) => {
      const sentences = rows.filter((row) => row[feature] === "1").map(({ example }) => example.trim());
      // Several seeds let each of a rule's alternative forms occur.
      const switchers = Array.from({ length: 30 }, (_, seed) =>
        createSwitcher({ variety: "indian", rules: ruleIds.split(" "), seed, preset: seed ? "natural" : "contextual" }),
      );
      const removable = sentences.filter((sentence) => pattern.test(sentence));
      const restored = removable.filter((sentence) =>
        switchers.some(
          (switcher) =>
            normalizeText(switcher.switch(sentence.replace(pattern, replacement)).text) ===
            normalizeText(sentence.replace(/^(?:and|uh) (?=in )/, "")),
        ),
      );
      return { feature, rows: sentences.length, removable: removable.length, restored: restored.length };
    });
    console.table(counts);
    expect(counts.filter(({ restored }) => restored === 0)).toEqual([]);
  });

  test("the rules produce the constructions of eWAVE's translated examples from their translations", () => {
    const examples = readTsv("ewave-examples").filter(
      ({ variety, feature, translation }) =>
        EWAVE_VARIETIES[variety] && translation && !UNUSABLE_TRANSLATIONS.includes(+feature),
    );
    const failures = examples.flatMap(({ variety, feature, example, translation }) => {
      const { id, rules } = getVariety(EWAVE_VARIETIES[variety]);
      // Drops the translator's quotation marks and brackets, and the second of two alternatives.
      const sentence = translation
        .replace(/^meaning '|'$|[[\]]/g, "")
        .replace(/\/(?:to )?\w+/, "")
        .replace(/\w$/, "$&.");
      const question = example.includes("? –") ? `${example.split(" –")[0]} ` : "";
      const ruleIds = rules.filter(({ ewave }) => ewave.includes(+feature)).map((rule) => rule.id);
      const { text } = createSwitcher({ variety: id, rules: ruleIds }).switch(question + sentence);
      return EWAVE_CONSTRUCTIONS[feature].test(text) ? [] : `${id} ${feature}: ${text}`;
    });
    console.log(`${examples.length - failures.length} of ${examples.length} translated examples`);
    expect(failures).toEqual([]);
  });
});
