import type { Dropout } from "./dropout.ts";
import { attention, rearrange, withGradient } from "./layers.ts";
import type { AttentionLayout } from "./packed-attention.ts";
import { tf } from "./tfjs.ts";

type Tensor = tf.Tensor;

/**
 * Selects, from a matrix [length, offsets] with offsets = 2·length - 1, the band that holds each pair of grid columns:
 * element (a, b) of the result is element (a, b - a + length - 1).
 */
export interface BandIndices {
  /** [length, length]: flat indices into the matrix. */
  band: Tensor;
  /** [length, offsets]: flat indices into the band, or 0 outside it. */
  inverse: Tensor;
  /** [length, offsets, 1]: 1 inside the band and 0 outside it. */
  mask: Tensor;
}

export interface RelativePositions extends BandIndices {
  /** [offsets, width], by key column minus query column, in increasing order. Each query is multiplied by them. */
  keys?: Tensor;
  /** [offsets, width], by query column minus key column, in increasing order. Each key is multiplied by them. */
  queries?: Tensor;
  /** [rows, 1, length, 1]: 1 where the grid has a token, and 0 where it has padding. */
  occupancy: Tensor;
}

/** The scores of `grid` [rows, heads, length, depth] against `positions`, as [length, length, rows·heads]. */
function scoreRelativePositions(grid: Tensor, positions: Tensor, { band, inverse, mask }: BandIndices): Tensor {
  const [rowCount, headCount, , depth] = grid.shape as [number, number, number, number];
  const positionGrid = tf.transpose(tf.reshape(positions, [1, -1, headCount, depth]), [0, 2, 1, 3]);
  // The gradient of tf.matMul does not sum over a broadcast axis.
  const scores = withGradient(
    [grid, positionGrid],
    () => tf.matMul(grid, positionGrid, false, true), // [rows, heads, length, offsets]
    (dy, grid, positionGrid) => [tf.matMul(dy, positionGrid), tf.sum(tf.matMul(dy, grid, true, false), 0, true)],
  );
  const batchSize = rowCount * headCount;
  const columns = tf.transpose(tf.reshape(scores, [batchSize, -1])); // [length·offsets, rows·heads]
  // No element is selected twice, so the gradient is a gather instead of a much slower scatter.
  return withGradient(
    [columns],
    () => tf.gather(columns, band),
    (dy) => [tf.reshape(tf.mul(tf.gather(tf.reshape(dy, [-1, batchSize]), inverse), mask), columns.shape)],
  );
}

/**
 * Disentangled self-attention over a packed batch. The scores are the sum of content-to-content, content-to-position
 * and position-to-content terms, divided by √(depth·termCount). `query`, `key`, `value` and the result are [tokens, width].
 */
export function relativeAttention(
  [query, key, value]: [Tensor, Tensor, Tensor],
  { keys: { grid, list }, mask }: AttentionLayout,
  positions: RelativePositions,
  dropout: Dropout,
  rate: number,
): Tensor {
  const [rowCount, headCount, length] = grid.shape as [number, number, number];
  const termScale = (1 + [positions.keys, positions.queries].filter(Boolean).length) ** -0.5;
  const depthScale = (query.shape[1]! / headCount) ** -0.5;
  const [q, k, v] = [tf.mul(query, termScale), key, value].map((x) => rearrange(x, grid, list)) as [
    Tensor,
    Tensor,
    Tensor,
  ];
  const terms: Tensor[] = []; // each [query column, key column, rows·heads]
  if (positions.keys) terms.push(scoreRelativePositions(q, tf.mul(positions.keys, depthScale), positions));
  if (positions.queries) {
    const scaled = tf.mul(positions.queries, depthScale * termScale);
    terms.push(tf.transpose(scoreRelativePositions(k, scaled, positions), [1, 0, 2]));
  }
  const sum = terms.reduce((a, b) => tf.add(a, b));
  const bias = tf.reshape(tf.transpose(tf.reshape(sum, [length * length, -1])), [rowCount, headCount, length, length]);
  const context = attention(q, k, v, tf.add(bias, mask), (x) => dropout(x, rate));
  // Padding cells receive the first token's gradient from `rearrange`, which must not reach the positions.
  return tf.reshape(rearrange(tf.mul(context, positions.occupancy), list, grid), query.shape);
}
