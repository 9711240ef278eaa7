// Runs the manual's examples, a page at a time, on small mocks of its models and files.
import { cpSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { openTable, writeTable } from "@lectkit/corpus";
import { cacheFolder } from "@lectkit/files";
import { expect, test } from "vitest";
import { ROOT } from "../scripts/workspace.ts";
import { CLI } from "../test/cli.ts";
import { createMockCorpora, createMockHubCache, readSampleRows, writeNestedFile } from "../test/mocks.ts";
import { listCodeBlocks, PAGES, readPage } from "../test/pages.ts";
import { copyFixtures, expectExample } from "../test/readme.ts";
import { startTestServer } from "../test/server.ts";
import { createTempDirectory, getSamplePath } from "../test/temp-files.ts";
import { findFreePort, REDIS, startProcess, waitUntil } from "./processes.ts";

/** Commands for the repository itself, and where .ci/run has each. */
const IN_CI = {
  "npm run build": "npm run --silent build",
  "npm start": "npm start",
  "npm test": "npm test",
  "npm run bench -- ": "npm run --silent bench --",
  "python3 -m venv .venv": "-r scripts/requirements.txt",
  "lectkit setup tensorflow --libtensorflow": "setup tensorflow --libtensorflow",
  "lectkit setup onednn": "setup onednn",
};
/** docs/contributing/development.md lists these too. */
const NOT_RUN = {
  "lectkit setup tensorflow #": "downloads from outside the registries",
  "lectkit audit --command": "audit-models.test.ts runs it",
  "lectkit audit --endpoint": "audit-models.test.ts runs it",
  "lectkit convert --to english --translator llm": "translator.test.ts runs it on a mock",
  "lectkit classify study $FOLDS": "needs a trained translator",
  "for table in hinglish-2": "trains every method ten times",
  "CUDA_EMULATOR_DRY_RUN=1": "cuda/commands.test.ts runs it",
  "npm run check:gpu": "needs a GPU",
  "npm run bench:scale": "times millions of rows",
  "npm run bench:debias": "trains real models for many minutes",
  ".venv/bin/pip install fasttext-wheel": "installs peers for timing",
  "npx changeset version": "publishes",
  "npm run pnpm -- ": "publishes",
};
/** Flags that follow the printed ones, where the full settings take a minute even on mocks. */
const EXTRA_FLAGS = {
  "lectkit debias": "--epochs 1 --lr 1e-4",
  "lectkit reproduce hinglish-2": "--trials 2 --epochs 1 --size small",
  "lectkit reproduce hinglish-3": "--trials 2 --epochs 1 --size small",
  "lectkit classify study $STUDY": "--trials 2 --epochs 1",
  "lectkit classify study --data": "--trials 2 --epochs 1",
  // TensorFlow takes seconds to start each run. The results page's BERT studies stay on it.
  "lectkit nli study $MINI": "--precision fp32 --backend onnx",
};
const findKey = (table, line) => Object.keys(table).find((start) => line.replace(/ +/g, " ").startsWith(start));

/** Answers Azure's two methods with the text that it is sent. */
async function startAzureMock() {
  const { url } = await startTestServer(async (request, response) => {
    const texts = JSON.parse(Buffer.concat(await request.toArray()));
    response.end(JSON.stringify(texts.map(({ text }) => ({ text, translations: [{ text }] }))));
  });
  return { AZURE_TRANSLATOR_ENDPOINT: url, AZURE_TRANSLATOR_KEY: "mock" };
}

async function createWorkspace() {
  const cwd = createTempDirectory();
  const resolvePath = (path) => join(cwd, path);
  copyFixtures(cwd);
  cpSync(resolvePath("model"), resolvePath("my-model"), { recursive: true });
  await createMockCorpora(resolvePath("data"));
  for (const [path, part] of Object.entries({
    ...{ "posts.csv": "posts", "tweets.csv": "posts", "test.csv": "test" },
    ...{ "train.jsonl": "train", "test.jsonl": "test", "snli_1.0_test.jsonl": "test" },
  }))
    await writeTable(resolvePath(path), await openTable(getSamplePath(part)));
  for (const split of ["train", "test"])
    await writeTable(
      resolvePath(`splits/top-${split}.jsonl`),
      await openTable(join(ROOT, "test/fixtures/seq2seq/pairs.tsv")),
    );
  writeNestedFile(
    resolvePath("splits/top-dev.jsonl"),
    '{"hinglish": "kaam kab aayega?", "english": "When will work come?"}\n',
  );
  const sentences = readSampleRows("train").flatMap((row) => row.slice(0, 2));
  const sae = Array.from({ length: 1200 }, (_, i) => `${sentences[i % sentences.length]} ${i}\n`).join("");
  writeNestedFile(resolvePath("reviews.txt"), sentences.slice(0, 60).join("\n"));
  for (const prefix of ["", "groenwold."]) {
    writeNestedFile(resolvePath(`${prefix}sae.txt`), sae);
    writeNestedFile(resolvePath(`${prefix}aae.txt`), sae.replace(/\bthe\b/g, "da").replace(/ing\b/g, "in"));
  }
  for (const part of ["train", "dev"])
    writeNestedFile(resolvePath(`${part}.conll`), "la\tes\ncasa\tes\nis\ten\nbig\ten\n\n".repeat(20));

  mkdirSync(resolvePath("path"));
  writeFileSync(resolvePath("path/lectkit"), `#!/bin/sh\nexec "${process.execPath}" "${CLI}" "$@"\n`, { mode: 0o755 });
  writeFileSync(resolvePath("path/valkey-server"), `#!/bin/sh\nexec "${REDIS}" "$@"\n`, { mode: 0o755 });
  symlinkSync(join(ROOT, "node_modules"), resolvePath("node_modules"));
  // The Azure mock gets a cache of its own, which shares only the TensorFlow backend.
  mkdirSync(resolvePath("cache"));
  symlinkSync(cacheFolder("tensorflow"), resolvePath("cache/tensorflow"));
  const env = {
    ...process.env,
    ...(await createMockHubCache(resolvePath("hub"))),
    ...(await startAzureMock()),
    LECTKIT_CACHE: resolvePath("cache"),
    PATH: resolvePath("path") + delimiter + process.env.PATH,
  };
  return { cwd, env };
}

/** What raters would do between the export and the scoring. */
function fillSheets(directory) {
  for (const name of readdirSync(directory).filter((file) => /^rate-.*\.csv$/.test(file))) {
    const sheet = readFileSync(join(directory, name), "utf8");
    writeNestedFile(join(directory, name), sheet.replace(/,,,$/gm, ",native,yes,"));
  }
}

const RUN = PAGES.filter((page) => /^(README|docs\/(?!reference\/api\/))/.test(page));

test("every block is of a kind that is run, or is output or a diagram", () => {
  const listLanguages = (page) => listCodeBlocks(page).map(({ language }) => language);
  expect(new Set(RUN.flatMap(listLanguages))).toEqual(new Set(["sh", "console", "js", "json", "text"]));
  // test/packages.test.ts, test/docs.test.ts and install.test.ts run these.
  for (const page of PAGES.filter((path) => /^(apps|packages)\//.test(path)))
    expect(listLanguages(page).join(), page).toMatch(/^(js|console)$/);
});

/** Splits a `console` block into its commands, each with the output that the page shows for it. */
const parseTranscript = (code) =>
  [...code.matchAll(/^\$ (.*)\n((?:[^$].*\n)*)/gm)].map(([, command, expected]) => ({ command, expected }));
const splitCommands = (code) => code.trimEnd().split(/(?<!\\)\n/);

const FIRST_PAGES = ["README.md", "docs/guides/getting-started.md"];

test.each(FIRST_PAGES)("%s runs as typed, with the real model and only the files of a clone", async (page) => {
  const cwd = createTempDirectory();
  for (const name of ["apps", "examples"]) symlinkSync(join(ROOT, name), join(cwd, name));
  const env = { ...process.env, LECTKIT_CACHE: join(cwd, "cache") };
  const steps = listCodeBlocks(page).flatMap(({ language, code }) =>
    language === "console" ? parseTranscript(code) : splitCommands(code).map((command) => ({ command })),
  );
  let aliases = "";
  for (const { command, expected } of steps) {
    if (findKey(IN_CI, command)) expect(readPage(".ci/run")).toContain(IN_CI[findKey(IN_CI, command)]);
    else if (command.startsWith("alias ")) aliases += `${command}\n`;
    else {
      const { log, ended } = startProcess("bash", ["-O", "expand_aliases", "-euc", aliases + command], { cwd, env });
      expect(await ended, `${command}\n${log.stderr}`).toBe(0);
      if (expected) expect(log.stdout).toBe(expected);
      // The guide's text explains this result.
      if (command.startsWith("lectkit audit"))
        expect(log.stdout).toMatch(/^FAIL\..*false positive rate of NEGATIVE.*\nControl: .*The excess is -/);
    }
  }
});

const hasExamples = (page) => listCodeBlocks(page).some(({ language }) => language !== "text");

test.each(RUN.filter((page) => hasExamples(page) && !FIRST_PAGES.includes(page)))("%s", async (page) => {
  const workspace = await createWorkspace();
  const port = await findFreePort();
  const ci = readFileSync(join(ROOT, ".ci/run"), "utf8");
  let variables = "";
  const bash = (script) =>
    startProcess("bash", ["-euo", "pipefail", "-c", variables + script.replaceAll("6379", port)], workspace);
  const run = async (script) => {
    const flags = EXTRA_FLAGS[findKey(EXTRA_FLAGS, script)];
    const { log, ended } = bash(flags ? `${script.replace(/ #.*/, "")} ${flags}` : script);
    expect(await ended, `${script}\n${log.stderr}`).toBe(0);
    return log.stdout;
  };

  for (const { language, code } of listCodeBlocks(page)) {
    if (language === "js") expectExample(code, workspace);
    if (language === "json") {
      writeNestedFile(join(workspace.cwd, "shown.json"), code);
      expect(await run("lectkit rules list --rule-file shown.json")).toContain(JSON.parse(code)[0].id);
    }
    for (const { command, expected } of language === "console" ? parseTranscript(code) : []) {
      const printed = await run(command);
      if (expected) expect(printed).toBe(expected);
    }
    if (language !== "sh") continue;
    if (/^(valkey-server|lectkit worker)/.test(code)) {
      const { log } = bash(`exec ${code}`);
      await waitUntil(() => log.stdout.includes("Ready to accept") || code.startsWith("lectkit"));
      continue;
    }
    for (const command of splitCommands(code)) {
      if (findKey(IN_CI, command)) expect(ci).toContain(IN_CI[findKey(IN_CI, command)]);
      else if (/^[A-Z_]+=/.test(command)) variables += `${command}\n`;
      else if (!findKey(NOT_RUN, command)) {
        if (command.startsWith("lectkit rate score")) fillSheets(join(workspace.cwd, "ratings"));
        await run(command);
      }
    }
  }
});
