import {
  type Backend,
  type Feeds,
  type Graph,
  type HostTensor,
  type InputSpec,
  mapValues,
  noDropout,
  type Tensors,
  tf,
  trace,
  type Weights,
} from "@lectkit/tensor";
import { dense } from "../blocks.ts";
import type { T5Config } from "../families/t5.ts";
import { computePositionBias, projectEncoderOutput, runEncoder, runStack } from "../families/t5-layers.ts";
import { MASKED } from "../packing.ts";
import { getOutputLayerName, type Seq2SeqModel } from "./model.ts";
import { getSideInputs, layOutGrids, packSide, readSide } from "./packing.ts";
import { type Decoder, type DecodeStep, selectCandidates } from "./search.ts";
import { listDistinctIds } from "./task.ts";

// The key-value cache is append-only: each row of each step adds one slot. A hypothesis is the list of its ancestors'
// slots, which the graph gathers, so reordering beams and dropping finished rows move no keys or values.

const OUTPUT_ROWS = "output.weight";
/** Each step reads every weight of the decoder once, whatever its number of rows. */
const MAX_ROW_COUNT = 256;

const listCacheNames = (kind: "self" | "source", { layerCounts }: T5Config): string[] =>
  Array.from({ length: layerCounts.decoder }, (_, layer) => [`${kind}Key${layer}`, `${kind}Value${layer}`]).flat();

/** Outputs the keys and values of cross-attention. */
function traceEncoder(config: T5Config, variables: Weights): Graph {
  return trace({ inputs: getSideInputs("source", config.num_heads), variables }, (batch, weights) => {
    const pass = { config, weights, dropout: noDropout };
    const encoded = runEncoder(pass, readSide("source", batch));
    const outputs: Tensors = {};
    for (let layer = 0; layer < config.layerCounts.decoder; layer++) {
      const [key, value] = projectEncoderOutput(pass, layer, encoded);
      Object.assign(outputs, { [`sourceKey${layer}`]: key, [`sourceValue${layer}`]: value });
    }
    return { outputs };
  });
}

/** Outputs the logits of one position, and its keys and values. */
function traceStep(config: T5Config, variables: Weights): Graph {
  const { num_heads: headCount, d_kv: depth } = config;
  const getFloatSpec = (...shape: InputSpec["shape"]): InputSpec => ({ dtype: "float32", shape });
  const inputs: Record<string, InputSpec> = {
    ids: { dtype: "int32", shape: ["rows"] },
    selfIndices: { dtype: "int32", shape: ["rows", headCount, "length"] },
    offsets: getFloatSpec(1, "length"),
    sourceIndices: { dtype: "int32", shape: ["rows", headCount, "sourceLength"] },
    sourceMask: getFloatSpec("rows", 1, 1, "sourceLength"),
    extraOutputRows: getFloatSpec("extraOutputs", config.d_model),
  };
  for (const kind of ["self", "source"] as const)
    for (const name of listCacheNames(kind, config)) inputs[name] = getFloatSpec(`${kind}Pieces`, depth);

  return trace({ inputs, variables }, (batch, weights) => {
    const pass = { config, weights, dropout: noDropout };
    const outputs: Tensors = {};
    const splitHeads = (x: tf.Tensor): tf.Tensor => tf.reshape(x, [-1, headCount, 1, depth]);
    const mergeHeads = (x: tf.Tensor): tf.Tensor => tf.reshape(x, [-1, headCount * depth]);
    /** [rows, heads, length, depth] */
    const readCache = (kind: string, name: string): tf.Tensor =>
      tf.gather(batch[kind + name]!, batch[`${kind}Indices`]!);
    const bias = computePositionBias(pass, "decoder", batch.offsets!);
    const isCurrent = tf.step(tf.add(batch.offsets!, 0.5)); // [1, length]
    const states = runStack(pass, "decoder", batch.ids!, {
      // The current position gathers a slot of zeros, and its own key and value are added separately.
      attendToSelf(layer, projections) {
        const [query, key, value] = projections.map(splitHeads) as typeof projections;
        Object.assign(outputs, { [`selfKey${layer}`]: projections[1], [`selfValue${layer}`]: projections[2] });
        const pastScores = tf.matMul(query, readCache("self", `Key${layer}`), false, true);
        const currentScores = tf.mul(tf.matMul(query, key, false, true), isCurrent);
        const probabilities = tf.softmax(tf.add(tf.add(pastScores, currentScores), bias));
        const current = tf.mul(tf.sum(tf.mul(probabilities, isCurrent), -1, true), value);
        return mergeHeads(tf.add(tf.matMul(probabilities, readCache("self", `Value${layer}`)), current));
      },
      attendToEncoder(layer, query) {
        const scores = tf.matMul(splitHeads(query), readCache("source", `Key${layer}`), false, true);
        return mergeHeads(
          tf.matMul(tf.softmax(tf.add(scores, batch.sourceMask!)), readCache("source", `Value${layer}`)),
        );
      },
    });
    const scaled = tf.mul(states, config.outputScale);
    outputs.logits = dense(weights, "output", scaled);
    outputs.extraLogits = tf.matMul(scaled, batch.extraOutputRows!, false, true);
    return { outputs };
  });
}

/** [rows, heads, length]: the pieces [depth] of the slots that `getSlot` returns. */
function buildPieceIndices(shape: [number, number, number], getSlot: (row: number, i: number) => number): HostTensor {
  const [rowCount, headCount, length] = shape;
  const data = new Int32Array(rowCount * headCount * length);
  for (let row = 0; row < rowCount; row++) {
    for (let i = 0; i < length; i++) {
      const firstPiece = getSlot(row, i) * headCount;
      for (let head = 0; head < headCount; head++) data[(row * headCount + head) * length + i] = firstPiece + head;
    }
  }
  return { shape, data };
}

