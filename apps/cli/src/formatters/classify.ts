import { join } from "node:path";
import type { Skipped } from "@lectkit/corpus";
import type { CalibrationScores, Evaluation, Scores, Study, TrainResult } from "@lectkit/cs-classify/classify";
import type { F1Kind } from "@lectkit/report";
import { figure, within } from "@lectkit/report/format";
import { computeLabelScores, getLabelCounts } from "@lectkit/report/internal";
import { formatColumns } from "../output.ts";

const SHOWN_ROWS = 20;

const listF1Kinds = ({ f1 }: Scores): F1Kind[] => Object.keys(f1) as F1Kind[];

/** A line for each row that was left out. */
export function describeSkippedRows(skipped: (Skipped & { file?: string })[], file?: string): string[] {
  const lines = skipped
    .slice(0, SHOWN_ROWS)
    .map((row) => `Skipped ${row.file ?? file}, line ${row.line}: ${row.reason}.`);
  if (skipped.length > SHOWN_ROWS) lines.push(`Skipped ${skipped.length - SHOWN_ROWS} more rows; --json lists them.`);
  if (skipped.some(({ reason }) => reason.includes("its label")))
    lines.push("To keep such a row, correct its label or pass --label-map FROM=TO.");
  return lines;
}

function describeScores(scores: Scores, positive?: string): string {
  const { intervals } = scores;
  const source = positive === undefined ? "macro" : `of ${positive}`;
  return formatColumns([
    ["labelCounts" in scores ? "exact match" : "accuracy", within(scores.accuracy, intervals.accuracy)],
    [`precision, ${source}`, within(scores.precision, intervals.precision)],
    [`recall, ${source}`, within(scores.recall, intervals.recall)],
    ...listF1Kinds(scores).map((kind) => [
      `F1, ${kind === "positive" ? source : kind}`,
      within(scores.f1[kind]!, intervals.f1[kind]!),
    ]),
  ]);
}

function formatClassScores(scores: Scores, labels: readonly string[]): string {
  const rows = getLabelCounts(scores)
    .map(computeLabelScores)
    .map(({ rowCount, precision, recall, f1 }, index) => [
      labels[index]!,
      String(rowCount),
      ...[precision, recall, f1].map(figure),
    ]);
  return formatColumns([["label", "rows", "precision", "recall", "F1"], ...rows]);
}

const formatCalibration = ({ expectedCalibrationError }: CalibrationScores): string => figure(expectedCalibrationError);

export function describeEvaluation(result: Evaluation): string {
  const { n, abstained, calibration, positive, labels } = result;
  return [
    `${abstained > 0 ? `The model abstained on ${abstained} rows. On the other` : "On"} ${n} rows, with 95% intervals:`,
    describeScores(result, positive),
    `Expected calibration error: ${formatCalibration(calibration)}.`,
    formatClassScores(result, labels),
  ].join("\n\n");
}

export function describeTraining(result: TrainResult): string {
  const { method, conversion, examples, test, positive, labels, calibration, headType } = result;
  const name = headType === "multi-label" ? `multi-label ${method}` : method;
  return [
    `Trained ${name}, route ${conversion.route}, on ${examples} rows. On ${test.n} test rows, with 95% intervals:`,
    describeScores(test, positive),
    calibration?.after &&
      `Expected calibration error: ${formatCalibration(calibration.before)} before calibration, ${formatCalibration(calibration.after)} after.`,
    formatClassScores(test, labels),
  ]
    .filter(Boolean)
    .join("\n\n");
}

export function describeIgnoredLabels({ ignoredLabels = [] }: TrainResult): string[] {
  if (ignoredLabels.length === 0) return [];
  return [
    `Ignored ${ignoredLabels.length} labels that are on fewer than three rows: ${ignoredLabels.slice(0, SHOWN_ROWS).join(", ")}.`,
  ];
}

function describeShortcuts({ shortcuts, masked }: Study): string[] {
  if (shortcuts.length === 0) return ["No small set of words leaks the label."];
  return [
    "These words leak the label, so a model may have learned them and not the task:",
    ...shortcuts.map(({ cue, label, f1 }) => `  ${label} if it has ${cue}: F1 ${figure(f1)}`),
    masked.length > 0
      ? "They were deleted for these runs."
      : "To score the models without them, repeat this with --mask-shortcuts.",
  ];
}

export function describeStudy(study: Study, out: string): string {
  const { runs, metric, best } = study;
  const { test: first } = runs[0]!;
  const table = formatColumns([
    [
      "method",
      "route",
      "validation",
      "accuracy",
      "precision",
      "recall",
      ...listF1Kinds(first).map((kind) => `${kind} F1`),
      "against linear",
      "posts/s",
    ],
    ...runs.map(({ method, route, validation, test, againstLinear, postsPerSecond }) => [
      method,
      route,
      ...[validation, test.accuracy, test.precision, test.recall].map(figure),
      ...listF1Kinds(test).map((kind) =>
        kind === metric ? within(test.f1[kind]!, test.intervals.f1[kind]!) : figure(test.f1[kind]!),
      ),
      method === "linear" && route === "none"
        ? ""
        : within(againstLinear[metric]!.difference, againstLinear[metric]!.interval),
      postsPerSecond.toFixed(0),
    ]),
  ]);
  const winner = runs.find(({ folder }) => folder === best)!;
  // The report has another name if study.json still describes an earlier study.
  const modelPath = study.report === "study.html" ? out : join(out, best);
  return [
    `On ${first.n} test rows. Validation and the difference are in ${metric} F1; intervals are at 95%.\n`,
    `${table}\n`,
    ...describeShortcuts(study),
    `\n${winner.method}${winner.route === "none" ? "" : `, ${winner.route},`} won on validation. To use it: lectkit classify predict --model ${modelPath}`,
    `The report: ${join(out, study.report)}`,
  ].join("\n");
}
