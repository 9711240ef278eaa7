import { randomBytes } from "node:crypto";
import { statSync } from "node:fs";
import { chmod, mkdir, open, readdir, rename, rm, writeFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";

const OWNER_READ_WRITE = 0o600;

export function isProcessRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== "ESRCH";
  }
}

/** Removes the temporary files of killed writers: a checkpoint's can be gigabytes. */
async function removeOrphanedFiles(directory: string, prefix: string): Promise<void> {
  const pattern = new RegExp(`^${RegExp.escape(prefix)}([1-9]\\d*)(?:-[0-9a-f]{8})?$`);
  for (const name of await readdir(directory)) {
    const pid = pattern.exec(name)?.[1];
    if (pid && !isProcessRunning(Number(pid))) await rm(join(directory, name), { force: true });
  }
}

/** The permission bits of `path`, or undefined if it does not exist. */
export function getFileMode(path: string): number | undefined {
  const stats = statSync(path, { throwIfNoEntry: false });
  return stats && stats.mode & 0o777;
}

/** Flushes the file at `path` to disk. */
export async function syncFile(path: string): Promise<void> {
  await using file = await open(path, "r+");
  await file.sync();
}

/**
 * Calls `write` with a unique temporary path in the same directory, then renames that file to `path`. A file that is
 * replaced keeps its permission bits.
 */
export async function writeAtomically(path: string, write: (temporaryPath: string) => Promise<void>): Promise<void> {
  const directory = dirname(path);
  const prefix = `.${basename(path)}.partial-`;
  const temporaryPath = join(directory, `${prefix}${process.pid}-${randomBytes(4).toString("hex")}`);
  await mkdir(directory, { recursive: true });
  await removeOrphanedFiles(directory, prefix);
  const mode = getFileMode(path);
  try {
    // The replacement of a private file must be private while it is being written, too.
    if (mode !== undefined) await writeFile(temporaryPath, "", { mode: OWNER_READ_WRITE });
    await write(temporaryPath);
    await syncFile(temporaryPath);
    if (mode !== undefined) await chmod(temporaryPath, mode);
    await rename(temporaryPath, path);
  } finally {
    await rm(temporaryPath, { force: true });
  }
}

/** `writeAtomically` for content that is already in memory. */
export function writeWhole(path: string, content: string | Uint8Array): Promise<void> {
  return writeAtomically(path, (temporaryPath) => writeFile(temporaryPath, content));
}
