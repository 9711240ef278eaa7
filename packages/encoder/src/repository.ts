import { existsSync } from "node:fs";
import { join } from "node:path";

export interface DownloadProgress {
  file: string;
  bytes: number;
  total: number;
}

export interface HubOptions {
  signal?: AbortSignal;
  onDownload?(progress: DownloadProgress): void;
  /** The delay before the first retry of a request. It doubles up to three times. Default: 1000. */
  retryDelayMs?: number;
}

/** A model's files, in a local directory or on the hub. */
export interface Repository {
  /** The hub commit that the files are from. Undefined for a local directory. */
  commit?: string;
  has(file: string): boolean;
  /** Returns the local path of each file. The cached ref moves to `commit` once all of them are downloaded. */
  fetchAll(files: readonly string[]): Promise<Map<string, string>>;
  /** `fetchAll` for one file. */
  fetch(file: string): Promise<string>;
  /** Like `fetch`, but leaves the cached ref: for a file that determines which others are needed. */
  prefetch(file: string): Promise<string>;
}

export function createRepository(
  source: Omit<Repository, "fetch" | "fetchAll">,
  updateRef?: () => Promise<void>,
): Repository {
  const fetchAll: Repository["fetchAll"] = async (files) => {
    const paths = new Map<string, string>();
    for (const file of files) paths.set(file, await source.prefetch(file));
    await updateRef?.();
    return paths;
  };
  return { ...source, fetchAll, fetch: async (file) => (await fetchAll([file])).get(file)! };
}

export function openDirectory(directory: string, commit?: string): Repository {
  const getPath = (file: string): string => join(directory, file);
  return createRepository({
    commit,
    has: (file) => existsSync(getPath(file)),
    prefetch: async (file) => getPath(file),
  });
}
