import { InputError } from "@lectkit/errors";
import { pMapIterable } from "p-map";
import { type ColumnOptions, openTextTable, type TextTable, textIn } from "./columns.ts";
import { type Row, readRowOrFault, type Table } from "./table.ts";
import { readTextLines, type TextSource } from "./text.ts";

/** Maps each text to a record. */
export interface TextJob<Result> {
  run(texts: string[]): Result[] | Promise<Result[]>;
  /** A sample record, with a value of the right type in every field. */
  blank: Result;
  /**
   * The number of batches to run concurrently. If set, batches are always full, so that a repeated job has the same
   * batches. Otherwise a batch is whatever input has arrived.
   */
  concurrency?: number;
}

/** Called with the error message of each unreadable row that a job skips. */
export type OnFault = (message: string) => void;

/** A batch ends at this many rows or, so that long texts do not exhaust the heap together, at this many characters. */
const MAX_BATCH_ROWS = 1024;
const MAX_BATCH_LENGTH = 2 ** 20;

const getLength = (item: string | Row): number =>
  typeof item === "string"
    ? item.length
    : item.values.reduce((sum: number, value) => sum + (typeof value === "string" ? value.length : 0), 0);

/** Regroups `source`. With `fullOnly`, the batches do not depend on how its items arrived. */
async function* regroupBatches<Item extends string | Row>(
  source: AsyncIterable<Item[]>,
  fullOnly: boolean,
): AsyncGenerator<Item[]> {
  const batch: Item[] = [];
  let batchLength = 0;
  const takeBatch = (): Item[] => {
    batchLength = 0;
    return batch.splice(0);
  };
  for await (const items of source) {
    for (const item of items) {
      batchLength += getLength(item);
      if (batch.push(item) === MAX_BATCH_ROWS || batchLength >= MAX_BATCH_LENGTH) yield takeBatch();
    }
    if (!fullOnly && batch.length > 0) yield takeBatch();
  }
  if (batch.length > 0) yield batch;
}

async function* mapBatches<Item extends string | Row, Result>(
  source: AsyncIterable<Item[]>,
  concurrency: number | undefined,
  map: (batch: Item[]) => Result | Promise<Result>,
): AsyncGenerator<Result> {
  if (concurrency) yield* pMapIterable(regroupBatches(source, true), map, { concurrency }) as AsyncIterable<Result>;
  else for await (const batch of regroupBatches(source, false)) yield map(batch);
}

/** Streams one record for each line, in batches. */
export function transformLines<Result>(
  source: TextSource,
  job: TextJob<Result>,
  encoding?: string,
): AsyncGenerator<Result[]> {
  return mapBatches(readTextLines(source, encoding), job.concurrency, job.run);
}

export interface RowMapping<Result> {
  /** Additional columns, which `build` fills. */
  added?: readonly string[];
  /** Returns the output rows for an input row, given the record for each of its texts. */
  build(row: Row, texts: string[], results: Result[]): Row[];
  onFault?: OnFault;
}

/**
 * Returns `table` with `job` applied to its text columns. With `onFault`, an unreadable row becomes an error record.
 */
export function mapTexts<Result>(
  table: TextTable,
  job: TextJob<Result>,
  { added = [], build, onFault }: RowMapping<Result>,
): Table {
  const { textColumns } = table;
  const columns = [...table.columns, ...added];
  const createErrorRecord = ({ line, fault }: Row): Row => ({
    line,
    fault,
    columns,
    values: columns.map((column) => (column === textColumns[0] ? `ERROR: ${fault}` : null)),
  });
  const mapRows = async (batch: Row[], draft: boolean): Promise<Row[]> => {
    const texts: string[][] = [];
    const rows = batch.map((row, i) =>
      readRowOrFault(row.line, !!onFault, () => {
        if (!row.fault) texts[i] = textColumns.map((column) => textIn(table, row, column));
        return row;
      }),
    );
    const batchTexts = texts.flat();
    const results = draft ? batchTexts.map((text) => ({ ...job.blank, text })) : await job.run(batchTexts);
    let resultOffset = 0;
    return rows.flatMap((row, i) => {
      if (row.fault) return createErrorRecord(row);
      resultOffset += textColumns.length;
      return build(row, texts[i]!, results.slice(resultOffset - textColumns.length, resultOffset));
    });
  };
  return {
    ...table,
    columns,
    async *batches({ draft } = { draft: false }) {
      for await (const rows of mapBatches(table.batches(), job.concurrency, (batch) => mapRows(batch, draft))) {
        if (!draft) for (const { fault } of rows) if (fault) onFault!(fault);
        yield rows;
      }
    },
  };
}

/**
 * Opens a table and applies `job` to its text column. A record's `text` replaces that column, and its other fields are
 * appended.
 */
export async function transformTable<Result extends object>(
  path: string,
  job: TextJob<Result>,
  options: ColumnOptions & { onFault?: OnFault } = {},
): Promise<Table> {
  const { onFault } = options;
  const table = await openTextTable(path, "single", { ...options, tolerant: !!onFault, ignoreLabels: true });
  const column = table.textColumns[0]!;
  const fields = Object.keys(job.blank).filter((field) => field !== "text");
  // A table that is being classified may already have a `label` column.
  const added = fields.map((field) => (field === "label" && table.columns.includes(field) ? "predicted_label" : field));
  const build = (row: Row, [source]: string[], [result]: Result[]): Row[] => {
    const conflictingColumn = added.find((field) => row.columns.includes(field));
    if (conflictingColumn) throw new InputError(`${path} already has a column named ${conflictingColumn}. Rename it.`);
    const { text = source, ...record } = result as Record<string, unknown>;
    const values = text === source ? row.values : row.values.with(row.columns.indexOf(column), text);
    return [
      { ...row, columns: [...row.columns, ...added], values: [...values, ...fields.map((field) => record[field])] },
    ];
  };
  return mapTexts(table, job, { added, build, onFault });
}

/** Counts unreadable rows. `check`, called after the output is written, throws an `InputError` if there were any. */
export function faultTally(outputPath: string): { onFault: OnFault; check(): void } {
  const firstMessages: string[] = [];
  let faultCount = 0;
  return {
    onFault(message) {
      if (++faultCount <= 5) firstMessages.push(message);
    },
    check() {
      if (faultCount > 0)
        throw new InputError(
          `${firstMessages.join("\n")}\n${outputPath} is complete, with an error record in place of each row that could not be read: ${faultCount} in all.`,
        );
    },
  };
}
