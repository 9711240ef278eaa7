import { InputError } from "@lectkit/errors";
import { openIdBlocks } from "./blocks.ts";
import { type ColumnOptions, findColumn, findLabelColumn, openTextTable, type TextTable, valueIn } from "./columns.ts";
import { cellText } from "./json.ts";
import { normalizeInteger } from "./label-normalization.ts";
import { openTable } from "./read.ts";
import { locate, type Row, type Table } from "./table.ts";
import { isTableFile } from "./table-detection.ts";

const ID_NAMES = ["id", "tweet_id", "post_id", "uid"];

function createIdReader(table: Table): (row: Row) => string {
  const column = ID_NAMES.map((name) => findColumn(table, name)).find(Boolean);
  if (!column) throw new InputError(`\`labels\` joins two files by id, and ${table.path} has no column named id.`);
  return (row) => normalizeInteger(cellText(valueIn(row, column)));
}

async function readLabelsById(path: string, options: ColumnOptions): Promise<Map<string, string>> {
  const isHeader = (cells: string[]): boolean => ID_NAMES.some((name) => findColumn({ path, columns: cells }, name));
  const table = (await isTableFile(path, options))
    ? await openTable(path, { ...options, isHeader })
    : openIdBlocks(path, "label", options);
  const column = findLabelColumn(table, options);
  if (!column) throw new InputError(`${path} has no label column. Name it with \`label\`.`);
  const getId = createIdReader(table);
  const labels = new Map<string, string>();
  for await (const rows of table.batches()) {
    for (const row of rows) {
      const [id, label] = [getId(row), cellText(valueIn(row, column))];
      if ((labels.get(id) ?? label) !== label)
        throw new InputError(`${locate(table, row)} has a second label for the id ${id}.`);
      labels.set(id, label);
    }
  }
  return labels;
}

/** Joins the texts in `path` to the labels in `labelsPath` by id. A text without a match has an empty label. */
export async function openJoined(
  path: string,
  labelsPath: string,
  textShape: Parameters<typeof openTextTable>[1],
  options: ColumnOptions,
): Promise<TextTable> {
  const labels = await readLabelsById(labelsPath, options);
  const table =
    options.columns || (await isTableFile(path, options))
      ? await openTextTable(path, textShape, { ...options, label: undefined, ignoreLabels: true })
      : { ...openIdBlocks(path, "text", options), textColumns: ["text"] };
  const getId = createIdReader(table);
  // No file's column has this name.
  const labelColumn = "\0label";
  return {
    ...table,
    labelColumn,
    async *batches() {
      for await (const rows of table.batches()) {
        yield rows.map((row) => ({
          line: row.line,
          columns: [...row.columns, labelColumn],
          values: [...row.values, labels.get(getId(row))],
        }));
      }
    },
  };
}
