import { existsSync } from "node:fs";
import { join } from "node:path";
import { createSwitcher, type Switcher } from "@lectkit/codeswitch";
import { loadModel } from "@lectkit/encoder";
import { OptionError } from "@lectkit/errors";
import { digest, readJson, shortName } from "@lectkit/files";
import type { GridOptions } from "@lectkit/jobs";
import { addRunFile, executeStudyRun, type PlannedRun, readStudyRun } from "@lectkit/jobs/internal";
import type { Options } from "@lectkit/options";
import { confusionOf } from "@lectkit/report";
import { LABELS } from "./labels.ts";
import type { TrainResult } from "./model-record.ts";
import type { StudySchema } from "./option-schemas.ts";
import { type PairSet, readLabelledPairs } from "./pairs.ts";
import { probeStyle } from "./probe.ts";
import { computeScores, type EvaluationSet, encodeEvaluationSet, encodePairs, predictLabels } from "./scoring.ts";
import { type TestRecord, TestRecordSchema, type TestResult } from "./study-record.ts";
import type { Method } from "./task.ts";
import { createRunPlan, loadTrainingInputs, type RunOptions, type TrainingInputs } from "./train.ts";

export interface StudyOptions extends Options<typeof StudySchema>, RunOptions, GridOptions {}

export interface StudyRun extends TestResult {
  method: Method;
  seed: number;
  /** The trained model, relative to the study's directory. */
  folder: string;
  /** Whether an earlier study had trained it. */
  reused: boolean;
  training: TrainResult;
}

export interface StudyInputs extends TrainingInputs {
  test: PairSet;
  evaluationSet: EvaluationSet;
  unseen: Map<string, Switcher>;
  /** Where each run keeps its `TestRecord`. */
  scoresFile: string;
}

const MAX_LOST_PAIR_COUNT = 4;

export async function loadStudyInputs(options: StudyOptions): Promise<StudyInputs> {
  const { holdOut = [], without = [], seed } = options;
  const { preset, rules } = createSwitcher(options);
  const unknownRuleId = holdOut.find((id) => !rules.some((rule) => rule.id === id));
  if (unknownRuleId) throw new OptionError("holdOut", unknownRuleId, "among the rules in use");
  const presets = (options.testPresets ?? [preset === "natural" ? "contextual" : "natural"]).filter(
    (other) => other !== preset,
  );
  const unseen = new Map<string, Switcher>(presets.map((other) => [other, createSwitcher({ preset: other, seed })]));
  if (holdOut.length > 0) unseen.set("held-out", createSwitcher({ ...options, rules: holdOut, with: [] }));
  const test = await readLabelledPairs(options.test, options);
  const inputs = await loadTrainingInputs({ ...options, without: [...without, ...holdOut] });
  // The first value is the format of the file: models with a file of another format are scored again.
  const name = digest([
    "score-intervals",
    test.pairs,
    ...[...unseen].map(([key, other]) => [key, other.fingerprintRules, other.chance]),
  ]);
  return {
    ...inputs,
    test,
    evaluationSet: await encodeEvaluationSet(inputs.context, test.pairs, true),
    unseen,
    scoresFile: `test-${shortName(name)}.json`,
  };
}

export interface RunDescriptor extends PlannedRun<TrainResult> {
  method: Method;
  seed: number;
}

export function describeRun(study: StudyInputs, options: StudyOptions, method: Method, seed: number): RunDescriptor {
  const runPlan = createRunPlan(study, { ...options, method, seed, resume: false });
  return { method, seed, runPlan, folder: `${method}-seed${seed}-${shortName(runPlan.fingerprint)}` };
}

async function evaluateRun({ context, evaluationSet, unseen }: StudyInputs, directory: string): Promise<TestRecord> {
  const { pairs, varieties } = evaluationSet;
  const model = await loadModel(directory);
  const unseenSequences = await Promise.all(
    [...unseen.values()].map((switcher) => encodePairs({ ...context, switcher }, pairs, "aae")),
  );
  const predictions = await predictLabels(context, model, [...varieties, ...unseenSequences]);
  const [sae, aae] = predictions as [string[], string[]];
  const getLabelIndices = (labels: (string | undefined)[]): number[] =>
    labels.map((label) => (LABELS as readonly unknown[]).indexOf(label));
  const computeConfusion = (labels: string[]): number[][] =>
    confusionOf(getLabelIndices(pairs.map(({ label }) => label)), getLabelIndices(labels), LABELS.length);
  const encodeCorrectness = (labels: string[]): string =>
    labels.map((label, i) => +(label === pairs[i]!.label)).join("");
  return {
    right: { sae: encodeCorrectness(sae), aae: encodeCorrectness(aae) },
    ...computeScores(pairs, predictions.slice(0, varieties.length)),
    unseen: Object.fromEntries(
      [...unseen.keys()].map((name, i) => [name, computeScores(pairs, [sae, predictions[varieties.length + i]!])]),
    ),
    // Under the paper's rules, case alone would reveal the variety.
    probe: await probeStyle(context, model, varieties[2] ?? varieties[0]!, varieties[1]!),
    confusion: { sae: computeConfusion(sae), aae: computeConfusion(aae) },
    lost: pairs
      .flatMap(({ label }, pair) => (sae[pair] === label && aae[pair] !== label ? { pair, answer: aae[pair]! } : []))
      .slice(0, MAX_LOST_PAIR_COUNT),
  };
}

export async function isRunComplete({ scoresFile }: StudyInputs, run: RunDescriptor, out: string): Promise<boolean> {
  return (await readStudyRun(run, out)) !== undefined && existsSync(join(out, run.folder, scoresFile));
}

/** Trains a run, unless it can be reused, and scores it on the test file. */
export async function trainAndEvaluateRun(study: StudyInputs, run: RunDescriptor, out: string): Promise<void> {
  const directory = join(out, run.folder);
  await executeStudyRun(run, out);
  await addRunFile(directory, study.scoresFile, await evaluateRun(study, directory));
}

export function readTestRecord(
  { scoresFile }: StudyInputs,
  { folder }: RunDescriptor,
  out: string,
): Promise<TestRecord> {
  return readJson(join(out, folder, scoresFile), TestRecordSchema);
}
