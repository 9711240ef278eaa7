import { packRows } from "./host.ts";

/**
 * Groups the indices of `lengths` into batches, longest first, so that a batch needs little padding. `getBatchSize`
 * returns the size of the batch whose longest item has `maxLength`.
 */
export function batchByLength(lengths: readonly number[], getBatchSize: (maxLength: number) => number): number[][] {
  const order = [...lengths.keys()].sort((a, b) => lengths[b]! - lengths[a]!);
  const batches: number[][] = [];
  for (let start = 0; start < order.length; start += batches.at(-1)!.length)
    batches.push(order.slice(start, start + Math.max(1, Math.floor(getBatchSize(lengths[order[start]!]!)))));
  return batches;
}

/** `packRows` takes quadratic time, so this many items are packed at a time. */
const PACKED_ITEM_COUNT = 2048;

/** Groups the indices of `lengths` into batches that fill at most `rowCount` rows of `capacity`. */
export function batchByRows(lengths: readonly number[], capacity: number, rowCount: number): number[][] {
  const batches: number[][] = [];
  for (let start = 0; start < lengths.length; start += PACKED_ITEM_COUNT) {
    const { seats } = packRows(lengths.slice(start, start + PACKED_ITEM_COUNT), capacity);
    const firstBatch = batches.length;
    for (const [index, { row }] of seats.entries()) {
      const batchIndex = firstBatch + Math.floor(row / rowCount);
      batches[batchIndex] ??= [];
      batches[batchIndex].push(start + index);
    }
  }
  return batches;
}