/**
 * Compiles `model` for decoding. If it has `outputIds`, the output layer is restricted to them and to the tokens of each
 * row's own source, so that a word which no training target had can still be copied.
 */
export async function openT5Decoder(model: Seq2SeqModel, backend: Backend): Promise<Decoder> {
  const { config, outputIds } = model;
  const { num_heads: headCount, d_kv: depth, d_model: width } = config;
  const table = await model.weights[getOutputLayerName(model.weights)]!.read();
  const selectOutputRows = (ids: Int32Array): Float32Array => {
    const rows = new Float32Array(ids.length * width);
    for (const [row, id] of ids.entries()) rows.set(table.subarray(id * width, (id + 1) * width), row * width);
    return rows;
  };
  const outputCount = outputIds?.length ?? config.vocab_size;
  const variables = {
    ...model.weights,
    [OUTPUT_ROWS]: { shape: [outputCount, width], read: async () => (outputIds ? selectOutputRows(outputIds) : table) },
  };
  const programs = { encode: traceEncoder(config, variables), step: traceStep(config, variables) };
  const session = await backend.open(programs, variables);
  const outputIdSet = new Set(outputIds);
  const isExtra = (id: number): boolean => !!outputIds && id < model.tokenizer.firstWordId && !outputIdSet.has(id);
  const slotSize = headCount * depth;
  const toPieces = (data: Float32Array): HostTensor => ({ shape: [data.length / depth, depth], data });
  const cache: Record<string, Float32Array> = {};

  async function encodeBatch(sources: readonly Int32Array[], positionCount: number): Promise<DecodeStep> {
    const [layout] = layOutGrids([sources]);
    const sourceCache = mapValues(
      await session.run("encode", packSide("source", sources, layout!, headCount)),
      toPieces,
    );
    const sourceStarts = [0];
    for (const { length } of sources) sourceStarts.push(sourceStarts.at(-1)! + length);
    const extraIdsBySource = sources.map((ids) => listDistinctIds([ids.filter(isExtra)]));
    // A dimension cannot be empty.
    const extraIds = listDistinctIds([[config.eos_token_id], ...extraIdsBySource]);
    const extraColumnsBySource = extraIdsBySource.map((ids) => ids.map((id) => extraIds.indexOf(id)));
    const extraOutputRows = { shape: [extraIds.length, width], data: selectOutputRows(extraIds) };
    const rowLogits = new Float32Array(outputCount + extraIds.length);

    // Slot 0 stays zero.
    const cacheSize = (1 + positionCount) * slotSize;
    for (const name of listCacheNames("self", config))
      if ((cache[name]?.length ?? 0) < cacheSize) cache[name] = new Float32Array(cacheSize);
    let slotCount = 1;
    let slotsByRow = sources.map((): number[] => []);

    return async (rows, candidateCount) => {
      const pastSlots = rows.map(({ parentIndex }) => slotsByRow[parentIndex]!);
      const length = pastSlots[0]!.length + 1;
      const sourceLengths = rows.map(({ sourceIndex }) => sources[sourceIndex]!.length);
      const sourceLength = Math.max(...sourceLengths);
      const sourceMask = new Float32Array(rows.length * sourceLength).fill(MASKED);
      for (const [row, count] of sourceLengths.entries())
        sourceMask.fill(0, row * sourceLength, row * sourceLength + count);
      const feeds: Feeds = {
        ...sourceCache,
        ...mapValues(cache, (values) => toPieces(values.subarray(0, cacheSize))),
        ids: { shape: [rows.length], data: Int32Array.from(rows, ({ lastId }) => lastId) },
        selfIndices: buildPieceIndices([rows.length, headCount, length], (row, i) => pastSlots[row]![i] ?? 0),
        offsets: { shape: [1, length], data: Float32Array.from({ length }, (_, i) => i + 1 - length) },
        sourceIndices: buildPieceIndices([rows.length, headCount, sourceLength], (row, i) =>
          i < sourceLengths[row]! ? sourceStarts[rows[row]!.sourceIndex]! + i : 0,
        ),
        sourceMask: { shape: [rows.length, 1, 1, sourceLength], data: sourceMask },
        extraOutputRows,
      };
      const { logits, extraLogits, ...keysAndValues } = await session.run("step", feeds);
      for (const [name, values] of Object.entries(keysAndValues)) cache[name]!.set(values, slotCount * slotSize);
      slotsByRow = pastSlots.map((slots) => [...slots, slotCount++]);

      return rows.map(({ sourceIndex }, row) => {
        const columns = extraColumnsBySource[sourceIndex]!;
        rowLogits.set(logits!.subarray(row * outputCount, (row + 1) * outputCount));
        for (const [i, column] of columns.entries())
          rowLogits[outputCount + i] = extraLogits![row * extraIds.length + column]!;
        return selectCandidates(rowLogits.subarray(0, outputCount + columns.length), candidateCount, (column) =>
          column < outputCount
            ? (outputIds?.[column] ?? column)
            : extraIdsBySource[sourceIndex]![column - outputCount]!,
        );
      });
    };
  }

  return {
    startId: config.decoder_start_token_id,
    eosId: config.eos_token_id,
    maxRowCount: MAX_ROW_COUNT,
    encodeBatch,
    [Symbol.asyncDispose]: () => session.close(),
  };
}
