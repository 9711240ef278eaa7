import { type TextTable, valueIn } from "./columns.ts";
import { cellText } from "./json.ts";
import { labelKey } from "./label-normalization.ts";
import type { Row } from "./table.ts";

/** Returns a function from a label, in any spelling that `labelKey` equates, to its value in `labelMap`. */
export function createLabelMapper<Value>(
  labelMap: Readonly<Record<string, Value>> = {},
): (label: string) => Value | undefined {
  const valuesByKey = new Map(Object.entries(labelMap).map(([label, value]) => [labelKey(label), value]));
  return (label) => valuesByKey.get(labelKey(label));
}

/**
 * Returns a function that reads a row's label, which is empty if it has none. If the file names its class indices, an
 * index that `mapLabel` does not map becomes its name, and one without a name (the hub's -1) is no label.
 */
export function createLabelCellReader(table: TextTable, mapLabel: (label: string) => unknown): (row: Row) => string {
  const { labelColumn } = table;
  if (!labelColumn) return () => "";
  const classNames = table.classNames?.get(labelColumn);
  return (row) => {
    const cell = cellText(valueIn(row, labelColumn)).trim();
    return cell && classNames && mapLabel(cell) === undefined ? (classNames[Number(cell)] ?? "") : cell;
  };
}
