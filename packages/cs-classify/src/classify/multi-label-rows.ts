import { hasText, labelKey, type Skipped } from "@lectkit/corpus";
import { type LabelSetRow, MIN_ROWS_PER_CLASS } from "@lectkit/corpus/internal";
import { InputError } from "@lectkit/errors";

export interface ResolvedRows {
  rows: LabelSetRow[];
  labels: string[];
  skipped: Skipped[];
  /** Of multi-label data: the labels that are on too few rows to learn. Their rows are kept. */
  ignoredLabels?: string[];
}

/**
 * The multi-label counterpart of `classifyRows`. Each row's `label` is its rarest one, by which splits are stratified.
 * `path` is for error messages.
 */
export function resolveLabelSets(
  allRows: readonly LabelSetRow[],
  path: string,
  { known, limit }: { known?: readonly string[]; limit?: number },
): ResolvedRows {
  const usableRows: LabelSetRow[] = [];
  const skipped: Skipped[] = [];
  for (const row of allRows) {
    if (usableRows.length === limit) break;
    if (hasText(row) && row.labels) usableRows.push(row);
    else skipped.push({ line: row.line, reason: hasText(row) ? "it has no label" : "it has no text" });
  }
  const occurrencesByKey = Map.groupBy(
    usableRows.flatMap(({ labels }) => [...new Map(labels!.map((label) => [labelKey(label), label])).values()]),
    labelKey,
  );
  const countRows = (label: string): number => occurrencesByKey.get(labelKey(label))?.length ?? 0;
  const fileLabels = [...occurrencesByKey.keys()].sort().map((key) => occurrencesByKey.get(key)![0]!);
  const frequentLabels = fileLabels.filter((label) => countRows(label) >= MIN_ROWS_PER_CLASS);
  const labels = known ? [...known] : frequentLabels;
  const labelsByKey = new Map(labels.map((label) => [labelKey(label), label]));
  const ignoredLabels = fileLabels.filter((label) => !labelsByKey.has(labelKey(label)));
  const formatLabels = (names: readonly string[]): string =>
    names
      .slice(0, 20)
      .map((name) => name.slice(0, 30))
      .join(", ");
  if (labels.length < 2 || usableRows.length === 0)
    throw new InputError(
      `${path} needs two labels with ${MIN_ROWS_PER_CLASS} rows each. Labels found: ${formatLabels(fileLabels) || "none"}.`,
    );
  if (
    ignoredLabels.some((label) => countRows(label) >= MIN_ROWS_PER_CLASS || ignoredLabels.length === fileLabels.length)
  ) {
    throw new InputError(
      `The labels ${formatLabels(ignoredLabels)} of ${path} are not the model's (${formatLabels(labels)}). Map them with \`labelMap\`.`,
    );
  }
  const rows = usableRows.map((row) => {
    const rowLabels = [...new Set(row.labels!.flatMap((label) => labelsByKey.get(labelKey(label)) ?? []))].sort();
    return { ...row, labels: rowLabels, label: rowLabels.toSorted((a, b) => countRows(a) - countRows(b))[0] ?? "" };
  });
  return { rows, labels, skipped, ignoredLabels };
}
