import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { InputError, messageOf } from "@lectkit/errors";
import { Unzip, UnzipInflate } from "fflate";
import readWorkbook from "read-excel-file/node";
import { isBlank, MAX_HEADER_LINE, SAMPLE_LINE_COUNT } from "./csv-sniffer.ts";
import { cellText } from "./json.ts";
import { createRepeatedHeaderTest } from "./repeated-header.ts";
import type { ReadOptions, Table } from "./table.ts";

/** A workbook is loaded into memory, where it takes about fifty times its file size. */
const MAX_FILE_BYTES = 2 ** 25;
const MAX_UNCOMPRESSED_BYTES = 400e6;

/** An archive may understate its size, so this counts the decompressed bytes and stops at the limit. */
async function unpacksWithinLimit(path: string): Promise<boolean> {
  let byteCount = 0;
  const archive = new Unzip((entry) => {
    entry.ondata = (_, chunk) => {
      byteCount += chunk?.length ?? 0;
    };
    entry.start();
  });
  archive.register(UnzipInflate);
  for await (const chunk of createReadStream(path, { highWaterMark: 1 << 14 })) {
    archive.push(chunk);
    if (byteCount > MAX_UNCOMPRESSED_BYTES) return false;
  }
  return true;
}

/** The dates on which Excel's two date systems put a time that has no date. */
const TIME_ONLY_PREFIX = /^(?:1899-12-30|1904-01-01)T/;

function formatCell(value: unknown): string {
  if (!(value instanceof Date)) return cellText(value);
  // read-excel-file truncates a fraction of a day to milliseconds, which can put a whole second 1 ms too early.
  const text = cellText(value.getUTCMilliseconds() === 999 ? new Date(+value + 1) : value);
  return TIME_ONLY_PREFIX.test(text) ? text.replace(TIME_ONLY_PREFIX, "").replace(/(?:\.000)?Z$/, "") : text;
}

/** Opens the only worksheet that contains the table. Numbers keep their stored digits. */
export async function openWorkbook(path: string, { isHeader, nameColumns }: ReadOptions): Promise<Table> {
  const throwUnreadable = (error: unknown): never => {
    throw new InputError(`${path} is not a readable .xlsx workbook: ${messageOf(error)}`);
  };
  if ((await stat(path)).size > MAX_FILE_BYTES || !(await unpacksWithinLimit(path).catch(throwUnreadable)))
    throw new InputError(`${path} is a workbook of more than 32 MB, or 400 MB unpacked. Save it as CSV.`);
  const workbook = await readWorkbook(path, { trim: false, parseNumber: String }).catch(throwUnreadable);
  const sheets = workbook
    .map(({ sheet, data }) => {
      const rows = data
        .map((cells, i) => ({ line: i + 1, cells: cells.map(formatCell) }))
        .filter(({ cells }) => !isBlank(cells));
      return { sheet, rows, header: rows.slice(0, MAX_HEADER_LINE).findIndex(({ cells }) => isHeader?.(cells)) };
    })
    .filter(({ rows }) => rows.length > 0);
  const sheetsWithHeader = sheets.filter(({ header }) => header >= 0);
  const [selectedSheet, otherSheet] = sheetsWithHeader.length > 0 ? sheetsWithHeader : sheets;
  if (!selectedSheet) throw new InputError(`${path} is empty.`);
  if (otherSheet)
    throw new InputError(
      `${path} has a table on both ${selectedSheet.sheet} and ${otherSheet.sheet}. Save the one that you mean as a file of its own.`,
    );
  const { rows, header } = selectedSheet;
  const inferredColumns =
    header < 0 ? nameColumns?.(rows.slice(0, SAMPLE_LINE_COUNT).map(({ cells }) => cells)) : undefined;
  const columns = inferredColumns ?? rows[Math.max(0, header)]!.cells;
  const isRepeatedHeader = createRepeatedHeaderTest(path, inferredColumns ? [] : columns);
  const body = rows
    .slice(inferredColumns ? 0 : Math.max(0, header) + 1)
    .filter((row) => !isRepeatedHeader(row))
    .map(({ line, cells }) => ({ line, columns, values: cells }));
  return {
    path,
    columns,
    layout: { format: "stream" },
    async *batches() {
      yield body;
    },
  };
}
