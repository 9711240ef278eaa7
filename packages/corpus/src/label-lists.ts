import { InputError } from "@lectkit/errors";
import { labelKey, MIN_ROWS_PER_CLASS } from "./label-normalization.ts";

// Cells that hold several labels.

/** A list as JSON, Python, NumPy, PostgreSQL or R prints it. Group 1 or 2 or 3 is its content. */
const BRACKETED_LIST = /^(?:\[(.*)\]|\{(.*)\}|(?:c|set|character)?\((.*)\))$/s;
const LIST_ITEM = /"((?:[^"\\]|\\.)*)"|'((?:[^'\\]|\\.)*)'|([^\s,;][^,;]*)/gs;

/** These always separate labels in multi-label data. */
export const LIST_SEPARATOR = /[,;|\n]/;
/** These are also common inside a name, so they separate only labels that each occur alone too. */
const WORD_SEPARATORS = [/\s*\/\s*/, /\s*\+\s*/, /\s+/];
/** Data in which fewer rows than this have several labels may be single-label data with mistakes. */
const MIN_MULTI_LABEL_FRACTION = 0.01;
const MAX_SKIPPED_FRACTION = 0.05;

/** Returns the items of a bracketed list, or undefined if `cell` is not one. */
export function parseBracketedList(cell: string): string[] | undefined {
  const content = BRACKETED_LIST.exec(cell)?.slice(1).join("");
  if (content === undefined) return undefined;
  if (cell === "character(0)") return [];
  // NumPy separates numbers with spaces.
  if (/^[\d.\s]+$/.test(content)) return content.match(/\d+(?:\.\d+)?/g) ?? [];
  return Array.from(content.matchAll(LIST_ITEM), ([, doubleQuoted, singleQuoted, bare]) =>
    (bare ?? (doubleQuoted ?? singleQuoted)!.replace(/\\(.)/gs, "$1")).trim(),
  ).filter(Boolean);
}

/** The labels in a cell of multi-label data. `none` stands for no label. */
export function splitLabelList(cell: string, separator = LIST_SEPARATOR): string[] {
  const labels = parseBracketedList(cell) ?? cell.split(separator).map((label) => label.trim());
  return labels.filter((label) => label && labelKey(label) !== "none");
}

/** Returns the first separator at which every cell splits into `knownLabels` or into cells, if any cell splits. */
export function findWordSeparator(cells: readonly string[], knownLabels?: readonly string[]): RegExp | undefined {
  const distinctCells = [...new Set(cells)];
  const keys = new Set((knownLabels ?? distinctCells).map(labelKey));
  return WORD_SEPARATORS.find((separator) => {
    const compoundCells = distinctCells.filter(
      (cell) => separator.test(cell) && !(knownLabels && keys.has(labelKey(cell))),
    );
    return (
      compoundCells.length > 0 &&
      compoundCells.every((cell) => cell.split(separator).every((part) => keys.has(labelKey(part))))
    );
  });
}

/**
 * Whether unbracketed `cells` are lists at `separator`, rather than class names that contain it. The parts of a list
 * recur in other cells, and lists vary in length. Throws if the evidence is mixed. `path` is for that message.
 */
export function areLabelLists(cells: readonly string[], separator: RegExp, path: string): boolean {
  const lists = Array.from(Map.groupBy(cells, labelKey), ([key, { length }]) => ({
    key,
    parts: new Set(splitLabelList(key, separator)),
    rowCount: length,
  }));
  const listsByPart = Map.groupBy(
    lists.flatMap(({ parts }) => [...parts]),
    String,
  );
  const countRows = (subset: typeof lists): number => subset.reduce((sum, { rowCount }) => sum + rowCount, 0);
  const compoundLists = lists.filter(({ parts }) => parts.size > 1);
  const recurringLists = compoundLists.filter(
    ({ parts }) => [...parts].filter((part) => listsByPart.get(part)!.length > 1).length > 1,
  );
  const recurringCount = countRows(recurringLists);
  // Training skips and reports so few rows as rare classes.
  if (recurringCount < Math.min(MIN_ROWS_PER_CLASS, MAX_SKIPPED_FRACTION * cells.length) || recurringCount === 0)
    return false;
  const lengths = new Set(lists.map(({ parts }) => parts.size).filter(Boolean));
  if (
    lengths.size > 1 &&
    recurringCount >= Math.max(countRows(compoundLists) / 2, MIN_MULTI_LABEL_FRACTION * cells.length)
  )
    return true;
  throw new InputError(
    `${path} has labels such as ${JSON.stringify(recurringLists[0]!.key.slice(0, 60))}, which may be one class or a list. ` +
      "Set `headType` to single-label or multi-label.",
  );
}
