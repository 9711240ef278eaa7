import { existsSync, realpathSync } from "node:fs";
import { cp, rename, rm } from "node:fs/promises";
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { InputError } from "@lectkit/errors";
import { digest } from "@lectkit/files";

/** Resolves the symbolic links in the part of `path` that exists. */
function resolveLinks(path: string): string {
  return existsSync(path) ? realpathSync(path) : join(resolveLinks(dirname(path)), basename(path));
}

/** Returns `path` relative to `sharedDirectory`, or undefined if it is outside. */
export function getRelativePath(sharedDirectory: string, path: string): string | undefined {
  const relativePath = relative(resolveLinks(resolve(sharedDirectory)), resolveLinks(resolve(path)));
  return relativePath.split(sep)[0] === ".." || isAbsolute(relativePath)
    ? undefined
    : relativePath.replaceAll(sep, "/") || ".";
}

/** A field's value in a job file: a path from the shared directory, or a hub id, which stays as it is. */
export type Shared = { path: string } | { hub: string };

/** Returns a reference to `value` that workers can resolve. An input outside the shared directory is copied into `jobDirectory`. */
export async function shareInput(value: string, sharedDirectory: string, jobDirectory: string): Promise<Shared> {
  if (!existsSync(value)) return { hub: value };
  const path = getRelativePath(sharedDirectory, value);
  if (path) return { path };
  const copyPath = join(jobDirectory, digest([resolve(value)]).slice(0, 16), basename(resolve(value)));
  await cp(value, `${copyPath}.partial`, { recursive: true, dereference: true });
  await rm(copyPath, { recursive: true, force: true });
  await rename(`${copyPath}.partial`, copyPath);
  return { path: getRelativePath(sharedDirectory, copyPath)! };
}

/** Returns the absolute path on this machine. */
export function resolveSharedPath(path: string, sharedDirectory: string): string {
  const absolutePath = resolve(sharedDirectory, path);
  if (getRelativePath(sharedDirectory, absolutePath) === undefined)
    throw new InputError(`The job names ${path}, which is outside the shared directory.`);
  return absolutePath;
}

export function resolveSharedInput(value: unknown, sharedDirectory: string): string {
  const { path, hub } = Object(value);
  if (typeof path === "string") return resolveSharedPath(path, sharedDirectory);
  // A loader would take the id for a directory, if there were one of that name.
  if (typeof hub === "string" && /^(?:\w[\w.-]*\/)?\w[\w.-]*$/.test(hub) && !existsSync(hub)) return hub;
  throw new InputError(`The job names ${hub ?? "something"} that is neither in the shared directory nor a hub id.`);
}
