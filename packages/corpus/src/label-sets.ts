import { InputError } from "@lectkit/errors";
import { describeColumns, findColumn, openTextTable } from "./columns.ts";
import { areLabelLists, findWordSeparator, LIST_SEPARATOR, parseBracketedList, splitLabelList } from "./label-lists.ts";
import { labelKey, normalizeInteger } from "./label-normalization.ts";
import { createLabelMapper } from "./label-reader.ts";
import { hasLabel, hasText, type LabelledOptions, readTextRows, type TextRow } from "./labelled.ts";
import { isMissingValue } from "./missing-labels.ts";

// Reads single-label and multi-label tables, and tells them apart.

export interface LabelSetOptions extends LabelledOptions {
  /** Default: inferred from the labels. */
  headType?: "single-label" | "multi-label";
  /** The labels of an existing model. */
  knownLabels?: readonly string[];
}

export interface LabelSetRow extends TextRow {
  /** In multi-label data. It is undefined if the row is unlabelled, and empty if no label applies. */
  labels?: string[];
}

export interface LabelSets {
  headType: "single-label" | "multi-label";
  rows: LabelSetRow[];
}

const TRUE_CELL = /^(?:1|true|yes|y|x)$/;
const FALSE_CELL = /^(?:0|false|no|n|)$/;
const NUMBERED_LABEL_COLUMN = /^(?:label|tag|category|class)[\s_-]?\d+$/i;
/** Fewer unnamed indicator columns may be one label beside metadata. */
const MIN_INFERRED_COLUMN_COUNT = 3;

const isIndicator = (cell = ""): boolean =>
  TRUE_CELL.test(labelKey(cell)) || FALSE_CELL.test(labelKey(cell)) || isMissingIndicator(cell);
const isMissingIndicator = (cell = ""): boolean => isMissingValue(cell) || cell === "-1";

/** Whether most filled cells of column `index` of `kept` are indicators, some of them true. The others are errors. */
function isIndicatorColumn(rows: TextRow[], index: number): boolean {
  const cells = rows.flatMap(({ kept }) => kept![index] || []);
  return cells.some((cell) => TRUE_CELL.test(labelKey(cell))) && 2 * cells.filter(isIndicator).length > cells.length;
}

/** Reads `columns`, which either all hold 0 or 1 for the label of their name, or each hold a label. */
function readLabelColumns(rows: TextRow[], columns: readonly string[], path: string): LabelSetRow[] {
  const hasIndicators = columns.some((_, index) => isIndicatorColumn(rows, index));
  return rows.map(({ kept: cells = [], ...row }) => {
    if (!hasIndicators)
      return { ...row, labels: cells.flatMap((cell = "") => (isMissingValue(cell) ? [] : splitLabelList(cell))) };
    if (!hasText(row)) return row;
    const invalidIndex = cells.findIndex((cell) => !isIndicator(cell));
    if (invalidIndex >= 0) {
      throw new InputError(
        `${path}, line ${row.line}: column ${columns[invalidIndex]} must hold 0 or 1; got ${JSON.stringify(cells[invalidIndex]!.slice(0, 30))}.`,
      );
    }
    if (cells.some(isMissingIndicator)) return row;
    return { ...row, labels: columns.filter((_, index) => TRUE_CELL.test(labelKey(cells[index] ?? ""))) };
  });
}

/** For a table without one label column. Returns undefined if it has no columns of labels either. */
async function readColumnSets(path: string, options: LabelSetOptions): Promise<LabelSetRow[] | undefined> {
  const readOptions = { ...options, label: undefined, labelMap: undefined, ignoreLabels: true };
  const table = await openTextTable(path, "single", readOptions);
  const readColumns = (keep: string[]): Promise<TextRow[]> => readTextRows(path, "single", { ...readOptions, keep });
  if (options.label && findColumn(table, options.label)) return undefined;
  const otherColumns = table.columns.filter((column) => column && !table.textColumns.includes(column));
  const namedColumns =
    options.label?.split(",").map((name) => name.trim()) ??
    (options.knownLabels?.every((label) => findColumn(table, label))
      ? [...options.knownLabels]
      : otherColumns.filter((column) => NUMBERED_LABEL_COLUMN.test(column)));
  const missingColumn = namedColumns.find((name) => !findColumn(table, name));
  if (missingColumn !== undefined)
    throw new InputError(`${path} has no column ${missingColumn}. ${describeColumns(table)}`);
  if (namedColumns.length > 1) return readLabelColumns(await readColumns(namedColumns), namedColumns, path);
  if (otherColumns.length < 2) return undefined;

  const rows = await readColumns(otherColumns);
  const columns = otherColumns.filter((_, index) => isIndicatorColumn(rows, index));
  if (columns.length < 2) return undefined;
  // One other column may be an id.
  const isClear = columns.length >= Math.max(MIN_INFERRED_COLUMN_COUNT, otherColumns.length - 1);
  if (isClear || options.headType === "multi-label") return readLabelColumns(await readColumns(columns), columns, path);
  throw new InputError(
    `${path} has no label column, and its columns ${columns.join(", ")} hold 0 or 1. Set \`label\` to one of them, ` +
      "or to a comma-separated list of them for multi-label data.",
  );
}

