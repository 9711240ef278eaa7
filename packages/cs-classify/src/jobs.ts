import { digest } from "@lectkit/files";
import { type JobKind, shardWork } from "@lectkit/jobs";
import { mapInSlices } from "@lectkit/jobs/internal";
import { type Options, parseOptions, removeDefaults } from "@lectkit/options";
import { z } from "zod";
import {
  type ClassifierOptions,
  openClassifier,
  type PredictionRow,
  requireClassifier,
  resolveDecision,
} from "./classify/classifier.ts";
import { type ContextOptions, openContext } from "./classify/context.ts";
import { CONVERSION_SLICE_LENGTH, planConversion } from "./classify/conversion.ts";
import type { NamedDecision } from "./classify/decision.ts";
import type { Head } from "./classify/head.ts";
import { ClassifierSchema } from "./classify/option-schemas.ts";
import { readRecord } from "./classify/record.ts";
import type { Translation } from "./converter-types.ts";
import { openFileConverter } from "./file-converter.ts";
import { readLexicon } from "./lexicon-file.ts";
import { ConvertSchema } from "./option-schemas.ts";

// Shards of `convert` and `classify predict`. Their settings hold a fingerprint of the models, so that a shard from
// other models is never reused.

/** What belongs to the machine that runs a job, not to the job. */
type Machine = Pick<ContextOptions, "threads" | "onProgress">;
type Shard<Settings> = Settings & { texts: string[] };

const SHARD = { fingerprint: z.string(), texts: z.array(z.string()) };
const Converting = removeDefaults(ConvertSchema).omit({ threads: true });
const Predicting = removeDefaults(ClassifierSchema).omit({ threads: true });

export interface ConvertSettings extends Options<typeof Converting> {}

export async function convertSettings(
  options: ConvertSettings,
  machine: Machine = {},
): Promise<ConvertSettings & { fingerprint: string }> {
  const { fingerprint } = await planConversion(options.to, [], options, openContext(machine, "inference"));
  const lexicon = options.lexicon === undefined ? [] : await readLexicon(options.lexicon);
  return { ...parseOptions(Converting, options), fingerprint: digest([fingerprint, lexicon]) };
}

export function convertJob({ threads }: Machine = {}): JobKind<Shard<ConvertSettings>, Translation[]> {
  return {
    name: "convert",
    Input: Converting.extend(SHARD),
    paths: ["langidModel", "translationModel", "lexicon"],
    ...shardWork(async (settings: ConvertSettings) => {
      const { convertRows, close } = await openFileConverter({ ...settings, threads });
      return { run: (texts, signal) => mapInSlices(texts, CONVERSION_SLICE_LENGTH, convertRows, signal), close };
    }),
  };
}

export async function predictSettings(
  options: ClassifierOptions,
): Promise<{ settings: ClassifierOptions; decision: NamedDecision } & Head> {
  const model = await requireClassifier(options.model);
  const record = await readRecord(model);
  const settings = { ...parseOptions(Predicting, { ...options, model }), fingerprint: digest([record]) };
  return {
    settings,
    headType: record.headType,
    labels: record.labels,
    decision: resolveDecision(record, options).decisionRule,
  };
}

export function predictJob({ threads, onProgress }: Machine = {}): JobKind<Shard<ClassifierOptions>, PredictionRow[]> {
  return {
    name: "classify-predict",
    Input: Predicting.extend(SHARD),
    paths: ["model"],
    ...shardWork(async (settings: ClassifierOptions) => {
      const { predict, close } = await openClassifier({ ...settings, threads, onProgress });
      return { run: async (texts) => (await predict(texts)).map(({ scores, ...row }) => row), close };
    }),
  };
}
