import fs, { chmodSync, cpSync, existsSync, statSync, symlinkSync } from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { join } from "node:path";
import { InputError } from "@lectkit/errors";
import { executeRun } from "@lectkit/jobs/internal";
import { expect, test, vi } from "vitest";
import { listFiles, readFiles, writeFiles } from "../../../test/directory-contents.ts";
import { createTempDirectory } from "../../../test/temp-files.ts";

const STORED = new URL("../../../test/fixtures/stored/", import.meta.url);

/** A run that writes `fingerprint` into each of `files`. */
const runTask = (options, fingerprint = "a", files = ["weights", "conversion/tagger"], onExecute = undefined) =>
  executeRun(options, async () => ({
    task: "test",
    fingerprint,
    outputFiles: files,
    requiredFiles: files,
    async execute({ stagingDirectory }) {
      writeFiles(stagingDirectory, Object.fromEntries(files.map((file) => [file, fingerprint])));
      await onExecute?.();
      return { record: { result: `stored ${fingerprint}` }, result: `new ${fingerprint}` };
    },
  }));

test("a finished run is reused with resume, and replaced only with overwrite", async () => {
  const out = createTempDirectory();
  const foreignFiles = { "conversion/notes.txt": "foreign", "checkpoint/weights.pt": "foreign" };
  writeFiles(out, foreignFiles);
  expect(await runTask({ out })).toBe("new a");
  expect(await runTask({ out, resume: true })).toBe("stored a");
  await expect(runTask({ out })).rejects.toThrow("`overwrite`");
  await expect(runTask({ out, resume: true }, "b")).rejects.toThrow("`overwrite`");
  expect(await runTask({ out, overwrite: true }, "b", ["other"])).toBe("new b");
  expect(readFiles(out)).toEqual({ ...foreignFiles, other: "b", "lectkit.json": expect.stringContaining('"other"') });
});

test.each([
  "weights",
  "weights/a",
  "conversion",
  "lectkit.json",
  "checkpoint",
  "checkpoint/best.safetensors",
  ".lectkit.lock",
])("a foreign %s is reported before any work, even with overwrite", async (file) => {
  const [out, onExecute] = [createTempDirectory(), vi.fn()];
  writeFiles(out, { [file]: "{}" });
  await expect(runTask({ out, overwrite: true }, "a", undefined, onExecute)).rejects.toThrow(InputError);
  expect([readFiles(out), onExecute.mock.calls]).toEqual([{ [file]: "{}" }, []]);
});

test("a foreign file that appears during the run is not replaced", async () => {
  const out = createTempDirectory();
  const addForeignFile = () => writeFiles(out, { weights: "foreign" });
  await expect(runTask({ out }, "a", undefined, addForeignFile)).rejects.toThrow("not listed");
  expect(readFiles(out)).toEqual({ weights: "foreign" });
});

test("a manifest cannot make a run remove a file outside its directory", async () => {
  const parent = createTempDirectory();
  const out = join(parent, "out");
  const writeManifest = (file) =>
    writeFiles(out, {
      "lectkit.json": JSON.stringify({
        formatVersion: 1,
        task: "test",
        fingerprint: "a",
        files: ["lectkit.json", file],
      }),
    });
  writeFiles(parent, { foreign: "" });
  writeManifest("../foreign");
  await expect(runTask({ out, overwrite: true })).rejects.toThrow("not a lectkit manifest");
  symlinkSync(parent, join(out, "link"));
  writeManifest("link/foreign");
  await runTask({ out, overwrite: true });
  expect(existsSync(join(parent, "foreign"))).toBe(true);
});

test("a second run on one directory is refused, and a failed run leaves nothing", async () => {
  const parent = createTempDirectory();
  const out = join(parent, "runs/a");
  const startSecondRun = () => runTask({ out, overwrite: true }, "b");
  await expect(runTask({ out }, "a", undefined, startSecondRun)).rejects.toThrow("in use by another lectkit run");
  expect(fs.readdirSync(parent)).toEqual([]);
  expect(await startSecondRun()).toBe("new b");
});

test.each([0, 1, 2])("a publication that fails at rename %i is completed by the next run", async (renameIndex) => {
  const out = createTempDirectory();
  await runTask({ out });
  const { renameSync } = fs;
  let renameCount = 0;
  const renameMock = vi.spyOn(fs, "renameSync").mockImplementation((source, destination) => {
    if (renameCount++ === renameIndex) throw new Error("simulated crash");
    renameSync(source, destination);
  });
  syncBuiltinESMExports();
  const error = await runTask({ out, overwrite: true }, "b", ["weights", "other"]).catch((error) => error);
  renameMock.mockRestore();
  syncBuiltinESMExports();
  expect([error.message, existsSync(join(out, "lectkit.json"))]).toEqual(["simulated crash", false]);
  expect(await runTask({ out, resume: true }, "b", ["weights", "other"])).toBe("stored b");
  expect(readFiles(out)).toEqual({ weights: "b", other: "b", "lectkit.json": expect.any(String) });
});

test("the replacement of a private model is private, under new file names too", async () => {
  const out = createTempDirectory();
  await runTask({ out });
  chmodSync(join(out, "weights"), 0o600);
  await runTask({ out, overwrite: true }, "b", ["weights", "other"]);
  expect(["weights", "other"].map((file) => statSync(join(out, file)).mode & 0o777)).toEqual([0o600, 0o600]);
});

test.each(["cnn", "fasttext", "language-model", "nli", "nli-run", "ulmfit", "xlmr", "xlmr-run"])(
  "overwrite removes the whole stored %s, which has no list of files",
  async (name) => {
    const out = createTempDirectory();
    cpSync(new URL(name, STORED), out, { recursive: true });
    writeFiles(out, { "notes.txt": "foreign" });
    await expect(runTask({ out, resume: true })).rejects.toThrow("`overwrite`");
    await runTask({ out, overwrite: true }, "a", ["weights"]);
    expect(listFiles(out)).toEqual(["lectkit.json", "notes.txt", "weights"]);
  },
);

test("a manifest that lists the conversion directory by name does not own the user's files in it", async () => {
  const out = createTempDirectory();
  const conversion = { route: "mixed", transliterator: "offline" };
  const record = { formatVersion: 1, task: "classification", fingerprint: "a", conversion, files: ["conversion"] };
  const files = ["conversion/notes.txt", "conversion/tagger", "conversion/transliterator", "outcome.json"];
  writeFiles(out, { ...Object.fromEntries(files.map((file) => [file, ""])), "lectkit.json": JSON.stringify(record) });
  await runTask({ out, overwrite: true }, "b", ["weights"]);
  expect(listFiles(out)).toEqual(["conversion/notes.txt", "lectkit.json", "weights"]);
});
