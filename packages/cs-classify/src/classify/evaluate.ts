import type { LabelledOptions, Skipped } from "@lectkit/corpus";
import { InputError } from "@lectkit/errors";
import { type Options, parseOptions } from "@lectkit/options";
import { type Scores, scorePredictions } from "@lectkit/report/internal";
import { type CalibrationScores, scoreCalibration } from "./calibration.ts";
import { type ClassifierOptions, getClasses, openClassifier, requireClassifier } from "./classifier.ts";
import { getClassIndices, readTestRows, resolvePositiveLabel } from "./data.ts";
import type { Head } from "./head.ts";
import { getProbabilities } from "./model-classifier.ts";
import { EvaluateSchema } from "./option-schemas.ts";
import { readRecord } from "./record.ts";

export interface EvaluateOptions extends Options<typeof EvaluateSchema>, ClassifierOptions, LabelledOptions {}

/** The scores, and `n`, are of the rows on which the model did not abstain. `calibration` is of all rows. */
export type Evaluation = Scores &
  Head & {
    positive?: string;
    calibration: CalibrationScores;
    /** The number of rows on which the model abstained. */
    abstained: number;
    skipped: Skipped[];
    truncated: number;
  };

/** Scores a trained classifier on a labelled file of raw text. */
export async function evaluateClassifier(options: EvaluateOptions): Promise<Evaluation> {
  parseOptions(EvaluateSchema, options);
  const record = await readRecord(await requireClassifier(options.model));
  const { labels, headType } = record;
  const { rows, skipped } = await readTestRows(options.data, record, options);
  const positive = resolvePositiveLabel({ labels, headType, rows }, options.positive ?? record.positive);
  await using classifier = await openClassifier(options);
  const predictions = await classifier.predict(rows.map(({ texts }) => texts[0]!));
  const truths = getClassIndices(rows, record);
  const isLabelled = (_: unknown, index: number): boolean => !predictions[index]!.abstained;
  const predictedIndices = getClassIndices(predictions.filter(isLabelled), record);
  if (predictedIndices.length === 0)
    throw new InputError(
      `The model abstained on all ${rows.length} rows: \`abstainBelow\` is ${options.abstainBelow}.`,
    );
  return {
    ...scorePredictions(truths.filter(isLabelled), predictedIndices, { ...getClasses({ labels, positive }), headType }),
    labels,
    headType,
    positive,
    calibration: scoreCalibration(
      predictions.map((row) => getProbabilities(row, labels)),
      truths,
      record,
    ),
    abstained: rows.length - predictedIndices.length,
    skipped,
    truncated: predictions.filter(({ truncated }) => truncated).length,
  };
}
