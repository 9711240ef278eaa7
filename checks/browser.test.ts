import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { chromium } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";
import { startTestServer } from "../test/server.ts";

const PAGE = `
import { createSwitcher } from "@lectkit/codeswitch";
import { loadTagger } from "@lectkit/langid";
import { loadTransliterator } from "@lectkit/translit";
const [{ tag }, { transliterate }] = await Promise.all([loadTagger(), loadTransliterator()]);
const results = [createSwitcher({ preset: "paper" }).switch("just").text, ...tag("movie dekho").map(({ lang }) => lang), transliterate("dekho").text];
document.title = results.join(" ");`;
const MODELS = { "hinglish.tagger": "langid", "hindi.translit": "translit" };

test("codeswitch, langid and translit bundle without Node, and run in Chromium", async () => {
  const stdin = { contents: PAGE, resolveDir: fileURLToPath(new URL("..", import.meta.url)) };
  const { outputFiles } = await build({ stdin, bundle: true, format: "esm", platform: "browser", write: false });
  const { url } = await startTestServer((request, response) => {
    const file = basename(request.url);
    if (MODELS[file])
      return response.end(readFileSync(new URL(`../packages/${MODELS[file]}/model/${file}`, import.meta.url)));
    if (file === "page.js")
      return response.writeHead(200, { "content-type": "text/javascript" }).end(outputFiles[0].contents);
    response.writeHead(200, { "content-type": "text/html" }).end('<script type="module" src="page.js"></script>');
  });
  const browser = await chromium.launch({ executablePath: process.env.LECTKIT_CHROMIUM ?? "/usr/bin/chromium" });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  page.on("pageerror", (error) => console.error(error));
  await page.goto(url);
  await expect.poll(() => page.title(), { timeout: 20_000 }).toBe("jus en hi देखो");
});
