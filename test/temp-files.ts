import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

/** Creates an empty directory that is removed when the test finishes. */
export function createTempDirectory() {
  const directory = mkdtempSync(join(tmpdir(), "lectkit-test-"));
  onTestFinished(() => rmSync(directory, { recursive: true, force: true }));
  return directory;
}

export function createTempFile(name, content) {
  const path = join(createTempDirectory(), name);
  writeFileSync(path, content);
  return path;
}

/** Returns the path of a sample file that `npm start` uses. */
export const getSamplePath = (part) => fileURLToPath(new URL(`../examples/sample/${part}.tsv`, import.meta.url));
