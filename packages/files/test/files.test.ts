import { spawnSync } from "node:child_process";
import {
  chmodSync,
  linkSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { checkOutput, digest, digestFile, readJson, writeAtomically, writeJson, writeWhole } from "@lectkit/files";
import { checkOutputs } from "@lectkit/files/internal";
import { expect, test } from "vitest";
import { z } from "zod";
import { createTempDirectory, createTempFile } from "../../../test/temp-files.ts";

test("a failed write leaves the old file and nothing else", async () => {
  const path = createTempFile("a.txt", "old");
  const failingWrite = writeAtomically(path, async (temporaryPath) => {
    await writeFile(temporaryPath, "half");
    throw new Error("disk full");
  });
  await expect(failingWrite).rejects.toThrow("disk full");
  expect(readFileSync(path, "utf8")).toBe("old");
  expect(readdirSync(dirname(path))).toEqual(["a.txt"]);
});

test("a write clears what a dead writer left, and not what a live one has", async () => {
  const directory = createTempDirectory();
  const exitedPid = spawnSync(process.execPath, ["-e", ""]).pid;
  for (const pid of [exitedPid, process.ppid]) writeFileSync(join(directory, `.a.json.partial-${pid}`), "");
  await writeJson(join(directory, "a.json"), 1);
  expect(readdirSync(directory).sort()).toEqual([`.a.json.partial-${process.ppid}`, "a.json"]);
});

test("JSON may have a byte-order mark, and a fault names its field", async () => {
  const schema = z.object({ size: z.number() });
  expect(await readJson(createTempFile("a.json", '\uFEFF{"size":1}'), schema)).toEqual({ size: 1 });
  await expect(readJson(createTempFile("a.json", '{"size":"1"}'), schema)).rejects.toThrow(/a\.json.*size/);
  await expect(readJson(createTempFile("a.json", "{"), schema)).rejects.toThrow("not valid JSON");
});

test("digests are SHA-256, and keep values apart", async () => {
  // The test vector of FIPS 180.
  expect(await digestFile(createTempFile("a", "abc"))).toMatch(/^ba7816bf8f01cfea/);
  expect(digest(["ab", "c"])).not.toBe(digest(["a", "bc"]));
});

test("an output that exists needs overwrite, and a directory is never one", () => {
  const path = createTempFile("a", "");
  expect(() => checkOutput(path)).toThrow("`overwrite`");
  expect(() => checkOutput(path, true)).not.toThrow();
  expect(() => checkOutput(dirname(path), true)).toThrow("not a regular file");
});

test("concurrent writes to one path all succeed, and one of them is the result", async () => {
  const path = join(createTempDirectory(), "a.txt");
  const contents = Array.from({ length: 10 }, (_, index) => String(index).repeat(10_000 * (index + 1)));
  await Promise.all(contents.map((content) => writeWhole(path, content)));
  expect(contents).toContain(readFileSync(path, "utf8"));
  expect(readdirSync(dirname(path))).toEqual(["a.txt"]);
});

test.each([0o600, 0o444, 0o664])("a replaced file keeps mode %i, and is private while it is written", async (mode) => {
  const path = createTempFile("a.txt", "old");
  chmodSync(path, mode);
  await writeAtomically(path, async (temporaryPath) => {
    await writeFile(temporaryPath, "new");
    expect(statSync(temporaryPath).mode & 0o077).toBe(0);
  });
  expect([readFileSync(path, "utf8"), statSync(path).mode & 0o777]).toEqual(["new", mode]);
});

test("an output may not be an input, under any path to the same file", () => {
  const data = createTempFile("in.csv", "text");
  const resolvePath = (name) => join(dirname(data), name);
  symlinkSync(data, resolvePath("symbolic.csv"));
  linkSync(data, resolvePath("hard.csv"));
  symlinkSync(dirname(data), resolvePath("directory"));
  for (const alias of ["in.csv", "symbolic.csv", "hard.csv", "directory/in.csv"].map(resolvePath)) {
    expect(() => checkOutputs([resolvePath("new.html"), alias], { data, overwrite: true })).toThrow("also the input");
    expect(() => checkOutputs([data], { pairs: ["missing.csv", alias] })).toThrow("also the input");
  }
  writeFileSync(resolvePath("copy.csv"), "text");
  expect(() => checkOutputs([resolvePath("copy.csv")], { data, model: "org/name", overwrite: true })).not.toThrow();
  expect(() => checkOutputs([resolvePath("copy.csv")], { data })).toThrow("`overwrite`");
});

test("the model files in a model directory are inputs, and a report there is not", () => {
  const model = createTempDirectory();
  mkdirSync(join(model, "linear-none-76f91fd1fc94/conversion"), { recursive: true });
  const checkFile = (file) => {
    writeFileSync(join(model, file), "");
    checkOutputs([join(model, file)], { model, overwrite: true });
  };
  for (const file of [
    "config.json",
    "vocab.txt",
    "linear-none-76f91fd1fc94/model.linear",
    "linear-none-76f91fd1fc94/conversion/tagger",
  ])
    expect(() => checkFile(file)).toThrow("also the input");
  expect(() => checkFile("report.json")).not.toThrow();
});

test("overwrite replaces a side file only if its JSON manifest is lectkit's", () => {
  const out = createTempDirectory();
  const [sheetPath, keyPath] = [join(out, "sheet.csv"), join(out, "key.json")];
  const checkSideFiles = () => checkOutputs([sheetPath, keyPath], { out, overwrite: true });
  writeFileSync(sheetPath, "");
  expect(checkSideFiles).toThrow(/sheet\.csv.*not listed/);
  writeFileSync(keyPath, "{}");
  expect(checkSideFiles).toThrow(/key\.json.*not listed/);
  expect(() => checkOutputs([keyPath], { out: keyPath, overwrite: true })).not.toThrow();
  writeFileSync(keyPath, '{"formatVersion": 1}');
  expect(checkSideFiles).not.toThrow();
});
