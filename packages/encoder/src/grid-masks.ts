import { type HostTensor, type Tensors, tf } from "@lectkit/tensor";
import { type AttentionLayout, lazyTensor } from "@lectkit/tensor/internal";
import type { ExtraInputs } from "./architecture.ts";
import { getAttentionLayout } from "./blocks.ts";
import { type BatchInput, MASKED } from "./packing.ts";

// Attention that a sequence's span does not describe. A sequence occupies consecutive columns of the grid, so the
// difference of two columns is the difference of their positions. These layouts have no spans, and so are never fused.

type Batch = Tensors<BatchInput | "columns">;

/** The index of each column of the attention grid. */
export const COLUMN_INPUT: ExtraInputs<unknown, "columns"> = {
  getSpecs: () => ({ columns: { dtype: "float32", shape: ["length"] } }),
  pack: (_, { length }) => ({ columns: lazyTensor([length], () => Float32Array.from({ length }, (_, i) => i)) }),
  derive: (_, batch) => ({ columns: batch.cast(batch.buildRange(batch.length), "float32") }),
};

/** [rows, 1, length, 1]: 1 where the grid has a token, and 0 where it has padding. */
export function buildOccupancy(rowLengths: readonly number[], length: number): HostTensor {
  const data = new Float32Array(rowLengths.length * length);
  for (const [row, rowLength] of rowLengths.entries()) data.fill(1, row * length, row * length + rowLength);
  return { shape: [rowLengths.length, 1, length, 1], data };
}

/** [length, length]: the key's column minus the query's. */
export function computeColumnOffsets(columns: tf.Tensor): tf.Tensor {
  return tf.sub(tf.reshape(columns, [1, -1]), tf.reshape(columns, [-1, 1]));
}

/** Also masks the pairs for which `computeExcess` of the key's position minus the query's is positive. */
function restrictLayout(batch: Batch, computeExcess: (offsets: tf.Tensor) => tf.Tensor): AttentionLayout {
  const { queries, keys, mask } = getAttentionLayout(batch, false);
  const offsets = computeColumnOffsets(batch.columns);
  return { queries, keys, mask: tf.add(mask, tf.mul(tf.step(computeExcess(offsets)), MASKED)) };
}

/** Each token attends to itself and to earlier tokens. */
export function createCausalLayout(batch: Batch): AttentionLayout {
  return restrictLayout(batch, (offsets) => offsets);
}

/** Each token attends to the tokens at most `radius` positions away. */
export function createWindowLayout(batch: Batch, radius: number): AttentionLayout {
  return restrictLayout(batch, (offsets) => tf.sub(tf.square(offsets), radius ** 2));
}
