import { statSync } from "node:fs";
import { type ColumnOptions, hasTextColumnNames, inferColumnNames, isLabelColumnName } from "./columns.ts";
import { DELIMITERS, hasColumnCount, isBlank, MAX_HEADER_LINE, readSampleLines, splitCells } from "./csv-sniffer.ts";
import { isTablePath } from "./formats.ts";

/** The fewest rows for each distinct label in a file that has neither a header nor tabs. */
const MIN_ROWS_PER_LABEL = 3;

/** Whether `lines`, split at `delimiter`, are a table. In prose a comma is followed by a space, so that needs more evidence. */
function isTableSample(lines: readonly string[], delimiter: string, columns?: readonly string[]): boolean {
  const isTab = delimiter === "\t";
  const rows = lines.map((line) => splitCells(line, delimiter)).filter((cells) => !isBlank(cells));
  const isHeader = (cells: string[], index: number): boolean => {
    const [hasText, hasLabel] = [hasTextColumnNames(cells, columns), cells.some(isLabelColumnName)];
    if (cells.length < 2 || !(hasText || hasLabel)) return false;
    if (hasText && (isTab || hasLabel)) return true;
    const isPadded = !isTab && cells.some((cell) => cell.startsWith(" "));
    return !isPadded && (hasColumnCount(rows.slice(index + 1), cells.length) || (hasText && index === 0));
  };
  if (rows.slice(0, MAX_HEADER_LINE).some(isHeader)) return true;

  const columnCount = rows[0]?.length ?? 0;
  if (!hasColumnCount(rows, columnCount)) return false;
  const fittingRows = rows.filter(({ length }) => length === columnCount);
  if (!inferColumnNames(fittingRows) || fittingRows.length < 2 || isBlank(fittingRows.map(([cell]) => cell!)))
    return false;
  const isLabelColumn = (index: number): boolean => {
    const values = new Set(fittingRows.map((cells) => cells[index]!));
    return values.size * MIN_ROWS_PER_LABEL <= rows.length && values.values().every((value) => /^\S+$/.test(value));
  };
  return isTab || isLabelColumn(columnCount - 1);
}

/**
 * Whether the file is a table rather than lines of text. The extension decides where it names a format. Otherwise the
 * first lines do: a header with a known column name, or a text and a label on each line.
 */
export async function isTableFile(path: string, { columns, encoding }: ColumnOptions = {}): Promise<boolean> {
  if (isTablePath(path)) return true;
  // A pipe can be read only once.
  if (!statSync(path, { throwIfNoEntry: false })?.isFile()) return false;
  const lines = await readSampleLines(path, encoding);
  return DELIMITERS.some((delimiter) => isTableSample(lines, delimiter, columns));
}
