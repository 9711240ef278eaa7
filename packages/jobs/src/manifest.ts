import { existsSync, lstatSync } from "node:fs";
import { isAbsolute, join } from "node:path";
import { InputError } from "@lectkit/errors";
import { RECORD_FILE, readJson, writeJson } from "@lectkit/files";
import { createForeignFileError } from "@lectkit/files/internal";
import { z } from "zod";
import { inferLegacyManifest, listLegacyFiles } from "./legacy-manifest.ts";

export const MANIFEST_VERSION = 1;

/** A path that stays inside the run directory. */
export const RelativePath = z.string().refine((path) => !isAbsolute(path) && !path.split(/[\\/]/).includes(".."));

const ManifestSchema = z.looseObject({
  formatVersion: z.literal(MANIFEST_VERSION),
  task: z.string(),
  fingerprint: z.string(),
  files: z.array(RelativePath).optional(),
  invalidated: z.boolean().optional(),
});

/** A run directory's lectkit.json. A task adds its own fields. */
export interface Manifest extends Record<string, unknown> {
  formatVersion: typeof MANIFEST_VERSION;
  task: string;
  /** A digest of the data, model, rules and settings of the run. */
  fingerprint: string;
  /** Every file of the run, this one included, relative to the directory. Only these are ever removed or replaced. */
  files: string[];
  /** Set by a study with `overwrite`. The model is still usable, but is not reused. */
  invalidated?: boolean;
}

/** Returns undefined if `directory` has no manifest, and throws if its lectkit.json is not one. */
export async function readManifest(directory: string): Promise<Manifest | undefined> {
  const path = join(directory, RECORD_FILE);
  if (!existsSync(path)) return inferLegacyManifest(directory);
  const record = await readJson(path, ManifestSchema).catch((error) => {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(
      `${path} is not a lectkit manifest of format ${MANIFEST_VERSION}, so it is never replaced. Move it, or choose another output path.`,
    );
  });
  // Only the first release's lists omit the manifest itself.
  const files = record.files?.includes(RECORD_FILE)
    ? record.files
    : [...listLegacyFiles(directory, record), RECORD_FILE];
  return { ...record, files };
}

export function writeManifest(directory: string, manifest: Manifest): Promise<void> {
  const files = [...new Set([...manifest.files, RECORD_FILE])].sort();
  return writeJson(join(directory, RECORD_FILE), { ...manifest, files });
}

/** The first ancestor of `file` in `directory` that exists and is not a real directory. */
export function findBlockingAncestor(directory: string, file: string): string | undefined {
  const segments = file.split("/").slice(0, -1);
  return segments
    .map((_, index) => join(directory, ...segments.slice(0, index + 1)))
    .find((path) => lstatSync(path, { throwIfNoEntry: false })?.isDirectory() === false);
}

/** Throws if writing `files` in `directory` would replace anything that `manifest` does not list. */
export function assertReplaceable(directory: string, files: readonly string[], manifest: Manifest | undefined): void {
  for (const file of files) {
    const ancestor = findBlockingAncestor(directory, file);
    if (ancestor) throw createForeignFileError(ancestor);
    const path = join(directory, file);
    const stats = lstatSync(path, { throwIfNoEntry: false });
    if (stats && (stats.isDirectory() || !manifest?.files.includes(file))) throw createForeignFileError(path);
  }
}
