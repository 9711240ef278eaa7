import { InputError } from "@lectkit/errors";
import { labelKey, MIN_ROWS_PER_CLASS } from "./label-normalization.ts";
import type { TextRow } from "./labelled.ts";

/** What R, pandas, SQL dumps and spreadsheets write for a missing value, as label keys. */
const MISSING_VALUE = /^(?:<?na>?|n\/a|-?nan|null|undefined|\\n|#(?:n\/?a|null!|num!|ref!|value!|name\?|div\/0!))$/;
/** The Hugging Face hub's marker for an unlabelled row, which is also a class in the scheme -1, 0, 1. */
const MINUS_ONE = "-1";
/** `-1` is unambiguously a marker below this fraction of the rows, if it is also half as frequent as any class. */
const MAX_MINUS_ONE_FRACTION = 0.1;

/** Whether `cell` is a marker of a missing value, such as `NA`, `nan`, `NULL` or `#N/A`. */
export function isMissingValue(cell: string): boolean {
  return MISSING_VALUE.test(labelKey(cell));
}

/** Returns a predicate for the labels that mark a missing value, given the distinct `labels` of a file. */
export function createMissingLabelTest(labels: Iterable<string>): (label: string) => boolean {
  const keys = new Set(Array.from(labels, labelKey));
  const classKeys = [...keys].filter((key) => !["", "-", "none", MINUS_ONE].includes(key) && !isMissingValue(key));
  const markers = new Set([...keys].filter(isMissingValue));
  // -1 is a class beside one other class, as in the scheme -1, 1, and on a scale with other negative values.
  if (classKeys.length > 1 && !classKeys.some((key) => Number(key) < 0)) markers.add(MINUS_ONE);
  // `None` is a common class name, but beside numbers or booleans it is Python's missing value.
  if (classKeys.length > 1 && classKeys.every((key) => /^(?:\d+|true|false)$/.test(key))) markers.add("none");
  return (label) => markers.has(labelKey(label));
}

/**
 * Restores each `missingMarker` that is one of a model's `knownLabels` as the row's label. Throws an `InputError` if
 * the remaining `-1` markers are frequent enough to be a class. `path` is for that message.
 */
export function resolveMissingMarkers<Item extends TextRow>(
  rows: readonly Item[],
  path: string,
  knownLabels: readonly string[] = [],
): Item[] {
  const knownKeys = new Set(knownLabels.map(labelKey));
  const resolvedRows = rows.map((row) => {
    if (row.label || !row.missingMarker || !knownKeys.has(labelKey(row.missingMarker))) return row;
    const { missingMarker, ...fields } = row;
    return { ...fields, label: missingMarker } as Item;
  });
  const minusOneCount = resolvedRows.filter((row) => !row.label && row.missingMarker === MINUS_ONE).length;
  if (minusOneCount === 0) return resolvedRows;
  const classSizes = Map.groupBy(
    resolvedRows.filter(({ label }) => label),
    ({ label }) => labelKey(label),
  )
    .values()
    .map(({ length }) => length)
    // A mistyped label is no class.
    .filter((size) => size >= MIN_ROWS_PER_CLASS);
  if (minusOneCount < MIN_ROWS_PER_CLASS) return resolvedRows;
  if (minusOneCount < MAX_MINUS_ONE_FRACTION * rows.length && classSizes.every((size) => size >= 2 * minusOneCount))
    return resolvedRows;
  throw new InputError(
    `${path} has the label -1 on ${minusOneCount} of ${rows.length} rows, so it may be a class or a missing label. ` +
      "Pass `labelMap` -1=-1 (or -1=NAME) if it is a class, or `labelMap` -1= to skip these rows.",
  );
}
