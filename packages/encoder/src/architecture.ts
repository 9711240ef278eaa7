import type { Dropout, Feeds, InputSpec, Tensors, tf } from "@lectkit/tensor";
import { z } from "zod";
import { HeadConfig } from "./head.ts";
import type { BatchInput } from "./packing.ts";
import type { PaddedBatch } from "./padded-batch.ts";
import type { Limits, Sequence } from "./tokenizer.ts";

export const Size = z.int().positive();
export const DropoutRate = z.number().min(0).lt(1);

/** The fields of config.json that every family has. A family with other names for them adds these as aliases. */
export const CommonFields = HeadConfig.extend({
  architectures: z.array(z.string()).nullish(),
  vocab_size: Size,
  max_position_embeddings: Size.default(512),
  hidden_size: Size,
  num_hidden_layers: Size,
  num_attention_heads: Size,
  intermediate_size: Size,
  initializer_range: z.number().positive().default(0.02),
  pad_token_id: z.int().nullish(),
});
/** `head_dim` is set by a family whose attention heads do not divide `hidden_size` between them. */
export type CommonFields = z.infer<typeof CommonFields> & { head_dim?: number };

/** Parameter shapes, by the names that `transformers` uses. */
export type Shapes = Record<string, number[]>;

/** The arguments of one forward pass. */
export interface ForwardContext<Config, Input extends string = never> {
  config: Config;
  weights: Tensors;
  batch: Tensors<BatchInput | Input>;
  dropout: Dropout;
  /** Receives the states [tokens, hidden_size] that enter each encoder layer, from the embeddings up. */
  onLayerInput?(states: tf.Tensor): void;
}

/** The sequences of a batch, and the attention grid that they are packed into. */
export interface PackedBatch {
  sequences: readonly Sequence[];
  tokenCount: number;
  /** The grid's column count, which is the longest sequence's length. */
  length: number;
  /** The token count of each row of the grid. */
  rowLengths: number[];
}

/** The inputs that a family needs besides those of `packing.ts`. */
export interface ExtraInputs<Config, Input extends string> {
  getSpecs(config: Config): Record<Input, InputSpec>;
  pack(config: Config, batch: PackedBatch): Feeds<Input>;
  /** The same values as nodes of an exported ONNX graph, which needs none of those that only gradients read. */
  derive(config: Config, batch: PaddedBatch): Partial<Record<Input, string>>;
}

/** A model family: everything that depends on `model_type`. */
export interface Architecture<Config extends CommonFields = CommonFields, Input extends string = never> {
  /** The sequence classifier's class in `transformers`. */
  className: string;
  /** Parses config.json, and rejects the settings that the forward pass does not implement. */
  schema: z.ZodType<Config>;
  /** The prefix of the encoder's parameters, which a checkpoint of the bare encoder omits. */
  prefix: string;
  /** The name of the word embedding table, then the names of the tables tied to it. */
  wordEmbeddingNames: [string, ...string[]];
  /** The module names of the head's two linear layers. */
  head: { hidden: string; output: string };
  /** Whether position ids start after `pad_token_id` instead of at 0. */
  positionsFollowPadding?: boolean;
  extraInputs?: ExtraInputs<Config, Input>;
  getLimits(config: Config): Limits;
  getEncoderShapes(config: Config): Shapes;
  /** The head's parameters before its output layer. Default: `head.hidden`, a square linear layer. */
  getHiddenHeadShapes?(config: Config): Shapes;
  /** The token ids that the model embeds whatever the text is. */
  getImplicitTokenIds?(config: Config): number[];
  /** An estimate of how many values per token the backward pass saves, for a sequence of `length` tokens. */
  countActivations(config: Config, length: number): number;
  /** The pooled state that the head reads: [sequences, hidden_size]. */
  encode(context: ForwardContext<Config, Input>): tf.Tensor;
  /** Logits [sequences, labels] from the pooled state. */
  classify(context: Omit<ForwardContext<Config>, "batch">, state: tf.Tensor): tf.Tensor;
}

/** The limits of a family whose positions start at 0. A family without `type_vocab_size` has no token types. */
export function getDefaultLimits(config: CommonFields & { type_vocab_size?: number }): Limits {
  return {
    maxLength: config.max_position_embeddings,
    hasTokenTypes: (config.type_vocab_size ?? 0) > 1,
    vocabSize: config.vocab_size,
  };
}
