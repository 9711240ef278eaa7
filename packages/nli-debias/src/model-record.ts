import type { Epoch, Settings, Trained } from "@lectkit/train";
import type { Provenance } from "./run-context.ts";
import type { Scores } from "./scoring.ts";
import type { Method } from "./task.ts";

export const FORMAT_VERSION = 1;

export interface TrainResult extends Provenance {
  method: Method;
  settings: Settings & { maxLength: number; lambda?: number };
  steps: number;
  /** Examples in an epoch: under CDA and LSD, twice the pairs. */
  examples: number;
  /** Training rows without a gold label. */
  skipped: number;
  /** Training pairs that were truncated to the maximum length. */
  truncated: number;
  /** The selected epoch, counted from 1. */
  bestEpoch: number;
  epochs: Epoch<Scores>[];
  curve?: Trained<Scores>["curve"];
  /** That epoch's scores. `overlap` counts pairs that are also training pairs. */
  dev: Scores & Record<"n" | "skipped" | "truncated" | "overlap", number>;
}

/** The manifest that lectkit adds to a Hugging Face model directory. */
export interface ModelRecord {
  formatVersion: typeof FORMAT_VERSION;
  task: "nli";
  baseModel: string;
  labels: string[];
  /** A digest of the data, model, rules and settings that produced it. */
  fingerprint: string;
  result: TrainResult;
  /** The files of the model, relative to its directory. */
  files?: string[];
}

/** A finished run is reused only if these files exist. */
export const REQUIRED_MODEL_FILES: readonly string[] = ["config.json", "model.safetensors"];
