import { PAPER_RULES, parseRules } from "@lectkit/tmsp-rules";
import { expect, test } from "vitest";

const rule = {
  id: "finna",
  name: "Finna",
  source: "A test",
  stage: "words",
  patterns: [{ from: "about to", to: "finna" }],
  examples: [{ sae: "about to go", aae: "finna go" }],
};

test("the paper's rules are tmsp-1 to tmsp-20, and every id is unique", () => {
  const ids = PAPER_RULES.map(({ id }) => id);
  expect(ids.slice(0, 20)).toEqual(Array.from({ length: 20 }, (_, i) => `tmsp-${i + 1}`));
  expect(new Set(ids).size).toBe(ids.length);
});

test("rules are plain data", () => {
  expect(parseRules(JSON.parse(JSON.stringify(PAPER_RULES)), "A copy")).toEqual(PAPER_RULES);
});

test("a pattern may have a part of speech and a rate", () => {
  const patterns = [{ from: "about to", to: "finna", next: { pos: ["VERB"] }, rate: 0.3 }];
  expect(parseRules([{ ...rule, patterns }], "")[0].patterns).toEqual(patterns);
});

test.each([
  ["examples", { examples: [] }],
  ["stage", { stage: "sounds" }],
  ["from", { patterns: [{ from: "(a+)+", to: "b" }] }],
  ["rate", { patterns: [{ from: "a", to: "b", rate: 2 }] }],
  ["nxet", { patterns: [{ from: "a", to: "b", nxet: {} }] }],
  ["has a *", { patterns: [{ from: "a", to: "*b" }] }],
])("the error names the invalid field: %s", (name, change) => {
  expect(() => parseRules([{ ...rule, ...change }], "mine.json")).toThrow(name);
});
