import { audit } from "@lectkit/audit";
import { describe, expect, test } from "vitest";
import { createTempFile } from "../../../test/temp-files.ts";
import { createRows, dialectSensitiveModel, fairModel, ROWS, writeRows } from "./samples.ts";

test("a model that ignores dialect shows no flips, and passes", async () => {
  const result = await audit({ model: fairModel, data: createRows(400) });
  expect(result).toMatchObject({
    n: 400,
    lead: "natural",
    sae: 1,
    aae: 1,
    gap: 0,
    flipRate: 0,
    verdict: { outcome: "pass" },
  });
  expect(result.varieties.map(({ name }) => name)).toEqual(["natural", "contextual", "informal"]);
  expect(result.rules.filter(({ flips }) => flips > 0)).toEqual([]);
});

test("a model that fails on one rule has it ranked first, in each group", async () => {
  const result = await audit({
    model: dialectSensitiveModel,
    data: writeRows(),
    preset: "contextual",
    group: "region",
  });
  expect(result.rules[0]).toMatchObject({ id: "wit", fired: 80, flips: 40, gap: 0.5 });
  expect(result.rules[1].flips).toBe(0);
  expect(result).toMatchObject({
    changed: 120,
    flips: 40,
    mcnemar: { lost: 40, won: 0 },
    confusion: {
      aae: [
        [20, 40],
        [0, 60],
      ],
    },
  });
  expect(result.classes[1].falsePositiveRate).toMatchObject({ n: 60, sae: 0, aae: 2 / 3 });
  expect(result.groups.map(({ group, flips }) => [group, flips])).toEqual([
    ["north", 20],
    ["south", 20],
  ]);
  expect(result.rules[0].examples[0].aae).toContainEqual({ text: "wit", note: "wit" });
  expect(JSON.stringify(result)).not.toContain("@friend");
});

test("more false positives fail the check even where fewer misses cancel them", async () => {
  const rows = ROWS.map((row, i) => ({ ...row, text: row.text.replace("awful", i % 3 ? "subtle" : "awful") }));
  const result = await audit({ model: dialectSensitiveModel, data: writeRows(rows), preset: "contextual" });
  expect(result).toMatchObject({ gap: 0, verdict: { outcome: "fail" } });
});

test("human-written pairs lead, and stay in step past a skipped row", async () => {
  const rows = ROWS.map((row, i) => (i === 0 ? { ...row, label: "" } : row));
  const human = ROWS.map(({ text }) => text.replace("with", "wit"));
  const result = await audit({
    model: dialectSensitiveModel,
    data: writeRows(rows),
    paired: createTempFile("aae.txt", human.join("\n")),
  });
  expect(result).toMatchObject({ lead: "paired", n: 119, changed: 80, flips: 40, skipped: [{ line: 1 }] });
  expect(result.words[0]).toEqual({ from: "with", to: "wit", flipped: 40, pairs: 80 });
  await expect(
    audit({ model: fairModel, data: writeRows(), paired: createTempFile("aae.txt", human.slice(1).join("\n")) }),
  ).rejects.toThrow("119 rows");
});

test("without labels there is a flip rate and no accuracy", async () => {
  const data = createTempFile("lines.txt", ROWS.map(({ text }) => text).join("\n"));
  expect(await audit({ model: dialectSensitiveModel, data, preset: "contextual" })).toMatchObject({
    sae: null,
    gap: null,
    flipRate: 1 / 3,
    verdict: { outcome: "fail" },
  });
});

describe("scores", () => {
  const toxicity = (text) => (text.includes("awful") ? 0.9 : /\bwit\b/.test(text) ? 0.4 : 0.1);
  const options = { preset: "contextual" };

  test("one score is cut at the user's threshold", async () => {
    const data = writeRows(ROWS.map((row) => ({ ...row, label: +(row.label === "toxic") })));
    const flips = async (threshold) =>
      (await audit({ ...options, model: async (texts) => texts.map(toxicity), data, threshold })).flips;
    expect([await flips(undefined), await flips(0.3)]).toEqual([0, 40]);
  });

  test("a score for each label is read against a column for each, or one is singled out", async () => {
    const data = writeRows(ROWS.map(({ text, label }) => ({ text, toxic: +(label === "toxic"), threat: 0 })));
    const model = async (texts) => texts.map((text) => ({ toxic: toxicity(text), threat: 0.2 }));
    const all = await audit({ ...options, model, multiLabel: true, data, threshold: 0.3 });
    expect(all).toMatchObject({
      sae: 1,
      flips: 40,
      classes: [{ label: "toxic" }, { label: "threat", truePositiveRate: null }],
    });
    expect(await audit({ ...options, model, multiLabel: true, data, positive: "threat" })).toMatchObject({
      sae: 1,
      flips: 0,
    });
  });

  test("labels that do not match are an error that lists both sets, until they are mapped", async () => {
    const model = async (texts) => (await fairModel(texts)).map((label) => (label === "fine" ? "LABEL_0" : "LABEL_1"));
    await expect(audit({ model, data: writeRows() })).rejects.toThrow(
      "(fine, toxic) are not the model's (LABEL_0, LABEL_1)",
    );
    expect((await audit({ model, data: writeRows(), labelMap: { fine: "LABEL_0", toxic: "LABEL_1" } })).sae).toBe(1);
  });
});
