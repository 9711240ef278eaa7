import {
  classifyRows,
  countOverlap,
  hasLabel,
  hasText,
  holdOut,
  type LabelledOptions,
  labelKey,
  type Skipped,
  stratifiedFolds,
  type TextRow,
} from "@lectkit/corpus";
import { type LabelSetRow, MIN_ROWS_PER_CLASS, readLabelSets } from "@lectkit/corpus/internal";
import { InputError, OptionError } from "@lectkit/errors";
import { type Options, parseOptions } from "@lectkit/options";
import type { F1Kind } from "@lectkit/report";
import type { ClassIndices, Head } from "./head.ts";
import { type ResolvedRows, resolveLabelSets } from "./multi-label-rows.ts";
import { DataSchema } from "./option-schemas.ts";

export interface DataOptions extends Options<typeof DataSchema>, LabelledOptions {}

export type Split = Record<"train" | "validation" | "test", LabelSetRow[]>;

/** The data's fields in a result. */
export interface DataSummary {
  /** Usable rows of `data`. */
  n: number;
  labels: string[];
  headType: Head["headType"];
  /** Of multi-label data: the labels that are on too few rows to learn. */
  ignoredLabels?: string[];
  positive?: string;
  metric: F1Kind;
  /** Rows that were skipped. */
  skipped: (Skipped & { file: string })[];
  /** Rows of a test file that repeat a row of `data`. */
  overlap: number;
}

export interface Data extends DataSummary {
  seed: number;
  splits: Split[];
}

/** The paper holds a tenth out for the test, and a tenth of the rest for validation. */
const SPLIT_PART_COUNT = 10;
const POSITIVE_LABEL_PATTERN = /^(yes|y|true|1|pos|positive)$/;

export function resolvePositiveLabel(
  { labels, headType, rows }: Head & { rows: readonly TextRow[] },
  requestedLabel?: string,
): string | undefined {
  const isBinary = labels.length === 2 && headType === "single-label";
  if (requestedLabel !== undefined) {
    const label = isBinary && labels.find((name) => labelKey(name) === labelKey(requestedLabel));
    if (label) return label;
    throw new InputError(`\`positive\` must name one of two labels, and the labels are ${labels.join(", ")}.`);
  }
  if (!isBinary) return undefined;
  const rarerLabel = labels[2 * rows.filter(({ label }) => label === labels[0]).length < rows.length ? 0 : 1];
  return labels.find((label) => POSITIVE_LABEL_PATTERN.test(labelKey(label))) ?? rarerLabel;
}

/**
 * `classifyRows` for rows that a model is scored on. A label that the model lacks is an error, unless training would
 * skip it as rare and at least two of the model's labels occur, which shows that the file uses the model's names.
 */
function classifyTestRows(
  rows: readonly TextRow[],
  path: string,
  labels: readonly string[],
  limit?: number,
): { rows: TextRow[]; skipped: Skipped[] } {
  const knownKeys = new Set(labels.map(labelKey));
  const rowsByKey = Map.groupBy(
    rows.filter((row) => hasLabel(row) && hasText(row)),
    ({ label }) => labelKey(label),
  );
  const usesModelLabels = knownKeys.intersection(rowsByKey).size >= 2;
  const rareRows = new Set(
    rowsByKey
      .entries()
      .flatMap(([key, group]) =>
        usesModelLabels && !knownKeys.has(key) && group.length < MIN_ROWS_PER_CLASS ? group : [],
      ),
  );
  const set = classifyRows(
    rows.filter((row) => !rareRows.has(row)),
    path,
    { known: labels, limit },
  );
  const lastLine = set.rows.length === limit ? set.rows.at(-1)!.line : Infinity;
  const skippedRareRows = [...rareRows]
    .filter(({ line }) => line < lastLine)
    .map(({ line, label }) => ({
      line,
      reason: `its label ${JSON.stringify(label.slice(0, 30))} is not the model's, and is on fewer than ${MIN_ROWS_PER_CLASS} rows`,
    }));
  return { rows: set.rows, skipped: [...set.skipped, ...skippedRareRows].sort((a, b) => a.line - b.line) };
}

/** Reads the rows that a model with `head` is scored on. */
export async function readTestRows(
  path: string,
  head: Head,
  options: LabelledOptions & { limit?: number },
): Promise<Pick<ResolvedRows, "rows" | "skipped">> {
  const { labels, headType } = head;
  const { rows } = await readLabelSets(path, { ...options, headType, knownLabels: labels });
  return headType === "multi-label"
    ? resolveLabelSets(rows, path, { known: labels, limit: options.limit })
    : classifyTestRows(rows, path, labels, options.limit);
}

export function getClassIndices(
  rows: readonly { label?: string; labels?: readonly string[] }[],
  head: Head,
): ClassIndices[] {
  const indexByLabel = new Map(head.labels.map((label, index) => [label, index]));
  return rows.map(({ label, labels = [label!] }) =>
    labels.map((name) => indexByLabel.get(name)!).sort((a, b) => a - b),
  );
}

export async function readData(options: DataOptions & { folds?: number }): Promise<Data> {
  const { folds } = options;
  const { data, test, seed, metric } = parseOptions(DataSchema, options);
  if (folds !== undefined && test) throw new InputError("Pass either `folds` or `test`, not both.");
  const { rows: allRows, headType } = await readLabelSets(data, options);
  const set: ResolvedRows = (headType === "multi-label" ? resolveLabelSets : classifyRows)(allRows, data, {
    limit: options.limit,
  });
  const { rows, labels } = set;
  const positive = resolvePositiveLabel({ ...set, headType }, options.positive);
  if (metric === "positive" && !positive)
    throw new OptionError("metric", metric, "macro or weighted, unless each row has one of two labels");
  const testSet = test
    ? await readTestRows(test, { labels, headType }, { ...options, labels: undefined, limit: undefined })
    : undefined;
  const parts = testSet ? [testSet.rows, rows] : stratifiedFolds(rows, folds ?? SPLIT_PART_COUNT, seed);
  const splits = parts.slice(0, folds ?? 1).map((testFold, fold): Split => {
    const { kept, held } = holdOut(parts.toSpliced(fold, 1).flat(), SPLIT_PART_COUNT, seed + 1);
    const missing =
      headType === "multi-label" ? undefined : labels.find((label) => !kept.some((row) => row.label === label));
    if (missing !== undefined || testFold.length === 0 || kept.length === 0) {
      throw new InputError(
        `${data} has too few different texts${missing ? ` labelled ${missing}` : ""} to split. Add some${folds ? ", or lower `folds`" : ""}.`,
      );
    }
    return { train: kept, validation: held, test: testFold };
  });
  const addFile = (file: string, skipped: Skipped[]) => skipped.map((row) => ({ file, ...row }));
  return {
    n: rows.length,
    labels,
    headType,
    ignoredLabels: set.ignoredLabels,
    positive,
    metric,
    skipped: [...addFile(data, set.skipped), ...(testSet ? addFile(test!, testSet.skipped) : [])],
    overlap: testSet ? countOverlap(rows, testSet.rows) : 0,
    seed,
    splits,
  };
}

export function summarizeData({ seed, splits, ...summary }: Data): DataSummary {
  return summary;
}
