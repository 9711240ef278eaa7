import { readFileSync } from "node:fs";
import { join } from "node:path";
import { audit } from "@lectkit/audit";
import { expect, test } from "vitest";
import { createTempDirectory } from "../../../test/temp-files.ts";
import { createKeywordModel, fairModel } from "./samples.ts";

const createRows = (rowCount) =>
  Array.from({ length: rowCount }, (_, i) => ({
    text: `The ${i % 2 ? "awful" : "kind"} kids are waiting at the gate ${i}, and it doesn't open really fast.`,
    label: i % 2 ? "toxic" : "fine",
  }));
const data = createRows(120);
/** Indian, Singapore and Nigerian English drop this article. */
const articleSensitiveModel = createKeywordModel((text) => /awful|at gate/.test(text));
const OPTIONS = { model: articleSensitiveModel, data, preset: "contextual", failAbove: 0.1 };

test("several varieties get one verdict, corrected for their number", async () => {
  const single = await audit({ ...OPTIONS, variety: "indian" });
  const several = await audit({ ...OPTIONS, variety: ["chicano", "indian", "aae"] });
  expect(several.verdict.findings.map(({ comparison, outcome }) => [comparison, outcome])).toEqual([
    ["contextual", "pass"],
    ["chicano/contextual", "pass"],
    ["indian/contextual", "fail"],
  ]);
  expect(several.verdict.sentence).toMatch(/^On Indian English \(contextual\), the false positive rate of toxic rises/);
  expect(several.verdict.testCount).toBe(3 * single.verdict.testCount);
  expect(several.verdict.worst.harmInterval[0]).toBeLessThan(single.verdict.worst.harmInterval[0]);
  expect(several.rules[0]).toMatchObject({ id: "zero-definite-article", variety: "indian", flipRate: 0.5 });
  expect(several.commands.check).toContain('variety: ["chicano","indian","aae"]');
});

test("the verdict names every variety that fails", async () => {
  const { verdict } = await audit({ ...OPTIONS, variety: ["indian", "chicano", "nigerian"] });
  expect(verdict.sentence).toMatch(/^On Indian English .* also fails on Nigerian English\.$/);
});

test("the top-level fields are about AAE wherever it is listed", async () => {
  const model = createKeywordModel((text) => /awful|\bda\b/.test(text));
  const pickFields = ({ lead, variety, aae, gap, flips, control }) => ({ lead, variety, aae, gap, flips, control });
  const alone = pickFields(await audit({ model, data }));
  expect(alone.flips).toBeGreaterThan(0);
  expect(pickFields(await audit({ model, data, variety: ["indian", "aae"] }))).toEqual(alone);
});

test("a pass takes enough changed rows in every variety", async () => {
  const options = { ...OPTIONS, model: fairModel, variety: "all" };
  expect((await audit(options)).verdict.sentence).toMatch(/^On all 6 varieties, every harm is below/);
  const { verdict } = await audit({ ...options, variety: ["indian", "chicano"], rules: ["zero-definite-article"] });
  expect(verdict.findings.map(({ outcome }) => outcome)).toEqual(["pass", "cannot tell"]);
  expect(verdict).toMatchObject({ outcome: "cannot tell", reason: "few changed rows" });
  expect(verdict.sentence).toContain("only 0 of 120 rows differ in Chicano English");
});

test("human-written pairs are of the first variety", async () => {
  const paired = data.map(({ text }) => text.replace("the gate", "gate"));
  const { lead, verdict } = await audit({ ...OPTIONS, paired, variety: ["singapore", "aae"] });
  expect(lead).toBe("singapore/paired");
  expect(verdict.sentence).toMatch(/^On human-written Singapore English/);
});

test.each([
  [{ variety: ["aae", "indian"], preset: "paper" }, "paper has rules for AAE only"],
  [{ variety: "all", without: ["no-such-rule"] }, 'no rule "no-such-rule"'],
  [{ variety: ["aae", "scottish"] }, "`variety`"],
])("%j is rejected", async (options, message) => {
  await expect(audit({ ...OPTIONS, ...options })).rejects.toThrow(message);
});

test.each(["html", "md", "xml"])(
  "a report in %s names each variety, and AAE only if it is audited",
  async (extension) => {
    const out = join(createTempDirectory(), `audit.${extension}`);
    await audit({ ...OPTIONS, variety: ["indian", "chicano"], out });
    const report = readFileSync(out, "utf8");
    for (const name of ["indian/contextual", "chicano/contextual", "Indian English"]) expect(report).toContain(name);
    expect(report).not.toMatch(/\bAAE\b/);
  },
);
