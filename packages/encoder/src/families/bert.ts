import { mapValues, tf } from "@lectkit/tensor";
import { z } from "zod";
import { type Architecture, CommonFields, DropoutRate } from "../architecture.ts";
import {
  Activation,
  type AttentionNames,
  applyAttentionBlock,
  applyClassificationHead,
  applyFeedForwardBlock,
  applyLayerNorm,
  countLayerActivations,
  dense,
  type FeedForwardNames,
  getAttentionLayout,
  getAttentionShapes,
  getFeedForwardShapes,
  getModuleShapes,
  type PostNormBlocks,
} from "../blocks.ts";
import { getFirstPosition } from "../packing.ts";

export const BertConfig = CommonFields.extend({
  type_vocab_size: z.int().nonnegative().default(2),
  hidden_act: Activation.default("gelu"),
  layer_norm_eps: z.number().positive().default(1e-12),
  hidden_dropout_prob: DropoutRate.default(0.1),
  attention_probs_dropout_prob: DropoutRate.default(0.1),
  classifier_dropout: DropoutRate.nullish(),
  position_embedding_type: z.literal("absolute").nullish(),
  is_decoder: z.literal(false).nullish(),
});
/** With `embedding_size`, embeddings have that width and are then projected to `hidden_size`. */
export type BertConfig = z.infer<typeof BertConfig> & { embedding_size?: number };

type LayerNames = AttentionNames & FeedForwardNames;

/** What distinguishes the families that have BERT's structure. */
export interface BertVariant extends Pick<Architecture<BertConfig>, "className" | "schema" | "prefix"> {
  layerPrefix: string;
  layerNames: LayerNames;
  head: { hidden: string; output: string; activation: Activation; dropsInput: boolean };
  positionsFollowPadding: boolean;
  dropsAttentionOutput: boolean;
}

export function createBertArchitecture(variant: BertVariant): Architecture<BertConfig> {
  const { className, schema, prefix, head, positionsFollowPadding } = variant;
  const getTableName = (table: string): string => `${prefix}embeddings.${table}_embeddings.weight`;
  const [embeddingNorm, embeddingProjection] = [`${prefix}embeddings.LayerNorm`, `${prefix}embeddings_project`];
  const getLayerNames = (layer: number): LayerNames =>
    mapValues(variant.layerNames, (name) => `${prefix}${variant.layerPrefix}.${layer}.${name}`);
  const getEmbeddingSize = (config: BertConfig): number => config.embedding_size ?? config.hidden_size;

  return {
    ...{ className, schema, prefix, head, positionsFollowPadding },
    wordEmbeddingNames: [getTableName("word")],

    getLimits: (config) => ({
      maxLength: config.max_position_embeddings - getFirstPosition(variant, config),
      hasTokenTypes: config.type_vocab_size > 1,
      vocabSize: config.vocab_size,
    }),

    getEncoderShapes(config) {
      const [hiddenSize, embeddingSize] = [config.hidden_size, getEmbeddingSize(config)];
      const shapes = {
        [getTableName("word")]: [config.vocab_size, embeddingSize],
        [getTableName("position")]: [config.max_position_embeddings, embeddingSize],
        ...(config.type_vocab_size > 0 && { [getTableName("token_type")]: [config.type_vocab_size, embeddingSize] }),
        ...getModuleShapes(embeddingNorm, [embeddingSize]),
        ...(embeddingSize !== hiddenSize && getModuleShapes(embeddingProjection, [hiddenSize, embeddingSize])),
      };
      for (let layer = 0; layer < config.num_hidden_layers; layer++) {
        const names = getLayerNames(layer);
        Object.assign(shapes, getAttentionShapes(names, hiddenSize));
        Object.assign(shapes, getFeedForwardShapes(names, hiddenSize, config.intermediate_size));
      }
      return shapes;
    },

    countActivations: (config, length) => config.num_hidden_layers * countLayerActivations(config, length),

    encode({ config, weights, batch, dropout, onLayerInput }) {
      const blocks: PostNormBlocks = {
        weights,
        dropout,
        epsilon: config.layer_norm_eps,
        activation: config.hidden_act,
        dropoutRates: {
          probabilities: config.attention_probs_dropout_prob,
          attentionOutput: variant.dropsAttentionOutput ? config.hidden_dropout_prob : 0,
          activation: 0,
          feedForwardOutput: config.hidden_dropout_prob,
        },
      };
      const embed = (table: string, ids: tf.Tensor): tf.Tensor => tf.gather(weights[getTableName(table)]!, ids);

      let x = embed("word", batch.ids); // [tokens, embedding]
      if (config.type_vocab_size > 0) x = tf.add(x, embed("token_type", batch.types));
      x = tf.add(x, embed("position", batch.positions));
      x = dropout(applyLayerNorm(weights, embeddingNorm, x, config.layer_norm_eps), config.hidden_dropout_prob);
      if (getEmbeddingSize(config) !== config.hidden_size) x = dense(weights, embeddingProjection, x); // [tokens, hidden]

      for (let layer = 0; layer < config.num_hidden_layers; layer++) {
        onLayerInput?.(x);
        const names = getLayerNames(layer);
        // The head reads only first tokens, so only they are the last layer's queries.
        const isLast = layer === config.num_hidden_layers - 1;
        const queryStates = isLast ? tf.gather(x, batch.clsIndices) : x; // [queries, hidden]
        x = applyAttentionBlock(blocks, names, [queryStates, x], getAttentionLayout(batch, isLast));
        x = applyFeedForwardBlock(blocks, names, x);
      }
      return x;
    },

    classify(context, state) {
      const rate = context.config.classifier_dropout ?? context.config.hidden_dropout_prob;
      const dropoutRates = { inputDropout: head.dropsInput ? rate : 0, hiddenDropout: rate };
      return applyClassificationHead(context, { ...head, ...dropoutRates }, state);
    },
  };
}

export const BERT_VARIANT: BertVariant = {
  className: "BertForSequenceClassification",
  schema: BertConfig,
  prefix: "bert.",
  layerPrefix: "encoder.layer",
  layerNames: {
    query: "attention.self.query",
    key: "attention.self.key",
    value: "attention.self.value",
    output: "attention.output.dense",
    attentionNorm: "attention.output.LayerNorm",
    upProjection: "intermediate.dense",
    downProjection: "output.dense",
    outputNorm: "output.LayerNorm",
  },
  head: { hidden: "bert.pooler.dense", activation: "tanh", output: "classifier", dropsInput: false },
  positionsFollowPadding: false,
  dropsAttentionOutput: true,
};

export const bert = createBertArchitecture(BERT_VARIANT);
