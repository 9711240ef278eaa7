import type { Dropout, Tensors, tf } from "@lectkit/tensor";
import type { EncoderConfig } from "./config.ts";
import type { BatchInput } from "./packing.ts";

/** The pooled state of each sequence, which the head reads: [sequences, hidden_size]. */
export function encode(
  config: EncoderConfig,
  weights: Tensors,
  batch: Tensors<BatchInput>,
  dropout: Dropout,
): tf.Tensor {
  return config.family.encode({ config, weights, batch, dropout });
}

/** Logits [sequences, labels] from the result of `encode`. */
export function classify(config: EncoderConfig, weights: Tensors, state: tf.Tensor, dropout: Dropout): tf.Tensor {
  return config.family.classify({ config, weights, dropout }, state);
}
