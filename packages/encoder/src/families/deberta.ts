import { linear, mapValues, tf } from "@lectkit/tensor";
import { relativeAttention } from "@lectkit/tensor/internal";
import { z } from "zod";
import {
  type Architecture,
  CommonFields,
  DropoutRate,
  type ForwardContext,
  getDefaultLimits,
} from "../architecture.ts";
import {
  ACTIVATIONS,
  Activation,
  applyAttentionOutput,
  applyClassificationHead,
  applyFeedForwardBlock,
  applyLayerNorm,
  countLayerActivations,
  dense,
  getAttentionLayout,
  getAttentionShapes,
  getFeedForwardShapes,
  getModuleShapes,
  type PostNormBlocks,
  projectAttentionInputs,
} from "../blocks.ts";
import { BERT_VARIANT } from "./bert.ts";
import { type DebertaInput, debertaInputs, getRelativeSpan } from "./deberta-inputs.ts";

/** A list, or a string such as "p2c|c2p". */
const NameList = z.union([
  z.array(z.string()),
  z.string().transform((names) => names.split("|").map((name) => name.trim().toLowerCase())),
]);

/** DeBERTa-v2 and v3, which share `model_type` "deberta-v2". */
const DebertaConfig = CommonFields.extend({
  type_vocab_size: z.int().nonnegative().default(0),
  hidden_act: Activation.default("gelu"),
  layer_norm_eps: z.number().positive().default(1e-7),
  hidden_dropout_prob: DropoutRate.default(0.1),
  attention_probs_dropout_prob: DropoutRate.default(0.1),
  position_biased_input: z.boolean().default(true),
  relative_attention: z.literal(true),
  pos_att_type: NameList.refine((types) => types.includes("c2p") || types.includes("p2c"), "must include c2p or p2c"),
  max_relative_positions: z.int().default(-1),
  position_buckets: z.int().default(-1),
  norm_rel_ebd: NameList.default([]),
  share_att_key: z.boolean().default(false),
  conv_kernel_size: z
    .int()
    .refine((size) => size <= 0 || size % 2 === 1, "must be odd")
    .default(0),
  conv_act: Activation.default("tanh"),
  pooler_hidden_act: Activation.default("gelu"),
  pooler_dropout: DropoutRate.default(0),
  cls_dropout: DropoutRate.nullish(),
});
export type DebertaConfig = z.infer<typeof DebertaConfig>;

const HEAD = { hidden: "pooler.dense", output: "classifier" };
const NAMES = {
  word: "deberta.embeddings.word_embeddings.weight",
  position: "deberta.embeddings.position_embeddings.weight",
  tokenType: "deberta.embeddings.token_type_embeddings.weight",
  embeddingNorm: "deberta.embeddings.LayerNorm",
  relative: "deberta.encoder.rel_embeddings.weight",
  relativeNorm: "deberta.encoder.LayerNorm",
  convolution: "deberta.encoder.conv.conv",
  convolutionNorm: "deberta.encoder.conv.LayerNorm",
};

type LayerNames = Record<keyof typeof BERT_VARIANT.layerNames | "c2p" | "p2c", string>;

/** `c2p` and `p2c` project the relative position embeddings, to keys and to queries. */
function getLayerNames(config: DebertaConfig, layer: number): LayerNames {
  const positionPrefix = config.share_att_key ? "attention.self." : "attention.self.pos_";
  const names = {
    ...BERT_VARIANT.layerNames,
    query: "attention.self.query_proj",
    key: "attention.self.key_proj",
    value: "attention.self.value_proj",
    c2p: `${positionPrefix}key_proj`,
    p2c: `${positionPrefix}query_proj`,
  };
  return mapValues(names, (name) => `deberta.encoder.layer.${layer}.${name}`);
}

/** The convolution of `embeddings` within each sequence, added to the first layer's result `x`. */
function applyConvolution(
  { config, weights, batch, dropout }: ForwardContext<DebertaConfig, DebertaInput>,
  embeddings: tf.Tensor,
  x: tf.Tensor,
): tf.Tensor {
  const neighbours = tf.mul(tf.gather(embeddings, batch.neighbourIndices), batch.neighbourMask); // [tokens, kernel, hidden]
  const windowSize = config.hidden_size * config.conv_kernel_size;
  const convolved = linear(
    tf.reshape(tf.transpose(neighbours, [0, 2, 1]), [-1, windowSize]),
    tf.reshape(weights[`${NAMES.convolution}.weight`]!, [-1, windowSize]),
    weights[`${NAMES.convolution}.bias`]!,
  );
  const activated = ACTIVATIONS[config.conv_act](dropout(convolved, config.hidden_dropout_prob));
  return applyLayerNorm(weights, NAMES.convolutionNorm, tf.add(x, activated), config.layer_norm_eps);
}

