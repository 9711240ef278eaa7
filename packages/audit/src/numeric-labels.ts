import { hasLabel } from "@lectkit/corpus";
import { InputError } from "@lectkit/errors";
import type { HeadType } from "./classifier.ts";
import { type DecisionRule, getDecision } from "./decision-rule.ts";
import type { Head } from "./head.ts";
import { type AuditRow, getDataName, type RowOptions, type RowSet, readRows, resolveRows } from "./rows.ts";

// Labels that are numbers: one column per output of the model or, for a single output, the label column.

/** How far from 1 the sum of a row of rounded class probabilities may be. */
const SUM_TOLERANCE = 0.02;

const parseNumber = (cell = ""): number | undefined =>
  /^[+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d{1,2})?$/i.test(cell) ? Number(cell) : undefined;
const parseCell = (cell = ""): number | undefined =>
  /^(?:true|yes)$/i.test(cell) ? 1 : /^(?:false|no)$/i.test(cell) ? 0 : parseNumber(cell);

/** The row's value for each output; undefined where it has none. */
function parseValues({ kept, label }: AuditRow, outputCount: number): (number | undefined)[] {
  return kept?.map(parseCell) ?? Array(outputCount).fill(outputCount === 1 ? parseCell(label) : undefined);
}

const isComplete = (values: (number | undefined)[]): values is number[] => !values.includes(undefined);
const isProbability = (value: number): boolean => value >= 0 && value <= 1;
const sumsToOne = (values: number[]): boolean => Math.abs(values.reduce((a, b) => a + b) - 1) <= SUM_TOLERANCE;

/** The head type that the data implies for a model that declares none, or undefined if the data implies none. */
export async function inferHeadType(labels: readonly string[], options: RowOptions): Promise<HeadType | undefined> {
  const rows = await readRows({ ...options, paired: undefined }, labels);
  const valueRows = rows.map((row) => parseValues(row, labels.length)).filter(isComplete);
  if (valueRows.length === 0) return undefined;
  // Beside a column of class names, per-label columns are an earlier model's scores.
  const hasClassColumn = labels.length > 1 && rows.some(hasLabel);
  if (!valueRows.flat().every(isProbability)) return hasClassColumn ? undefined : "regression";
  if (labels.length === 1 || !valueRows.every(sumsToOne)) return "multi-label";
  if (hasClassColumn) return undefined;
  throw new InputError(
    `The model's config.json has no problem_type, and the columns ${labels.join(", ")} of ${getDataName(options)} ` +
      "sum to 1 in every row, which fits two kinds of head. Set `headType` to single-label or multi-label.",
  );
}

export interface TrainingRowSet extends RowSet {
  /** The target of each output, for rows whose labels are numbers. It is undefined for an output without a column. */
  targets: Map<AuditRow, (number | undefined)[]>;
}

/** `resolveRows`, which also keeps fractional and real-valued labels as training targets. */
export function resolveTrainingRows(
  allRows: readonly AuditRow[],
  rule: DecisionRule,
  { labels, headType }: Head,
  options: RowOptions & { threshold?: unknown },
): TrainingRowSet {
  // -1 marks a missing class, but is a valid score.
  const getValues = (row: AuditRow): (number | undefined)[] =>
    parseValues(headType === "regression" ? { ...row, label: row.missingMarker ?? row.label } : row, labels.length);
  const isGraded = allRows.some((row) =>
    parseValues(row, labels.length).some((value = 0) => value !== 0 && value !== 1),
  );
  const usesColumns = headType === "single-label" && !allRows.some(hasLabel) && allRows.some(({ kept }) => kept);
  if (headType === "single-label" ? !usesColumns : !isGraded)
    return { ...resolveRows(allRows, rule, labels, options), targets: new Map() };

  const checkValues = (row: AuditRow, isValid: boolean, expected: string): void => {
    if (isValid) return;
    const actual = JSON.stringify(row.kept?.join() ?? row.label).slice(0, 100);
    throw new InputError(
      `${getDataName(options)}, line ${row.line}: the labels of a ${headType} head (${labels.join(", ")}) must be ` +
        `${expected}; got ${actual}.`,
    );
  };
  const { labelled = [], unlabelled = [] } = Object.groupBy(allRows, (row) =>
    row.kept?.some(Boolean) || getValues(row).some((value) => value !== undefined) || (!row.kept && hasLabel(row))
      ? "labelled"
      : "unlabelled",
  );
  const valuesByLine = new Map(labelled.map((row) => [row.line, getValues(row)]));
  const preparedRows = labelled.map((row): AuditRow => {
    const values = valuesByLine.get(row.line)!;
    if (headType === "regression") {
      checkValues(row, isComplete(values), "numbers");
      const { missingMarker, ...fields } = row;
      return { ...fields, label: "", kept: values.map(String) };
    }
    checkValues(
      row,
      values.every((value = 0) => isProbability(value)),
      "in [0, 1]",
    );
    if (headType === "multi-label") return row.kept ? row : { ...row, label: "", kept: [row.label] };
    checkValues(row, isComplete(values) && sumsToOne(values), "probabilities that sum to 1");
    return { ...row, label: labels[values.indexOf(Math.max(...(values as number[])))]! };
  });

  // Real-valued labels are classes only under an explicit threshold.
  const { rows, skipped } = resolveRows(
    preparedRows,
    headType === "regression" ? { ...rule, kind: "score" } : rule,
    labels,
    options,
  );
  if (headType === "regression" && options.threshold !== undefined) {
    for (const row of rows) {
      const scores = Object.fromEntries(labels.map((label, i) => [label, valuesByLine.get(row.line)![i]!]));
      row.truth = getDecision(rule, { scores }).classIndices;
    }
  }
  return {
    rows,
    skipped: [...skipped, ...unlabelled.map(({ line }) => ({ line, reason: "it has no label" }))].sort(
      (a, b) => a.line - b.line,
    ),
    targets: new Map(rows.map((row) => [row, valuesByLine.get(row.line)!])),
  };
}
