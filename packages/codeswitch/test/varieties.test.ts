import { createSwitcher, resolveVarieties, VARIETIES, VARIETY_IDS } from "@lectkit/codeswitch";
import { parseRules } from "@lectkit/tmsp-rules";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { expectEditsToReproduceText } from "./edits.ts";

const RATED_VARIETIES = VARIETIES.filter(({ ratings }) => ratings);
/** Each grammar rule once, with the first variety that has it. */
const RULE_CASES = [
  ...new Map(
    RATED_VARIETIES.toReversed().flatMap(({ id: variety, rules }) =>
      rules.filter(({ stage }) => stage === "grammar").map((rule) => [rule.id, { ...rule, variety }]),
    ),
  ).values(),
];

test.each(RULE_CASES)(
  "$id reproduces its examples and leaves its counter-examples unchanged",
  ({ id, variety, examples, counterExamples }) => {
    const switcher = createSwitcher({ variety, rules: [id] });
    for (const { sae, aae } of examples) expect(switcher.switch(sae).text).toBe(aae);
    expect(counterExamples.length).toBeGreaterThan(0);
    for (const text of counterExamples) expect(switcher.switch(text).edits).toEqual([]);
  },
);

test.each(RATED_VARIETIES)("$id has valid rules for 85% of its A and B features", ({ rules, ratings, presets }) => {
  expect(parseRules(JSON.parse(JSON.stringify(rules)), "A copy")).toEqual(rules);
  expect(new Set(rules.map(({ id }) => id)).size).toBe(rules.length);
  const features = Object.keys(ratings).filter((feature) => ratings[feature] !== "C");
  const covered = features.filter((feature) => rules.some(({ ewave }) => ewave.includes(+feature)));
  expect(covered.length / features.length).toBeGreaterThanOrEqual(0.85);
  expect(
    Object.values(presets)
      .flat()
      .filter(({ changes }) => changes),
  ).toEqual([]);
});

test.each([
  // A rule's conditions still hold in the output: the plural, the verb or the subject that licenses an edit stays.
  ["indian", "We bought these mangoes.", "We bought this mangoes."],
  ["singapore", "The buses are late.", "The buses late."],
  ["singapore", "It is very spicy.", "Is very spicy."],
  ["indian", "My wife and I usually take the bus.", "My wife and I usually take bus."],
  // Contractions, case, spacing, names and code.
  ["singapore", "I’m  waiting at a café.", "I  waiting at café."],
  ["singapore", "WE ARE WAITING FOR THE BUS", "WE WAITING FOR BUS"],
  ["indian", "Where will Maria stay? Where will you stay?", "Where will Maria stay? Where you will stay?"],
  [
    "indian",
    "Open the `a file` in The Hague, at https://a.b/the/page",
    "Open the `a file` in The Hague, at https://a.b/the/page",
  ],
  ["indian", "Where will\nyou stay?", "Where will\nyou stay?"],
  ["appalachian", "Drew said that he knew it.", "Drew said that he knowed it."],
  ["singapore", "constructor __proto__ valueOf 1,000", "constructor __proto__ valueOf 1,000"],
  ["nigerian", "", ""],
])("in %s, %j becomes %j", (variety, source, expected) => {
  expect(createSwitcher({ variety }).switch(source).text).toBe(expected);
});

test("ratings set the rates under natural, and density scales them", () => {
  const measureRate = (variety, options) =>
    createSwitcher({ variety, rules: ["zero-be-progressive"], ...options }).switch("We are waiting. ".repeat(3000))
      .edits.length / 3000;
  // eWAVE rates this feature A in Singapore, B in India and C in Appalachia.
  expect(measureRate("singapore", { preset: "natural" })).toBeCloseTo(0.6, 1);
  expect(measureRate("indian", { preset: "natural" })).toBeCloseTo(0.3, 1);
  expect(measureRate("appalachian", { preset: "natural" })).toBeCloseTo(0.05, 1);
  expect(measureRate("indian", { density: 0.5 })).toBeCloseTo(0.5, 1);
  expect(measureRate("indian", { density: 0 })).toBe(0);
});

