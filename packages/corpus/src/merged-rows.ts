import { InputError } from "@lectkit/errors";
import type { Header } from "./csv-sniffer.ts";
import { labelKey } from "./label-normalization.ts";
import type { CellRow } from "./table.ts";
import { LINE_BREAK } from "./text.ts";

// In a CSV file written without quoting, a text that starts with `"` opens a quoted cell, and the next `"` in the file
// closes it. The result is valid CSV, so only the cell's content shows that it holds rows.

/** Without an id or label column to compare, a cell needs this many lines that all split like rows. */
const MIN_LINES_WITHOUT_EVIDENCE = { oneColumn: 10, severalColumns: 5 };

/** A comma that is not a thousands separator. */
const COMMA_DELIMITER = /(?<!\d),|,(?!\d{3}(?!\d))/;

/** The keys by which a column's values are compared, strictest first: a label itself, or the format of an id or date. */
const VALUE_KEYS: ((cell: string) => string)[] = [
  (cell) => labelKey(cell.slice(0, 100)),
  (cell) => cell.slice(0, 100).replace(/[\da-f]*\d[\da-f]*/gi, "0"),
];

/**
 * Returns a predicate for the values that occur in a column of labels or ids, or undefined for a column of free text.
 * `suspectValues` come from the lines under test, and only help to classify the column.
 */
function createValueTest(values: string[], suspectValues: string[]): ((value: string) => boolean) | undefined {
  for (const getKey of VALUE_KEYS) {
    const keys = new Set(values.map(getKey));
    const distinctCount = keys.union(new Set(suspectValues.map(getKey))).size;
    if (2 * distinctCount <= values.length + suspectValues.length) return (value) => keys.has(getKey(value));
  }
  return undefined;
}

/** Whether the lines of `cells[cellIndex]` parse as rows like `sampleRows`. */
function containsRows(header: Header, sampleRows: readonly CellRow[], cells: string[], cellIndex: number): boolean {
  const { delimiter, columns, hasPaddedCells } = header;
  const cellLines = cells[cellIndex]!.split(LINE_BREAK);
  const lines = cellLines.map((line) =>
    line.split(delimiter === "," ? COMMA_DELIMITER : delimiter, columns.length + 1),
  );
  lines[0] = [...cells.slice(0, cellIndex), ...lines[0]!];
  lines.push([...lines.pop()!, ...cells.slice(cellIndex + 1)]);
  const candidates = lines.filter(({ length }) => length === columns.length);
  if (candidates.length < 2 || 2 * candidates.length <= cellLines.filter((line) => line.trim()).length) return false;

  // The first and the last line include the record's own cells, which are no evidence.
  const isFromCell = (line: string[], index: number): boolean =>
    index === cellIndex || line !== (index < cellIndex ? lines[0] : lines.at(-1));
  // In prose, a space follows a comma.
  const isProse = (line: string[]): boolean =>
    !hasPaddedCells && line.some((value, index) => index > 0 && isFromCell(line, index) && value.startsWith(" "));
  const rowLikeLines = candidates.filter((line) => !isProse(line));
  if (rowLikeLines.length < 2) return false;
  const getColumn = (rows: string[][], index: number): string[] => rows.map((row) => row[index] ?? "");
  const sample = sampleRows.map((row) => row.cells);
  const valueTests = [...columns.keys()].flatMap((index) => {
    const test = index !== cellIndex && createValueTest(getColumn(sample, index), getColumn(candidates, index));
    return test ? { index, test } : [];
  });
  if (valueTests.length === 0) {
    const minLineCount = MIN_LINES_WITHOUT_EVIDENCE[columns.length === 1 ? "oneColumn" : "severalColumns"];
    return lines.length >= minLineCount && rowLikeLines.filter((line) => line.at(-1)).length === lines.length;
  }
  return rowLikeLines.some(
    (line) =>
      valueTests.every(({ index, test }) => test(line[index]!)) &&
      valueTests.some(({ index }) => isFromCell(line, index) && line[index]!.trim() !== ""),
  );
}

/**
 * Throws an `InputError` if a multi-line cell in `batch` consists of lines that parse as rows of the table.
 * `previousBatch` adds to the sample of the columns' values.
 */
export function assertNoMergedRows(
  path: string,
  header: Header,
  batch: readonly CellRow[],
  previousBatch: readonly CellRow[],
): void {
  const sampleRows = [...batch, ...previousBatch];
  for (const { line, cells } of batch) {
    let cellLine = line;
    for (const [cellIndex, cell] of cells.entries()) {
      if (!LINE_BREAK.test(cell)) continue;
      const lastLine = cellLine + cell.split(LINE_BREAK).length - 1;
      if (cellIndex < header.columns.length && containsRows(header, sampleRows, cells, cellIndex)) {
        throw new InputError(
          `${path}, line ${cellLine}: a quote opens a cell that ends at line ${lastLine}, but these lines parse as rows. ` +
            'If the quote is part of the text, enclose that text in quotes and write each " in it as "". ' +
            "If the lines are one text, save the file as JSON Lines or .xlsx.",
        );
      }
      cellLine = lastLine;
    }
  }
}
