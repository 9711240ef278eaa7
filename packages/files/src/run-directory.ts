import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "@lectkit/errors";
import type { Options } from "@lectkit/options";
import type { RunDirectorySchema } from "./option-schemas.ts";

/** The manifest that lectkit adds to a model directory. */
export const RECORD_FILE = "lectkit.json";
export const STUDY_FILE = "study.json";

/**
 * Part of every run's fingerprint. It is not the packages' version, so a checkpoint survives an upgrade: change it only
 * when the same data and settings would train another model.
 */
export const TRAINING_REVISION = "0.0.0";

export const checkpointFolder = (out: string): string => join(out, "checkpoint");

/** Returns the prefix of a digest that is used in file names. */
export const shortName = (fingerprint: string): string => fingerprint.slice(0, 12);

export interface RunFolderOptions extends Options<typeof RunDirectorySchema> {}

/** Throws if the output directory `path` is an existing file. */
export function requireFolder(path: string): void {
  if (statSync(path, { throwIfNoEntry: false })?.isDirectory() === false) {
    throw new InputError(`${path} is a file. \`out\` must be a directory.`);
  }
}

/**
 * Throws if `out` contains an unfinished run or one of `modelFiles`. With `resume` the latter error is returned, for the
 * caller to throw unless the stored model is the requested one.
 */
export function checkRunFolder(
  { out, resume, overwrite }: RunFolderOptions,
  modelFiles: readonly string[],
  hasUnfinishedRun: boolean,
): InputError | undefined {
  requireFolder(out);
  if (overwrite || (hasUnfinishedRun && resume)) return undefined;
  if (hasUnfinishedRun) {
    throw new InputError(
      `${out} holds an unfinished run. Pass \`resume\` to continue it, or \`overwrite\` to start again.`,
    );
  }
  const existingFile = modelFiles.find((file) => existsSync(join(out, file)));
  if (!existingFile) return undefined;
  const conflictError = new InputError(
    `${join(out, existingFile)} already exists. Pass \`overwrite\` to replace the model there.`,
  );
  if (resume) return conflictError;
  throw conflictError;
}
