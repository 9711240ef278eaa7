import { type ColumnOptions, readTextRows } from "@lectkit/corpus";
import { InputError, OptionError } from "@lectkit/errors";

/** A Hinglish text and its English translation. */
export interface TranslationPair {
  texts: [hinglish: string];
  english: string;
}

export interface PairOptions extends Pick<ColumnOptions, "encoding"> {
  /** The names of the Hinglish column and the English column. */
  columns: readonly string[];
  signal?: AbortSignal;
}

/** Reads the pairs of each file in turn. A row with an empty cell is counted and skipped. */
export async function readPairs(
  paths: readonly string[],
  { columns, encoding, signal }: PairOptions,
): Promise<{ pairs: TranslationPair[]; emptyRowCount: number }> {
  if (new Set(columns).size !== 2)
    throw new OptionError("columns", columns, "two names: the Hinglish column and the English one");
  const pairs: TranslationPair[] = [];
  let emptyRowCount = 0;
  for (const path of paths) {
    const rows = await readTextRows(path, "pair", { columns, encoding, signal, ignoreLabels: true });
    const completeRows = rows.filter(({ texts }) => texts.every((text) => text.trim()));
    if (completeRows.length === 0) throw new InputError(`${path} has no row with both ${columns.join(" and ")}.`);
    emptyRowCount += rows.length - completeRows.length;
    for (const { texts } of completeRows) pairs.push({ texts: [texts[0]!], english: texts[1]! });
  }
  return { pairs, emptyRowCount };
}
