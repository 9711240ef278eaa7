import { InputError } from "@lectkit/errors";
import type { FileMetaData } from "hyparquet";

/** Excel's own limit. */
export const MAX_COLUMNS = 16_384;

export interface Row {
  /** The line on which it starts; in a Parquet file, its number. Both count from 1. */
  line: number;
  /** The name of each value. Rows of JSON Lines may differ in these. */
  columns: readonly string[];
  values: unknown[];
  /** The error message, if the row is unreadable. Set only when reading with `tolerant`. */
  fault?: string;
}

/** A row of a delimited file or a worksheet, before its cells are matched to the columns. */
export interface CellRow {
  line: number;
  cells: string[];
}

/** The storage format of a table, which a copy in the same format preserves. */
export type Layout =
  | { format: "jsonl" }
  | { format: "stream" }
  | { format: "delimited"; delimiter: string; quoted: boolean; headless: boolean }
  | { format: "parquet"; metadata: FileMetaData };

export interface Table {
  path: string;
  /** The header; for JSON Lines, the keys of the first rows. */
  columns: readonly string[];
  layout: Layout;
  /** Whether a CSV or TSV copy starts with a byte-order mark, without which Excel misreads non-ASCII text. */
  needsByteOrderMark?: boolean;
  /** The class names of each column of class indices, if the file stores them. */
  classNames?: ReadonlyMap<string, readonly string[]>;
  /** Streams the rows in batches, restarting on each call. A `draft` needs only the columns and the value types. */
  batches(reading?: { draft: boolean }): AsyncIterable<Row[]>;
}

export interface ReadOptions {
  /** Any label that `TextDecoder` knows. Default: UTF-8. */
  encoding?: string;
  /** Return an unreadable row with its `fault` instead of throwing. */
  tolerant?: boolean;
  /** Distinguishes the header of a delimited file from a title above it, and thereby selects the delimiter. */
  isHeader?(cells: string[]): boolean;
  /** For a delimited file without such a header, returns column names if the first rows are data. */
  nameColumns?(rows: string[][]): string[] | undefined;
}

/** Returns the result of `readRow` or, if it throws an `InputError` and `tolerant` is set, a row with that `fault`. */
export function readRowOrFault(line: number, tolerant: boolean | undefined, readRow: () => Row): Row {
  try {
    return readRow();
  } catch (error) {
    if (tolerant && error instanceof InputError) return { line, columns: [], values: [], fault: error.message };
    throw error;
  }
}

/** Formats the location of `row` for an error message. */
export function locate(table: Table, row: Row): string {
  return `${table.path}, ${table.layout.format === "parquet" ? "row" : "line"} ${row.line}`;
}

/** Creates a single-pass table from `columns` of streamed records. In Parquet its columns are text. */
export function tableOf<Item>(
  columns: (keyof Item & string)[],
  records: AsyncIterable<Item[]> | Iterable<Item[]>,
): Table {
  return {
    path: "the output",
    columns,
    layout: { format: "stream" },
    async *batches() {
      let line = 0;
      for await (const batch of records) {
        yield batch.map((record) => ({ line: ++line, columns, values: columns.map((column) => record[column]) }));
      }
    },
  };
}
