import { createWriteStream } from "node:fs";
import { pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import { InputError } from "@lectkit/errors";
import { checkOutput, writeAtomically } from "@lectkit/files";
import { stringify } from "csv-stringify/sync";
import { type Format, formatOf, isTablePath } from "./formats.ts";
import { escapeFormula } from "./formulas.ts";
import { cellText } from "./json.ts";
import { formatJsonLine } from "./jsonl.ts";
import type { Row, Table } from "./table.ts";
import { BYTE_ORDER_MARK } from "./text.ts";

export interface WriteOptions {
  overwrite?: boolean;
  /** The file is for a spreadsheet in any locale: it gets a byte-order mark, and every possible delimiter is quoted. */
  sheet?: boolean;
}

/** Returns the union of the columns of all rows. */
async function collectColumns(table: Table): Promise<string[]> {
  const columns = new Set(table.columns);
  for await (const rows of table.batches({ draft: true }))
    for (const row of rows) for (const name of row.columns) columns.add(name);
  return [...columns];
}

/** The format that the extension of `path` names. `.txt` names no delimiter, so there `table` keeps its own. */
export function getOutputFormat(path: string, { layout }: Table): Format {
  const format = formatOf(path);
  return !isTablePath(path) && layout.format === "delimited" && layout.delimiter !== "\t" ? "csv" : format;
}

/**
 * Streams a table as text. A delimited table keeps its own delimiter and quoting where the format allows. In CSV and
 * TSV, formulas are escaped.
 */
export async function* formatTable(
  table: Table,
  format: Exclude<Format, "parquet">,
  sheet = false,
): AsyncGenerator<string> {
  if (format === "conll" || format === "xlsx")
    throw new InputError(`lectkit reads .${format} but does not write it. Use .jsonl, .csv or .tsv.`);
  if (format === "jsonl") {
    for await (const rows of table.batches()) yield rows.map(formatJsonLine).join("");
    return;
  }
  const sourceLayout = table.layout.format === "delimited" ? table.layout : undefined;
  const delimiter =
    format === "tsv" ? "\t" : sourceLayout && sourceLayout.delimiter !== "\t" ? sourceLayout.delimiter : ",";
  const isUnquoted = format === "tsv" && sourceLayout?.quoted === false;
  const formatRows = (rows: (readonly string[])[]): string => {
    const records = rows.map((cells) => cells.map(escapeFormula));
    return isUnquoted
      ? records.map((cells) => `${cells.join("\t")}\n`).join("")
      : stringify(records, { delimiter, quoted_match: sheet ? /[\r\n;\t]/ : /[\r\n]/ });
  };
  // Rows of a delimited table keep their cell order, because column names there may repeat.
  const keepsCellOrder = sourceLayout && (format === "tsv" || sourceLayout.quoted);
  const columns =
    keepsCellOrder || ["parquet", "stream"].includes(table.layout.format) ? table.columns : await collectColumns(table);
  const getCells = (row: Row): string[] =>
    (keepsCellOrder ? row.values : columns.map((name) => row.values[row.columns.indexOf(name)])).map(cellText);
  if (sheet) yield BYTE_ORDER_MARK;
  if (!(sourceLayout?.headless && keepsCellOrder)) yield formatRows([columns]);
  for await (const rows of table.batches()) yield formatRows(rows.map(getCells));
}

/** Atomically writes streamed text, gzipped if `path` ends in .gz. */
export function writeText(
  path: string,
  text: AsyncIterable<string>,
  { overwrite, byteOrderMark }: WriteOptions & { byteOrderMark?: boolean } = {},
): Promise<void> {
  checkOutput(path, overwrite);
  async function* chunks(): AsyncGenerator<string> {
    if (byteOrderMark) yield BYTE_ORDER_MARK;
    yield* text;
  }
  return writeAtomically(path, (temporaryPath) =>
    /\.gz$/i.test(path)
      ? pipeline(chunks(), createGzip(), createWriteStream(temporaryPath))
      : pipeline(chunks(), createWriteStream(temporaryPath)),
  );
}

/** Writes a table in the format that the extension names. Its rows may be read twice, to collect their columns first. */
export async function writeTable(path: string, table: Table, options: WriteOptions = {}): Promise<void> {
  const format = getOutputFormat(path, table);
  if (format !== "parquet") {
    // JSON does not allow a byte-order mark, and `formatTable` writes that of a sheet.
    const byteOrderMark = table.needsByteOrderMark && format !== "jsonl" && !options.sheet;
    return writeText(path, formatTable(table, format, options.sheet), { ...options, byteOrderMark });
  }
  checkOutput(path, options.overwrite);
  const { writeParquet } = await import("./parquet.ts");
  return writeAtomically(path, (temporary) => writeParquet(temporary, table));
}
