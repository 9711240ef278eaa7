import type { Classifier } from "@lectkit/audit";
import type { Options } from "@lectkit/options";
import type { Runtime } from "@lectkit/tensor";
import type { Context } from "./context.ts";
import type { ClassIndices, Head } from "./head.ts";
import type { CLASS_WEIGHTS, MethodNameSchema, MethodSettingsSchema } from "./option-schemas.ts";

export type MethodName = (typeof MethodNameSchema.options)[number];

export type ClassWeights = (typeof CLASS_WEIGHTS)[number];

/** Each method reads only the settings that apply to it. */
export interface MethodSettings extends Options<typeof MethodSettingsSchema> {}

/** What a saved model records. */
export interface StoredSettings extends MethodSettings {
  /** Whether fastText was trained on text with its identifiers masked. The first release did not mask them. */
  masksIdentifiers?: boolean;
  /** The models that `auto` or `linear` chose from. A `linear` model of format version 1 has none. */
  candidates?: string[];
}

export interface Example {
  /** After conversion. */
  text: string;
  classIndices: ClassIndices;
}

/** The inputs of training. They contain nothing of the test rows. */
export interface FitInputs extends Head {
  train: readonly Example[];
  validation: readonly Example[];
  weighting: ClassWeights;
  classWeights: number[];
  seed: number;
  /** Returns the F1 of the validation rows' probabilities under their best decision rule. */
  scoreValidation(probabilities: readonly number[][]): number;
  checkpointDirectory: string;
  /** Identifies the run in its checkpoints. */
  fingerprint: string;
}

export interface TrainingDetails {
  /** Each epoch's mean training loss and validation score. */
  epochs?: { loss: number; score: number }[];
  /** The training loss by step. */
  curve?: { step: number; loss: number }[];
  /** The settings that a search chose. */
  chosen?: object;
  /** Of ULMFiT's language model, on the validation rows. */
  perplexity?: number;
}

export interface FitResult extends TrainingDetails {
  score: number;
  /**
   * From a method that saves a model of the validation rows too: cross-validated probabilities, which end with those of
   * the validation rows.
   */
  heldOut?: { truths: readonly ClassIndices[]; probabilities: number[][] };
  save(directory: string): Promise<void>;
}

export interface Trainer {
  /** The file names that `FitResult.save` may write. */
  files: readonly string[];
  /** With their defaults createFilledWeight in. */
  settings: Record<string, unknown>;
  /** A digest of the initial weights. */
  origin?: string;
  runtime?: Runtime;
  fit(inputs: FitInputs): Promise<FitResult>;
}

/** The fields of a classifier's record that its method needs to open it. */
export interface ModelDescription extends Head {
  settings: StoredSettings;
}

export interface Method {
  prepare(settings: MethodSettings, context: Context): Promise<Trainer>;
  /** Opens the files of `FitResult.save`. The classifier takes converted text, and has no decision rule. */
  open(directory: string, model: ModelDescription, context: Context): Promise<Classifier>;
}
