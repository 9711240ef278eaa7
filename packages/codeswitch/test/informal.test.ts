import { createSwitcher, rulesOf, VARIETY_IDS } from "@lectkit/codeswitch";
import { AAE_INFORMAL_RULES, INFORMAL_WRITING_RULES, NATURAL_RULES, parseRules } from "@lectkit/tmsp-rules";
import * as fc from "fast-check";
import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from "obscenity";
import { expect, test } from "vitest";

const informalOnlyRules = AAE_INFORMAL_RULES.filter(({ id }) => !NATURAL_RULES.some((rule) => rule.id === id));
const seededSwitchers = [1, 2, 3, 4, 5, 6].map((seed) => createSwitcher({ preset: "informal", seed }));
/** Fires every rule at every match site, which is the worst case of any seed. */
const saturatedSwitcher = createSwitcher({
  preset: "informal",
  customRules: AAE_INFORMAL_RULES.map((rule) => ({
    ...rule,
    patterns: rule.patterns.map((pattern) => ({ ...pattern, rate: 1 })),
    examples: [{ sae: "", aae: "" }],
    counterExamples: [],
  })),
});
const switchers = [...seededSwitchers, saturatedSwitcher];

test.each(informalOnlyRules)("$id matches its examples and counter-examples", ({ id, examples, counterExamples }) => {
  const switcher = createSwitcher({ rules: [id] });
  for (const { sae, aae } of examples) expect(switcher.switch(sae).text).toBe(aae);
  for (const text of counterExamples) expect(switcher.switch(text).edits, text).toEqual([]);
});

test("the rules are valid data, and none can change a label", () => {
  expect(parseRules(JSON.parse(JSON.stringify(AAE_INFORMAL_RULES)), "A copy")).toEqual(AAE_INFORMAL_RULES);
  expect(AAE_INFORMAL_RULES.filter(({ changes }) => changes)).toEqual([]);
});

const exampleWords = AAE_INFORMAL_RULES.flatMap(({ examples }) => examples.flatMap(({ sae }) => sae.split(" ")));
const sourcePhrases = AAE_INFORMAL_RULES.flatMap(({ patterns }) => patterns.map(({ from }) => from.replace("*", "a")));
const createTextArbitrary = (...extraWords) =>
  fc
    .array(
      fc.tuple(
        fc.oneof(...[exampleWords, sourcePhrases, extraWords].map((words) => fc.constantFrom(...words))),
        fc.constantFrom(" ", " ", " ", ", ", ". ", "! ", " , ", "\n"),
      ),
      { minLength: 4, maxLength: 20 },
    )
    .map((parts) => parts.flat().join(""));

test("no edit writes a slur or profanity, even from a word that is one letter away or already is one", async () => {
  const matcher = new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });
  const text = createTextArbitrary(
    ...["as", "who're", "he'll", "but", "ok", "Niger", "bigger", "tit's", "pis", "con", "ho"],
    ...["fucking", "she fucks", "bitch's", "shitty", "pussy", "whores", "Damn", "what the fuck"],
  );
  const property = fc.property(text, fc.nat(switchers.length - 1), (source, index) => {
    const { text, edits } = switchers[index].switch(source);
    for (const edit of edits)
      expect(matcher.hasMatch(text.slice(...edit.target)) || matcher.hasMatch(source.slice(...edit.source)), text).toBe(
        false,
      );
    expect(matcher.getAllMatches(text).length, text).toBeLessThanOrEqual(matcher.getAllMatches(source).length);
    expect(text).not.toMatch(/\b(?:hell|butt+|whore|coon|kkk|hoe|wtf|lmf?ao|af)\b/i);
  });
  await fc.assert(property, { seed: 1, numRuns: 200 });
});

test("links, handles, code, numbers and names are copied", async () => {
  const spans = [
    ...["https://example.org/you,and.the?to=be", "@you_and", "#because", "you@example.org", "`you, and the.`"],
    ...["src/the/people.ts", "1,000.50", "&amp;", "&#8230;", "U.S.", "iPhone", "NASA", "with Dr. Love", ":)"],
  ];
  const property = fc.property(createTextArbitrary(...spans), fc.nat(switchers.length - 1), (source, index) => {
    const { text } = switchers[index].switch(source);
    for (const span of spans.map((span) => span.replace("with ", "")))
      expect(text.split(span).length, `${span} in ${text}`).toBe(source.split(span).length);
  });
  await fc.assert(property, { seed: 1, numRuns: 200 });
});

test("a question mark and a negation are never removed", () => {
  for (const switcher of switchers)
    expect(switcher.switch("Do you like it? It is not good.").text).toMatch(/\?.*(?:not|ain'?t?)/);
});

test("a typing habit holds throughout a text, and occurs at its rate across texts", () => {
  const switcher = createSwitcher({ preset: "informal", rules: ["comma-drop"] });
  const commaCounts = Array.from(
    { length: 2000 },
    (_, i) => switcher.switch(`${i} red, green, blue, black`).text.split(/,|\.{3}/).length - 1,
  );
  expect(new Set(commaCounts)).toEqual(new Set([0, 3]));
  expect(commaCounts.filter((count) => count === 0).length / 2000).toBeCloseTo(switcher.rules[0].patterns[0].rate, 1);
});

test.each(VARIETY_IDS.filter((id) => id !== "aae"))("%s gets the general rules and none of AAE's own", (variety) => {
  const switcher = createSwitcher({ variety, preset: "informal" });
  const allowedIds = [...switcher.variety.rules, ...INFORMAL_WRITING_RULES].map(({ id }) => id);
  const { text, edits } = switcher.switch(
    "I think that you are going to like this, because it is your own. ".repeat(50),
  );
  expect(allowedIds).toEqual(expect.arrayContaining(edits.flatMap(rulesOf)));
  expect(text).toMatch(/\bu\b/);
  expect(text).not.toMatch(/\b(?:finna|yo|yhu)\b/);
});
