import { existsSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "@lectkit/errors";
import { checkpointFolder, checkRunFolder, RECORD_FILE, type RunFolderOptions, writeJson } from "@lectkit/files";
import { assertOutputsAreNotInputs, getInputPaths } from "@lectkit/files/internal";
import { listCheckpoints, removeCheckpoints } from "./checkpoints.ts";
import { lockDirectory } from "./lock.ts";
import { assertReplaceable, MANIFEST_VERSION, type Manifest, readManifest, writeManifest } from "./manifest.ts";
import { beginTransaction, settleTransactions } from "./publish.ts";

export interface RunDirectories {
  /** Where the run writes its result. Every file there is published and listed in the manifest. */
  stagingDirectory: string;
  /** Holds no checkpoint but this run's own, so training always passes `resume`. */
  checkpointDirectory: string;
}

/** How to recognise a finished run. */
export interface RunIdentity<Result> {
  /** A digest of everything that determines the result. Checkpoints must carry the same value. */
  fingerprint: string;
  /** The finished run is reused only if these exist. */
  requiredFiles: readonly string[];
  /** Default: the manifest's `result`. */
  readResult?(directory: string): Promise<Result>;
}

export interface RunPlan<Result> extends RunIdentity<Result> {
  task: string;
  /** Every name that the run may write or that its readers would load. A conflict is reported before any training. */
  outputFiles: readonly string[];
  /** Does the work. `record` holds the task's own fields of the manifest. */
  execute(directories: RunDirectories): Promise<{ record: object; result: Result }>;
}

/** The result in `directory`, if it is complete and has this fingerprint. */
export async function readFinishedRun<Result>(
  directory: string,
  { fingerprint, requiredFiles, readResult }: RunIdentity<Result>,
): Promise<Result | undefined> {
  const manifest = await readManifest(directory);
  if (manifest?.fingerprint !== fingerprint || manifest.invalidated) return undefined;
  if (!requiredFiles.every((file) => existsSync(join(directory, file)))) return undefined;
  return readResult ? readResult(directory) : (manifest.result as Result);
}

async function withRunDirectory<Result>(
  directory: string,
  use: (manifest: Manifest | undefined) => Promise<Result>,
): Promise<Result> {
  using _lock = lockDirectory(directory);
  await settleTransactions(directory);
  return await use(await readManifest(directory));
}

/**
 * The lifecycle of every command that writes a model directory: lock `out`, plan, reuse or resume, execute, publish.
 * `options` are the command's own, so that its inputs are protected. `createPlan` runs after the checks that need no
 * data, as it may download a model.
 */
export function executeRun<Result>(
  options: RunFolderOptions,
  createPlan: () => Promise<RunPlan<Result>>,
): Promise<Result> {
  const { out, resume } = options;
  const checkpointDirectory = checkpointFolder(out);
  const assertNotInputs = (files: readonly string[]): void =>
    assertOutputsAreNotInputs(
      files.map((file) => join(out, file)),
      getInputPaths(options),
    );
  return withRunDirectory(out, async (previous) => {
    assertNotInputs(previous?.files ?? []);
    const checkpoints = (await listCheckpoints(checkpointDirectory)).filter(({ isResumable }) => isResumable);
    const finishedRunError = checkRunFolder(options, previous?.files ?? [], checkpoints.length > 0);
    const plan = await createPlan();
    const { task, fingerprint, outputFiles } = plan;
    const mismatch = checkpoints.find((checkpoint) => checkpoint.fingerprint !== fingerprint);

    const finishedResult = resume ? await readFinishedRun(out, plan) : undefined;
    if (finishedResult !== undefined) {
      if (!mismatch) await removeCheckpoints(checkpointDirectory);
      return finishedResult;
    }
    if (finishedRunError && previous?.fingerprint !== fingerprint) throw finishedRunError;
    if (resume && mismatch) {
      throw new InputError(
        `${mismatch.path} comes from a run with other data, model, rules or settings. ` +
          "Repeat that command to resume it, or pass `overwrite` instead of `resume` to start again.",
      );
    }
    assertNotInputs(outputFiles);
    assertReplaceable(out, [...outputFiles, RECORD_FILE], previous);
    if (!resume || checkpoints.length === 0) await removeCheckpoints(checkpointDirectory);

    await using transaction = await beginTransaction(out);
    const { record, result } = await plan.execute({
      stagingDirectory: transaction.stagingDirectory,
      checkpointDirectory,
    });
    await transaction.commit({ formatVersion: MANIFEST_VERSION, task, ...record, fingerprint, files: [] }, previous);
    await removeCheckpoints(checkpointDirectory);
    return result;
  });
}

/** Marks the run in `directory` for retraining and removes its checkpoints. Its model stays until it is replaced. */
export function invalidateRun(directory: string): Promise<void> {
  return withRunDirectory(directory, async (manifest) => {
    await removeCheckpoints(checkpointFolder(directory));
    if (manifest) await writeManifest(directory, { ...manifest, invalidated: true });
  });
}

/** Adds a JSON file to the finished run in `directory`, so that it is removed when the model is replaced. */
export function addRunFile(directory: string, file: string, value: unknown): Promise<void> {
  return withRunDirectory(directory, async (manifest) => {
    if (!manifest) throw new InputError(`${directory} has no ${RECORD_FILE}, so ${file} cannot be added to it.`);
    assertReplaceable(directory, [file], manifest);
    await writeManifest(directory, { ...manifest, files: [...manifest.files, file] });
    await writeJson(join(directory, file), value);
  });
}
