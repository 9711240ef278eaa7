import { mkdirSync, rmdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { InputError } from "@lectkit/errors";
import { requireFolder } from "@lectkit/files";

// SQLite is Node's only binding to the operating system's file locks. The kernel releases such a lock when its process
// dies, and it needs no heartbeat, so a killed run leaves no stale lock and a blocked event loop cannot lose one.

const LOCK_FILE = ".lectkit.lock";
const SQLITE_BUSY = 5;
const MAX_ATTEMPTS = 5;

export class DirectoryLockedError extends InputError {}

const getInode = (path: string): bigint | undefined => statSync(path, { bigint: true, throwIfNoEntry: false })?.ino;

/** Removes `directory` and then its ancestors up to `lastDirectory`, stopping at the first that is not empty. */
export function removeEmptyDirectories(directory: string, lastDirectory: string = directory): void {
  try {
    for (let path = resolve(directory); path.length >= resolve(lastDirectory).length; path = dirname(path))
      rmdirSync(path);
  } catch {
    // The directory has other content, or is already gone.
  }
}

function acquireLock(directory: string, path: string): DatabaseSync {
  for (let attempt = 1; ; attempt++) {
    let database: DatabaseSync | undefined;
    try {
      // Opening and closing an existing lock file would release this process's POSIX locks on it.
      if (getInode(path) === undefined) writeFileSync(path, "", { flag: "wx" });
      const { ino, size } = statSync(path, { bigint: true });
      if (size > 0) throw new InputError(`${path} is not a lectkit lock file. Move it, or choose another output path.`);
      database = new DatabaseSync(path);
      database.exec("PRAGMA journal_mode = MEMORY; BEGIN IMMEDIATE");
      // The previous holder may have unlinked the file between `open` and `BEGIN`.
      if (getInode(path) === ino) return database;
      throw new Error(`${path} was replaced while it was being locked.`);
    } catch (error) {
      database?.close();
      if (Object(error).errcode === SQLITE_BUSY)
        throw new DirectoryLockedError(`${directory} is in use by another lectkit run. Wait for that run to end.`);
      if (error instanceof InputError || attempt === MAX_ATTEMPTS) throw error;
      mkdirSync(directory, { recursive: true });
    }
  }
}

/**
 * Takes the exclusive lock on `directory`, or throws `DirectoryLockedError` at once. The directory is created if it is
 * missing, and in that case removed on release if it is still empty.
 */
export function lockDirectory(directory: string): Disposable {
  requireFolder(directory);
  const firstCreatedDirectory = mkdirSync(directory, { recursive: true });
  const path = join(directory, LOCK_FILE);
  const database = acquireLock(directory, path);
  return {
    [Symbol.dispose]() {
      // POSIX needs the unlink first, or it could hit the next holder's file. Windows cannot unlink an open file.
      if (process.platform !== "win32") rmSync(path, { force: true });
      database.close();
      if (firstCreatedDirectory) removeEmptyDirectories(directory, firstCreatedDirectory);
    },
  };
}