const PHRASES = RULE_CASES.flatMap(({ examples }) => examples.flatMap(({ sae }) => [sae, sae, ...sae.split(" ")]));
const anyText = fc
  .array(
    fc.tuple(
      fc.oneof(
        fc.constantFrom(...PHRASES, "IS", "İ", "`", "'", '"', "he's"),
        fc.string({ unit: "grapheme", maxLength: 2 }),
      ),
      fc.constantFrom(" ", " ", " ", "  ", ", ", "\n", ""),
    ),
  )
  .map((parts) => parts.flat().join(""));

test.each(RATED_VARIETIES)("in $id, the edits applied to the source yield the output", async ({ id, rules }) => {
  const switchers = [{ with: rules.map((rule) => rule.id) }, { preset: "natural" }, { preset: "informal" }].map(
    (options) => createSwitcher({ variety: id, ...options }),
  );
  const property = fc.property(anyText, (source) => {
    for (const switcher of switchers) {
      const { text, edits } = switcher.switch(source);
      expectEditsToReproduceText(source, { text, edits });
      expect(text.split("\n").length).toBe(source.split("\n").length);
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 60 });
});

test("the output depends on the seed, and not on the order of the texts", async () => {
  const texts = await fc.sample(anyText, { seed: 2, numRuns: 50 });
  const switchAll = (seed, inputs) =>
    inputs.map(createSwitcher({ variety: "singapore", preset: "natural", seed }).switch);
  expect(switchAll(5, texts.toReversed()).toReversed()).toEqual(switchAll(5, texts));
  expect(switchAll(6, texts)).not.toEqual(switchAll(5, texts));
});

const createTemplateRule = (from, to, fields = {}) => ({
  id: "mine",
  name: "Mine",
  source: "A test",
  stage: "grammar",
  patterns: [{ from, to }],
  examples: [{ sae: "She walks home.", aae: "She does walk home." }],
  ...fields,
});

test("a custom rule may be a template", () => {
  const customRules = [createTemplateRule("SUBJECT_END [VBZ&FINITE&~is|has]", "does $1:base")];
  const switcher = createSwitcher({ variety: "chicano", customRules, rules: ["mine"] });
  expect(switcher.switch("The baby cries. The cries stop.").text).toBe("The baby does cry. The cries stop.");
});

test.each([
  ["SUBJECT_END [VERBS]", "", {}, '"VERBS" is not'],
  ["[VBZ] [NP]", "", {}, "one pair of brackets"],
  ["[RB? VBZ]", "", {}, "at least one word"],
  ["[VBZ]", "$2", {}, "$2 names no element"],
  ["[VBZ WORD* WORD* WORD* WORD*]", "", {}, "at most 3"],
  ["[VBZ]", "does $1:base", { stage: "words" }, 'requires stage "grammar"'],
])("the template %j with the replacement %j is rejected", (from, to, fields, message) => {
  expect(() => createSwitcher({ customRules: [createTemplateRule(from, to, fields)] })).toThrow(message);
});

test("every rule has a one-sentence description", () => {
  expect(VARIETIES.map(({ id }) => id)).toEqual(VARIETY_IDS);
  for (const { rules, descriptions } of VARIETIES)
    for (const { id } of rules) expect(descriptions[id], id).toMatch(/^["A-Z][^.]+\.$/);
});

test("a variety has only the features that eWAVE attests in it", () => {
  const text = "The children aren't here.";
  expect(createSwitcher({ variety: "indian" }).switch(text).text).toMatch(/childrens aren't here/i);
  expect(createSwitcher({ variety: "chicano" }).switch(text).text).toBe("The children ain't here.");
});

test("a list of varieties is resolved in order, without repeats", () => {
  expect(resolveVarieties(["chicano", "aae", "chicano"]).map(({ id }) => id)).toEqual(["chicano", "aae"]);
  expect(resolveVarieties("all")).toEqual(VARIETIES);
  expect(() => resolveVarieties([])).toThrow("at least one variety");
});

test.each([
  [{ variety: "scottish" }, 'got "scottish"'],
  [{ variety: "indian", preset: "paper" }, "paper has rules for AAE only"],
  [{ variety: "indian", reverse: true }, "only AAE has rules back to SAE"],
  [{ variety: "indian", with: ["th-stopping"] }, 'no rule "th-stopping" in Indian English'],
])("%j is rejected", (options, message) => {
  expect(() => createSwitcher(options)).toThrow(message);
});
