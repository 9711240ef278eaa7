import { isDeepStrictEqual } from "node:util";
import { InputError } from "@lectkit/errors";
import { shortName } from "@lectkit/files";
import { completeGrid, type GridOptions, type JobKind } from "@lectkit/jobs";
import {
  assertRunFingerprint,
  executeStudyRun,
  mapInterruptibly,
  type PlannedRun,
  readStudyRun,
  runStudy,
  type StudyOutput,
} from "@lectkit/jobs/internal";
import { type Options, parseOptions } from "@lectkit/options";
import {
  type ClassificationScores,
  type Difference,
  type F1,
  f1Difference,
  type OperatingPoint,
  precisionRecall,
  scoreClassification,
} from "@lectkit/report";
import { computeMean } from "@lectkit/report/internal";
import { getClasses } from "./classifier.ts";
import { type Context, type ContextOptions, openContext } from "./context.ts";
import { type ConversionOptions, planConversion } from "./conversion.ts";
import { type Data, type DataOptions, type DataSummary, readData, summarizeData } from "./data.ts";
import { decide } from "./decision.ts";
import type { MethodName, MethodSettings } from "./method.ts";
import { BASELINES, StudySchema } from "./option-schemas.ts";
import type { Outcome } from "./outcome.ts";
import { FORMAT_VERSION, type RunResult, readTask } from "./record.ts";
import { createRunPlan, type Plan, planRun } from "./run.ts";
import { RUN_PATHS, RunInput } from "./run-job.ts";
import { findShortcuts, type Shortcut } from "./shortcuts.ts";

export interface StudyOptions
  extends Options<typeof StudySchema>,
    DataOptions,
    ConversionOptions,
    ContextOptions,
    GridOptions {}

export interface StudyRun {
  method: MethodName;
  route: string;
  /** The model of the first split, relative to the study's directory. */
  folder: string;
  /** Whether an earlier study had trained it. */
  reused: boolean;
  /** The mean over splits of the study's metric on validation. */
  validation: number;
  /** Over the test rows of all splits. */
  test: ClassificationScores;
  /** Its F1 minus the linear model's, on those same rows. */
  againstLinear: F1<Difference>;
  /** The winner's F1 minus its own, on those same rows. */
  winnerMargin: F1<Difference>;
  curve?: OperatingPoint[];
  postsPerSecond: number;
  splits: RunResult[];
}

export interface Study extends DataSummary {
  formatVersion: typeof FORMAT_VERSION;
  data: string;
  seed: number;
  runs: StudyRun[];
  /** The directory of the run that won on validation. */
  best: string;
  /** Found in the training and validation rows of the first split. */
  shortcuts: Shortcut[];
  /** The words deleted in the first split. Each split's own are in `conversion.masked` of a run's `splits`. */
  masked: string[];
  /** The HTML report, relative to the study's directory. */
  report: string;
}

async function planMethods(options: StudyOptions, masked: string[], context: Context): Promise<Plan[]> {
  // One `model` serves the methods that can use it.
  const isLanguageModel = options.model !== undefined && (await readTask(options.model)) === "language-model";
  const plans: Plan[] = [];
  for (const choice of new Set([...BASELINES, ...parseOptions(StudySchema, options).methods])) {
    const [name, route] = choice.split(":") as [MethodName, MethodSettings["route"]];
    const shared = { ...options, model: (name === "ulmfit") === isLanguageModel ? options.model : undefined };
    const isBaseline = BASELINES.some((baseline) => baseline === name);
    const settings = {
      ...(isBaseline ? { calibrate: options.calibrate, romanize: options.romanize } : shared),
      ...options.settings?.[name],
      ...(route && { route }),
    };
    plans.push(await planRun(name, settings, masked, options, context));
  }
  return plans;
}

/** One method's results on every split. */
interface MethodResult {
  plan: Plan;
  folder: string;
  reused: boolean;
  outcomes: Outcome[];
}

interface RunDescriptor extends PlannedRun<Outcome> {
  method: MethodName;
  plan: Plan;
  fold: number;
}

function describeRun(plan: Plan, data: Data, fold: number): RunDescriptor {
  const runPlan = createRunPlan(plan, data, fold);
  const folder = `${plan.name}-${plan.conversion.conversion.route}-${shortName(runPlan.fingerprint)}`;
  return { method: plan.name, plan, fold, runPlan, folder };
}

/** The job definition for one run of a study. */
export function classifyRunJob({ threads }: Pick<ContextOptions, "threads"> = {}): JobKind<RunInput, void> {
  return {
    name: "classify-run",
    Input: RunInput,
    paths: RUN_PATHS,
    async run(input, signal) {
      const data = await readData(input);
      const plan = await planRun(
        input.method,
        input,
        input.masked,
        input,
        openContext({ ...input, threads, signal }, "training"),
      );
      const run = describeRun(plan, data, input.fold);
      assertRunFingerprint(run, input.fingerprint);
      await executeStudyRun(run, input.out);
    },
  };
}

/** `plan` with another list of masked words. */
async function replaceMaskedWords(plan: Plan, maskedWords: string[]): Promise<Plan> {
  const { route, masked } = plan.conversion.conversion;
  if (isDeepStrictEqual(masked, maskedWords)) return plan;
  return { ...plan, conversion: await planConversion(route, maskedWords, plan.options, plan.context) };
}

