import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { audit } from "@lectkit/audit";
import { chromium } from "playwright-core";
import { afterAll, expect, test } from "vitest";
import { dialectSensitiveModel, ROWS } from "../packages/audit/test/samples.ts";
import { runLectkitJson } from "../test/cli.ts";
import { createTempDirectory, createTempFile, getSamplePath } from "../test/temp-files.ts";

const HOSTILE = "</script></pre><img src=x onerror=alert(1)>";
/** A directory for screenshots, for a person to look at. */
const SCREENSHOT_DIRECTORY = process.env.LECTKIT_SCREENSHOTS;

const browser = await chromium.launch({ executablePath: process.env.LECTKIT_CHROMIUM ?? "/usr/bin/chromium" });
afterAll(() => browser.close());

/** Opens a page on a desk in the light and on a phone in the dark. It must fit, and log no error. */
async function visit(name, url, use) {
  for (const [width, colorScheme] of [
    [1100, "light"],
    [375, "dark"],
  ]) {
    const page = await browser.newPage({ viewport: { width, height: 800 }, colorScheme });
    const [errors, requests] = [[], []];
    page
      .on("pageerror", (error) => errors.push(error))
      .on("console", (message) => message.type() === "error" && errors.push(message.text()));
    page.on("request", (request) => requests.push(request.url()));
    await page.goto(url);
    await use(page, requests);
    expect(errors).toEqual([]);
    expect(await page.locator("img").count()).toBe(0);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
    if (SCREENSHOT_DIRECTORY)
      await page.screenshot({ path: join(SCREENSHOT_DIRECTORY, `${name}-${width}.png`), fullPage: true });
    await page.close();
  }
}

function expectReport(name, path) {
  const url = pathToFileURL(path).href;
  return visit(name, url, async (page, requests) => {
    expect(requests).toEqual([url]);
    expect(await page.locator("svg:visible").count()).toBeGreaterThan(2);
    expect(await page.locator("body").innerText()).toContain(HOSTILE);
  });
}

/** A sample with markup after the first text of each row. */
const createMarkupFile = (part) =>
  createTempFile(`${part}.tsv`, readFileSync(getSamplePath(part), "utf8").replace(/(?<=\n[^\t]*)\t/g, ` ${HOSTILE}\t`));

// A real encoder, barely trained: rules flip many of its answers, so the pages have rows to quote.
test("the reports of the NLI study and the audit", async () => {
  const out = createTempDirectory();
  runLectkitJson(
    "nli",
    "study",
    "--model",
    "sentence-transformers/all-MiniLM-L6-v2",
    "--train",
    getSamplePath("train"),
    "--dev",
    getSamplePath("dev"),
    "--test",
    createMarkupFile("train"),
    ..."--methods base,cda --lr 1e-4 --epochs 1 --threads 1 --hold-out g-dropping".split(" "),
    "--out",
    out,
  );
  await expectReport("nli", join(out, "study.html"));
  const model = async (pairs) => pairs.map(([premise]) => (/\bda\b/i.test(premise) ? "neutral" : "entailment"));
  await audit({ model, data: createMarkupFile("train"), preset: "contextual", out: join(out, "audit.html") });
  await expectReport("audit", join(out, "audit.html"));
});

test("a phone's first screen of an audit has the verdict, the limit, the control, an example and a command", async () => {
  const out = join(createTempDirectory(), "audit.html");
  const data = ROWS.map(({ text }) => `${"Red kites fly. ".repeat(20)}${text.repeat(8)}`);
  const name = "an-organisation/a-model-with-a-long-name-finetuned-on-comments";
  await audit({ model: dialectSensitiveModel, name, data, preset: "contextual", out });
  const page = await browser.newPage({ viewport: { width: 375, height: 667 } });
  await page.goto(pathToFileURL(out).href);
  const header = page.locator("header");
  const { y, height } = await header.boundingBox();
  expect(y + height).toBeLessThanOrEqual(667);
  expect(await header.innerText()).toMatch(/^fail.*become toxic.*limit 2\.0.*Control.*AAE.*\bDa\b.*await audit/s);
  await page.close();
});

test("the report of the classification study, with markup in its labels too", async () => {
  const out = createTempDirectory();
  const data = createTempFile(
    "posts.tsv",
    readFileSync(createMarkupFile("posts"), "utf8").replaceAll("\tnegative", `\t${HOSTILE}`),
  );
  runLectkitJson(
    "classify",
    "study",
    "--data",
    data,
    "--methods",
    "cnn",
    "--folds",
    "2",
    "--threads",
    "1",
    "--out",
    out,
  );
  await expectReport("classify", join(out, "study.html"));
  expect(readFileSync(join(out, "study.html"), "utf8")).toMatch(
    /The winner on .*the runner-up.*\(winner\).*\(in use\)/s,
  );
});
