import type * as Nli from "@lectkit/nli-debias";
import { EvaluateSchema, PredictSchema, StudySchema, TrainSchema } from "@lectkit/nli-debias/options";
import type { Command } from "commander";
import { addCommand, type Flags, JsonSchema } from "../flags.ts";
import { describeEvaluation, describeStudy, describeTraining, formatWarnings } from "../formatters/nli.ts";
import { RESUME_HINT, runWithProgress } from "../interrupt.ts";
import { print, printResult, printWarnings } from "../output.ts";
import { loadCustomRules, type RuleFileFlags, RuleFileSchema } from "../rule-file.ts";

async function withProgress<Options extends RuleFileFlags, Result>(
  flags: Options,
  hint: string | undefined,
  call: (nli: typeof Nli, options: Options) => Promise<Result>,
): Promise<Result> {
  const nli = await import("@lectkit/nli-debias");
  return runWithProgress(await loadCustomRules(flags), hint, (options) => call(nli, options));
}

const formatTrainingWarnings = (result: Nli.TrainResult): string[] => [
  ...formatWarnings("Training rows", result),
  ...formatWarnings("Dev rows", result.dev),
];

async function runTrain(flags: Flags<Nli.TrainNliOptions & RuleFileFlags>): Promise<void> {
  const result = await withProgress(flags, RESUME_HINT, (nli, options) => nli.trainNli(options));
  printWarnings(formatTrainingWarnings(result));
  await printResult(result, flags.json, describeTraining);
}

async function runEvaluate(flags: Flags<Nli.EvaluateOptions & RuleFileFlags>): Promise<void> {
  const result = await withProgress(flags, undefined, (nli, options) => nli.evaluateNli(options));
  printWarnings(formatWarnings("Rows", result));
  await printResult(result, flags.json, describeEvaluation);
}

function runPredict(flags: Flags<Nli.PredictOptions & RuleFileFlags>): Promise<void> {
  return withProgress(flags, "The output is not complete.", async (nli, options) => {
    let truncatedCount = 0;
    for await (const prediction of nli.predictNli(options)) {
      if (prediction.truncated) truncatedCount++;
      const { label, probabilities } = prediction;
      await print(`${flags.json ? JSON.stringify(prediction) : `${label}\t${probabilities[label].toFixed(4)}`}\n`);
    }
    printWarnings(formatWarnings("Rows", { truncated: truncatedCount }));
  });
}

async function runStudy(flags: Flags<Nli.StudyOptions & RuleFileFlags>): Promise<void> {
  const result = await withProgress(flags, RESUME_HINT, (nli, options) => nli.studyNli(options));
  printWarnings(
    ...result.runs.map(({ training }) => formatTrainingWarnings(training)),
    formatWarnings("Test rows", result),
  );
  await printResult(result, flags.json, () => describeStudy(result, flags.out));
}

export function addNli(program: Command): void {
  const nli = addCommand(program, "nli", "train and score natural language inference models");
  addCommand(nli, "train", "fine-tune a model and keep its best epoch", TrainSchema, RuleFileSchema, JsonSchema).action(
    runTrain,
  );
  addCommand(
    nli,
    "eval",
    "score a model on SAE and on its AAE counterpart",
    EvaluateSchema,
    RuleFileSchema,
    JsonSchema,
  ).action(runEvaluate);
  addCommand(nli, "predict", "label each pair", PredictSchema, JsonSchema).action(runPredict);
  addCommand(nli, "study", "train each method and compare them", StudySchema, RuleFileSchema, JsonSchema).action(
    runStudy,
  );
}
