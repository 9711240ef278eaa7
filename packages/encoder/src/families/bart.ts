import { mapValues, tf } from "@lectkit/tensor";
import { z } from "zod";
import { type Architecture, CommonFields, DropoutRate, getDefaultLimits, type Shapes, Size } from "../architecture.ts";
import {
  Activation,
  type AttentionNames,
  applyAttentionBlock,
  applyClassificationHead,
  applyFeedForwardBlock,
  applyLayerNorm,
  countLayerActivations,
  type FeedForwardNames,
  getAttentionLayout,
  getAttentionShapes,
  getFeedForwardShapes,
  getModuleShapes,
  type PostNormBlocks,
} from "../blocks.ts";
import { DECODER_INPUTS, type DecoderInput } from "../decoder-inputs.ts";
import { createCausalLayout } from "../grid-masks.ts";

const BartConfig = CommonFields.omit({
  hidden_size: true,
  num_hidden_layers: true,
  num_attention_heads: true,
  intermediate_size: true,
})
  .extend({
    num_labels: CommonFields.shape.num_labels.unwrap().default(3),
    max_position_embeddings: Size.default(1024),
    d_model: Size,
    encoder_layers: Size,
    encoder_attention_heads: Size,
    encoder_ffn_dim: Size,
    decoder_layers: Size,
    decoder_attention_heads: Size,
    decoder_ffn_dim: Size,
    activation_function: Activation.default("gelu"),
    dropout: DropoutRate.default(0.1),
    attention_dropout: DropoutRate.default(0),
    activation_dropout: DropoutRate.default(0),
    classifier_dropout: DropoutRate.default(0),
    init_std: z.number().positive().default(0.02),
    scale_embedding: z.boolean().default(false),
    eos_token_id: z.int().nonnegative().default(2),
    decoder_start_token_id: z.int().nonnegative().default(2),
    tie_word_embeddings: z.literal(true).optional(),
  })
  .refine((config) => config.decoder_attention_heads === config.encoder_attention_heads, {
    path: ["decoder_attention_heads"],
    error: "must equal encoder_attention_heads",
  })
  .transform((config) => ({
    ...config,
    hidden_size: config.d_model,
    num_hidden_layers: config.encoder_layers + config.decoder_layers,
    num_attention_heads: config.encoder_attention_heads,
    intermediate_size: config.encoder_ffn_dim,
    initializer_range: config.init_std,
  }));
type BartConfig = z.infer<typeof BartConfig>;

type Stack = "encoder" | "decoder";

/** The first two rows of each position table are unused. */
const POSITION_OFFSET = 2;
const LAYER_NORM_EPSILON = 1e-5;
const WORD_EMBEDDINGS = "model.shared.weight";
const HEAD = { hidden: "classification_head.dense", output: "classification_head.out_proj" };

function getAttentionNames(stack: Stack, layer: number, module: "self_attn" | "encoder_attn"): AttentionNames {
  return mapValues(
    { query: ".q_proj", key: ".k_proj", value: ".v_proj", output: ".out_proj", attentionNorm: "_layer_norm" },
    (suffix) => `model.${stack}.layers.${layer}.${module}${suffix}`,
  );
}

function getFeedForwardNames(stack: Stack, layer: number): FeedForwardNames {
  return mapValues(
    { upProjection: "fc1", downProjection: "fc2", outputNorm: "final_layer_norm" },
    (name) => `model.${stack}.layers.${layer}.${name}`,
  );
}

