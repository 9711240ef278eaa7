import { InputError } from "@lectkit/errors";

export type Format = "jsonl" | "csv" | "tsv" | "parquet" | "conll" | "xlsx";

const FORMATS_BY_EXTENSION = new Map<string, Format>([
  ["jsonl", "jsonl"],
  ["ndjson", "jsonl"],
  ["json", "jsonl"],
  ["csv", "csv"],
  ["tsv", "tsv"],
  ["tab", "tsv"],
  ["parquet", "parquet"],
  ["xlsx", "xlsx"],
  ["conll", "conll"],
]);

function getFormatFromExtension(path: string): Format | undefined {
  return FORMATS_BY_EXTENSION.get(/\.(\w+)$/.exec(path.toLowerCase().replace(/(?<!parquet)\.gz$/, ""))?.[1] ?? "");
}

/** Whether the extension of `path` names a table format. `.txt` does not. */
export function isTablePath(path: string): boolean {
  return getFormatFromExtension(path) !== undefined;
}

/** Returns the table format of `path`. SNLI and MNLI use `.txt` for tab-separated files. */
export function formatOf(path: string): Format {
  const format = getFormatFromExtension(path) ?? (/\.txt(\.gz)?$/i.test(path) ? "tsv" : undefined);
  if (format) return format;
  throw new InputError(
    `Cannot tell the format of ${path}. A table's name ends in .jsonl, .csv, .tsv or .txt, with or without .gz, or in .parquet or .xlsx.`,
  );
}
