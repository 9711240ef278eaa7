import { InputError } from "@lectkit/errors";
import type { Options } from "@lectkit/options";
import { describeColumns, findColumn, openTextTable, type TextTableOptions, textIn, valueIn } from "./columns.ts";
import { openJoined } from "./join-labels.ts";
import { cellText } from "./json.ts";
import {
  findRejectedLabels,
  isLikelyTypo,
  labelKey,
  MIN_ROWS_PER_CLASS,
  normalizeInteger,
} from "./label-normalization.ts";
import { createLabelCellReader, createLabelMapper } from "./label-reader.ts";
import { createMissingLabelTest, resolveMissingMarkers } from "./missing-labels.ts";
import type { LabelSchema } from "./option-schemas.ts";

export interface LabelledOptions extends Omit<TextTableOptions, "tolerant">, Options<typeof LabelSchema> {
  /** A column whose value is kept with each row. */
  group?: string;
  /** Additional columns to read, if the table has them. */
  keep?: readonly string[];
  signal?: AbortSignal;
}

/** A row before its label is matched to a class. */
export interface TextRow {
  line: number;
  /** One text, or a pair. */
  texts: string[];
  /** Empty if the row has none. */
  label: string;
  /** The label cell, if it is a marker of a missing value such as `NA`. `label` is then empty. */
  missingMarker?: string;
  group?: string;
  /** The cell of each column of `keep`, if the table has any of them. */
  kept?: (string | undefined)[];
}

/** A row that was skipped. */
export interface Skipped {
  line: number;
  reason: string;
}

export interface LabelledSet<Item extends TextRow = TextRow> {
  /** Each row's `label` is one of `labels`. */
  rows: Item[];
  labels: string[];
  skipped: Skipped[];
}

const LABEL_COLUMN_HINT = "Name the labels' column with `label`, or their file with `labels`.";

/** Reads every row of a table of texts, with its label if it has one. */
export async function readTextRows(
  path: string,
  textShape: Parameters<typeof openTextTable>[1],
  options: LabelledOptions & { needsLabels?: boolean } = {},
): Promise<TextRow[]> {
  const table = await (options.labels
    ? openJoined(path, options.labels, textShape, options)
    : openTextTable(path, textShape, options));
  const { labelColumn, textColumns } = table;
  if (options.needsLabels && !labelColumn)
    throw new InputError(`${path} has no labels. ${describeColumns(table)} ${LABEL_COLUMN_HINT}`);
  const groupColumn = options.group && findColumn(table, options.group);
  if (options.group && !groupColumn)
    throw new InputError(`${path} has no column ${options.group}. ${describeColumns(table)}`);
  const extraColumns = options.keep?.map((name) => findColumn(table, name));
  const mapLabel = createLabelMapper(options.labelMap);
  const readLabelCell = createLabelCellReader(table, mapLabel);
  /** The rows whose label is as the file has it. Only these can have a marker of a missing value. */
  const unmappedRows = new Map<string, TextRow[]>();
  const textRows: TextRow[] = [];
  for await (const rows of table.batches()) {
    options.signal?.throwIfAborted();
    for (const row of rows) {
      const name = readLabelCell(row);
      const mappedName = name ? mapLabel(name) : undefined;
      const textRow: TextRow = {
        line: row.line,
        texts: textColumns.map((column) => textIn(table, row, column)),
        label: normalizeInteger(mappedName ?? name),
        ...(extraColumns?.some(Boolean) && {
          kept: extraColumns.map((column) => column && cellText(valueIn(row, column)).trim()),
        }),
        ...(groupColumn && { group: cellText(valueIn(row, groupColumn)).trim() }),
      };
      textRows.push(textRow);
      if (mappedName === undefined && !table.classNames?.has(labelColumn ?? ""))
        unmappedRows.getOrInsertComputed(textRow.label, () => []).push(textRow);
    }
  }
  if (textRows.length === 0) throw new InputError(`${path} has no rows.`);
  const isMissing = createMissingLabelTest(new Set(textRows.map(({ label }) => label)));
  for (const [label, rows] of unmappedRows)
    if (isMissing(label)) for (const row of rows) Object.assign(row, { label: "", missingMarker: label });
  return textRows;
}

