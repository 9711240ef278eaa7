// Puppeteer drives this page because Playwright cannot open a page in Firefox ESR.
import { join } from "node:path";
import { createSwitcher, VARIETIES } from "@lectkit/codeswitch";
import { openConverter } from "@lectkit/cs-classify";
import { servePlayground } from "@lectkit/playground";
import puppeteer, { type Browser } from "puppeteer-core";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { runLectkit } from "../test/cli.ts";
import { startTestServer } from "../test/server.ts";
import { createTempFile } from "../test/temp-files.ts";
import { startLectkit } from "./processes.ts";

const MARKUP = "</script></textarea><img src=x onerror=alert(1)>";
const ENGLISH =
  "My brother isn't going to say anything.\nThey are working on the house, and she doesn't have any money.";
const DESKTOP = { width: 1200, height: 800 };
const PHONE = { width: 375, height: 667 };
const POLL_OPTIONS = { timeout: 60_000 };

const playground = await servePlayground({ port: 0 });
afterAll(() => playground.close());

test("lectkit playground prints the URL of the page", async () => {
  const { log } = startLectkit(["playground", "--port", "0"]);
  await expect.poll(() => log.stdout, POLL_OPTIONS).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/\n/);
  expect(await (await fetch(log.stdout.trim())).text()).toContain("<title>lectkit playground");
});

const CHROMIUM = {
  browser: "chrome",
  executablePath: process.env.LECTKIT_CHROMIUM ?? "/usr/bin/chromium",
  // Chromium does not start as root with its sandbox.
  args: ["--disable-quic", "--disable-component-update", ...(process.getuid?.() === 0 ? ["--no-sandbox"] : [])],
};
const FIREFOX = { browser: "firefox", executablePath: process.env.LECTKIT_FIREFOX ?? "/usr/bin/firefox-esr" };

const getText = (page, selector) => page.$eval(selector, ({ textContent }) => textContent);
const getProperties = (page, selector, name) =>
  page.$$eval(selector, (elements, key) => elements.map((element) => element[key]), name);
const waitForText = (page, selector, expected) =>
  expect.poll(() => getText(page, selector), POLL_OPTIONS).toBe(expected);

/** Replaces an input's value in one step, as pasting does. */
const setValue = (page, selector, text) =>
  page.$eval(selector, (input, value) => Object.assign(input, { value }).dispatchEvent(new Event("input")), text);

