import { InputError } from "@lectkit/errors";
import { type LabelledOptions, readTextRows, type TextRow } from "./labelled.ts";
import { isTableFile } from "./table-detection.ts";
import { readTextLines } from "./text.ts";

/** Reads the rows of a table of texts or pairs, or the lines of a plain file, including the empty ones. */
export async function readTexts(path: string, options: LabelledOptions = {}): Promise<TextRow[]> {
  const { columns, labels, group, label } = options;
  if (columns || labels || group || label || (await isTableFile(path, options)))
    return readTextRows(path, "any", options);
  const rows: TextRow[] = [];
  for await (const lines of readTextLines(path, options.encoding))
    for (const text of lines) rows.push({ line: rows.length + 1, texts: [text], label: "" });
  if (rows.length === 0) throw new InputError(`${path} is empty.`);
  return rows;
}

/** Reads the texts of `path`, which is row-aligned with `rows` from `sourcePath`. Trailing empty lines are ignored. */
export async function readCounterparts(
  path: string,
  rows: readonly TextRow[],
  sourcePath: string,
  options: LabelledOptions = {},
): Promise<string[][]> {
  const { encoding, columns } = options;
  const counterpartRows = await readTexts(path, {
    encoding,
    ignoreLabels: true,
    ...((await isTableFile(path, options)) && { columns }),
  });
  const countRows = (textRows: readonly TextRow[]): number =>
    textRows.findLastIndex(({ texts, label }) => label || texts.some((text) => text.trim())) + 1;
  if (counterpartRows.length !== rows.length && countRows(counterpartRows) !== countRows(rows)) {
    throw new InputError(
      `${path} has ${countRows(counterpartRows)} rows and ${sourcePath} has ${countRows(rows)}. They must match row for row.`,
    );
  }
  if (counterpartRows[0]!.texts.length !== rows[0]!.texts.length)
    throw new InputError(`One of ${path} and ${sourcePath} has pairs of texts, and the other has single texts.`);
  return rows.map(({ texts }, i) => counterpartRows[i]?.texts ?? texts.map(() => ""));
}
