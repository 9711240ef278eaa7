import { join } from "node:path";
import type { Audit } from "@lectkit/audit";
import {
  type AuditPlan,
  auditRows,
  createDecisionRule,
  createRegressionRule,
  DEFAULT_THRESHOLD,
  type DecisionRule,
  inferHeadType,
  isUsable,
  observePair,
  PredictionStore,
  planAudit,
  writeReports,
} from "@lectkit/audit/internal";
import { fingerprintModel, MODEL_FILES, type Model, runModel, saveModel } from "@lectkit/encoder";
import { getHead, resolveHead } from "@lectkit/encoder/internal";
import { digest, TRAINING_REVISION } from "@lectkit/files";
import { executeRun, type RunDirectories, type RunPlan } from "@lectkit/jobs/internal";
import { parseOptions } from "@lectkit/options";
import { resolveSettings, type Settings } from "@lectkit/train";
import { REQUIRED_MODEL_FILES } from "../model-record.ts";
import { DebiasSchema } from "../option-schemas.ts";
import { openRunContext, type RunContext } from "../run-context.ts";
import { createSwitchers } from "./counterparts.ts";
import {
  type ComparisonChange,
  compareModels,
  compareOriginals,
  isLevelledDown,
  type OriginalChange,
} from "./evidence.ts";
import { fineTune, type Selection } from "./fine-tune.ts";
import type { DebiasMethod, DebiasOptions } from "./options.ts";
import { readSplits, type Splits } from "./splits.ts";

/** `improvement` and `classRates` are those of the audits' lead comparison. */
export interface Debiased extends ComparisonChange {
  method: DebiasMethod;
  /** Audits on rows that were not trained on. */
  before: Audit;
  after: Audit;
  /** One for each of the audits' `varieties`, in the same order. */
  comparisons: ComparisonChange[];
  original: OriginalChange;
  /** Whether the original text lost quality, or its class rates moved towards the variety's. */
  levelledDown: boolean;
  /** Whether the training rows had no labels, so that the model's own logits on SAE were the targets. */
  selfLabelled: boolean;
  /** The number of training rows from `data`, from `pairs` and from `unlabelled`. */
  rows: number;
  pairCount: number;
  unlabelledCount: number;
  /** Rows that were left out of training, as they duplicate a test row. */
  overlap: number;
  steps: number;
  /** 0 if no epoch scored better on validation data than the initial model, whose weights are then saved. */
  bestEpoch: number;
  selection: Selection;
  settings: Settings & { lambda: number; varieties: string[]; preset: string; rules: string[] };
}

const AUDIT_FILES = ["audit-before.html", "audit-before.json", "audit-after.html", "audit-after.json"];

/** Audits `model` on the test rows. The observations are those of each of the plan's pair sets. */
async function auditModel(
  { backend }: RunContext,
  model: Model,
  { rule, splits, plan }: { rule: DecisionRule; splits: Splits; plan: AuditPlan },
  options: DebiasOptions,
) {
  const { test: rows, skipped } = splits;
  const head = getHead(model.config);
  await using classifier = await runModel(model, backend, options);
  const store = new PredictionStore(classifier, options);
  await store.prefetch(rows.map((row) => ({ row, texts: row.texts })));
  // A regression head with yes-or-no labels implies a threshold.
  const threshold = options.threshold ?? (rows[0]!.truth && DEFAULT_THRESHOLD);
  const auditRule =
    head.headType === "regression" ? createRegressionRule(head, store.getAll(), { ...options, threshold }) : rule;
  const auditOptions = { ...options, data: options.test ?? options.data };
  const audit = await auditRows(store, auditRule, { rows, skipped }, auditOptions, plan);
  const observations = plan.pairSets.map(({ pairs }) =>
    pairs.map((pair) => observePair(pair, store, auditRule)).filter(isUsable),
  );
  return { audit, auditRule, observations };
}

