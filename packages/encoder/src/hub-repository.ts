import { existsSync } from "node:fs";
import { copyFile, symlink } from "node:fs/promises";
import { dirname, join, relative } from "node:path";
import { getHFHubCachePath, getRepoFolderName } from "@huggingface/hub";
import { InputError, messageOf } from "@lectkit/errors";
import { writeAtomically, writeWhole } from "@lectkit/files";
import {
  createHubClient,
  expandHome,
  type HubClient,
  HubResponseError,
  readOptionalFile,
  validatePathSegment,
} from "./hub-client.ts";
import { createRepository, type HubOptions, openDirectory, type Repository } from "./repository.ts";

const COMMIT_HASH = /^[0-9a-f]{40}$/;

function describeAccessError(error: unknown, id: string, revision: string): string | undefined {
  if (!(error instanceof HubResponseError)) return undefined;
  if (error.code === "RevisionNotFound") return `${id} has no revision "${revision}". Check the branch, tag or commit`;
  if (error.code !== "GatedRepo") return undefined;
  return `${id} is a gated model. Accept its terms on the hub and set HF_TOKEN to a token of that account`;
}

function describeLookupError(error: unknown, id: string, { endpoint }: HubClient): string {
  if (error instanceof HubResponseError && error.status === 403)
    return `The hub at ${endpoint} refused access to ${id} (HTTP status 403). Check what your proxy, mirror or HF_TOKEN allows`;
  // The hub answers 401 for a missing model as for a private one.
  return error instanceof HubResponseError && [401, 404].includes(error.status)
    ? `${id} is neither a directory nor a model found on the hub. Check the id, and set HF_TOKEN for a private model`
    : `The hub at ${endpoint} cannot be reached (${messageOf(error)}) and ${id} is not in the cache. Try again`;
}

export async function openHubRepository(
  { id, revision = "main" }: { id: string; revision?: string },
  { signal, onDownload, retryDelayMs }: HubOptions,
  fallbackHint: string,
): Promise<Repository> {
  const createError = (message: string): InputError => new InputError(`${message}, or ${fallbackHint}.`);
  const cacheDirectory = join(expandHome(getHFHubCachePath()), getRepoFolderName({ name: id, type: "model" }));
  const refPath = join(cacheDirectory, "refs", revision);
  const cachedCommit = COMMIT_HASH.test(revision) ? revision : await readOptionalFile(refPath);
  const snapshot = cachedCommit
    ? openDirectory(join(cacheDirectory, "snapshots", cachedCommit), cachedCommit)
    : undefined;
  const cachedRepository = snapshot?.has("config.json") ? snapshot : undefined;
  if (/^(1|on|yes|true)$/i.test(process.env.HF_HUB_OFFLINE || process.env.TRANSFORMERS_OFFLINE || "")) {
    if (cachedRepository) return cachedRepository;
    throw createError(`${id} (revision ${revision}) is not in the cache and HF_HUB_OFFLINE is set. Unset it`);
  }

  const client = await createHubClient(signal, retryDelayMs);
  let commit: string;
  let files: string[];
  try {
    ({ commit, files } = await client.resolveRevision(id, revision, !cachedRepository));
  } catch (error) {
    signal?.throwIfAborted();
    if (cachedRepository) return cachedRepository;
    throw createError(describeAccessError(error, id, revision) ?? describeLookupError(error, id, client));
  }

  const downloadFile = async (file: string, snapshotPath: string): Promise<void> => {
    const urlPath = file.split("/").map(validatePathSegment).join("/");
    const url = new URL(`${client.endpoint}/${id}/resolve/${commit}/${urlPath}`);
    const { etag, byteCount } = await client.getMetadata(url);
    const blobPath = join(cacheDirectory, "blobs", etag);
    if (!existsSync(blobPath)) {
      await writeAtomically(blobPath, (temporaryPath) =>
        client.download(url, temporaryPath, byteCount, (bytes) => onDownload?.({ file, bytes, total: byteCount })),
      );
    }
    // Windows allows symbolic links only to some users.
    await writeAtomically(snapshotPath, (linkPath) =>
      symlink(relative(dirname(linkPath), blobPath), linkPath).catch(() => copyFile(blobPath, linkPath)),
    );
  };
  const prefetch = async (file: string): Promise<string> => {
    const snapshotPath = join(cacheDirectory, "snapshots", commit, file);
    try {
      if (!existsSync(snapshotPath)) await downloadFile(file, snapshotPath);
    } catch (error) {
      signal?.throwIfAborted();
      throw createError(
        describeAccessError(error, id, revision) ?? `Cannot download ${file} of ${id}: ${messageOf(error)}. Try again`,
      );
    }
    return snapshotPath;
  };
  return createRepository({ commit, has: (file) => files.includes(file), prefetch }, async () => {
    if (commit !== cachedCommit) await writeWhole(refPath, commit);
  });
}
