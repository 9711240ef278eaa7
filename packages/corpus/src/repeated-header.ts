import { InputError } from "@lectkit/errors";
import type { CellRow } from "./table.ts";

/** `trim` also removes the byte-order mark of a concatenated file, behind which the parser leaves the quotes. */
const normalizeName = (cell: string): string =>
  cell
    .trim()
    .replace(/^"(.*)"$/, "$1")
    .toLowerCase();

/**
 * Returns a predicate for the rows that repeat the header, as in concatenated files. It throws an `InputError` for a
 * repeat with the columns in another order. In a table of one column, such a row is data.
 */
export function createRepeatedHeaderTest(path: string, columns: readonly string[]): (row: CellRow) => boolean {
  const names = columns.map(normalizeName);
  const nameSet = new Set(names);
  const maxCellLength = columns.reduce((max, { length }) => Math.max(max, length), 0) + 8;
  if (nameSet.difference(new Set([""])).size < 2) return () => false;
  return ({ line, cells }) => {
    if (cells.length !== names.length || cells.some(({ length }) => length > maxCellLength)) return false;
    const cellNames = cells.map(normalizeName);
    if (nameSet.symmetricDifference(new Set(cellNames)).size > 0) return false;
    if (cellNames.every((name, index) => name === names[index])) return true;
    throw new InputError(
      `${path}, line ${line} repeats the header with the columns in another order. Use one order throughout the file.`,
    );
  };
}
