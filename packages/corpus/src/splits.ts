import { digest } from "@lectkit/files";
import { duplicateKey } from "./duplicates.ts";
import type { TextRow } from "./labelled.ts";

type LabelledTexts = Pick<TextRow, "texts" | "label">;

const getRowKey = ({ texts }: Pick<TextRow, "texts">): string => texts.map(duplicateKey).join(" ");

/**
 * Splits `rows` into `foldCount` folds, stratified by label. Duplicates are in the same fold. The assignment depends
 * on `seed` and the set of rows, not on their order.
 */
export function stratifiedFolds<Item extends LabelledTexts>(
  rows: readonly Item[],
  foldCount: number,
  seed: number,
): Item[][] {
  const groups = Map.groupBy(rows, (row) => digest([seed, getRowKey(row)]));
  const folds = Array.from({ length: foldCount }, (): Item[] => []);
  const foldSizesByLabel = new Map(rows.map(({ label }) => [label, Array<number>(foldCount).fill(0)]));
  for (const key of [...groups.keys()].sort()) {
    const group = groups.get(key)!;
    const labelFoldSizes = foldSizesByLabel.get(group.map(({ label }) => label).sort()[group.length >> 1]!)!;
    const smallestFold = labelFoldSizes.indexOf(Math.min(...labelFoldSizes));
    for (const row of group) {
      folds[smallestFold]!.push(row);
      foldSizesByLabel.get(row.label)![smallestFold]!++;
    }
  }
  return folds;
}

/** Holds out one of `foldCount` stratified folds. */
export function holdOut<Item extends LabelledTexts>(
  rows: readonly Item[],
  foldCount: number,
  seed: number,
): { kept: Item[]; held: Item[] } {
  const [held, ...otherFolds] = stratifiedFolds(rows, foldCount, seed);
  return { kept: otherFolds.flat(), held: held! };
}

/** Counts the rows of `scored` that duplicate a row of `training`, by `duplicateKey`. */
export function countOverlap(
  training: Iterable<Pick<TextRow, "texts">>,
  scored: readonly Pick<TextRow, "texts">[],
): number {
  const keys = scored.map(getRowKey);
  const unseenKeys = new Set(keys);
  for (const row of training) unseenKeys.delete(getRowKey(row));
  return keys.filter((key) => !unseenKeys.has(key)).length;
}

/** Returns the rows that duplicate none of `excludedRows`, by `duplicateKey`. */
export function withoutRepeats<Item extends Pick<TextRow, "texts">>(
  rows: readonly Item[],
  excludedRows: readonly Item[],
): Item[] {
  const excludedKeys = new Set(excludedRows.map(getRowKey));
  return rows.filter((row) => !excludedKeys.has(getRowKey(row)));
}
