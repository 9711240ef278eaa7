import {
  type Dropout,
  type Feeds,
  type InputSpec,
  type LazyTensor,
  linear,
  mapValues,
  type Tensors,
  tf,
  withGradient,
} from "@lectkit/tensor";
import { countLayerActivations } from "../blocks.ts";
import { runEncoderDecoder, WORD_EMBEDDINGS } from "../families/t5-layers.ts";
import { getOutputLayerName, type Seq2SeqModel } from "./model.ts";
import {
  buildExampleMask,
  concatenateIds,
  getSideInputs,
  layOutGrids,
  packSide,
  readSide,
  type Side,
  type SideInput,
} from "./packing.ts";

/** Token ids, each ending with the end-of-sequence token. */
export type SequencePair = Record<Side, Int32Array>;
export type Seq2SeqInput = SideInput<Side> | "crossMask" | "labels";

/** A task for `@lectkit/train`, without its validation. */
export interface Seq2SeqTask {
  parameters: Record<string, LazyTensor & { decays: boolean; rows?: Int32Array }>;
  examples: readonly SequencePair[];
  inputs: Record<Seq2SeqInput, InputSpec>;
  batch(examples: SequencePair[]): Feeds<Seq2SeqInput>;
  /** The logits [target tokens, output rows] under teacher forcing. */
  computeLogits(weights: Tensors, batch: Tensors<Seq2SeqInput>, dropout: Dropout): tf.Tensor;
  /** Each target token's cross-entropy over the mean target length, so that the mean over examples is per token. */
  loss(weights: Tensors, batch: Tensors<Seq2SeqInput>, dropout: Dropout): tf.Tensor;
  footprint(example: SequencePair): number;
}

/** The distinct ids of `sequences`, in ascending order. */
export function listDistinctIds(sequences: Iterable<Iterable<number>>): Int32Array {
  const ids = new Set<number>();
  for (const sequence of sequences) for (const id of sequence) ids.add(id);
  return Int32Array.from(ids).sort();
}

/** Returns a function that replaces each id by its index in `rows`. */
function createRowMapper(rows: Int32Array | undefined): (ids: Int32Array) => Int32Array {
  const rowById = new Map(rows?.entries().map(([row, id]) => [id, row]));
  return (ids) => (rows ? ids.map((id) => rowById.get(id)!) : ids);
}

/** log Σ exp for each row of `logits`, as [rows, 1]. */
function computeLogSumExp(logits: tf.Tensor): tf.Tensor {
  return withGradient(
    [logits],
    (save) => {
      const maxima = tf.max(logits, -1, true);
      const exponentials = save(tf.exp(tf.sub(logits, maxima)));
      return tf.add(tf.log(save(tf.sum(exponentials, -1, true))), maxima);
    },
    (dy, _logits, exponentials, sums) => [tf.mul(exponentials, tf.div(dy, sums))],
  );
}

/** Teacher-forced training. If the model has `outputIds`, they must include the targets' ids, and the softmax is over them. */
export function createSeq2SeqTask(model: Seq2SeqModel, examples: readonly SequencePair[]): Seq2SeqTask {
  const { config, outputIds } = model;
  const { num_heads: headCount, decoder_start_token_id: startId, layerCounts } = config;
  const outputLayer = getOutputLayerName(model.weights);
  const isTied = outputLayer === WORD_EMBEDDINGS;
  const usedIds = [[startId], ...examples.flatMap(({ source, target }) => [source, target])];
  // A tied table has one set of rows for both uses.
  const inputRows = isTied ? outputIds && listDistinctIds([...usedIds, outputIds]) : listDistinctIds(usedIds);
  const outputRows = isTied ? inputRows : outputIds;
  const [toInputRows, toOutputRows] = [createRowMapper(inputRows), createRowMapper(outputRows)];
  const meanTargetLength = examples.reduce((sum, { target }) => sum + target.length, 0) / examples.length;

  const runModel = (weights: Tensors, batch: Tensors<Seq2SeqInput>, dropout: Dropout) => {
    const pass = { config, weights, dropout };
    const states = runEncoderDecoder(pass, [readSide("source", batch), readSide("target", batch)], batch.crossMask);
    const [scaled, table] = [tf.mul(states, config.outputScale), weights[outputLayer]!];
    return { states: scaled, table, logits: linear(scaled, table, tf.zeros([table.shape[0]!])) };
  };
  return {
    examples,
    parameters: mapValues(model.weights, (tensor, name) => ({
      ...tensor,
      decays: tensor.shape.length > 1,
      rows: name === WORD_EMBEDDINGS ? inputRows : name === outputLayer ? outputRows : undefined,
    })),
    inputs: {
      ...getSideInputs("source", headCount),
      ...getSideInputs("target", headCount),
      crossMask: { dtype: "float32", shape: ["rows", 1, "targetLength", "sourceLength"] },
      labels: { dtype: "int32", shape: ["targetTokens"] },
    },
    batch(pairs) {
      const sources = pairs.map(({ source }) => toInputRows(source));
      const decoderInputs = pairs.map(({ target }) => toInputRows(Int32Array.of(startId, ...target.subarray(0, -1))));
      const [sourceLayout, targetLayout] = layOutGrids([sources, decoderInputs]);
      return {
        ...packSide("source", sources, sourceLayout!, headCount),
        ...packSide("target", decoderInputs, targetLayout!, headCount),
        crossMask: buildExampleMask(targetLayout!, sourceLayout!),
        labels: concatenateIds(pairs.map(({ target }) => toOutputRows(target))),
      };
    },
    computeLogits: (...args) => runModel(...args).logits,
    loss(weights, batch, dropout) {
      const { states, table, logits } = runModel(weights, batch, dropout);
      // Recomputing the label's logit avoids a one-hot matrix as large as the logits.
      const labelLogits = tf.sum(tf.mul(states, tf.gather(table, batch.labels)), -1, true);
      return tf.mul(tf.sub(computeLogSumExp(logits), labelLogits), 1 / meanTargetLength);
    },
    footprint({ source, target }) {
      const layerValueCount = countLayerActivations(config, source.length + target.length);
      const targetValueCount =
        1.5 * layerCounts.decoder * layerValueCount + 3 * (outputRows?.length ?? config.vocab_size);
      const valueCount = source.length * layerCounts.encoder * layerValueCount + target.length * targetValueCount;
      return Float32Array.BYTES_PER_ELEMENT * valueCount;
    },
  };
}
