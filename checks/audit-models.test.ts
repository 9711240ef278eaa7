// Runs the examples of docs/guides/audit.md that need Python or a server: scikit-learn itself, and a mock chat endpoint.

import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { expect, test } from "vitest";
import { CLI } from "../test/cli.ts";
import { listCodeBlocks } from "../test/pages.ts";
import { startTestServer } from "../test/server.ts";
import { createTempDirectory, getSamplePath } from "../test/temp-files.ts";
import { startProcess } from "./processes.ts";
import { PYTHON } from "./python.ts";

const PYTHON_PATH = resolve(PYTHON);
const BLOCKS = listCodeBlocks("docs/guides/audit.md").map(({ code }) => code.replace(/\\\n/g, " "));
const findCommands = (pattern) => BLOCKS.join("").match(pattern);

const TRAIN_PIPELINE = `
import csv, joblib
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline
rows = list(csv.DictReader(open("reviews.tsv"), delimiter="\\t"))
texts, labels = [row["text"] for row in rows], [row["label"] for row in rows]
pipeline = make_pipeline(TfidfVectorizer(), LogisticRegression()).fit(texts[:40], labels[:40])
joblib.dump(pipeline, "pipeline.joblib")
print(pipeline.score(texts, labels))`;

function createWorkspace() {
  const cwd = createTempDirectory();
  cpSync(getSamplePath("posts"), join(cwd, "reviews.tsv"));
  const env = { ...process.env, LECTKIT_CACHE: cwd, PATH: `${dirname(PYTHON_PATH)}:${process.env.PATH}` };
  const runCommand = async (command) => {
    const { log, ended } = startProcess("bash", ["-c", command.replace("lectkit", `"${process.execPath}" "${CLI}"`)], {
      cwd,
      env,
    });
    return { exitCode: await ended, ...log };
  };
  return { cwd, runCommand };
}

test("a scikit-learn pipeline is audited through --command, and the CI recipe writes its reports", async () => {
  const { cwd, runCommand } = createWorkspace();
  const accuracy = Number(execFileSync(PYTHON_PATH, ["-c", TRAIN_PIPELINE], { cwd, encoding: "utf8" }));
  writeFileSync(
    join(cwd, "score.py"),
    BLOCKS.find((code) => code.includes("joblib.load")),
  );
  const [example, recipe] = findCommands(/lectkit audit --command.*/g);
  const { stdout, stderr } = await runCommand(`${example} --json`);
  expect(stdout, stderr).not.toBe("");
  expect(JSON.parse(stdout)).toMatchObject({ n: 120, sae: accuracy, failures: null });

  expect((await runCommand(recipe)).exitCode).toBe(1);
  const countFailures =
    "import xml.etree.ElementTree as tree; print(len(tree.parse('audit.xml').findall('.//failure')))";
  expect(Number(execFileSync(PYTHON_PATH, ["-c", countFailures], { cwd, encoding: "utf8" }))).toBe(4);
  expect(readFileSync(join(cwd, "audit.md"), "utf8")).toContain("cannot tell");
});

test("the endpoint examples run, and an error names flags", async () => {
  const { cwd, runCommand } = createWorkspace();
  writeFileSync(join(cwd, "math.jsonl"), JSON.stringify({ text: "What is 2 with 2?", answer: 4 }));
  writeFileSync(join(cwd, "math-aae.jsonl"), JSON.stringify({ text: "What 2 wit 2 is?" }));
  const { url } = await startTestServer((_, response) =>
    response.end(JSON.stringify({ choices: [{ message: { content: "Positive: 4" } }] })),
  );
  const results = await Array.fromAsync(findCommands(/lectkit audit --endpoint.*/g), async (command) =>
    JSON.parse((await runCommand(`${command.replace("http://127.0.0.1:8080", url)} --json`)).stdout),
  );
  expect(results).toMatchObject([
    { n: 30, failures: null },
    { lead: "paired", sae: 1, aae: 1 },
  ]);
  expect(await runCommand(`lectkit audit --endpoint ${url} --data reviews.tsv`)).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining("--classes, or --answers"),
  });
});