/** Lists of one length that hold only 0 and 1 are indicator vectors, whose labels are their indices. */
function decodeIndicatorVectors(rows: LabelSetRow[]): LabelSetRow[] {
  const lists = rows.flatMap(({ labels }) => (labels ? [labels.map(normalizeInteger)] : []));
  const length = lists[0]?.length ?? 0;
  if (
    length < 2 ||
    !lists.every((list) => list.length === length && list.every((item) => item === "0" || item === "1"))
  )
    return rows;
  return rows.map((row) => ({
    ...row,
    labels: row.labels?.flatMap((item, index) => (Number(item) ? [String(index)] : [])),
  }));
}

/** Splits each row's label cell. Returns undefined if the cells are class names. */
function splitCells(
  rows: TextRow[],
  path: string,
  { headType, knownLabels }: LabelSetOptions,
): LabelSetRow[] | undefined {
  const cells = rows.filter(hasLabel).map(({ label }) => label);
  if (knownLabels?.some(parseBracketedList)) return undefined;
  // A class may be named "(other)", so most cells must be lists.
  if (2 * cells.filter(parseBracketedList).length > cells.length)
    return decodeIndicatorVectors(
      rows.map((row) => (hasLabel(row) ? { ...row, labels: splitLabelList(row.label) } : row)),
    );
  const separator = cells.some((cell) => LIST_SEPARATOR.test(cell))
    ? LIST_SEPARATOR
    : (findWordSeparator(cells, knownLabels) ?? LIST_SEPARATOR);
  if (headType ? headType === "single-label" : !areLabelLists(cells, separator, path)) return undefined;
  return rows.map((row) =>
    isMissingValue(row.missingMarker ?? "")
      ? row
      : { ...row, labels: hasLabel(row) ? splitLabelList(row.label, separator) : [] },
  );
}

/** Merges the rows of each text, as a table with one row for each text and label has. */
function mergeRepeatedTexts(rows: LabelSetRow[]): LabelSetRow[] {
  return Array.from(
    Map.groupBy(rows, (row) => (row.labels && row.texts[0]!.trim() ? row.texts[0] : row)).values(),
    (group) => ({
      ...group[0]!,
      labels: group[0]!.labels && group.flatMap(({ labels }) => labels!),
    }),
  );
}

/** Reads a table of single texts with one label each, or with any number: in lists, or in several columns. */
export async function readLabelSets(path: string, options: LabelSetOptions = {}): Promise<LabelSets> {
  const { label, labelMap, headType } = options;
  const readCells = (overrides: object): Promise<TextRow[]> =>
    readTextRows(path, "single", { ...options, ...overrides });
  let setRows = label?.includes(",") && !options.labels ? await readColumnSets(path, options) : undefined;
  const cellRows = setRows ? [] : await readCells({ labelMap: undefined });
  const hasLabelCells = cellRows.some((row) => hasLabel(row) || row.missingMarker);
  if (hasLabelCells) setRows = splitCells(cellRows, path, options);
  else if (!setRows && !options.labels) setRows = await readColumnSets(path, options);

  const findMappedLabel = createLabelMapper(labelMap);
  const mapLabel = (name: string): string => normalizeInteger(findMappedLabel(name) ?? name);
  const rows = setRows?.map((row) => ({ ...row, labels: row.labels?.map(mapLabel).filter(Boolean) }));
  if (rows && headType !== "multi-label" && rows.every(({ labels }) => !labels || labels.length === 1))
    return { headType: "single-label", rows: rows.map(({ labels, ...row }) => ({ ...row, label: labels?.[0] ?? "" })) };
  if (rows && headType !== "single-label") {
    const isLongFormat = rows.every(({ labels = [] }) => labels.length <= 1);
    return { headType: "multi-label", rows: isLongFormat ? mergeRepeatedTexts(rows) : rows };
  }
  if (rows && !hasLabelCells)
    throw new InputError(`${path} has rows with several labels or none, but the classifier is single-label.`);
  return {
    headType: "single-label",
    rows: hasLabelCells && !labelMap ? cellRows : await readCells({ needsLabels: true }),
  };
}
