import { InputError } from "@lectkit/errors";
import type { Options } from "@lectkit/options";
import { cellText } from "./json.ts";
import type { ColumnSchema } from "./option-schemas.ts";
import { openTable } from "./read.ts";
import { locate, type ReadOptions, type Row, type Table } from "./table.ts";
import { createTextLengthError, MAX_TEXT_LENGTH } from "./text.ts";

const PAIR_NAMES = [
  ["premise", "hypothesis"],
  ["sentence1", "sentence2"],
  ["sentence_a", "sentence_b"],
  ["text1", "text2"],
  ["text_a", "text_b"],
];
const SINGLE_NAMES = [["text"], ["sentence"], ["tweet"], ["comment"], ["comment_text"], ["content"], ["post"]];
/** These take precedence over any other label column, in this order: SNLI has annotators' labels beside the gold one. */
const PREFERRED_LABEL_NAMES = ["gold_label", "label"];
const LABEL_NAMES = [...PREFERRED_LABEL_NAMES, "labels", "class", "entailment_judgment"];
/** Beside a pair, these name something else. */
const SINGLE_LABEL_NAMES = [...LABEL_NAMES, "sentiment", "category", "target"];

/** Removes case, spaces and separators from a column name. */
const normalizeColumnName = (name: string): string => name.toLowerCase().replace(/[\s_-]+/g, "");

function findMatchingColumns(columns: readonly string[], name: string): string[] {
  const exactMatches = columns.filter((column) => column === name);
  return exactMatches.length > 0
    ? exactMatches
    : columns.filter((column) => normalizeColumnName(column) === normalizeColumnName(name));
}

/** Whether `cells` include the default names of a text or a pair, or all of `columns`. */
export function hasTextColumnNames(cells: readonly string[], columns?: readonly string[]): boolean {
  return [...PAIR_NAMES, ...SINGLE_NAMES, ...(columns ? [columns] : [])].some((names) =>
    names.every((name) => findMatchingColumns(cells, name).length > 0),
  );
}

export const isLabelColumnName = (cell: string): boolean => findMatchingColumns(SINGLE_LABEL_NAMES, cell).length > 0;

type TableHeader = Pick<Table, "path" | "columns">;

export function findColumn(table: TableHeader, name: string): string | undefined {
  const matches = findMatchingColumns(table.columns, name);
  if (matches.length > 1)
    throw new InputError(`${table.path} has ${matches.length} columns named ${name}. Rename all but one.`);
  return matches[0];
}

export function describeColumns({ columns }: TableHeader): string {
  const quotedNames = columns.slice(0, 20).map((column) => JSON.stringify(column.slice(0, 30)));
  return `Its columns are ${quotedNames.join(", ")}${columns.length > 20 ? ", …" : ""}.`;
}

/** Returns the column named by `label`, or else the only column with one of `defaultNames`. */
export function findLabelColumn(
  table: TableHeader,
  { label, group }: Pick<TextTableOptions, "label" | "group">,
  defaultNames = SINGLE_LABEL_NAMES,
): string | undefined {
  if (label) {
    const column = findColumn(table, label);
    if (!column) throw new InputError(`${table.path} has no column ${label}. ${describeColumns(table)}`);
    return column;
  }
  const presentNames = defaultNames.filter((name) => findMatchingColumns(table.columns, name).length > 0);
  const [name, otherName] = presentNames.filter(
    (name) => presentNames.length === 1 || normalizeColumnName(name) !== normalizeColumnName(group ?? ""),
  );
  if (name && otherName && !PREFERRED_LABEL_NAMES.includes(name))
    throw new InputError(
      `${table.path} has both ${name} and ${otherName}. Choose the label column with \`label\` NAME.`,
    );
  return name && findColumn(table, name);
}

/**
 * Names the columns of a file without a header, or returns undefined. The first row is data if one of its cells has
 * several words, and each other cell is a number or recurs below, as a label does.
 */