async function planDebiasing(options: DebiasOptions): Promise<RunPlan<Debiased>> {
  const { out, method, lambda, warmup } = parseOptions(DebiasSchema, options);
  const settings = { ...resolveSettings({ ...options, warmup }), lambda };
  const switchers = createSwitchers(options);
  const { preset, rules } = switchers[0]!;
  const baseContext = await openRunContext({ ...options, variety: undefined }, "training", switchers[0]);
  const config = await resolveHead(baseContext.model.config, options.model, {
    headType: options.headType,
    inferHeadType: (labels) => inferHeadType(labels, options),
  });
  const model = { ...baseContext.model, config };
  const context = { ...baseContext, model };
  const head = getHead(config);
  const rule = createDecisionRule(head, options);
  const splits = await readSplits(rule, head, options, settings.seed);
  const { training, validation, test, numericTargets } = splits;
  const fingerprint = digest([
    [TRAINING_REVISION, await fingerprintModel(model), config.problem, context.maxLength],
    [method, settings, options.lr, options.epochs, context.backend.runtime.precision],
    switchers.map((switcher) => [switcher.variety.id, switcher.preset, switcher.fingerprintRules, switcher.chance]),
    [options.threshold, options.positive, options.failAbove],
    [...Object.values(training), ...Object.values(validation), test].map(digest),
  ]);

  async function execute({ stagingDirectory, checkpointDirectory }: RunDirectories) {
    const selfLabelled = !training.data[0]!.truth && !numericTargets.has(training.data[0]!);
    if (selfLabelled)
      context.note(`${options.data} has no labels, so the model's own scores on its text serve as labels.`);
    const auditInputs = { rule, splits, plan: await planAudit(test, options) };
    const before = await auditModel(context, model, auditInputs, options);
    const { weights, lr, ...progress } = await fineTune(
      context,
      { rule, splits, method, settings, fingerprint, checkpointDirectory },
      options,
    );
    const after = await auditModel(context, { ...model, name: out, commit: undefined, weights }, auditInputs, options);

    const comparisons = before.observations.map((observations, i) =>
      compareModels(observations, after.observations[i]!, before.auditRule),
    );
    const regressionTargets =
      !test[0]!.truth && numericTargets.has(test[0]!)
        ? test.map((row) => numericTargets.get(row) as number[])
        : undefined;
    const original = compareOriginals(
      before.observations[0]!,
      after.observations[0]!,
      before.auditRule,
      regressionTargets,
    );
    const result: Debiased = {
      method,
      before: before.audit,
      after: after.audit,
      ...comparisons[0]!,
      comparisons,
      original,
      levelledDown: isLevelledDown(
        original,
        comparisons.flatMap(({ classRates }) => classRates),
      ),
      selfLabelled,
      rows: training.data.length,
      pairCount: training.pairs.length,
      unlabelledCount: training.unlabelled.length,
      overlap: splits.overlapCount,
      ...progress,
      settings: {
        ...settings,
        lr,
        varieties: switchers.map((switcher) => switcher.variety.id),
        preset,
        rules: rules.map(({ id }) => id),
      },
    };
    // The record quotes no text, so the directory can be published without the two audits.
    const redactedResult = JSON.parse(
      JSON.stringify(result, (key, value) => (key === "examples" || key === "words" ? [] : value)),
    );
    await saveModel({ ...model, weights }, stagingDirectory);
    for (const stage of ["before", "after"] as const)
      await writeReports(result[stage], [join(stagingDirectory, `audit-${stage}.html`)]);
    return { record: { baseModel: model.name, labels: config.labels, result: redactedResult }, result };
  }

  const outputFiles = [...MODEL_FILES, ...AUDIT_FILES];
  return { task: "debiased", fingerprint, outputFiles, requiredFiles: REQUIRED_MODEL_FILES, execute };
}

/** Fine-tunes a classifier to treat SAE and other varieties alike, and measures the change on held-out rows. */
export function debias(options: DebiasOptions): Promise<Debiased> {
  return executeRun(options, () => planDebiasing(options));
}
