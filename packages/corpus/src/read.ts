import { InputError } from "@lectkit/errors";
import { requireFile } from "@lectkit/files";
import { match } from "ts-pattern";
import { formatOf } from "./formats.ts";
import { MAX_COLUMNS, type ReadOptions, type Table } from "./table.ts";
import { hasByteOrderMark } from "./text.ts";

/** Opens JSON Lines, CSV or TSV (optionally gzipped), Parquet, a workbook or SentiMix's .conll, by extension. */
export async function openTable(path: string, options: ReadOptions = {}): Promise<Table> {
  requireFile(path);
  // Readers are imported lazily to reduce start-up time.
  const table = await match(formatOf(path))
    .with("jsonl", async () => (await import("./jsonl.ts")).openJsonLines(path, options))
    .with("csv", "tsv", async () => (await import("./delimited.ts")).openDelimited(path, options))
    .with("parquet", async () => (await import("./parquet.ts")).openParquet(path))
    .with("conll", async () => (await import("./blocks.ts")).openConll(path, options))
    .with("xlsx", async () => (await import("./xlsx.ts")).openWorkbook(path, options))
    .exhaustive();
  if (table.columns.length > MAX_COLUMNS) throw new InputError(`${path} has more than ${MAX_COLUMNS} columns.`);
  return { ...table, needsByteOrderMark: formatOf(path) === "xlsx" || (await hasByteOrderMark(path)) };
}
