import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";

/** The sorted paths of all files in `directory`, hidden ones included, relative to it. */
export const listFiles = (directory) =>
  readdirSync(directory, { recursive: true, withFileTypes: true })
    .filter((entry) => !entry.isDirectory())
    .map((entry) => relative(directory, join(entry.parentPath, entry.name)))
    .sort();

/** The content of each of `files` in `directory`, by relative path. */
export const readFiles = (directory, files = listFiles(directory)) =>
  Object.fromEntries(files.map((file) => [file, readFileSync(join(directory, file), "latin1")]));

export function writeFiles(directory, contentByFile) {
  for (const [file, content] of Object.entries(contentByFile)) {
    mkdirSync(dirname(join(directory, file)), { recursive: true });
    writeFileSync(join(directory, file), content);
  }
}
