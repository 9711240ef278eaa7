import { tf } from "@lectkit/tensor";
import { z } from "zod";
import { type Architecture, CommonFields, DropoutRate, getDefaultLimits, type Shapes, Size } from "../architecture.ts";
import { Activation, applyClassificationHead, countLayerActivations } from "../blocks.ts";
import { DECODER_INPUTS, type DecoderInput } from "../decoder-inputs.ts";
import { computeColumnOffsets } from "../grid-masks.ts";
import { getPositionBiasName, getSublayerName, runEncoderDecoder, WORD_EMBEDDINGS } from "./t5-layers.ts";

const T5Config = CommonFields.omit({
  hidden_size: true,
  num_hidden_layers: true,
  num_attention_heads: true,
  intermediate_size: true,
})
  .extend({
    d_model: Size.default(512),
    d_kv: Size.default(64),
    d_ff: Size.default(2048),
    num_layers: Size.default(6),
    num_decoder_layers: Size.nullish(),
    num_heads: Size.default(8),
    relative_attention_num_buckets: z.int().min(4).max(1024).default(32),
    relative_attention_max_distance: Size.default(128),
    dropout_rate: DropoutRate.default(0.1),
    classifier_dropout: DropoutRate.default(0),
    layer_norm_epsilon: z.number().positive().default(1e-6),
    initializer_factor: z.number().positive().default(1),
    feed_forward_proj: z.templateLiteral([z.enum(["", "gated-"]), Activation]).default("relu"),
    eos_token_id: z.int().nonnegative().default(1),
    decoder_start_token_id: z.int().nonnegative().default(0),
    tie_word_embeddings: z.boolean().default(true),
    /** Written by `transformers` 5. Before that, outputs were scaled if the embeddings were tied. */
    scale_decoder_outputs: z.boolean().optional(),
  })
  .refine((config) => config.relative_attention_max_distance > config.relative_attention_num_buckets / 2, {
    path: ["relative_attention_max_distance"],
    error: "must exceed half of relative_attention_num_buckets",
  })
  .transform((config) => {
    const { feed_forward_proj, d_model } = config;
    const layerCounts = { encoder: config.num_layers, decoder: config.num_decoder_layers ?? config.num_layers };
    return {
      ...config,
      layerCounts,
      isGated: feed_forward_proj.startsWith("gated-"),
      activation: Activation.parse(feed_forward_proj.replace(/^gated-gelu$/, "gelu_new").replace("gated-", "")),
      outputScale: (config.scale_decoder_outputs ?? config.tie_word_embeddings) ? d_model ** -0.5 : 1,
      hidden_size: d_model,
      head_dim: config.d_kv,
      num_hidden_layers: layerCounts.encoder + layerCounts.decoder,
      num_attention_heads: config.num_heads,
      intermediate_size: config.d_ff,
      initializer_range: config.initializer_factor * d_model ** -0.5,
    };
  });
export type T5Config = z.infer<typeof T5Config>;

const HEAD = { hidden: "classification_head.dense", output: "classification_head.out_proj" };

export const t5: Architecture<T5Config, DecoderInput> = {
  className: "T5ForSequenceClassification",
  schema: T5Config,
  prefix: "transformer.",
  wordEmbeddingNames: [
    WORD_EMBEDDINGS,
    "transformer.encoder.embed_tokens.weight",
    "transformer.decoder.embed_tokens.weight",
  ],
  head: HEAD,
  extraInputs: DECODER_INPUTS,

  getLimits: getDefaultLimits,
  getImplicitTokenIds: (config) => [config.decoder_start_token_id],

  getEncoderShapes(config) {
    const { d_model, d_ff, num_heads } = config;
    const projection = [num_heads * config.d_kv, d_model];
    const attention = { q: projection, k: projection, v: projection, o: projection.toReversed() };
    const up = [d_ff, d_model];
    const feedForward = { ...(config.isGated ? { wi_0: up, wi_1: up } : { wi: up }), wo: up.toReversed() };
    const shapes: Shapes = { [WORD_EMBEDDINGS]: [config.vocab_size, d_model] };
    for (const stack of ["encoder", "decoder"] as const) {
      const modules = Object.entries({
        SelfAttention: attention,
        ...(stack === "decoder" && { EncDecAttention: attention }),
        DenseReluDense: feedForward,
      });
      shapes[getPositionBiasName(stack)] = [config.relative_attention_num_buckets, num_heads];
      shapes[`transformer.${stack}.final_layer_norm.weight`] = [d_model];
      for (let layer = 0; layer < config.layerCounts[stack]; layer++) {
        for (const [index, [module, matrices]] of modules.entries()) {
          const sublayer = getSublayerName(stack, layer, index);
          shapes[`${sublayer}.layer_norm.weight`] = [d_model];
          for (const [name, shape] of Object.entries(matrices)) shapes[`${sublayer}.${module}.${name}.weight`] = shape;
        }
      }
    }
    return shapes;
  },

  // A decoder layer's cross-attention counts as half a layer.
  countActivations: (config, length) =>
    (config.layerCounts.encoder + 1.5 * config.layerCounts.decoder) * countLayerActivations(config, length),

  encode(context) {
    const { ids, decoderIds, packedGrid: grid, packedList: list, packedMask: mask, occupancy } = context.batch;
    const source = { ids, grid, list, mask, occupancy, offsets: computeColumnOffsets(context.batch.columns) };
    const states = runEncoderDecoder(context, [source, { ...source, ids: decoderIds }], mask); // [tokens, d_model]
    return tf.gather(states, context.batch.lastIndices);
  },

  classify(context, state) {
    const rate = context.config.classifier_dropout;
    const head = { ...HEAD, activation: "tanh", inputDropout: rate, hiddenDropout: rate } as const;
    return applyClassificationHead(context, head, state);
  },
};
