import { ALL_RULES, createSwitcher } from "@lectkit/codeswitch";
import { CONTEXTUAL_RULES, DESCRIBED_RULES, NATURAL_RULES, parseRules, REVERSE_RULES } from "@lectkit/tmsp-rules";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { expectEditsToReproduceText } from "./edits.ts";

const [contextual, reverse] = [createSwitcher(), createSwitcher({ reverse: true })];

test.each(DESCRIBED_RULES)(
  "$id reproduces its examples and leaves its counter-examples unchanged",
  ({ id, examples, counterExamples }) => {
    const switcher = createSwitcher({ rules: [id] });
    for (const { sae, aae } of examples) expect(switcher.switch(sae).text).toBe(aae);
    expect(counterExamples.length).toBeGreaterThan(0);
    for (const text of counterExamples) expect(switcher.switch(text).edits).toEqual([]);
  },
);

test.each(REVERSE_RULES)(
  "$id reproduces its examples and leaves its counter-examples unchanged",
  ({ id, examples, counterExamples }) => {
    const switcher = createSwitcher({ reverse: true, rules: [id] });
    for (const { sae, aae } of examples) expect(switcher.switch(aae).text).toBe(sae);
    for (const text of counterExamples) expect(reverse.switch(text).edits).toEqual([]);
  },
);

test("the rules are valid data, and none that can change a label is in a preset", () => {
  const rules = [...DESCRIBED_RULES, ...REVERSE_RULES];
  expect(parseRules(JSON.parse(JSON.stringify(rules)), "A copy")).toEqual(rules);
  expect(new Set(ALL_RULES.map(({ id }) => id)).size).toBe(ALL_RULES.length);
  expect([...CONTEXTUAL_RULES, ...NATURAL_RULES].filter(({ changes }) => changes)).toEqual([]);
});

test.each([
  ["My brother isn't going to say anything.", "My brother ain't gonna say nothin."],
  ["Tell me who she is.", "Tell me who she is."],
  ["She wants to be a pilot, and I am one.", "She wanna be a pilot, n I am one."],
  ["I'M NOT GOING TO DO THAT", "I AIN'T GONNA DO DAT"],
  ["They  aren’t\twith Irving at The Landing.", "Dey  ain’t\twit Irving at The Landing."],
  [
    'Run `the thing` in src/the/and, <a href="the">or</a> setThing()',
    'Run `the thing` in src/the/and, <a href="the">or</a> setThing()',
  ],
  ["```\nthe code is here\n```\nthe end", "```\nthe code is here\n```\nda end"],
  ["He wasn't there, so the dogs whine.", "He wasn't there, so da dogs whine."],
  ["यह the किताब 👩🏽‍🚀", "यह da किताब 👩🏽‍🚀"],
  ["", ""],
])("%j becomes %j", (sae, aae) => {
  expect(contextual.switch(sae).text).toBe(aae);
});

test("rules are chosen by name, by stage and by density", () => {
  const text = "He didn't see the men running with the dogs.";
  expect(createSwitcher({ with: ["aint-didnt"], stages: ["grammar"] }).switch(text).text).toBe(
    "He ain't see the men running with the dogs.",
  );
  const countEdits = (density) => createSwitcher({ density }).switch(`${text} `.repeat(500)).edits.length;
  expect(countEdits(0)).toBe(0);
  expect(countEdits(0.3) / countEdits(1)).toBeCloseTo(0.3, 1);
  expect(() => createSwitcher({ preset: "paper", with: ["zero-copula"] })).toThrow("needs a tagger");
});

test("under natural, each spelling of a word occurs at its own rate", () => {
  const { patterns } = NATURAL_RULES.find(({ id }) => id === "letter-words");
  const words = createSwitcher({ preset: "natural", rules: ["letter-words"] })
    .switch("you ".repeat(20_000))
    .text.split(" ");
  for (const { to, rate } of patterns.filter(({ from }) => from === "you")) {
    expect(Math.abs(words.filter((word) => word === to).length / 20_000 - rate), to).toBeLessThan(0.01);
  }
});

const phrases = [...DESCRIBED_RULES, ...REVERSE_RULES].flatMap(({ examples }) =>
  examples.flatMap(({ sae, aae }) => [sae, aae, ...sae.split(" ")]),
);
const piece = fc.oneof(
  fc.constantFrom(...phrases, "IS", "İ", "`", "'", "/"),
  fc.string({ unit: "grapheme", maxLength: 2 }),
);
const anyText = fc
  .array(fc.tuple(piece, fc.constantFrom(" ", " ", " ", "  ", ", ", "\n", "")))
  .map((parts) => parts.flat().join(""));

test.each([
  {},
  { preset: "natural" },
  { preset: "informal" },
  { reverse: true },
  { with: DESCRIBED_RULES.map(({ id }) => id) },
])("the edits applied to the source yield the output: %#", async (options) => {
  const switcher = createSwitcher(options);
  const property = fc.property(anyText, (source) => {
    const { text, edits } = switcher.switch(source);
    expectEditsToReproduceText(source, { text, edits });
  });
  await fc.assert(property, { seed: 1, numRuns: 400 });
});

test("the output depends on the seed, and not on the order of the texts", async () => {
  const texts = await fc.sample(anyText, { seed: 2, numRuns: 300 });
  const switchAll = (seed, inputs) => inputs.map(createSwitcher({ preset: "natural", seed }).switch);
  expect(switchAll(5, texts.toReversed()).toReversed()).toEqual(switchAll(5, texts));
  expect(switchAll(6, texts)).not.toEqual(switchAll(5, texts));
});

test("a custom rule may use the tagger, and is reported until it fires", () => {
  const rule = {
    id: "mine",
    name: "Mine",
    source: "A test",
    stage: "words",
    patterns: [{ from: "very", to: "mad", next: { pos: ["ADJ"] } }],
    examples: [{ sae: "very cold", aae: "mad cold" }],
  };
  const switcher = createSwitcher({ customRules: [rule] });
  expect(switcher.idle()).toEqual(["Your rule mine never fired."]);
  expect(switcher.switch("Very cold").text).toBe("Mad cold");
  expect(switcher.idle()).toEqual([]);
});
