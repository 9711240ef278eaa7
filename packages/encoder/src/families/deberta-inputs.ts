import type { HostTensor } from "@lectkit/tensor";
import type { ExtraInputs } from "../architecture.ts";
import { buildOccupancy } from "../grid-masks.ts";
import type { DebertaConfig } from "./deberta.ts";

// The index tensors of DeBERTa's relative attention and of its convolution. An offset is a difference of positions.

type BinaryOperation = (a: string, b: string) => string;
type RelativeInput = "keyOffsetRows" | "queryOffsetRows" | "band" | "bandInverse" | "bandMask" | "occupancy";
export type DebertaInput = RelativeInput | "neighbourIndices" | "neighbourMask";

function getMaxRelativePosition(config: DebertaConfig): number {
  return config.max_relative_positions > 0 ? config.max_relative_positions : config.max_position_embeddings;
}

/** Half the number of rows of the relative position table. */
export function getRelativeSpan(config: DebertaConfig): number {
  return config.position_buckets > 0 ? config.position_buckets : getMaxRelativePosition(config);
}

/**
 * The table row for a query's position minus a key's. Past half of `position_buckets`, buckets grow logarithmically;
 * each step is rounded to float32, as PyTorch's is, so that their boundaries agree.
 */
function computeRelativeRow(config: DebertaConfig, offset: number): number {
  const span = getRelativeSpan(config);
  const linearRange = Math.floor(config.position_buckets / 2);
  let bucket = offset;
  if (config.position_buckets > 0 && Math.abs(offset) > linearRange) {
    const computeLog = (distance: number): number => Math.fround(Math.log(Math.fround(distance / linearRange)));
    const fraction = Math.fround(computeLog(Math.abs(offset)) / computeLog(getMaxRelativePosition(config) - 1));
    bucket = Math.sign(offset) * (Math.ceil(Math.fround(fraction * (linearRange - 1))) + linearRange);
  }
  return Math.min(Math.max(bucket + span, 0), 2 * span - 1);
}

/** The table rows for the offsets from -maxOffset to maxOffset. */
function listRelativeRows(config: DebertaConfig, maxOffset: number): number[] {
  return Array.from({ length: 2 * maxOffset + 1 }, (_, index) => computeRelativeRow(config, index - maxOffset));
}

function packRelativeInputs(
  config: DebertaConfig,
  length: number,
  rowLengths: number[],
): Record<RelativeInput, HostTensor> {
  const offsetCount = 2 * length - 1;
  const rows = Int32Array.from(listRelativeRows(config, length - 1));
  const band = new Int32Array(length * length);
  const [inverse, mask] = [new Int32Array(length * offsetCount), new Float32Array(length * offsetCount)];
  for (let index = 0; index < band.length; index++) {
    const source = Math.floor(index / length) * (offsetCount - 1) + (index % length) + length - 1;
    band[index] = source;
    inverse[source] = index;
    mask[source] = 1;
  }
  return {
    keyOffsetRows: { shape: [offsetCount], data: rows.toReversed() },
    queryOffsetRows: { shape: [offsetCount], data: rows },
    band: { shape: [length, length], data: band },
    bandInverse: { shape: [length, offsetCount], data: inverse },
    bandMask: { shape: [length, offsetCount, 1], data: mask },
    occupancy: buildOccupancy(rowLengths, length),
  };
}

/** Without a convolution, the unused neighbour inputs have one column. */
const getKernelSize = (config: DebertaConfig): number => Math.max(1, config.conv_kernel_size);

export const debertaInputs: ExtraInputs<DebertaConfig, DebertaInput> = {
  getSpecs: (config) => ({
    keyOffsetRows: { dtype: "int32", shape: ["offsets"] },
    queryOffsetRows: { dtype: "int32", shape: ["offsets"] },
    band: { dtype: "int32", shape: ["length", "length"] },
    bandInverse: { dtype: "int32", shape: ["length", "offsets"] },
    bandMask: { dtype: "float32", shape: ["length", "offsets", 1] },
    occupancy: { dtype: "float32", shape: ["rows", 1, "length", 1] },
    neighbourIndices: { dtype: "int32", shape: ["tokens", getKernelSize(config)] },
    neighbourMask: { dtype: "float32", shape: ["tokens", getKernelSize(config), 1] },
  }),

  pack(config, { sequences, tokenCount, length, rowLengths }) {
    const kernelSize = getKernelSize(config);
    const [indices, mask] = [new Int32Array(tokenCount * kernelSize), new Float32Array(tokenCount * kernelSize)];
    let start = 0;
    for (const { ids } of sequences) {
      const end = start + ids.length;
      for (let cell = start * kernelSize; cell < end * kernelSize; cell++) {
        const neighbour = Math.floor(cell / kernelSize) + (cell % kernelSize) - (kernelSize - 1) / 2;
        indices[cell] = Math.min(Math.max(neighbour, start), end - 1);
        mask[cell] = Number(indices[cell] === neighbour);
      }
      start = end;
    }
    return {
      ...packRelativeInputs(config, length, rowLengths),
      neighbourIndices: { shape: [tokenCount, kernelSize], data: indices },
      neighbourMask: { shape: [tokenCount, kernelSize, 1], data: mask },
    };
  },

  derive(config, batch) {
    const { onnx, rowCount, length } = batch;
    const [add, subtract, multiply] = ["Add", "Sub", "Mul"].map(
      (operation) => (a: string, b: string) => onnx.op(operation, [a, b]),
    ) as [BinaryOperation, BinaryOperation, BinaryOperation];
    const clampIndex = (index: string, maxIndex: string): string =>
      onnx.op("Min", [onnx.op("Max", [index, batch.createInt32(0)]), maxIndex]);
    const lastColumn = subtract(batch.cast(length, "int32"), batch.createInt32(1));

    const maxOffset = Math.max(config.max_position_embeddings, getMaxRelativePosition(config));
    const table = onnx.constant("int32", [2 * maxOffset + 1], listRelativeRows(config, maxOffset));
    const gatherRows = (offsets: string): string =>
      onnx.op("Gather", [
        table,
        clampIndex(add(offsets, batch.createInt32(maxOffset)), batch.createInt32(2 * maxOffset)),
      ]);
    const offsetIndices = batch.buildRange(subtract(add(length, length), onnx.integers(1)));
    const bandRowStarts = add(multiply(batch.buildRange(length, 1), add(lastColumn, lastColumn)), lastColumn);

    const kernelSize = getKernelSize(config);
    const kernelOffsets = subtract(batch.buildRange(kernelSize), batch.createInt32((kernelSize - 1) / 2));
    const columns = add(batch.buildRange(length, 1), kernelOffsets); // [length, kernelSize]
    const clampedColumns = clampIndex(columns, lastColumn);
    const indices = add(batch.reshape(batch.buildRowStarts(), rowCount, 1, 1), clampedColumns);
    const isInRow = batch.cast(onnx.op("Equal", [columns, clampedColumns]), "float32");
    const mask = batch.cast(batch.mask, "float32");
    const isToken = onnx.op("Gather", [batch.reshape(mask, -1), indices]);
    return {
      keyOffsetRows: gatherRows(subtract(lastColumn, offsetIndices)),
      queryOffsetRows: gatherRows(subtract(offsetIndices, lastColumn)),
      band: add(bandRowStarts, batch.buildRange(length)),
      occupancy: batch.reshape(mask, rowCount, 1, length, 1),
      neighbourIndices: batch.reshape(indices, -1, kernelSize),
      neighbourMask: batch.reshape(multiply(isToken, isInRow), -1, kernelSize, 1),
    };
  },
};