async function runAllMethods(
  plans: Plan[],
  data: Data,
  maskedWordsByFold: string[][],
  options: StudyOptions,
): Promise<MethodResult[]> {
  const { out } = options;
  const grid = await Array.fromAsync(plans, (plan) =>
    Array.fromAsync(maskedWordsByFold, async (words, fold) =>
      describeRun(await replaceMaskedWords(plan, words), data, fold),
    ),
  );
  const trainedDirectories = await completeGrid(
    {
      runs: grid.flat(),
      isDone: async (run) => (await readStudyRun(run, out)) !== undefined,
      work: (run) => executeStudyRun(run, out),
      kind: classifyRunJob(),
      inputOf: ({ method, plan, fold, runPlan }) =>
        RunInput.parse({
          ...options,
          ...{ model: undefined, route: undefined, classWeights: undefined },
          ...plan.settings,
          ...{ method, fold, masked: maskedWordsByFold[fold], fingerprint: runPlan.fingerprint },
        }),
      note: plans[0]!.context.note,
    },
    options,
  );
  return Array.fromAsync(grid, async (runs) => ({
    plan: runs[0]!.plan,
    folder: runs[0]!.folder,
    reused: runs.every(({ folder }) => !trainedDirectories.has(folder)),
    outcomes: await Array.fromAsync(runs, async (run) => (await readStudyRun(run, out))!),
  }));
}

const getValidationScore = ({ outcomes }: MethodResult): number =>
  computeMean(outcomes.map(({ result }) => result.validation.score));

const findWinner = (results: MethodResult[]): MethodResult =>
  results.reduce((winner, result) => (getValidationScore(result) > getValidationScore(winner) ? result : winner));

function compareMethods(results: MethodResult[], data: Data, signal?: AbortSignal): Promise<StudyRun[]> {
  const classes = getClasses(data);
  const { positive } = classes;
  const truth = data.splits.flatMap(({ test }) => test.map(({ label }) => data.labels.indexOf(label)));
  const getPredictions = ({ outcomes }: MethodResult): number[] =>
    outcomes.flatMap(({ probabilities, result }) => probabilities.map((row) => decide(row, result.decision, classes)));
  const linear = getPredictions(results.find(({ plan }) => plan.name === "linear")!);
  const winnerPredictions = getPredictions(findWinner(results));
  const scoreMethod = (methodResult: MethodResult): StudyRun => {
    const { plan, folder, reused, outcomes } = methodResult;
    const predictions = getPredictions(methodResult);
    const splits = outcomes.map(({ result }) => result);
    const positiveProbabilities = outcomes.flatMap(({ probabilities }) =>
      probabilities.map((row) => row[positive ?? 0]!),
    );
    return {
      method: plan.name,
      route: plan.conversion.conversion.route,
      folder,
      reused,
      validation: getValidationScore(methodResult),
      test: scoreClassification(truth, predictions, classes),
      againstLinear: f1Difference(truth, predictions, linear, classes),
      winnerMargin: f1Difference(truth, winnerPredictions, predictions, classes),
      ...(positive !== undefined && {
        curve: precisionRecall(
          truth.map((label) => label === positive),
          positiveProbabilities,
        ),
      }),
      postsPerSecond: computeMean(splits.map(({ postsPerSecond }) => postsPerSecond)),
      splits,
    };
  };
  return mapInterruptibly(results, scoreMethod, signal);
}

async function computeStudy(options: StudyOptions): Promise<StudyOutput<Omit<Study, "report">>> {
  const { maskShortcuts, signal } = options;
  const data = await readData(options);
  if (data.headType === "multi-label")
    throw new InputError(
      `${options.data} is multi-label, and a study compares single-label classifiers. Use classify train.`,
    );
  // Each split searches its own training and validation rows: those of another split include its test rows.
  const shortcutsByFold = await Array.fromAsync(data.splits, ({ train, validation }, fold) =>
    fold === 0 || maskShortcuts
      ? findShortcuts(train, validation, data.positive ? [data.positive] : data.labels, signal)
      : [],
  );
  const maskedWordsByFold = shortcutsByFold.map((shortcuts) =>
    maskShortcuts ? shortcuts.flatMap(({ words }) => words) : [],
  );
  const context = openContext(options, "training");
  const plans = await planMethods(options, maskedWordsByFold[0]!, context);
  const results = await runAllMethods(plans, data, maskedWordsByFold, options);
  const runs = await compareMethods(results, data, signal);
  const best = findWinner(results).folder;
  const study: Omit<Study, "report"> = {
    formatVersion: FORMAT_VERSION,
    data: options.data,
    seed: data.seed,
    ...summarizeData(data),
    runs,
    best,
    shortcuts: shortcutsByFold[0]!,
    masked: maskedWordsByFold[0]!,
  };
  const [{ renderPage }, { createStudyPage }] = await Promise.all([
    import("@lectkit/report/page"),
    import("./study-page.ts"),
  ]);
  const { probabilities, result } = results.find(({ folder }) => folder === best)!.outcomes[0]!;
  const predictions = probabilities.map((row) => data.labels[decide(row, result.decision, getClasses(data))]!);
  return {
    study,
    runNames: runs.map(({ folder }) => folder),

    onNote: context.note,
    renderReport: (summary) => renderPage(createStudyPage(summary, data.splits[0]!.test, predictions, options)),
  };
}

/**
 * Trains each method on the same splits, beside the majority class and a linear model. A run's directory is named for its
 * data, conversion, model and settings, so a repeated study reuses or resumes it and a different one cannot replace it.
 */
export async function studyClassifiers(options: StudyOptions): Promise<Study> {
  parseOptions(StudySchema, options);
  return runStudy(options, () => computeStudy(options));
}