export function inferColumnNames([firstRow, ...otherRows]: string[][]): string[] | undefined {
  const recursBelow = (cell: string, i: number): boolean =>
    otherRows.some((row) => normalizeColumnName(row[i]!) === normalizeColumnName(cell));
  const textIndices = firstRow!.flatMap((cell, i) =>
    /^\s*-?[\d.]+\s*$/.test(cell) || recursBelow(cell, i) ? [] : [i],
  );
  if (firstRow!.length < 2 || textIndices.length !== 1 || !/\S\s+\S/.test(firstRow![textIndices[0]!]!))
    return undefined;
  const filledColumns = [...firstRow!.keys()].filter((i) => [firstRow!, ...otherRows].some((row) => row[i]!.trim()));
  const isLabel = (i: number): boolean =>
    filledColumns.length === 2 && filledColumns.includes(i) && recursBelow(firstRow![i]!, i);
  return firstRow!.map((_, i) => (i === textIndices[0] ? "text" : isLabel(i) ? "label" : `column${i + 1}`));
}

export interface ColumnOptions extends Options<typeof ColumnSchema> {}

export interface TextTableOptions extends ColumnOptions, Pick<ReadOptions, "tolerant"> {
  /** The caller reads no labels, so several candidates for the label column are no error. */
  ignoreLabels?: boolean;
  /** A column that is not the label column, whatever its name. */
  group?: string;
}

export interface TextTable extends Table {
  textColumns: string[];
  labelColumn?: string;
}

/** Opens a table and finds its text columns, and its label column if it has one. Names match in any case. */
export async function openTextTable(
  path: string,
  textShape: "pair" | "single" | "any",
  options: TextTableOptions = {},
): Promise<TextTable> {
  const expectedCount = { pair: 2, single: 1, any: undefined }[textShape];
  if (options.columns && expectedCount && new Set(options.columns).size !== expectedCount) {
    throw new InputError(
      `\`columns\` takes ${expectedCount === 2 ? "two names: the premise and the hypothesis" : "one name"}.`,
    );
  }
  const defaultChoices = [...(textShape === "single" ? [] : PAIR_NAMES), ...(textShape === "pair" ? [] : SINGLE_NAMES)];
  const choices = options.columns ? [options.columns] : defaultChoices;
  const findChoices = (cells: readonly string[]) =>
    choices.filter((names) => names.every((name) => findMatchingColumns(cells, name).length > 0));
  const table = await openTable(path, {
    encoding: options.encoding,
    tolerant: options.tolerant,
    isHeader: (cells) => findChoices(cells).length > 0,
    ...(textShape !== "pair" && !options.columns && { nameColumns: inferColumnNames }),
  });

  const [names, ...otherChoices] = findChoices(table.columns);
  const flag = `\`columns\` ${{ single: "NAME", pair: "A,B", any: "NAME, or A,B for a pair" }[textShape]}`;
  if (!names) {
    const suggestedChoices =
      textShape === "any" && !options.columns ? [SINGLE_NAMES[0]!, PAIR_NAMES[0]!] : choices.slice(0, 2);
    const expectedNames = suggestedChoices.map((choice) => choice.join(" and "));
    throw new InputError(
      `${path} has no column ${expectedNames.join(", or ")}. ${describeColumns(table)} Name the text with ${flag}, or add a header if the file has none.`,
    );
  }
  const ambiguousMatch = otherChoices.find((other) => other.length === names.length);
  if (ambiguousMatch)
    throw new InputError(`${path} has both ${names.join(",")} and ${ambiguousMatch.join(",")}. Choose with ${flag}.`);

  const textColumns = names.map((name) => findColumn(table, name)!);
  if (options.ignoreLabels && !options.label) return { ...table, textColumns };
  const labelNames = (names.length > 1 ? LABEL_NAMES : SINGLE_LABEL_NAMES).filter(
    (name) => findMatchingColumns(names, name).length === 0,
  );
  return { ...table, textColumns, labelColumn: findLabelColumn(table, options, labelNames) };
}

/** Returns the value of `column` in `row`, or undefined if the row lacks that column. */
export function valueIn(row: Row, column: string): unknown {
  return row.values[row.columns.indexOf(column)];
}

/** Returns the text of `column` in `row`. Null is an empty text. */
export function textIn(table: Table, row: Row, column: string): string {
  const value = valueIn(row, column);
  if (typeof value === "string") {
    if (value.length > MAX_TEXT_LENGTH) throw createTextLengthError(locate(table, row), value);
    return value;
  }
  if (value === undefined) throw new InputError(`${locate(table, row)} has no ${column}.`);
  const text = cellText(value);
  if (/^[[{]/.test(text))
    throw new InputError(`${locate(table, row)}: ${column} is a list or an object; expected text.`);
  return text;
}
