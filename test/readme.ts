import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { getModelDirectory } from "./models.ts";
import { getSamplePath } from "./temp-files.ts";

/** Copies a tiny `model` and the samples into `directory`. */
export function copyFixtures(directory) {
  cpSync(getModelDirectory("bert"), join(directory, "model"), { recursive: true });
  for (const part of ["train", "dev", "test", "posts"]) cpSync(getSamplePath(part), join(directory, `${part}.tsv`));
}

/** Runs an example in `cwd`. Each comment that starts with → is a line that it prints. */
export function expectExample(code, { cwd, env }) {
  writeFileSync(join(cwd, "example.mjs"), code);
  const stdout = execFileSync(process.execPath, ["example.mjs"], { cwd, env, encoding: "utf8" });
  expect(stdout.trimEnd().split("\n")).toEqual([...code.matchAll(/\/\/ → (.*)/g)].map(([, line]) => line));
}

/** Runs the example of a package's README, beside the samples. */
export function expectReadmeExample(directory, cwd) {
  copyFixtures(cwd);
  expectExample(/```js\n(.*?)```/s.exec(readFileSync(join(directory, "README.md"), "utf8"))[1], { cwd });
}
