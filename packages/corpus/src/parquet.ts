import { InputError, messageOf } from "@lectkit/errors";
import { requireFile } from "@lectkit/files";
import {
  asyncBufferFromFile,
  type FileMetaData,
  parquetMetadataAsync,
  parquetReadObjects,
  parquetSchema,
} from "hyparquet";
import { compressors } from "hyparquet-compressors";
import { fileWriter, parquetWriteRows } from "hyparquet-writer";
import { isLosslessNumber } from "lossless-json";
import { z } from "zod";
import { cellText } from "./json.ts";
import type { Row, Table } from "./table.ts";

type SchemaElement = NonNullable<Parameters<typeof parquetWriteRows>[0]["schema"]>[number];

const ROW_GROUP_SIZE = 20_000;
/** The metadata key under which the `datasets` library stores each column's class names. */
const HUB_KEY = "huggingface";
const HubMetadata = z.object({
  info: z.object({
    features: z.record(
      z.string(),
      z
        .object({ names: z.array(z.string()) })
        .nullable()
        .catch(null),
    ),
  }),
});

function readClassNames(metadata: FileMetaData): Map<string, string[]> {
  const json = metadata.key_value_metadata?.find(({ key }) => key === HUB_KEY)?.value;
  const features = HubMetadata.safeParse(JSON.parse(json ?? "null")).data?.info.features ?? {};
  return new Map(Object.entries(features).flatMap(([column, feature]) => (feature ? [[column, feature.names]] : [])));
}

export async function openParquet(path: string): Promise<Table> {
  requireFile(path);
  const throwUnreadable = (error: unknown): never => {
    throw new InputError(`${path} is not a readable Parquet file: ${messageOf(error)}.`);
  };
  try {
    const file = await asyncBufferFromFile(path);
    const metadata = await parquetMetadataAsync(file);
    const columns = parquetSchema(metadata).children.map(({ element }) => element.name);
    const batches = async function* (): AsyncGenerator<Row[]> {
      let rowStart = 0;
      for (const group of metadata.row_groups) {
        const rowEnd = rowStart + Number(group.num_rows);
        const records = await parquetReadObjects({ file, metadata, compressors, rowStart, rowEnd }).catch(
          throwUnreadable,
        );
        yield records.map((record, i) => ({
          line: rowStart + i + 1,
          columns,
          values: columns.map((name) => record[name]),
        }));
        rowStart = rowEnd;
      }
    };
    return { path, columns, layout: { format: "parquet", metadata }, classNames: readClassNames(metadata), batches };
  } catch (error) {
    return throwUnreadable(error);
  }
}

type ColumnType = "BOOLEAN" | "INT64" | "DOUBLE" | "JSON" | "UTF8";

function inferValueType(value: unknown): ColumnType {
  if (typeof value === "boolean") return "BOOLEAN";
  if (typeof value !== "number" && !isLosslessNumber(value)) return typeof value === "object" ? "JSON" : "UTF8";
  if (!/^-?\d+$/.test(String(value))) return "DOUBLE";
  return BigInt.asIntN(64, BigInt(String(value))) === BigInt(String(value)) ? "INT64" : "UTF8";
}

const CONVERTERS: Record<ColumnType, (value: unknown) => unknown> = {
  BOOLEAN: (value) => value,
  INT64: (value) => BigInt(String(value)),
  DOUBLE: (value) => Number(String(value)),
  JSON: (value) => JSON.parse(cellText(value)),
  UTF8: cellText,
};

/** Returns the narrowest type for the values of each column that is not in `excludedColumns`. */
async function inferColumnTypes(table: Table, excludedColumns: Set<string>): Promise<Map<string, ColumnType>> {
  const valueTypesByColumn = new Map(table.columns.map((column) => [column, new Set<ColumnType>()]));
  for await (const rows of table.layout.format === "stream" ? [] : table.batches({ draft: true })) {
    for (const { columns, values } of rows) {
      for (const [i, column] of columns.entries()) {
        const valueTypes = valueTypesByColumn.getOrInsertComputed(column, () => new Set());
        if (values[i] != null) valueTypes.add(inferValueType(values[i]));
      }
    }
  }
  const columnTypes = new Map<string, ColumnType>();
  for (const [column, valueTypes] of valueTypesByColumn) {
    if (valueTypes.has("DOUBLE")) valueTypes.delete("INT64");
    if (!excludedColumns.has(column)) columnTypes.set(column, valueTypes.size === 1 ? [...valueTypes][0]! : "UTF8");
  }
  return columnTypes;
}

/** Writes `table`. Columns from a Parquet source keep their types and class names. */
export async function writeParquet(path: string, table: Table): Promise<void> {
  const metadata = table.layout.format === "parquet" ? table.layout.metadata : undefined;
  const sourceColumns = metadata ? parquetSchema(metadata).children.map(({ element }) => element.name) : [];
  const hasOnlySourceColumns = metadata && table.columns.length === sourceColumns.length;
  const columnTypes = hasOnlySourceColumns
    ? new Map<string, ColumnType>()
    : await inferColumnTypes(table, new Set(sourceColumns));
  const addedSchema = [...columnTypes].map(([name, columnType]): SchemaElement => {
    const type =
      columnType === "UTF8" || columnType === "JSON"
        ? ({ type: "BYTE_ARRAY", converted_type: columnType } as const)
        : { type: columnType };
    return { name, repetition_type: "OPTIONAL", ...type };
  });
  const names = [...sourceColumns, ...columnTypes.keys()];
  async function* streamRecords(): AsyncGenerator<Record<string, unknown>> {
    for await (const rows of table.batches()) {
      for (const { columns, values } of rows) {
        const convert = (name: string, value: unknown): unknown =>
          value == null ? null : columnTypes.has(name) ? CONVERTERS[columnTypes.get(name)!](value) : value;
        yield Object.fromEntries(names.map((name) => [name, convert(name, values[columns.indexOf(name)])]));
      }
    }
  }
  await parquetWriteRows({
    writer: fileWriter(path),
    rows: streamRecords(),
    columns: names.map((name) => ({ name })),
    schema: [
      { name: "root", num_children: names.length },
      ...((metadata?.schema.slice(1) ?? []) as SchemaElement[]),
      ...addedSchema,
    ],
    rowGroupSize: ROW_GROUP_SIZE,
    kvMetadata: hasOnlySourceColumns ? metadata.key_value_metadata?.filter(({ key }) => key === HUB_KEY) : undefined,
  });
}
