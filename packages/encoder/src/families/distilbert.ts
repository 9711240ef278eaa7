import { DropoutRate, Size } from "../architecture.ts";
import { Activation } from "../blocks.ts";
import { BertConfig, createBertArchitecture } from "./bert.ts";

/** DistilBERT has other names for BERT's fields, and no token types. */
const DistilBertConfig = BertConfig.omit({
  hidden_size: true,
  num_hidden_layers: true,
  num_attention_heads: true,
  intermediate_size: true,
})
  .extend({
    dim: Size,
    n_layers: Size,
    n_heads: Size,
    hidden_dim: Size,
    activation: Activation.default("gelu"),
    dropout: DropoutRate.default(0.1),
    attention_dropout: DropoutRate.default(0.1),
    seq_classif_dropout: DropoutRate.default(0.2),
  })
  .transform((config) => ({
    ...config,
    type_vocab_size: 0,
    hidden_size: config.dim,
    num_hidden_layers: config.n_layers,
    num_attention_heads: config.n_heads,
    intermediate_size: config.hidden_dim,
    hidden_act: config.activation,
    hidden_dropout_prob: config.dropout,
    attention_probs_dropout_prob: config.attention_dropout,
    classifier_dropout: config.seq_classif_dropout,
  }));

export const distilbert = createBertArchitecture({
  className: "DistilBertForSequenceClassification",
  schema: DistilBertConfig,
  prefix: "distilbert.",
  layerPrefix: "transformer.layer",
  layerNames: {
    query: "attention.q_lin",
    key: "attention.k_lin",
    value: "attention.v_lin",
    output: "attention.out_lin",
    attentionNorm: "sa_layer_norm",
    upProjection: "ffn.lin1",
    downProjection: "ffn.lin2",
    outputNorm: "output_layer_norm",
  },
  head: { hidden: "pre_classifier", activation: "relu", output: "classifier", dropsInput: false },
  positionsFollowPadding: false,
  dropsAttentionOutput: false,
});
