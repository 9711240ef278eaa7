import { globSync, statSync } from "node:fs";
import { open, rm } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { createForeignFileError } from "@lectkit/files/internal";
import { removeEmptyDirectories } from "./lock.ts";

// The training loop writes these files in the checkpoint directory or, for a run in stages, in a subdirectory per stage.
const CHECKPOINT_PATTERN = "{,*/}{state,best}.safetensors";
const TEMPORARY_PATTERN = "{,*/}.{state,best}.safetensors.partial-[1-9]*";

/** A checkpoint is its own manifest: its safetensors header names the run. A truncated file still has that. */
const HEADER_PATTERN = /^\{"__metadata__":\{"formatVersion":"\d+","run":"\{\\"task\\":\\"([^\\]*)/;
const HEADER_OFFSET = 8;
const HEADER_PREFIX_BYTES = 256;

export interface Checkpoint {
  path: string;
  fingerprint: string;
  /** Whether training can continue from this file. The best epoch's weights are not enough. */
  isResumable: boolean;
}

async function readCheckpoint(path: string): Promise<Checkpoint> {
  if (!statSync(path).isFile()) throw createForeignFileError(path);
  await using file = await open(path);
  const { buffer } = await file.read(Buffer.alloc(HEADER_PREFIX_BYTES), { position: HEADER_OFFSET });
  const fingerprint = HEADER_PATTERN.exec(buffer.toString())?.[1];
  if (fingerprint === undefined) throw createForeignFileError(path);
  return { path, fingerprint, isResumable: basename(path) === "state.safetensors" };
}

/** Throws if the user has a file at a path that the training loop may write. */
export async function listCheckpoints(directory: string): Promise<Checkpoint[]> {
  if (statSync(directory, { throwIfNoEntry: false })?.isDirectory() === false) throw createForeignFileError(directory);
  return Promise.all(
    globSync(CHECKPOINT_PATTERN, { cwd: directory }).map((file) => readCheckpoint(join(directory, file))),
  );
}

/** Removes lectkit's checkpoints from `directory`, and the directories that this leaves empty. */
export async function removeCheckpoints(directory: string): Promise<void> {
  const paths = [
    ...(await listCheckpoints(directory)).map(({ path }) => path),
    ...globSync(TEMPORARY_PATTERN, { cwd: directory }).map((file) => join(directory, file)),
  ];
  for (const path of paths) {
    await rm(path);
    removeEmptyDirectories(dirname(path), directory);
  }
}
