import { randomUUID } from "node:crypto";
import { readFile, rename, rm, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";

// A job is two files in its directory: KEY.job, which a worker reads, and KEY.result. The result file is the only record that
// a job is done, so nothing is lost or counted twice when a process or the queue's server dies.

/** The packages are released together, so this identifies all the code that a job runs. */
export const { version: VERSION } = createRequire(import.meta.url)("../package.json") as { version: string };

export const getResultPath = (job: string): string => job.replace(/\.job$/, ".result");

/** Returns the file's JSON value, or undefined if the file is missing or truncated. */
export async function readJobFile<Value>(path: string): Promise<{ value: Value } | undefined> {
  try {
    return { value: JSON.parse(await readFile(path, "utf8")) };
  } catch {
    return undefined;
  }
}

/** Skips fsync: there are many shards, and one that a power failure corrupts is recomputed. */
export async function writeJobFile(path: string, value: unknown, mode?: number): Promise<void> {
  const temporaryPath = `${path}.${randomUUID()}`;
  try {
    await writeFile(temporaryPath, JSON.stringify(value ?? null), { mode });
    await rename(temporaryPath, path);
  } catch (error) {
    await rm(temporaryPath, { force: true });
    throw error;
  }
}