export const bart: Architecture<BartConfig, DecoderInput> = {
  className: "BartForSequenceClassification",
  schema: BartConfig,
  prefix: "model.",
  wordEmbeddingNames: [WORD_EMBEDDINGS, "model.encoder.embed_tokens.weight", "model.decoder.embed_tokens.weight"],
  head: HEAD,
  extraInputs: DECODER_INPUTS,

  getLimits: getDefaultLimits,
  getImplicitTokenIds: (config) => [config.decoder_start_token_id],

  getEncoderShapes(config) {
    const { d_model } = config;
    const shapes: Shapes = { [WORD_EMBEDDINGS]: [config.vocab_size, d_model] };
    for (const stack of ["encoder", "decoder"] as const) {
      shapes[`model.${stack}.embed_positions.weight`] = [config.max_position_embeddings + POSITION_OFFSET, d_model];
      Object.assign(shapes, getModuleShapes(`model.${stack}.layernorm_embedding`, [d_model]));
      for (let layer = 0; layer < config[`${stack}_layers`]; layer++) {
        Object.assign(
          shapes,
          getAttentionShapes(getAttentionNames(stack, layer, "self_attn"), d_model),
          stack === "decoder" && getAttentionShapes(getAttentionNames(stack, layer, "encoder_attn"), d_model),
          getFeedForwardShapes(getFeedForwardNames(stack, layer), d_model, config[`${stack}_ffn_dim`]),
        );
      }
    }
    return shapes;
  },

  // A decoder layer's cross-attention counts as half a layer.
  countActivations: (config, length) =>
    (config.encoder_layers + 1.5 * config.decoder_layers) * countLayerActivations(config, length),

  encode({ config, weights, batch, dropout, onLayerInput }) {
    const blocks: PostNormBlocks = {
      weights,
      dropout,
      epsilon: LAYER_NORM_EPSILON,
      activation: config.activation_function,
      dropoutRates: {
        probabilities: config.attention_dropout,
        attentionOutput: config.dropout,
        activation: config.activation_dropout,
        feedForwardOutput: config.dropout,
      },
    };
    const positions = tf.add(batch.positions, tf.scalar(POSITION_OFFSET, "int32"));
    const embed = (stack: Stack, ids: tf.Tensor): tf.Tensor => {
      const scale = config.scale_embedding ? Math.sqrt(config.d_model) : 1;
      const words = tf.mul(tf.gather(weights[WORD_EMBEDDINGS]!, ids), scale);
      const sum = tf.add(words, tf.gather(weights[`model.${stack}.embed_positions.weight`]!, positions));
      const normalized = applyLayerNorm(weights, `model.${stack}.layernorm_embedding`, sum, LAYER_NORM_EPSILON);
      return dropout(normalized, config.dropout);
    };

    let encoded = embed("encoder", batch.ids); // [tokens, hidden]
    for (let layer = 0; layer < config.encoder_layers; layer++) {
      onLayerInput?.(encoded);
      const names = getAttentionNames("encoder", layer, "self_attn");
      encoded = applyAttentionBlock(blocks, names, [encoded, encoded], getAttentionLayout(batch, false));
      encoded = applyFeedForwardBlock(blocks, getFeedForwardNames("encoder", layer), encoded);
    }

    const causalLayout = createCausalLayout(batch);
    let x = embed("decoder", batch.decoderIds); // [tokens, hidden]
    for (let layer = 0; layer < config.decoder_layers; layer++) {
      // The head reads only last tokens, so only they are the last layer's queries. They need no causal mask.
      const isLast = layer === config.decoder_layers - 1;
      const queryStates = isLast ? tf.gather(x, batch.lastIndices) : x; // [queries, hidden]
      const layout = getAttentionLayout(batch, isLast);
      const selfNames = getAttentionNames("decoder", layer, "self_attn");
      x = applyAttentionBlock(blocks, selfNames, [queryStates, x], isLast ? layout : causalLayout);
      x = applyAttentionBlock(blocks, getAttentionNames("decoder", layer, "encoder_attn"), [x, encoded], layout);
      x = applyFeedForwardBlock(blocks, getFeedForwardNames("decoder", layer), x);
    }
    return x;
  },

  classify(context, state) {
    const rate = context.config.classifier_dropout;
    const head = { ...HEAD, activation: "tanh", inputDropout: rate, hiddenDropout: rate } as const;
    return applyClassificationHead(context, head, state);
  },
};
