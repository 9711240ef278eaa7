import { pipeline, Readable } from "node:stream";
import { InputError } from "@lectkit/errors";
import { CsvError, parse } from "csv-parse";
import { findHeader, type Header, hasExtraLabels, isBlank, usesQuotes } from "./csv-sniffer.ts";
import { unescapeFormula } from "./formulas.ts";
import { assertNoMergedRows } from "./merged-rows.ts";
import { createRepeatedHeaderTest } from "./repeated-header.ts";
import { type CellRow, type ReadOptions, type Row, readRowOrFault, type Table } from "./table.ts";
import { LINE_BREAK, MAX_LINE_LENGTH, readLines, readText } from "./text.ts";

const MAX_BATCH_ROWS = 1024;
const MAX_BATCH_LENGTH = 2 ** 22;

async function* readUnquotedCells(path: string, header: Header, encoding?: string): AsyncGenerator<CellRow[]> {
  let line = 0;
  for await (const lines of readLines(path, encoding)) {
    yield lines.map((text) => ({ line: ++line, cells: text.split("\t") })).filter((row) => row.line > header.line);
  }
}

async function* readQuotedCells(path: string, header: Header, encoding?: string): AsyncGenerator<CellRow[]> {
  let line = header.line + 1;
  const parser = parse({
    delimiter: header.delimiter,
    record_delimiter: ["\r\n", "\n", "\r"],
    from_line: line,
    relax_column_count: true,
    relax_quotes: true,
    ltrim: header.hasPaddedCells,
    max_record_size: MAX_LINE_LENGTH,
  });
  pipeline(Readable.from(readText(path, encoding)), parser, () => undefined);
  const batch: CellRow[] = [];
  let batchLength = 0;
  try {
    for await (const cells of parser as AsyncIterable<string[]>) {
      batch.push({ line, cells });
      line += cells.reduce((count, cell) => count + (LINE_BREAK.test(cell) ? cell.split(LINE_BREAK).length - 1 : 0), 1);
      batchLength += cells.reduce((sum, { length }) => sum + length, 0);
      if (batch.length < MAX_BATCH_ROWS && batchLength < MAX_BATCH_LENGTH) continue;
      batchLength = 0;
      yield batch.splice(0);
    }
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw new InputError(
      `${path} has a quote that is never closed, at line ${line} or soon after. Write a " in a quoted cell as "".`,
    );
  }
  yield batch;
}

function createRow(path: string, { columns }: Header, { line, cells }: CellRow): Row {
  if (cells.length === columns.length) return { line, columns, values: cells };
  if (hasExtraLabels(columns, cells.length) && cells.at(-1)) {
    const extraLabelColumns = Array.from({ length: cells.length - columns.length }, (_, i) => `label${i + 2}`);
    return { line, columns: columns.toSpliced(-1, 0, ...extraLabelColumns), values: cells };
  }
  // Spreadsheets leave empty cells at the end of a line, or of the header alone.
  if (isBlank(cells.slice(columns.length)) && isBlank(columns.slice(cells.length))) {
    return { line, columns, values: columns.map((_, i) => cells[i] ?? "") };
  }
  if (cells[0]!.startsWith("```")) throw new InputError(`${path}, line ${line} is a Markdown code fence. Remove it.`);
  throw new InputError(
    `${path}, line ${line} has ${cells.length} cells where the header has ${columns.length}. ` +
      "Add the missing cells, or quote any cell that contains the delimiter.",
  );
}

export async function openDelimited(path: string, options: ReadOptions): Promise<Table> {
  const header = await findHeader(path, options);
  header.columns = header.columns.map(unescapeFormula);
  const { delimiter, columns } = header;
  const isRepeatedHeader = createRepeatedHeaderTest(path, header.line > 0 ? columns : []);
  const quoted = delimiter !== "\t" || (await usesQuotes(path, header, options.encoding));
  async function* batches(): AsyncGenerator<Row[]> {
    let previousRows: CellRow[] = [];
    for await (const batch of (quoted ? readQuotedCells : readUnquotedCells)(path, header, options.encoding)) {
      const rows = batch.filter((row) => !isBlank(row.cells) && !isRepeatedHeader(row));
      if (quoted) assertNoMergedRows(path, header, rows, previousRows);
      previousRows = rows;
      yield rows.map(({ line, cells }) =>
        readRowOrFault(line, options.tolerant, () =>
          createRow(path, header, { line, cells: cells.map(unescapeFormula) }),
        ),
      );
    }
  }
  return { path, columns, layout: { format: "delimited", delimiter, quoted, headless: header.line === 0 }, batches };
}
