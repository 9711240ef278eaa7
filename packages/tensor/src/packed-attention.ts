import type { Dropout } from "./dropout.ts";
import { fused } from "./fused.ts";
import { attention, attentionProbabilities, rearrange, withGradient } from "./layers.ts";
import { getActiveRecorder, getNodeId } from "./recorder.ts";
import { tf } from "./tfjs.ts";

type Tensor = tf.Tensor;

/** The index tensors of `rearrange` between a list [tokens, heads·depth] and a grid [rows, heads, length, depth]. */
export interface GridIndices {
  grid: Tensor;
  list: Tensor;
}

/** Which keys each query attends to, described twice: for the fused operation, and for its fallback. */
export interface AttentionLayout {
  /** [sequences, SPAN_FIELDS.length]. Without it, `mask` may be any mask, and every backend uses the fallback. */
  spans?: Tensor;
  queries: GridIndices;
  keys: GridIndices;
  /** Added to the grid's scores. */
  mask: Tensor;
}

/** The dropout mask of this shape, or undefined if `dropout` drops nothing. */
function createDropoutMask(shape: number[], dropout: Dropout, rate: number): Tensor | undefined {
  const ones = getActiveRecorder()?.tensor("Fill", { value: 1 }, [], shape) ?? tf.ones(shape);
  const mask = dropout(ones, rate);
  return mask === ones ? undefined : mask;
}

/**
 * Multi-head attention within each sequence of a packed batch, with dropout on the probabilities. `query` is
 * [queries, width], `key` and `value` are [tokens, width], and the result has the shape of `query`.
 */
export function packedAttention(
  [query, key, value]: [Tensor, Tensor, Tensor],
  { spans, queries, keys, mask }: AttentionLayout,
  dropout: Dropout,
  rate: number,
): Tensor {
  const [rowCount, headCount, queryLength] = queries.grid.shape as [number, number, number];
  const dropoutMask = createDropoutMask([rowCount, headCount, queryLength, keys.grid.shape[2]!], dropout, rate);
  const drop = (x: Tensor): Tensor => (dropoutMask ? tf.mul(x, dropoutMask) : x);
  const toGrid = (x: Tensor, { grid, list }: GridIndices): Tensor => rearrange(x, grid, list);
  const toList = (x: Tensor, { grid, list }: GridIndices): Tensor =>
    tf.reshape(rearrange(x, list, grid), [-1, query.shape[1]!]);
  const getGrids = (): [Tensor, Tensor, Tensor] => [toGrid(query, queries), toGrid(key, keys), toGrid(value, keys)];
  const operands = [query, key, value, spans, dropoutMask].filter((operand) => operand !== undefined);
  const isFusable = spans && (!dropoutMask || getActiveRecorder()?.nodes[getNodeId(dropoutMask)]?.op === "RandomMask");
  const mark: typeof fused = isFusable ? fused : (_op, _attributes, _inputs, definition) => definition();

  if (!tf.engine().isTapeOn()) {
    return mark("PackedAttention", { headCount }, operands, () =>
      toList(attention(...getGrids(), mask, drop), queries),
    );
  }
  return withGradient(
    [query, key, value],
    (save) => {
      const [q, k, v] = getGrids().map(save) as [Tensor, Tensor, Tensor];
      const dropped = save(drop(save(attentionProbabilities(q, k, mask))));
      return save(mark("PackedAttention", { headCount }, operands, () => toList(tf.matMul(dropped, v), queries)));
    },
    // With P the probabilities and S the scores: dS = P·(dP - Σ dP·P).
    (dy, _query, _key, _value, q, k, v, probabilities, dropped, output) => {
      const dOutput = toGrid(dy, queries);
      const product = tf.mul(tf.matMul(dOutput, v, false, true), dropped);
      const dScores = tf.sub(product, tf.mul(probabilities, tf.sum(product, -1, true)));
      const scale = (x: Tensor): Tensor => tf.mul(x, q.shape.at(-1)! ** -0.5);
      return [
        () => scale(toList(tf.matMul(dScores, k), queries)),
        () => scale(toList(tf.matMul(dScores, q, true, false), keys)),
        () => toList(tf.matMul(dropped, dOutput, true, false), keys),
      ].map((definition, operand) => mark("PackedAttentionGradient", { operand }, [output, dy], definition));
    },
  );
}
