import type { LazyTensor } from "@lectkit/tensor";

/** Some rows of a table. */
export function selectRows(table: LazyTensor, rows: Int32Array): LazyTensor {
  const width = table.shape[1]!;
  return {
    shape: [rows.length, width],
    async read() {
      const values = await table.read();
      const selected = new Float32Array(rows.length * width);
      for (const [i, row] of rows.entries()) selected.set(values.subarray(row * width, (row + 1) * width), i * width);
      return selected;
    },
  };
}

/** The table with `rows` replaced by `trained`, and the others multiplied by `weightDecayFactor`. */
export function mergeRows(
  table: LazyTensor,
  rows: Int32Array,
  trained: LazyTensor,
  weightDecayFactor: number,
): LazyTensor {
  const width = table.shape[1]!;
  return {
    shape: table.shape,
    async read() {
      const merged = (await table.read()).slice();
      for (let i = 0; weightDecayFactor !== 1 && i < merged.length; i++) merged[i]! *= weightDecayFactor;
      const selected = await trained.read();
      for (const [i, row] of rows.entries()) merged.set(selected.subarray(i * width, (i + 1) * width), row * width);
      return merged;
    },
  };
}
