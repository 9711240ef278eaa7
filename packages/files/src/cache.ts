import { homedir } from "node:os";
import { join, resolve } from "node:path";

/** Returns the path of the cache directory `name`. */
export function cacheFolder(name: string): string {
  const { LECTKIT_CACHE, XDG_CACHE_HOME } = process.env;
  return resolve(LECTKIT_CACHE || join(XDG_CACHE_HOME || join(homedir(), ".cache"), "lectkit"), name);
}