export const deberta: Architecture<DebertaConfig, DebertaInput> = {
  className: "DebertaV2ForSequenceClassification",
  schema: DebertaConfig,
  prefix: "deberta.",
  wordEmbeddingNames: [NAMES.word],
  head: HEAD,
  extraInputs: debertaInputs,

  getLimits: getDefaultLimits,

  getEncoderShapes(config) {
    const { hidden_size, conv_kernel_size } = config;
    const shapes = {
      [NAMES.word]: [config.vocab_size, hidden_size],
      ...(config.position_biased_input && { [NAMES.position]: [config.max_position_embeddings, hidden_size] }),
      ...(config.type_vocab_size > 0 && { [NAMES.tokenType]: [config.type_vocab_size, hidden_size] }),
      ...getModuleShapes(NAMES.embeddingNorm, [hidden_size]),
      [NAMES.relative]: [2 * getRelativeSpan(config), hidden_size],
      ...(config.norm_rel_ebd.includes("layer_norm") && getModuleShapes(NAMES.relativeNorm, [hidden_size])),
      ...(conv_kernel_size > 0 && {
        ...getModuleShapes(NAMES.convolution, [hidden_size, hidden_size, conv_kernel_size]),
        ...getModuleShapes(NAMES.convolutionNorm, [hidden_size]),
      }),
    };
    const terms = (["c2p", "p2c"] as const).filter((term) => config.pos_att_type.includes(term));
    for (let layer = 0; layer < config.num_hidden_layers; layer++) {
      const names = getLayerNames(config, layer);
      Object.assign(
        shapes,
        getAttentionShapes(names, hidden_size),
        ...terms.map((term) => getModuleShapes(names[term], [hidden_size, hidden_size])),
        getFeedForwardShapes(names, hidden_size, config.intermediate_size),
      );
    }
    return shapes;
  },

  // The relative terms double the values per attention score.
  countActivations: (config, length) => config.num_hidden_layers * countLayerActivations(config, 2 * length),

  encode(context) {
    const { config, weights, batch, dropout } = context;
    const { layer_norm_eps, hidden_dropout_prob, attention_probs_dropout_prob } = config;
    const blocks: PostNormBlocks = {
      weights,
      dropout,
      epsilon: layer_norm_eps,
      activation: config.hidden_act,
      dropoutRates: {
        probabilities: attention_probs_dropout_prob,
        attentionOutput: hidden_dropout_prob,
        activation: 0,
        feedForwardOutput: hidden_dropout_prob,
      },
    };
    const layout = getAttentionLayout(batch, false);
    const indices = { band: batch.band, inverse: batch.bandInverse, mask: batch.bandMask, occupancy: batch.occupancy };

    let x = tf.gather(weights[NAMES.word]!, batch.ids); // [tokens, hidden]
    if (config.position_biased_input) x = tf.add(x, tf.gather(weights[NAMES.position]!, batch.positions));
    if (config.type_vocab_size > 0) x = tf.add(x, tf.gather(weights[NAMES.tokenType]!, batch.types));
    x = dropout(applyLayerNorm(weights, NAMES.embeddingNorm, x, layer_norm_eps), hidden_dropout_prob);
    const embeddings = x;
    let relativeTable = weights[NAMES.relative]!; // [2·span, hidden]
    if (config.norm_rel_ebd.includes("layer_norm"))
      relativeTable = applyLayerNorm(weights, NAMES.relativeNorm, relativeTable, layer_norm_eps);

    for (let layer = 0; layer < config.num_hidden_layers; layer++) {
      context.onLayerInput?.(x);
      const names = getLayerNames(config, layer);
      const table = dropout(relativeTable, hidden_dropout_prob);
      // Only the offsets that the batch's longest sequence has are projected: [offsets, hidden].
      const project = (term: "c2p" | "p2c", rows: tf.Tensor): tf.Tensor | undefined =>
        config.pos_att_type.includes(term) ? dense(weights, names[term], tf.gather(table, rows)) : undefined;
      const positions = {
        ...indices,
        keys: project("c2p", batch.keyOffsetRows),
        queries: project("p2c", batch.queryOffsetRows),
      };
      const projections = projectAttentionInputs(weights, names, [x, x]);
      const attended = relativeAttention(projections, layout, positions, dropout, attention_probs_dropout_prob);

      // The head reads only first tokens, so the last layer selects them as early as it can.
      const [isLast, hasConvolution] = [
        layer === config.num_hidden_layers - 1,
        layer === 0 && config.conv_kernel_size > 0,
      ];
      const select = (states: tf.Tensor): tf.Tensor =>
        isLast && !hasConvolution ? tf.gather(states, batch.clsIndices) : states;
      x = applyFeedForwardBlock(blocks, names, applyAttentionOutput(blocks, names, select(x), select(attended)));
      if (hasConvolution) x = applyConvolution(context, embeddings, x);
      if (hasConvolution && isLast) x = tf.gather(x, batch.clsIndices);
    }
    return x;
  },

  classify(context, state) {
    const { pooler_hidden_act, pooler_dropout, cls_dropout, hidden_dropout_prob } = context.config;
    const dropoutRates = { inputDropout: pooler_dropout, hiddenDropout: cls_dropout ?? hidden_dropout_prob };
    return applyClassificationHead(context, { ...HEAD, activation: pooler_hidden_act, ...dropoutRates }, state);
  },
};
