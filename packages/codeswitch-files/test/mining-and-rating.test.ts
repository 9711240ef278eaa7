import { readFileSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { createSwitcher } from "@lectkit/codeswitch";
import { augment, exportSheets, mineRules, readRuleFile, scoreRatings } from "@lectkit/codeswitch-files";
import { readTextRows } from "@lectkit/corpus";
import { expect, test } from "vitest";
import { createTempDirectory, createTempFile, getSamplePath } from "../../../test/temp-files.ts";

test("mining recovers the rules that produced a text, as a valid rule file", async () => {
  const lines = (await readTextRows(getSamplePath("train"), "pair"))
    .flatMap(({ texts }) => texts)
    .concat("We want to go.", "They want to eat.", "I want to.");
  const switcher = createSwitcher({ rules: ["th-stopping", "wanna"] });
  const [sae, aae] = [lines, lines.map((line) => switcher.switch(line).text)].map((side) =>
    createTempFile("side.txt", side.join("\n")),
  );
  const out = join(createTempDirectory(), "rules.json");
  const substitutions = await mineRules({ sae, aae, out });
  expect(substitutions[0]).toMatchObject({ from: "the", to: "da", rate: 1 });
  expect(substitutions).toContainEqual({ from: "want to", to: "wanna", count: 5, rate: 5 / 6 });
  expect(createSwitcher({ customRules: await readRuleFile(out), rules: ["mined-1"] }).switch("The end").text).toBe(
    "Da end",
  );
});

test("mining proposes no obscenity", async () => {
  const [sae, aae] = ["this is shot", "dis is shit"].map((line) => createTempFile("side.txt", `${line}\n`.repeat(5)));
  expect((await mineRules({ sae, aae })).map(({ to }) => to)).toEqual(["dis"]);
});

test("sheets to translate have only long rows, and no cell is a formula", async () => {
  const data = createTempFile("a.txt", "too short\n=HYPERLINK(1) and seven more words make it long enough\n");
  const out = createTempDirectory();
  expect((await exportSheets({ data, out, task: "translate", raters: 1 })).items).toBe(1);
  expect(readFileSync(join(out, "translate-1.csv"), "utf8")).toBe(
    "\ufeffitem,sae,aae\n1,'=HYPERLINK(1) and seven more words make it long enough,\n",
  );
  await expect(exportSheets({ data, out, task: "translate" })).rejects.toThrow("`overwrite`");
});

test("sheets to rate are blind and shuffled, and score against their key", async () => {
  const lines = (write) => createTempFile("a.txt", Array.from({ length: 40 }, (_, i) => write(i)).join("\n"));
  const out = createTempDirectory();
  await exportSheets({
    data: lines((i) => `the dog ${i}`),
    paired: lines((i) => `human ${i}`),
    out,
    task: "rate",
    sample: 20,
    raters: 2,
  });
  const sheets = [1, 2].map((n) => readFileSync(join(out, `rate-${n}.csv`), "utf8"));
  expect(sheets[0]).not.toBe(sheets[1]);
  expect(sheets[0].split("\n").sort()).toEqual(sheets[1].split("\n").sort());
  expect(sheets[0]).not.toMatch(/native|machine/);
  const files = sheets.map((sheet) =>
    createTempFile(
      "filled.csv",
      sheet.replace(/(human \d+),,/g, "$1,Native ,yes").replace(/(da dog \d+),,/g, "$1,MG,"),
    ),
  );
  expect(await scoreRatings({ files, key: join(out, "key.json") })).toMatchObject({
    alpha: 1,
    native: 0.5,
    preserved: 1,
    raters: 2,
    items: 20,
    byOrigin: { machine: { native: 0 }, native: { native: 1 } },
  });
  await expect(scoreRatings({ files: [createTempFile("a.csv", "item,origin\n1,perhaps\n")] })).rejects.toThrow(
    "line 2: origin must be native or machine",
  );
});

test("no function writes over its input, directly or through a link", async () => {
  const content = "text\nThey are going to the store with that dog.\n";
  const data = createTempFile("translate-1.csv", content);
  const link = join(createTempDirectory(), "link.csv");
  symlinkSync(data, link);
  for (const write of [
    () => augment({ data, out: data, overwrite: true }),
    () => augment({ data: link, out: data, overwrite: true }),
    () => mineRules({ sae: data, aae: data, out: link, overwrite: true }),
    () => exportSheets({ data, out: dirname(data), task: "translate", overwrite: true }),
  ])
    await expect(write()).rejects.toThrow("is also the input");
  expect(readFileSync(data, "utf8")).toBe(content);
});

test("in a rating sheet, NA is no answer and no item, and a row without answers adds no rater", async () => {
  const score = (rows, key) => scoreRatings({ files: [createTempFile("a.csv", `item,rater,origin\n${rows}`)], key });
  expect(await score("-,,\n1,a,native\n1,b,n/a\n")).toMatchObject({ raters: 2, items: 1, native: 1 });
  await expect(score("#N/A,a,native\n")).rejects.toThrow("line 2: the item has no number");
  const key = createTempFile("key.json", '{"items":[{"item":1,"origin":"native"}]}');
  await expect(score("2,a,native\n", key)).rejects.toThrow("has no item 2");
});
