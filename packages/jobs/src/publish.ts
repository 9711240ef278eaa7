import { chmodSync, existsSync, globSync, lstatSync, mkdirSync, readdirSync, renameSync, rmSync } from "node:fs";
import { mkdir, mkdtemp, rm } from "node:fs/promises";
import { dirname, join, relative } from "node:path";
import { RECORD_FILE, readJson, writeJson } from "@lectkit/files";
import { getFileMode, syncFile } from "@lectkit/files/internal";
import { z } from "zod";
import { removeEmptyDirectories } from "./lock.ts";
import { assertReplaceable, findBlockingAncestor, type Manifest, RelativePath, writeManifest } from "./manifest.ts";

// A run directory may hold the user's files, so it cannot be swapped with one rename. A result is staged in full, and
// writing a journal commits it. Applying the journal is idempotent: the next run completes it after a crash.

const TRANSACTION_PREFIX = ".lectkit-staging-";
const JOURNAL_FILE = "journal.json";
/** Readers take a directory with one of these for a finished model, so they are removed first and installed last. */
const MARKER_FILES = ["config.json", RECORD_FILE];

const Journal = z.object({ addedFiles: z.array(RelativePath), removedFiles: z.array(RelativePath) });

const getStagingDirectory = (transactionDirectory: string): string => join(transactionDirectory, "files");

/** Synchronous, so that no signal handler or timer runs between two renames. */
function applyJournal(directory: string, transactionDirectory: string, journal: z.infer<typeof Journal>): void {
  const stagingDirectory = getStagingDirectory(transactionDirectory);
  const pendingFiles = journal.addedFiles.filter((file) => existsSync(join(stagingDirectory, file)));
  const markerFiles = MARKER_FILES.filter((file) => pendingFiles.includes(file));
  for (const file of [...markerFiles.toReversed(), ...journal.removedFiles]) {
    const path = join(directory, file);
    if (findBlockingAncestor(directory, file) || lstatSync(path, { throwIfNoEntry: false })?.isDirectory()) continue;
    rmSync(path, { force: true });
    if (file.includes("/")) removeEmptyDirectories(dirname(path), join(directory, file.split("/")[0]!));
  }
  for (const file of [...pendingFiles.filter((file) => !markerFiles.includes(file)), ...markerFiles]) {
    mkdirSync(dirname(join(directory, file)), { recursive: true });
    renameSync(join(stagingDirectory, file), join(directory, file));
  }
}

/** Completes the committed transactions in `directory` and discards the others. The caller holds the lock. */
export async function settleTransactions(directory: string): Promise<void> {
  for (const name of globSync(`${TRANSACTION_PREFIX}??????`, { cwd: directory })) {
    const transactionDirectory = join(directory, name);
    const journalPath = join(transactionDirectory, JOURNAL_FILE);
    if (existsSync(journalPath)) {
      applyJournal(directory, transactionDirectory, await readJson(journalPath, Journal));
      await rm(journalPath);
    }
    await rm(transactionDirectory, { recursive: true });
  }
}

export interface Transaction extends AsyncDisposable {
  /** Empty at first, and private to the user. */
  stagingDirectory: string;
  /** Commits the staged files in place of those that `previous` lists. Disposal installs them. */
  commit(manifest: Manifest, previous: Manifest | undefined): Promise<void>;
}

/** The caller holds the lock on `directory`. */
export async function beginTransaction(directory: string): Promise<Transaction> {
  const transactionDirectory = await mkdtemp(join(directory, TRANSACTION_PREFIX));
  const stagingDirectory = getStagingDirectory(transactionDirectory);
  await mkdir(stagingDirectory);
  const listStagedFiles = (): string[] =>
    readdirSync(stagingDirectory, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((entry) => relative(stagingDirectory, join(entry.parentPath, entry.name)).replaceAll("\\", "/"));
  return {
    stagingDirectory,
    async commit(manifest, previous) {
      await writeManifest(stagingDirectory, { ...manifest, files: listStagedFiles() });
      const addedFiles = listStagedFiles();
      assertReplaceable(directory, addedFiles, previous);
      const removedFiles = previous?.files.filter((file) => !addedFiles.includes(file)) ?? [];
      // A file under a new name gets only the permissions that all of the previous files had.
      const commonMode = previous?.files.reduce(
        (mode, file) => mode & (getFileMode(join(directory, file)) ?? mode),
        0o777,
      );
      for (const file of addedFiles) {
        const path = join(stagingDirectory, file);
        const mode = getFileMode(join(directory, file)) ?? getFileMode(path)! & (commonMode ?? 0o777);
        chmodSync(path, mode | 0o600);
        await syncFile(path);
        chmodSync(path, mode);
      }
      await writeJson(join(transactionDirectory, JOURNAL_FILE), { addedFiles, removedFiles });
    },
    [Symbol.asyncDispose]: () => settleTransactions(directory),
  };
}
