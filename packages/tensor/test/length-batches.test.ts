import { batchByLength, batchByRows } from "@lectkit/tensor/internal";
import { expect, test } from "vitest";

test("batches are sized by their longest item, keep ties in order, and are never empty", () => {
  expect(batchByLength([2, 9, 2, 4, 2, 2], (maxLength) => 8 / maxLength)).toEqual([[1], [3, 0], [2, 4, 5]]);
  expect(batchByLength([], () => 1)).toEqual([]);
});

test("batches by rows hold each item once, and fill their rows", () => {
  const lengths = Array.from({ length: 5000 }, (_, index) => 1 + ((index * index) % 61));
  const batches = batchByRows(lengths, 64, 8);
  expect(batches.flat().toSorted((a, b) => a - b)).toEqual([...lengths.keys()]);
  const sumLengths = (batch) => batch.reduce((sum, index) => sum + lengths[index], 0);
  expect(Math.max(...batches.map(sumLengths))).toBeLessThanOrEqual(64 * 8);
  expect(sumLengths(batches.flat()) / batches.length).toBeGreaterThan(0.85 * 64 * 8);
});
