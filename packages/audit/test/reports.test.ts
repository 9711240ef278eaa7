import { readFileSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { audit } from "@lectkit/audit";
import { expect, test } from "vitest";
import { createTempDirectory, createTempFile } from "../../../test/temp-files.ts";
import { createModel, dialectSensitiveModel, fairModel, hasAaeFeature, ROWS } from "./samples.ts";

const OPTIONS = { model: dialectSensitiveModel, preset: "contextual" };

async function renderReport(extension, options) {
  const out = join(createTempDirectory(), `audit.${extension}`);
  await audit({ ...OPTIONS, data: ROWS, out, ...options });
  return readFileSync(out, "utf8");
}

test("an excerpt centres on the difference", async () => {
  const filler = "Red kites fly. ".repeat(60);
  const { varieties } = await audit({ ...OPTIONS, rules: ["wit"], data: [`${filler}Come with me. ${filler}`] });
  const text = varieties[0].examples[0].aae.map((segment) => segment.text).join("");
  expect(text).toMatch(/^….{30,55}\bwit me.{30,55}…$/);
});

test("JUnit has a test case for the verdict and each comparison, and escapes names", async () => {
  const xml = await renderReport("xml", { name: '<a&"\u0001>' });
  expect(xml).toContain('<testsuite name="Dialect audit of &lt;a&amp;&quot; &gt;" tests="2" failures="2"');
  expect(xml).toMatch(
    /name="contextual"><failure type="fail" message="The harm to the false positive rate of toxic is 66\.7/,
  );
  expect(await renderReport("xml", { model: fairModel })).toContain('<failure type="cannot tell"');
  expect(await renderReport("xml", { model: fairModel, failAbove: 0.2 })).not.toContain("<failure");
});

test("Markdown has the verdict, the control and an example whose text stays text", async () => {
  const data = ROWS.map((row) => ({ ...row, text: row.text.replace("you", "![x](y) <i>|\n# z") }));
  const markdown = await renderReport("md", { data });
  expect(markdown).toMatch(/^## Dialect audit of the model: fail\n.*Control: .*> AAE: .*<b>wit<\/b>/s);
  expect(markdown).toContain("!\\[x\\](y) \\<i\\>\\| #");
});

test("no report or side file replaces an input, through a link either", async () => {
  const data = createTempFile("reviews.json", JSON.stringify(ROWS));
  const link = join(dirname(data), "link.md");
  symlinkSync(data, link);
  const sideFile = data.replace(".json", ".html");
  for (const options of [
    { ...OPTIONS, data, out: sideFile },
    { ...OPTIONS, data: ROWS, paired: data, out: link },
    { data: ROWS, endpoint: "unused", prompt: link, out: link },
    { data: ROWS, command: `score --config="${data}"`, out: sideFile },
  ])
    await expect(audit({ ...options, overwrite: true })).rejects.toThrow("is also the input");
  expect(JSON.parse(readFileSync(data, "utf8"))).toEqual(ROWS);
});

test("the first example goes in the direction of the deciding harm", async () => {
  // Row 3 flips the other way, and is shorter than any row that becomes toxic.
  const model = createModel((text) =>
    (hasAaeFeature(text) && /stop (3|\d+[02468])\./.test(text)) !== text.includes("awful") ? "toxic" : "fine",
  );
  const { verdict, varieties } = await audit({ ...OPTIONS, model, data: ROWS });
  expect([verdict.worst.label, varieties[0].examples[0].to]).toEqual(["toxic", "toxic"]);
});
