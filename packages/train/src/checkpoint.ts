import { existsSync } from "node:fs";
import { rm, rmdir } from "node:fs/promises";
import { join } from "node:path";
import { InputError } from "@lectkit/errors";
import { readSafetensors, type Weights, writeSafetensors } from "@lectkit/tensor";
import { z } from "zod";

const FORMAT_VERSION = 1;

const TrainingState = z.object({
  /** Steps completed. */
  step: z.int().nonnegative(),
  /** The summed loss of the steps of the current epoch. */
  lossSum: z.number(),
  /** The mean loss of each of several equal ranges of steps. */
  curve: z.array(z.number().nullable()).default([]),
  /** One entry for each epoch that has been validated. */
  epochs: z.array(z.object({ loss: z.number(), validation: z.looseObject({ score: z.number() }) })),
});
export type TrainingState = z.infer<typeof TrainingState>;

/** `state` has the latest weights and moments; `best` has the weights of the best epoch so far. */
type CheckpointKind = "state" | "best";

const getCheckpointPath = (directory: string, kind: CheckpointKind): string => join(directory, `${kind}.safetensors`);

export function hasCheckpoint(directory: string): boolean {
  return existsSync(getCheckpointPath(directory, "state"));
}

/** Deletes what `train` wrote in `directory`, and the directory if that leaves it empty. */
export async function removeCheckpoint(directory: string): Promise<void> {
  for (const kind of ["state", "best"] as const) await rm(getCheckpointPath(directory, kind), { force: true });
  await rmdir(directory).catch(() => undefined);
}

export function saveCheckpoint(
  directory: string,
  kind: CheckpointKind,
  run: string,
  tensors: Weights,
  position: TrainingState,
): Promise<void> {
  const metadata = { formatVersion: String(FORMAT_VERSION), run, position: JSON.stringify(position) };
  return writeSafetensors(getCheckpointPath(directory, kind), tensors, metadata);
}

export async function loadCheckpoint(
  directory: string,
  kind: CheckpointKind,
  run: string,
): Promise<{ tensors: Weights; position: TrainingState }> {
  const path = getCheckpointPath(directory, kind);
  const { tensors, metadata } = await readSafetensors(path);
  if (metadata.formatVersion !== String(FORMAT_VERSION)) {
    throw new InputError(
      `${path} is not a checkpoint of format ${FORMAT_VERSION}. Upgrade lectkit, or pass \`overwrite\`.`,
    );
  }
  if (metadata.run !== run) {
    throw new InputError(
      `${path} comes from a run with other data, model, rules or settings. ` +
        "Repeat that command to resume it, or pass `overwrite` instead of `resume` to start again.",
    );
  }
  try {
    return { tensors, position: TrainingState.parse(JSON.parse(metadata.position!)) };
  } catch {
    throw new InputError(`${path} is corrupt. Pass \`overwrite\` instead of \`resume\` to start again.`);
  }
}
