import { InputError } from "@lectkit/errors";
import { checkpointFolder, checkRunFolder, STUDY_FILE } from "@lectkit/files";
import { executeRun, listCheckpoints, type RunPlan, readManifest } from "@lectkit/jobs/internal";
import { type Options, parseOptions } from "@lectkit/options";
import { type ContextOptions, openContext } from "./context.ts";
import type { ConversionOptions } from "./conversion.ts";
import { type Data, type DataOptions, type DataSummary, readData, summarizeData } from "./data.ts";
import type { MethodSettings } from "./method.ts";
import { TrainSchema } from "./option-schemas.ts";
import type { Outcome } from "./outcome.ts";
import { type RunResult, readTask } from "./record.ts";
import { createRunPlan, planRun } from "./run.ts";

export interface TrainClassifierOptions
  extends Options<typeof TrainSchema>,
    DataOptions,
    ConversionOptions,
    ContextOptions {}

export type TrainResult = RunResult & DataSummary;

/** The first release's defaults. A run that it started keeps them when it is resumed. */
function withReleasedDefaults(options: TrainClassifierOptions): MethodSettings {
  const {
    method,
    calibrate = false,
    romanize = false,
    lr = method === "roberta" || method === "xlmr" ? 1e-5 : undefined,
  } = options;
  return { ...options, calibrate, romanize, lr };
}

async function planTraining(options: TrainClassifierOptions, data: Data): Promise<RunPlan<Outcome>> {
  const { method, out } = parseOptions(TrainSchema, options);
  const context = openContext(options, "training");
  const createPlan = async (settings: MethodSettings) =>
    createRunPlan(await planRun(method, settings, [], options, context), data, 0);
  const plan = await createPlan(options);
  const storedRuns = options.resume ? [await readManifest(out), ...(await listCheckpoints(checkpointFolder(out)))] : [];
  const fingerprints = storedRuns.flatMap((run) => run?.fingerprint ?? []);
  if (fingerprints.length === 0 || fingerprints.includes(plan.fingerprint)) return plan;
  const releasedPlan = await createPlan(withReleasedDefaults(options));
  return fingerprints.includes(releasedPlan.fingerprint) ? releasedPlan : plan;
}

/** Trains one method on raw, labelled text, and saves it with its conversion and its decision. */
export async function trainClassifier(options: TrainClassifierOptions): Promise<TrainResult> {
  const { method, model } = parseOptions(TrainSchema, options);
  if (method === "auto" && model !== undefined)
    throw new InputError(`\`model\` is ${model}, but auto uses none. Set \`method\` to xlmr, roberta or ulmfit.`);
  // A classifier in a study's directory takes precedence over the study's best run.
  if (!(await readTask(options.out))) checkRunFolder({ ...options, resume: false }, [STUDY_FILE], false);
  let data: Data;
  const { result } = await executeRun(options, async () => {
    data = await readData(options);
    return planTraining(options, data);
  });
  return { ...result, ...summarizeData(data!) };
}
