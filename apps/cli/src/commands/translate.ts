import { EvaluateTranslatorSchema, TrainTranslatorSchema } from "@lectkit/cs-classify/options";
import type * as Translate from "@lectkit/cs-classify/translate";
import type { Command } from "commander";
import { addCommand, type Flags, JsonSchema } from "../flags.ts";
import { RESUME_HINT, runWithProgress } from "../interrupt.ts";
import { formatColumns, printResult, printWarnings } from "../output.ts";

const importLibrary = (): Promise<typeof Translate> => import("@lectkit/cs-classify/translate");

const formatScores = ({ chrf, bleu }: Translate.TranslationScores): string[] => [chrf.toFixed(1), bleu.toFixed(1)];

/** A line for each count that is not zero. */
const listCounts = (counts: Record<string, number | undefined>): string[] =>
  Object.entries(counts).flatMap(([description, count]) => (count ? `${description}: ${count}.` : []));

function formatTraining({ epochs, copy, bestEpoch, trainCount, validationCount }: Translate.TrainedTranslator): string {
  const table = formatColumns([
    ["Epoch", "Loss", "chrF", "BLEU"],
    ["copy", "", ...formatScores(copy)],
    ...epochs.map((epoch, index) => [String(index + 1), epoch.loss.toFixed(3), ...formatScores(epoch)]),
  ]);
  return `${table}\n\nTrained on ${trainCount} pairs, validated on ${validationCount}, and saved epoch ${bestEpoch}.`;
}

function formatEvaluation(result: Translate.TranslatorEvaluation): string {
  const table = formatColumns([
    [`${result.n} rows`, "chrF", "BLEU"],
    ["translation", ...formatScores(result)],
    ["copy", ...formatScores(result.copy)],
  ]);
  return `${table}\n\nNumbers and identifiers preserved: ${result.preserved.count} of ${result.preserved.total}.`;
}

async function runTraining(flags: Flags<Translate.TrainTranslatorOptions>): Promise<void> {
  const result = await runWithProgress(flags, RESUME_HINT, (await importLibrary()).trainTranslator);
  printWarnings(
    listCounts({
      "Rows skipped for an empty cell": result.skipped.empty,
      "Rows skipped as duplicates of validation rows": result.skipped.duplicatesValidation,
      "Rows skipped as longer than `maxLength`": result.skipped.tooLong,
    }),
  );
  await printResult(result, flags.json, formatTraining);
}

async function runEvaluation(flags: Flags<Translate.EvaluateTranslatorOptions>): Promise<void> {
  const result = await runWithProgress(flags, undefined, (await importLibrary()).evaluateTranslator);
  printWarnings(
    listCounts({
      "Rows skipped for an empty cell": result.skippedCount,
      "Rows with no translation, scored as empty": result.errorCount,
      "Rows that duplicate a training row": result.overlap,
    }),
  );
  await printResult(result, flags.json, formatEvaluation);
}

export function addTranslate(program: Command): void {
  const translate = program.command("translate").description("train and score Hinglish-to-English translators");
  addCommand(translate, "train", "fine-tune a T5 model on translated pairs", TrainTranslatorSchema, JsonSchema).action(
    runTraining,
  );
  addCommand(translate, "eval", "score a translator with chrF and BLEU", EvaluateTranslatorSchema, JsonSchema).action(
    runEvaluation,
  );
}
