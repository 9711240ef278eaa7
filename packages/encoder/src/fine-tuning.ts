import { type Feeds, type LazyTensor, mapValues } from "@lectkit/tensor";
import type { EncoderConfig } from "./config.ts";
import type { Model } from "./model.ts";
import { type BatchInput, packBatch } from "./packing.ts";
import type { Sequence } from "./tokenizer.ts";

export interface FineTuning {
  /** The weights, with those that decay marked, and the word embeddings restricted to the rows that are used. */
  parameters: Record<string, LazyTensor & { decays: boolean; rows?: Int32Array }>;
  /** As `packBatch`, with ids that index those rows. */
  pack(sequences: readonly Sequence[]): Feeds<BatchInput>;
}

/** The inputs that index the word embeddings. */
const TOKEN_ID_INPUTS = ["ids", "decoderIds"];

/** Prepares a model for training on `sequences`. */
export function fineTuning({ config, weights }: Model, sequences: Iterable<Sequence>): FineTuning {
  const isUsed = new Uint8Array(config.vocab_size);
  for (const { ids } of sequences) for (const id of ids) isUsed[id] = 1;
  for (const id of config.family.getImplicitTokenIds?.(config) ?? []) isUsed[id] = 1;
  const rows = Int32Array.from(isUsed.keys()).filter((id) => isUsed[id]);
  const rowById = new Int32Array(config.vocab_size);
  for (const [row, id] of rows.entries()) rowById[id] = row;
  return {
    // Biases and layer norms, which have rank 1, do not decay.
    parameters: mapValues(weights, (tensor, name) => ({
      ...tensor,
      decays: tensor.shape.length > 1,
      ...(name === config.family.wordEmbeddingNames[0] && { rows }),
    })),
    pack: (batch) =>
      mapValues(packBatch(config, batch), (feed, name) =>
        TOKEN_ID_INPUTS.includes(name) ? { shape: feed.shape, data: feed.data.map((id) => rowById[id]!) } : feed,
      ),
  };
}

/** An estimate of the bytes that the backward pass saves for a sequence. */
export function activationBytes(config: EncoderConfig, { ids }: Sequence): number {
  return Float32Array.BYTES_PER_ELEMENT * ids.length * config.family.countActivations(config, ids.length);
}
