import { type Dropout, fused, rearrange, type Tensors, tf, withGradient } from "@lectkit/tensor";
import type { ForwardContext } from "../architecture.ts";
import { ACTIVATIONS, dense } from "../blocks.ts";
import { MASKED } from "../packing.ts";
import type { T5Config } from "./t5.ts";

// T5's two stacks. The caller supplies attention, so that classification, training and cached decoding share the rest.

type Tensor = tf.Tensor;
export type Stack = "encoder" | "decoder";
export type Projections = [query: Tensor, key: Tensor, value: Tensor];

export interface T5Pass extends Pick<ForwardContext<T5Config>, "onLayerInput"> {
  config: T5Config;
  weights: Tensors;
  dropout: Dropout;
}

export const WORD_EMBEDDINGS = "transformer.shared.weight";

/** The name of a block's sublayer. Its layer norm is `.layer_norm`. */
export const getSublayerName = (stack: Stack, layer: number, index: number): string =>
  `transformer.${stack}.block.${layer}.layer.${index}`;

/** The table [buckets, heads], which all layers of a stack share. */
export const getPositionBiasName = (stack: Stack): string =>
  `${getSublayerName(stack, 0, 0)}.SelfAttention.relative_attention_bias.weight`;

/** x / √(mean(x²) + ε) · gain, for each row of x [n, width]. */
function applyRmsNorm({ config, weights }: T5Pass, name: string, x: Tensor): Tensor {
  const gain = weights[`${name}.weight`]!;
  return withGradient(
    [x, gain],
    (save) => {
      const sumOfSquares = fused("SumOfSquares", {}, [x], () => tf.sum(tf.square(x), -1));
      const meanSquare = tf.mul(tf.reshape(sumOfSquares, [-1, 1]), 1 / gain.size);
      const scale = save(tf.div(1, tf.sqrt(tf.add(meanSquare, config.layer_norm_epsilon))));
      return tf.mul(save(tf.mul(x, scale)), gain);
    },
    // With u the normalized x and g = dy·gain: dx = (g - u·mean(g·u))·scale
    (dy, _x, gain, scale, unit) => {
      const dyUnit = tf.mul(dy, unit);
      const slope = tf.matMul(dyUnit, tf.reshape(tf.mul(gain, 1 / gain.size), [1, -1]), false, true);
      return [tf.mul(tf.sub(tf.mul(dy, gain), tf.mul(unit, slope)), scale), tf.sum(dyUnit, 0)];
    },
  );
}

/** The smallest distance in each bucket after the first. Half of the buckets hold one distance; the rest grow geometrically. */
function listBucketThresholds(bucketCount: number, maxDistance: number): number[] {
  const exactCount = Math.floor(bucketCount / 2);
  return Array.from({ length: bucketCount - 1 }, (_, index) => {
    if (index < exactCount) return index + 1;
    const exponent = (index + 1 - exactCount) / (bucketCount - exactCount);
    return Math.ceil(exactCount * (maxDistance / exactCount) ** exponent - 1e-9);
  });
}

/**
 * The bias [1, heads, queries, keys] for `offsets` [queries, keys], which are key positions minus query positions. The
 * decoder's bias also masks later keys.
 */
export function computePositionBias({ config, weights }: T5Pass, stack: Stack, offsets: Tensor): Tensor {
  const bucketCount = Math.floor(config.relative_attention_num_buckets / (stack === "encoder" ? 2 : 1));
  const thresholds = listBucketThresholds(bucketCount, config.relative_attention_max_distance);
  const column = tf.reshape(offsets, [-1, 1]);
  const isLater = tf.step(column);
  const distances = tf.add(tf.relu(column), tf.relu(tf.neg(column)));
  let buckets = tf.sum(tf.step(tf.sub(distances, [thresholds.map((threshold) => threshold - 0.5)])), -1, true);
  if (stack === "encoder") buckets = tf.add(buckets, tf.mul(isLater, bucketCount));
  let bias = tf.gather(weights[getPositionBiasName(stack)]!, tf.cast(tf.reshape(buckets, [-1]), "int32")); // [pairs, heads]
  if (stack === "decoder") bias = tf.add(bias, tf.mul(isLater, MASKED));
  return tf.reshape(tf.transpose(bias), [1, config.num_heads, ...offsets.shape]);
}

/** Where a packed list of tokens is in the attention grid. */
export interface Grid {
  grid: Tensor;
  list: Tensor;
  /** [rows, 1, length, 1]: 1 for a token and 0 for padding. */
  occupancy: Tensor;
}