describe.each([CHROMIUM, FIREFOX])("$browser", (launchOptions) => {
  let browser: Browser;
  beforeAll(async () => {
    browser = await puppeteer.launch({ ...launchOptions, timeout: 120_000 });
    return () => browser.close();
  }, 180_000);

  /** Opens the page through a proxy that records each request, and answers 503 for the paths in `failingPaths`. */
  async function openPage({ viewport = DESKTOP, failingPaths = new Set() } = {}) {
    const requestedPaths = [];
    const { url } = await startTestServer(async (request, response) => {
      requestedPaths.push(request.url);
      if (failingPaths.has(request.url)) return response.writeHead(503).end();
      const upstream = await fetch(new URL(request.url, playground.url));
      response.writeHead(upstream.status, Object.fromEntries(upstream.headers)).end(await upstream.bytes());
    });
    const page = await browser.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(error));
    // A request to another origin would violate the Content-Security-Policy, which logs an error.
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    const expectsErrors = failingPaths.size > 0;
    onTestFinished(async () => {
      await page.close();
      if (!expectsErrors) expect(errors).toEqual([]);
    });
    await page.setViewport(viewport);
    await page.goto(url, { timeout: 120_000 });
    return { page, requestedPaths };
  }

  async function saveScreenshot(page, name, options = {}) {
    const directory = process.env.LECTKIT_SCREENSHOTS;
    if (directory)
      await page.screenshot({ path: join(directory, `playground-${launchOptions.browser}-${name}.png`), ...options });
  }

  test("every variety and preset is offered, and each edit is marked and listed", async () => {
    const { page } = await openPage();
    expect(await getProperties(page, "#variety option", "value")).toEqual(VARIETIES.map(({ id }) => id));
    await setValue(page, "#english", ENGLISH);
    for (const { id: variety, name, presets } of VARIETIES) {
      await page.select("#variety", variety);
      expect(await getText(page, "#target-label")).toBe(name);
      expect(await getProperties(page, "#preset option", "value")).toEqual(Object.keys(presets));
      for (const preset of Object.keys(presets)) {
        await page.select("#preset", preset);
        const actual = await page.evaluate(() => {
          const selectAll = (selector) => [...document.querySelectorAll(selector)];
          return {
            text: document.querySelector("#switched").textContent,
            markCount: selectAll("mark").length,
            listedCount: selectAll("#edit-list .count").reduce(
              (sum, { textContent }) => sum + Number.parseInt(textContent, 10),
              0,
            ),
            enabledIds: selectAll("#rule-switches :checked").map((input) => input.value),
            undescribedRules: selectAll("#rule-switches label").flatMap(({ title, textContent }) =>
              title ? [] : textContent,
            ),
          };
        });
        const switcher = createSwitcher({ variety, preset });
        const lines = ENGLISH.split("\n").map((line) => switcher.switch(line));
        const editCount = lines.flatMap(({ edits }) => edits).length;
        expect(actual, `${variety} ${preset}`).toEqual({
          text: lines.map(({ text }) => text).join("\n"),
          markCount: editCount,
          listedCount: editCount,
          enabledIds: switcher.rules.map(({ id }) => id),
          undescribedRules: [],
        });
      }
    }
  });

  test("the settings produce what the displayed command prints, and Copy copies it", async () => {
    const { page } = await openPage();
    await setValue(page, "#english", ENGLISH);
    await page.hover("mark:nth-of-type(2)");
    await expect.poll(() => getText(page, "#explanation"), POLL_OPTIONS).toMatch(/^going to → gonna/);
    await saveScreenshot(page, "desktop");
    await page.click("#rules-panel summary");
    await setValue(page, "#rule-filter", "G-DROPPING");
    await page.click("#rule-switches label:not([hidden])");
    await setValue(page, "#rule-filter", "tmsp-14");
    await page.click("#rule-switches label:not([hidden])");
    await setValue(page, "#rule-filter", "");
    await page.focus("#density");
    await page.keyboard.press("ArrowLeft");
    await setValue(page, "#seed", "7");
    await saveScreenshot(page, "rules", { fullPage: true });
    const command = await getText(page, "#command");
    expect(command).toBe("lectkit switch --density 0.95 --seed 7 --with tmsp-14 --without g-dropping");
    const input = createTempFile("input.txt", `${ENGLISH}\n`);
    const expected = runLectkit([...command.split(" ").slice(1), "--input", input]).stdout.trimEnd();
    expect(await getText(page, "#switched")).toBe(expected);

    // The button shows its feedback only briefly, so it is recorded instead of polled.
    await page.$eval("[data-copy=switched]", (button) => {
      window.feedback = new Promise((resolve) =>
        new MutationObserver(() => resolve(button.textContent)).observe(button, { childList: true }),
      );
    });
    await page.click("[data-copy=switched]");
    expect(await page.evaluate(() => window.feedback)).toBe("Copied");
    await setValue(page, "#hinglish", "");
    await page.focus("#hinglish");
    await page.keyboard.down("Control");
    await page.keyboard.press("v");
    await page.keyboard.up("Control");
    await expect.poll(() => getProperties(page, "#hinglish", "value"), POLL_OPTIONS).toEqual([expected]);

    await setValue(page, "#seed", "1.5");
    expect(await getText(page, "#settings-error")).toContain("must be an integer");
    await setValue(page, "#seed", "1");
    await setValue(page, "#density", "1");
    await page.click("#reset-rules");
    expect(await getText(page, "#command")).toBe("lectkit switch");
    const getInputLabels = () => page.$$eval("textarea", (inputs) => inputs.map(({ labels }) => labels[0].textContent));
    expect(await getInputLabels()).toEqual(["Standard American English", "Hinglish in Latin letters"]);
    await page.click("#reverse");
    await setValue(page, "#english", "Dey playin wit da dog.");
    expect(await getText(page, "#switched")).toBe("They are playing with the dog.");
    expect((await getInputLabels())[0]).toBe("African American English");
  });

  test("in a long text on a phone, the edits are one Tab stop and an explanation is beside its edit", async () => {
    const { page } = await openPage({ viewport: PHONE });
    await saveScreenshot(page, "phone", { fullPage: true });
    await setValue(page, "#english", "They are walking home. ".repeat(700));
    expect(await getProperties(page, "#edit-list .count", "textContent")).toEqual(["700×", "700×", "700×"]);

    const measureExplanation = () =>
      page.$eval("#explanation", (explanation) => {
        const [mark, tooltip] = [document.activeElement, explanation].map((element) => element.getBoundingClientRect());
        return {
          text: explanation.textContent,
          isOnScreen:
            Math.min(tooltip.left, tooltip.top, innerWidth - tooltip.right, innerHeight - tooltip.bottom) >= 0,
          isBesideMark:
            tooltip.height > 0 &&
            Math.min(Math.abs(tooltip.top - mark.bottom), Math.abs(mark.top - tooltip.bottom)) < 20,
        };
      });
    const expectExplanation = (pattern) =>
      expect
        .poll(measureExplanation, POLL_OPTIONS)
        .toEqual({ text: expect.stringMatching(pattern), isOnScreen: true, isBesideMark: true });
    await page.click("mark:nth-of-type(1002)");
    await expectExplanation(/^walking → walkin.*g-dropping.*\w\.Example: .* → /);
    await saveScreenshot(page, "phone-explanation");
    await page.mouse.move(0, 0);
    await page.keyboard.press("ArrowLeft");
    await expectExplanation(/^are → ∅.*zero-copula/);
    await page.keyboard.press("End");
    await expectExplanation(/^walking/);
    await page.keyboard.press("Escape");
    expect(await page.$("#explanation:popover-open")).toBeNull();

    await page.keyboard.press("Home");
    await page.keyboard.press("Tab");
    expect(await page.evaluate(() => document.activeElement.parentElement.id)).toBe("rules-panel");
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(PHONE.width);
  });

  test("a key press converts and redraws one Hinglish sentence; text stays text, and is not sent", async () => {
    const { page, requestedPaths } = await openPage();
    const converter = await openConverter({ to: "mixed" });
    const convertSentences = async (sources) => (await converter.convert(sources)).join("");
    const sentences = Array.from({ length: 625 }, (_, index) => `yaar ye movie ${index} baar bahut boring thi. `);
    await setValue(page, "#hinglish", sentences.join(""));
    await waitForText(page, "#mixed", await convertSentences(sentences));
    const requestCount = requestedPaths.length;

    await page.$eval("#hinglish", (input) => {
      const { postMessage } = Worker.prototype;
      Object.assign(window, { requests: [], oldElements: new Set(document.querySelector("#tagged").children) });
      Worker.prototype.postMessage = function (sources) {
        window.requests.push(sources);
        postMessage.call(this, sources);
      };
      input.focus();
      const index = input.value.indexOf(" 300 ") + 1;
      input.setSelectionRange(index, index);
    });
    await page.keyboard.press("9");
    sentences[300] = sentences[300].replace("300", "9300");
    await waitForText(page, "#mixed", await convertSentences(sentences));
    expect(await page.evaluate(() => window.requests)).toEqual([[sentences[300]]]);
    expect(await page.$eval("#tagged", ({ children }) => new Set(children).difference(window.oldElements).size)).toBe(
      1,
    );

    await setValue(page, "#hinglish", "");
    await page.keyboard.type("movie dekho");
    await waitForText(page, "#mixed", "movie देखो");
    expect([await getText(page, "#tagged .hi"), await getText(page, "#hindi")]).toEqual(["dekho", "मूवी देखो"]);

    await setValue(page, "#hinglish", "en order innum varala");
    await waitForText(page, "#hindi", "en order innum varala");

    await setValue(page, "#hinglish", MARKUP);
    await waitForText(page, "#tagged", MARKUP);
    await setValue(page, "#english", `They are walking. ${MARKUP}`);
    expect(await getText(page, "#switched")).toBe(`Dey walkin. ${MARKUP}`);
    expect(await page.$("img")).toBeNull();
    expect(requestedPaths.slice(requestCount)).toEqual([]);
  });

  test("a failed load of the worker or of a model is reported, and can be retried", async () => {
    const failingPaths = new Set(["/hinglish-worker.js", "/model/hindi.translit"]);
    const { page } = await openPage({ failingPaths });
    expect(await getText(page, "#switched")).toContain("ain't");
    for (const [path, cause] of [
      ["/hinglish-worker.js", /unavailable.*hinglish-worker\.js/],
      ["/model/hindi.translit", /unavailable.*hindi\.translit.*503/],
    ]) {
      await expect.poll(() => getText(page, "#model-status"), POLL_OPTIONS).toMatch(cause);
      await saveScreenshot(page, "failure", { fullPage: true });
      failingPaths.delete(path);
      await page.click("#retry");
    }
    await waitForText(page, "#model-status", "");
    expect(await getText(page, "#mixed")).toContain("बहुत");
  });
});
