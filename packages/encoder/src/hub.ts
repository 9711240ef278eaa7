import { existsSync } from "node:fs";
import { stat } from "node:fs/promises";
import { InputError } from "@lectkit/errors";
import { type HubOptions, openDirectory, type Repository } from "./repository.ts";

export type { DownloadProgress, HubOptions, Repository } from "./repository.ts";

/** `owner/name`, optionally followed by `@` and a branch, tag or commit. */
const HUB_ID = /^(?<id>(?:\w[\w.-]*\/)?\w[\w.-]*)(?:@(?<revision>\w[\w.-]*(?:\/\w[\w.-]*)*))?$/;

/**
 * Opens `source` as a local directory if it exists, or else as a hub model, through the cache of `huggingface_hub`.
 * `fallbackHint` ends each error message, and says how to proceed without the hub.
 */
export async function openRepository(source: string, options: HubOptions, fallbackHint: string): Promise<Repository> {
  if (existsSync(source)) {
    if ((await stat(source)).isDirectory()) return openDirectory(source);
    throw new InputError(`${source} is a file. Instead, ${fallbackHint}.`);
  }
  const hubId = HUB_ID.exec(source)?.groups as { id: string; revision?: string } | undefined;
  if (!hubId) throw new InputError(`${source} is neither a directory nor a hub id such as owner/name.`);
  // The HTTP client is over a hundred modules, which a local model does not need.
  const { openHubRepository } = await import("./hub-repository.ts");
  return openHubRepository(hubId, options, fallbackHint);
}
