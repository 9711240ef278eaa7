import { checkRule, createSwitcher } from "@lectkit/codeswitch";
import { PAPER_RULES } from "@lectkit/tmsp-rules";
import * as fc from "fast-check";
import { expect, test } from "vitest";

const paper = createSwitcher({ preset: "paper" });
const finna = {
  id: "finna",
  name: "Finna",
  source: "A test",
  stage: "words",
  patterns: [{ from: "about to", to: "finna" }],
  examples: [{ sae: "about to go", aae: "finna go" }],
};

test.each(PAPER_RULES)("$id reproduces its examples and leaves its counter-examples unchanged", (rule) => {
  const switcher = createSwitcher({ preset: "paper", rules: [rule.id] });
  for (const { sae, aae } of rule.examples) expect(switcher.switch(sae).text).toBe(aae);
  for (const text of rule.counterExamples) expect(switcher.switch(text).edits).toEqual([]);
});

test.each([
  ["The baker is selling bread and jam.", "da baker sellin bread n jam."],
  ["They don’t know  you.", "dey don’t kno  u."],
  ["See https://example.com/the/and, @the or #the", "see https://example.com/the/and, @the or #the"],
  ["constructor __proto__ valueOf", "constructor __proto__ valueof"],
  ["", ""],
])("%j becomes %j", (sae, aae) => {
  expect(paper.switch(sae).text).toBe(aae);
});

test("an edit names its rule and both spans", () => {
  expect(createSwitcher({ preset: "paper", rules: ["tmsp-1"] }).switch("🙂 We just left").edits).toEqual([
    { rule: "tmsp-1", source: [6, 10], target: [6, 9] },
  ]);
});

test("edits are in order, and account for every change but case", async () => {
  const phrases = PAPER_RULES.flatMap(({ examples }) => examples.flatMap(({ sae }) => [sae, ...sae.split(" ")]));
  const piece = fc.oneof(fc.constantFrom(...phrases, "The", "IS", "İ"), fc.string({ unit: "grapheme", maxLength: 2 }));
  const text = fc
    .array(fc.tuple(piece, fc.constantFrom(" ", " ", " ", "  ", ", ", "\t", "")))
    .map((parts) => parts.flat().join(""));
  const property = fc.property(text, (source) => {
    const { text, edits } = paper.switch(source);
    let [from, to] = [0, 0];
    for (const edit of [...edits, { source: [source.length], target: [text.length] }]) {
      expect(edit.source[0]).toBeGreaterThanOrEqual(from);
      expect(text.slice(to, edit.target[0]).toUpperCase()).toBe(source.slice(from, edit.source[0]).toUpperCase());
      [from, to] = [edit.source[1], edit.target[1]];
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 1000 });
});

test("rules are chosen by id", () => {
  expect(createSwitcher({ preset: "paper", without: ["tmsp-1"] }).switch("just you").text).toBe("just u");
  expect(() => createSwitcher({ rules: ["tmsp-21"] })).toThrow('There is no rule "tmsp-21"');
  expect(() => createSwitcher({ preset: "other" })).toThrow('got "other"');
});

test("a custom rule runs with the others, if it reproduces its own examples", () => {
  expect(createSwitcher({ preset: "paper", customRules: [finna] }).switch("just about to go").text).toBe(
    "jus finna go",
  );
  expect(() => checkRule({ ...finna, counterExamples: ["about to"] })).toThrow('turns "about to" into "finna"');
  expect(() => createSwitcher({ customRules: [{ ...finna, id: "tmsp-1" }] })).toThrow("Two rules have the id");
});
