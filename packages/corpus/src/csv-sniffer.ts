import { InputError } from "@lectkit/errors";
import { parse } from "csv-parse/sync";
import { MAX_COLUMNS, type ReadOptions } from "./table.ts";
import { readLines } from "./text.ts";

export const DELIMITERS = ["\t", ",", ";", "|"];
/** The last line on which the header may be, below a title. */
export const MAX_HEADER_LINE = 30;
/** How many lines are read to infer the layout. */
export const SAMPLE_LINE_COUNT = 200;
const MIN_FITTING_FRACTION = 0.8;

export interface Header {
  /** 0 if the file has no header. */
  line: number;
  delimiter: string;
  columns: string[];
  /** Whether a space follows each delimiter of the header, and therefore of the rows. */
  hasPaddedCells?: boolean;
}

export const isBlank = (cells: readonly string[]): boolean => cells.every((cell) => !cell.trim());

/** Whether nearly all of `rows` have `columnCount` cells. */
export const hasColumnCount = (rows: readonly string[][], columnCount: number): boolean =>
  rows.filter(({ length }) => length === columnCount).length > MIN_FITTING_FRACTION * rows.length;

/** Splits one line as CSV. Column names are short, so only the start of a long line is parsed. */
function parseCells(line: string, delimiter: string): string[] {
  const text = line
    .slice(0, 64 * MAX_COLUMNS)
    .split(delimiter, 2 * MAX_COLUMNS)
    .join(delimiter);
  if (!text.includes('"')) return text ? text.split(delimiter) : [];
  return parse(text, { delimiter, relax_quotes: true, skip_records_with_error: true })[0] ?? [];
}

/** Splits a line of data. Between tabs, a quote that is never closed is a plain character. */
export function splitCells(line: string, delimiter: string): string[] {
  const cells = parseCells(line, delimiter);
  return cells.length === 0 && delimiter === "\t" ? line.split("\t", 2 * MAX_COLUMNS) : cells;
}

export async function readSampleLines(path: string, encoding?: string): Promise<string[]> {
  const sample: string[] = [];
  for await (const lines of readLines(path, encoding)) {
    if (sample.push(...lines.slice(0, SAMPLE_LINE_COUNT - sample.length)) === SAMPLE_LINE_COUNT) break;
  }
  return sample;
}

/**
 * Returns the first line that `isHeader` accepts, split by the delimiter that yields most cells. Failing that, returns
 * the names that `nameColumns` infers for a file with no header, or the most likely header.
 */
export async function findHeader(path: string, { encoding, isHeader, nameColumns }: ReadOptions): Promise<Header> {
  const sample = await readSampleLines(path, encoding);
  const delimiters = [...new Set([/\.csv(\.gz)?$/i.test(path) ? "," : "\t", ...DELIMITERS])];
  const splitRows = (lines: string[], delimiter: string): string[][] =>
    lines.map((line) => splitCells(line, delimiter)).filter((cells) => !isBlank(cells));
  const candidates = sample
    .slice(0, MAX_HEADER_LINE)
    .flatMap((text, index) =>
      delimiters
        .map((delimiter): Header => {
          const columns = parseCells(text, delimiter);
          const hasPaddedCells = columns.length > 1 && columns.slice(1).every((name) => name.startsWith(" "));
          return { line: index + 1, delimiter, columns, hasPaddedCells };
        })
        .sort((a, b) => b.columns.length - a.columns.length),
    )
    .filter(({ columns }) => !isBlank(columns));
  const header = candidates.find(({ columns }) => isHeader?.(columns));
  if (header) return header;
  if (!candidates[0]) throw new InputError(`${path} is empty.`);
  // A text may contain more commas than its row has delimiters, so the delimiter is one that fits most rows.
  for (const delimiter of nameColumns ? delimiters : []) {
    const rows = splitRows(sample, delimiter);
    const columnCount = rows[0]?.length ?? 0;
    const columns =
      hasColumnCount(rows, columnCount) && nameColumns!(rows.filter(({ length }) => length === columnCount));
    if (columns) return { line: 0, delimiter, columns };
  }
  // The caller will report a missing column and list the existing ones, which should not be the words of a title.
  const fitsRows = ({ line, delimiter, columns }: Header): boolean =>
    columns.length > 1 && hasColumnCount(splitRows(sample.slice(line), delimiter), columns.length);
  return (isHeader && candidates.find(fitsRows)) || candidates[0];
}

/** GLUE's SNLI has one to five annotators' labels under a header that names one, and then the gold label. */
export function hasExtraLabels(columns: readonly string[], cells: number): boolean {
  const extra = cells - columns.length;
  return extra > 0 && extra < 5 && columns.at(-2) === "label1" && columns.at(-1) === "gold_label";
}

const QUOTED_CELL = /^"[^"]*(?:""[^"]*)*"$/;

/**
 * Whether a tab-separated file quotes its cells, as spreadsheets and pandas do, or takes `"` as a plain character, as
 * SNLI and MNLI do. The first line that only one of the two would have written decides. With no such line, the file is
 * quoted if each of its quotes encloses a cell that has a comma or a semicolon, which is when Excel adds them.
 */
export async function usesQuotes(path: string, header: Header, encoding?: string): Promise<boolean> {
  let line = 0;
  let isQuoteOpen = false;
  let hasOnlyExcelQuotes: boolean | undefined;
  for await (const lines of readLines(path, encoding)) {
    for (const text of lines) {
      if (++line < header.line || !text || !(isQuoteOpen || text.includes('"'))) continue;
      const cells = text.split("\t");
      if (line === header.line && cells.some((cell) => QUOTED_CELL.test(cell))) return true;
      const opensQuote = cells.some((cell) => cell.startsWith('"') && !QUOTED_CELL.test(cell));
      const isRagged = cells.length !== header.columns.length && !hasExtraLabels(header.columns, cells.length);
      // A quoted tab or line break makes this line or the next one ragged.
      if (isRagged && (opensQuote || isQuoteOpen)) return true;
      if (cells.some((cell) => QUOTED_CELL.test(cell) && cell.slice(1, -1).includes('""'))) return true;
      if (!isRagged && !opensQuote && cells.some((cell) => cell.includes('"') && !cell.startsWith('"'))) return false;
      isQuoteOpen = opensQuote;
      for (const cell of cells.filter((cell) => cell.includes('"')))
        hasOnlyExcelQuotes = hasOnlyExcelQuotes !== false && QUOTED_CELL.test(cell) && /[,;]/.test(cell);
    }
  }
  return hasOnlyExcelQuotes ?? false;
}
