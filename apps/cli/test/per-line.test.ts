import { closeSync, openSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { runLectkit } from "../../../test/cli.ts";
import { createTempDirectory, createTempFile } from "../../../test/temp-files.ts";

const SWITCH = ["switch", "--preset", "paper"];

test("a .txt table keeps its labels and its delimiter", () => {
  const input = createTempFile("a.txt", "text,label\njust so,nothing\n");
  expect(runLectkit([...SWITCH, "--input", input]).stdout).toBe("text,label\njus so,nothing\n");
});

test.each([
  ["b.txt", "\ufeffjus\n=1+1\n"],
  ["b.csv", "\ufefftext\njus\n'=1+1\n"],
])("lines written to %s keep their byte-order mark, and a table has no formula", (name, expected) => {
  const out = join(createTempDirectory(), name);
  runLectkit([...SWITCH, "--input", createTempFile("a.txt", "\ufeffjust\n=1+1\n"), "--out", out]);
  expect(readFileSync(out, "utf8")).toBe(expected);
});

test("--out may be neither --input nor the file on stdin", () => {
  const path = createTempFile("a.txt", "just so\n");
  const descriptor = openSync(path);
  const args = [...SWITCH, "--out", path, "--overwrite"];
  const results = [runLectkit([...args, "--input", path]), runLectkit(args, { stdio: [descriptor, "pipe", "pipe"] })];
  closeSync(descriptor);
  for (const result of results)
    expect(result).toMatchObject({ status: 2, stderr: expect.stringContaining("is also the input") });
  expect(readFileSync(path, "utf8")).toBe("just so\n");
});
