import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { audit } from "@lectkit/pipelines";
import { expect, test } from "vitest";
import { stubEnvironment } from "../../../test/environment.ts";
import { getModelDirectory } from "../../../test/models.ts";
import { createTempDirectory, createTempFile } from "../../../test/temp-files.ts";

const model = getModelDirectory("bert");

test("a zero-shot audit has the given classes, and its command repeats it", async () => {
  const data = createTempFile("a.csv", "text,label\nHe is going to the park.,park\nShe is eating.,food\n");
  const result = await audit({ model, data, zeroShot: true, classes: ["park", "food"], template: "It is {}." });
  expect([result.classes.map(({ label }) => label), result.n]).toEqual([["park", "food"], 2]);
  expect(result.commands).toEqual({
    check: expect.stringContaining("--zero-shot --classes park,food --template 'It is {}.' --data"),
  });
  await expect(audit({ model: () => [], data, zeroShot: true })).rejects.toThrow("need a hub id or a directory");
});

test("per-label columns are the labels of a model without problem_type", async () => {
  const data = createTempFile(
    "a.csv",
    "text,entailment,neutral,contradiction\nHe is going.,1,1,0\nShe is eating.,1,0,0\n",
  );
  const { classes } = await audit({ model, data });
  const positiveCounts = classes.map(({ label, truePositiveRate }) => [label, truePositiveRate?.n ?? 0]);
  expect(Object.fromEntries(positiveCounts)).toEqual({ entailment: 2, neutral: 1, contradiction: 0 });
});

test("the result records the hub commit", async () => {
  const [cacheDirectory, commit] = [createTempDirectory(), "c".repeat(40)];
  cpSync(model, join(cacheDirectory, "models--me--tiny/snapshots", commit), { recursive: true });
  mkdirSync(join(cacheDirectory, "models--me--tiny/refs"));
  writeFileSync(join(cacheDirectory, "models--me--tiny/refs/v1"), commit);
  stubEnvironment({ HF_HUB_CACHE: cacheDirectory, HF_HUB_OFFLINE: "1" });
  expect(await audit({ model: "me/tiny@v1", data: ["He is going."] })).toMatchObject({ commit, settings: { commit } });
});