/** dropout(softmax(query·keyᵀ + bias))·value, from lists [tokens, heads·d_kv] to such a list. T5 does not scale scores. */
export function attendInGrid(
  { config, dropout }: T5Pass,
  [query, key, value]: Projections,
  [queries, keys]: [Grid, Grid],
  bias: Tensor,
): Tensor {
  const toGrid = (x: Tensor, { grid, list }: Grid): Tensor => rearrange(x, grid, list); // [rows, heads, length, d_kv]
  const scores = tf.add(tf.matMul(toGrid(query, queries), toGrid(key, keys), false, true), bias);
  const context = tf.matMul(dropout(tf.softmax(scores), config.dropout_rate), toGrid(value, keys));
  // Padding cells receive the first token's gradient from `rearrange`, which must not reach the bias or the keys.
  const masked = tf.engine().isTapeOn() ? tf.mul(context, queries.occupancy) : context;
  return tf.reshape(rearrange(masked, queries.list, queries.grid), query.shape);
}

/** The key and value [tokens, heads·d_kv] that cross-attention in decoder layer `layer` reads. */
export function projectEncoderOutput({ weights }: T5Pass, layer: number, encoded: Tensor): [Tensor, Tensor] {
  const name = `${getSublayerName("decoder", layer, 1)}.EncDecAttention`;
  return [dense(weights, `${name}.k`, encoded), dense(weights, `${name}.v`, encoded)];
}

export interface StackAttention {
  attendToSelf(layer: number, projections: Projections): Tensor;
  /** Required for the decoder. */
  attendToEncoder?(layer: number, query: Tensor): Tensor;
}

/** The final states [tokens, d_model] of a stack, for `ids` [tokens]. */
export function runStack(pass: T5Pass, stack: Stack, ids: Tensor, attention: StackAttention): Tensor {
  const { config, weights } = pass;
  const drop = (x: Tensor): Tensor => pass.dropout(x, config.dropout_rate);
  let x = drop(tf.gather(weights[WORD_EMBEDDINGS]!, ids));
  for (let layer = 0; layer < config.layerCounts[stack]; layer++) {
    if (stack === "encoder") pass.onLayerInput?.(x);
    let index = 0;
    /** x + dropout(module(norm(x))). `project` applies one of the module's linear layers, by default to norm(x). */
    const addSublayer = (module: string, apply: (project: (name: string, input?: Tensor) => Tensor) => Tensor) => {
      const sublayer = getSublayerName(stack, layer, index++);
      const normalized = applyRmsNorm(pass, `${sublayer}.layer_norm`, x);
      x = tf.add(x, drop(apply((name, input = normalized) => dense(weights, `${sublayer}.${module}.${name}`, input))));
    };
    addSublayer("SelfAttention", (project) =>
      project("o", attention.attendToSelf(layer, [project("q"), project("k"), project("v")])),
    );
    if (stack === "decoder")
      addSublayer("EncDecAttention", (project) => project("o", attention.attendToEncoder!(layer, project("q"))));
    addSublayer("DenseReluDense", (project) => {
      const activate = ACTIVATIONS[config.activation];
      const hidden = config.isGated ? tf.mul(activate(project("wi_0")), project("wi_1")) : activate(project("wi"));
      return project("wo", drop(hidden));
    });
  }
  return drop(applyRmsNorm(pass, `transformer.${stack}.final_layer_norm`, x));
}

/** Packed sequences, as one stack reads them. */
export interface PackedSequences extends Grid {
  ids: Tensor;
  /** [rows, 1, length, length]: separates the sequences of a row. */
  mask: Tensor;
  /** [length, length], as `computePositionBias` takes them. */
  offsets: Tensor;
}

function createSelfAttention(pass: T5Pass, stack: Stack, sequences: PackedSequences): StackAttention {
  const bias = tf.add(computePositionBias(pass, stack, sequences.offsets), sequences.mask);
  return { attendToSelf: (_, projections) => attendInGrid(pass, projections, [sequences, sequences], bias) };
}

export function runEncoder(pass: T5Pass, source: PackedSequences): Tensor {
  return runStack(pass, "encoder", source.ids, createSelfAttention(pass, "encoder", source));
}

/** The decoder's final states [target tokens, d_model]. `crossMask` is [rows, 1, target length, source length]. */
export function runEncoderDecoder(
  pass: T5Pass,
  [source, target]: [PackedSequences, PackedSequences],
  crossMask: Tensor,
): Tensor {
  const encoded = runEncoder(pass, source);
  return runStack(pass, "decoder", target.ids, {
    ...createSelfAttention(pass, "decoder", target),
    attendToEncoder: (layer, query) =>
      attendInGrid(pass, [query, ...projectEncoderOutput(pass, layer, encoded)], [target, source], crossMask),
  });
}
