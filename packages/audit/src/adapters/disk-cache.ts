import { chmodSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { InputError, messageOf } from "@lectkit/errors";
import { cacheFolder, digest } from "@lectkit/files";
import type { Prediction, Text } from "../classifier.ts";

export interface DiskCache extends Disposable {
  get(text: Text, sampleIndex: number): Prediction | undefined;
  set(text: Text, sampleIndex: number, prediction: Prediction): void;
  clear(): void;
}

/** Part of the file's name, so that a change in the entries' format starts a new cache. */
const CACHE_VERSION = 1;
/** How long a write waits for another audit of the same model. */
const LOCK_TIMEOUT_MS = 10_000;
const SCHEMA = `
  PRAGMA journal_mode = TRUNCATE;
  PRAGMA synchronous = OFF;
  CREATE TABLE IF NOT EXISTS predictions (key TEXT PRIMARY KEY, prediction TEXT NOT NULL)`;

/** One model's predictions, in a directory that only the user can read. Texts are stored as digests. */
export function openDiskCache(identity: readonly unknown[]): DiskCache {
  const directory = cacheFolder("audit");
  mkdirSync(directory, { recursive: true, mode: 0o700 });
  chmodSync(directory, 0o700);
  const path = join(directory, `${digest([CACHE_VERSION, ...identity])}.sqlite`);
  const database = new DatabaseSync(path, { timeout: LOCK_TIMEOUT_MS });
  const runQuery = <Result>(query: () => Result): Result => {
    try {
      return query();
    } catch (error) {
      throw new InputError(`The prediction cache ${path} cannot be used (${messageOf(error)}). Delete it, and rerun.`);
    }
  };
  runQuery(() => database.exec(SCHEMA));
  const select = database.prepare("SELECT prediction FROM predictions WHERE key = ?");
  const insert = database.prepare("INSERT OR REPLACE INTO predictions VALUES (?, ?)");
  return {
    get: (text, sampleIndex) =>
      runQuery(() => {
        const row = select.get(digest([text, sampleIndex]));
        return row && (JSON.parse(row.prediction as string) as Prediction);
      }),
    set: (text, sampleIndex, prediction) =>
      runQuery(() => insert.run(digest([text, sampleIndex]), JSON.stringify(prediction))),
    clear: () => runQuery(() => database.exec("DELETE FROM predictions")),
    [Symbol.dispose]: () => database.close(),
  };
}