/** Whether the row has a label. SNLI writes `-` for a missing one. */
export const hasLabel = ({ label }: TextRow): boolean => label !== "" && label !== "-";
export const hasText = ({ texts }: TextRow): boolean => texts.some((text) => text.trim());

export interface ClassOptions {
  /** The classes of an existing model. Default: the labels that are frequent enough. */
  known?: readonly string[];
  /** Keep only the first usable rows. */
  limit?: number;
}

/**
 * Assigns rows to classes, ignoring the case of their labels. A row with no text, no label or a likely typo in its
 * label is skipped. `path` is used in error messages.
 */
export function classifyRows<Item extends TextRow>(
  textRows: readonly Item[],
  path: string,
  { known, limit }: ClassOptions = {},
): LabelledSet<Item> {
  const resolvedRows = resolveMissingMarkers(textRows, path, known);
  const counts = new Map<string, number>();
  const labelsByKey = new Map<string, string>();
  for (const { label } of resolvedRows.filter((row) => hasLabel(row) && hasText(row))) {
    const key = labelKey(label);
    counts.set(key, (counts.get(key) ?? 0) + 1);
    labelsByKey.getOrInsert(key, label);
  }
  if (counts.size === 0) throw new InputError(`${path} has no labels. ${LABEL_COLUMN_HINT}`);
  const rejectionReasons = findRejectedLabels(counts, known ? 0 : MIN_ROWS_PER_CLASS);
  const classes = new Map(
    known?.map((label) => [labelKey(label), label]) ??
      [...labelsByKey].filter(([key]) => !rejectionReasons.has(key)).sort(),
  );
  const formatLabels = (labels: Iterable<string>): string =>
    [...labels]
      .slice(0, 20)
      .map((label) => label.slice(0, 30))
      .join(", ");
  for (const [key, count] of counts) {
    const intended = [...classes.keys()].find(
      (other) => (counts.get(other) ?? 0) > 5 * count && isLikelyTypo(key, other),
    );
    if (classes.has(key)) rejectionReasons.delete(key);
    else if (known && intended) rejectionReasons.set(key, `may be a mistyped ${JSON.stringify(intended)}`);
    else if (known) {
      throw new InputError(
        `The labels of ${path} (${formatLabels(labelsByKey.values())}) are not the model's (${formatLabels(known)}). ` +
          `Map them, as in \`labelMap\` "${labelsByKey.get(key)!.slice(0, 30)}=MODEL_LABEL,…".`,
      );
    }
  }
  if (classes.size < 2 && !known) {
    throw new InputError(
      `${path} needs two labels with ${MIN_ROWS_PER_CLASS} rows each. Labels found: ${formatLabels(labelsByKey.values()) || "none"}.`,
    );
  }

  const rows: Item[] = [];
  const skipped: Skipped[] = [];
  for (const row of resolvedRows) {
    if (rows.length === limit) break;
    const label = classes.get(labelKey(row.label));
    const reason = !hasText(row)
      ? "it has no text"
      : !hasLabel(row)
        ? `it has no label${row.missingMarker ? ` (${row.missingMarker} marks a missing value unless \`labelMap\` maps it)` : ""}`
        : !label && `its label ${JSON.stringify(row.label.slice(0, 30))} ${rejectionReasons.get(labelKey(row.label))}`;
    if (reason) skipped.push({ line: row.line, reason });
    else rows.push({ ...row, label: label! });
  }
  const retainedLabels = new Set(rows.map(({ label }) => label));
  const missingClass = [...classes].find(([key, label]) => counts.has(key) && !retainedLabels.has(label));
  if (missingClass)
    throw new InputError(
      `The first ${limit} rows of ${path} have no ${missingClass[1]}. Raise \`limit\`, or shuffle the file.`,
    );
  return { rows, labels: [...classes.values()], skipped };
}
