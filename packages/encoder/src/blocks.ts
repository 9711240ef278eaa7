import { type Dropout, gelu, geluTanh, layerNorm, linear, type Tensors, tf } from "@lectkit/tensor";
import { type AttentionLayout, packedAttention } from "@lectkit/tensor/internal";
import { z } from "zod";
import type { CommonFields, Shapes } from "./architecture.ts";
import type { BatchInput } from "./packing.ts";

// The layers that the families share. Each takes a module name, and reads `name.weight` and `name.bias`.

type Tensor = tf.Tensor;

const silu = (x: Tensor): Tensor => tf.mul(x, tf.sigmoid(x));

export const ACTIVATIONS = {
  gelu,
  gelu_new: geluTanh,
  gelu_fast: geluTanh,
  gelu_pytorch_tanh: geluTanh,
  relu: (x: Tensor): Tensor => tf.relu(x),
  silu,
  swish: silu,
  tanh: (x: Tensor): Tensor => tf.tanh(x),
};
export type Activation = keyof typeof ACTIVATIONS;
export const Activation = z.enum(Object.keys(ACTIVATIONS) as Activation[]);

/** The shapes of a linear layer, whose weight is [outputs, inputs], or of a layer norm, whose weight is [width]. */
export function getModuleShapes(name: string, weightShape: number[], hasBias = true): Shapes {
  return { [`${name}.weight`]: weightShape, ...(hasBias && { [`${name}.bias`]: [weightShape[0]!] }) };
}

/** A module without a bias gets zeros, so that backends lower it as they do any other. */
function getParameters(weights: Tensors, name: string): [weight: Tensor, bias: Tensor] {
  const weight = weights[`${name}.weight`]!;
  return [weight, weights[`${name}.bias`] ?? tf.zeros([weight.shape[0]!])];
}

/** The linear layer whose parameters are `name.weight` and `name.bias`. */
export function dense(weights: Tensors, name: string, x: Tensor): Tensor {
  return linear(x, ...getParameters(weights, name));
}

export function applyLayerNorm(weights: Tensors, name: string, x: Tensor, epsilon: number): Tensor {
  return layerNorm(x, ...getParameters(weights, name), epsilon);
}

/** Every token is a query, or only one pooled token per sequence is. The keys are all tokens of the query's sequence. */
export function getAttentionLayout(batch: Tensors<BatchInput>, isPooled: boolean): AttentionLayout {
  if (isPooled) {
    return {
      spans: batch.firstSpans,
      queries: { grid: batch.queryGrid, list: batch.queryList },
      keys: { grid: batch.keyGrid, list: batch.keyList },
      mask: batch.keyMask,
    };
  }
  const indices = { grid: batch.packedGrid, list: batch.packedList };
  return { spans: batch.packedSpans, queries: indices, keys: indices, mask: batch.packedMask };
}

/** The module names of an attention block. */
export type AttentionNames = Record<"query" | "key" | "value" | "output" | "attentionNorm", string>;
/** The module names of a feed-forward block. */
export type FeedForwardNames = Record<"upProjection" | "downProjection" | "outputNorm", string>;

export function getAttentionShapes(names: AttentionNames, hiddenSize: number): Shapes {
  const projections = [names.query, names.key, names.value, names.output];
  return Object.assign(
    {},
    ...projections.map((name) => getModuleShapes(name, [hiddenSize, hiddenSize])),
    getModuleShapes(names.attentionNorm, [hiddenSize]),
  );
}

export function getFeedForwardShapes(names: FeedForwardNames, hiddenSize: number, intermediateSize: number): Shapes {
  return {
    ...getModuleShapes(names.upProjection, [intermediateSize, hiddenSize]),
    ...getModuleShapes(names.downProjection, [hiddenSize, intermediateSize]),
    ...getModuleShapes(names.outputNorm, [hiddenSize]),
  };
}

/** The settings of blocks that normalize after the residual connection. */
export interface PostNormBlocks {
  weights: Tensors;
  dropout: Dropout;
  epsilon: number;
  activation: Activation;
  dropoutRates: Record<"probabilities" | "attentionOutput" | "activation" | "feedForwardOutput", number>;
}

/** The query [queries, hidden], and the key and value [tokens, hidden]. */
export function projectAttentionInputs(
  weights: Tensors,
  names: AttentionNames,
  [queryStates, keyStates]: [Tensor, Tensor],
): [query: Tensor, key: Tensor, value: Tensor] {
  return [
    dense(weights, names.query, queryStates),
    dense(weights, names.key, keyStates),
    dense(weights, names.value, keyStates),
  ];
}

/** norm(residual + output(context)) */
export function applyAttentionOutput(
  { weights, dropout, epsilon, dropoutRates }: PostNormBlocks,
  names: AttentionNames,
  residual: Tensor,
  context: Tensor,
): Tensor {
  const output = dropout(dense(weights, names.output, context), dropoutRates.attentionOutput);
  return applyLayerNorm(weights, names.attentionNorm, tf.add(residual, output), epsilon);
}

/** norm(queryStates + attention(queryStates, keyStates)): [queries, hidden]. */
export function applyAttentionBlock(
  blocks: PostNormBlocks,
  names: AttentionNames,
  states: [queryStates: Tensor, keyStates: Tensor],
  layout: AttentionLayout,
): Tensor {
  const projections = projectAttentionInputs(blocks.weights, names, states);
  const context = packedAttention(projections, layout, blocks.dropout, blocks.dropoutRates.probabilities);
  return applyAttentionOutput(blocks, names, states[0], context);
}

/** norm(x + down(activation(up(x)))) */
export function applyFeedForwardBlock(
  { weights, dropout, epsilon, activation, dropoutRates }: PostNormBlocks,
  names: FeedForwardNames,
  x: Tensor,
): Tensor {
  const intermediate = dropout(ACTIVATIONS[activation](dense(weights, names.upProjection, x)), dropoutRates.activation);
  const output = dropout(dense(weights, names.downProjection, intermediate), dropoutRates.feedForwardOutput);
  return applyLayerNorm(weights, names.outputNorm, tf.add(x, output), epsilon);
}

/** How many values per token the backward pass saves for one attention block and one feed-forward block. */
export function countLayerActivations(config: CommonFields, length: number): number {
  return 12 * config.hidden_size + 3 * config.intermediate_size + 4 * config.num_attention_heads * length;
}

/** Dropout, a linear layer, an activation, dropout and the output layer. */
export function applyClassificationHead(
  { weights, dropout }: { weights: Tensors; dropout: Dropout },
  head: { hidden: string; output: string; activation: Activation; inputDropout: number; hiddenDropout: number },
  state: Tensor,
): Tensor {
  const hidden = ACTIVATIONS[head.activation](dense(weights, head.hidden, dropout(state, head.inputDropout)));
  return dense(weights, head.output, dropout(hidden, head.hiddenDropout));
}
