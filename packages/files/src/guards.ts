import { existsSync, readFileSync, statSync } from "node:fs";
import { InputError } from "@lectkit/errors";
import { assertOutputsAreNotInputs, getInputPaths } from "./inputs.ts";

export function requireFile(path: string): void {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw new InputError(`${path} does not exist.`);
  if (stats.isDirectory()) throw new InputError(`${path} is a directory. Pass the path of a file.`);
}

/** Rejects an output file that already exists, unless `overwrite` is set. A command calls `checkOutputs` instead. */
export function checkOutput(path: string, overwrite = false): void {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (stats && !stats.isFile())
    throw new InputError(`${path} is not a regular file. Pass the path of a file to write.`);
  if (stats && !overwrite) throw new InputError(`${path} already exists. Pass \`overwrite\` to replace it.`);
}

/** Whether `path` is a JSON document that lectkit wrote. */
function isLectkitDocument(path: string): boolean {
  try {
    return path.endsWith(".json") && Number.isInteger(JSON.parse(readFileSync(path, "utf8")).formatVersion);
  } catch {
    return false;
  }
}

/** `overwrite` covers the files that the user named. Side files are replaced only if their JSON manifest is lectkit's. */
function assertSideFilesAreReplaceable(sidePaths: readonly string[]): void {
  const existingPaths = sidePaths.filter((path) => existsSync(path));
  const jsonPaths = existingPaths.filter((path) => path.endsWith(".json"));
  const foreignPath = (jsonPaths.length > 0 ? jsonPaths : existingPaths).find((path) => !isLectkitDocument(path));
  if (foreignPath) throw createForeignFileError(foreignPath);
}

/**
 * Validates every file that a command will write, before it does any work. `options` are the command's own. No output
 * may be one of its inputs (see `getInputPaths`) or exist without `overwrite`, and a side file, which is any output
 * that `out` does not name, may not replace a file of the user's.
 */
export function checkOutputs(
  outputPaths: readonly string[],
  options: { out?: string | readonly string[]; overwrite?: boolean },
): void {
  assertOutputsAreNotInputs(outputPaths, getInputPaths(options));
  const namedPaths = [options.out ?? outputPaths].flat();
  assertSideFilesAreReplaceable(outputPaths.filter((path) => !namedPaths.includes(path)));
  for (const path of outputPaths) checkOutput(path, options.overwrite);
}

/** For a file that is at one of a command's output paths, but that no lectkit manifest lists. */
export function createForeignFileError(path: string): InputError {
  return new InputError(
    `${path} already exists and is not listed in a lectkit manifest, so even \`overwrite\` does not replace it. Move it, or choose another output path.`,
  );
}
