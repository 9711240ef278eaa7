import { type Feeds, type HostTensor, type InputSpec, type PackedPosition, packRows } from "@lectkit/tensor";
import { lazyTensor, SPAN_FIELDS, type Span } from "@lectkit/tensor/internal";
import type { Architecture, CommonFields } from "./architecture.ts";
import type { EncoderConfig } from "./config.ts";
import type { Sequence } from "./tokenizer.ts";

// A batch is its sequences' tokens end to end, with no padding, and all but attention runs on that list. A backend
// with fused attention reads only each sequence's span. The fallback needs a grid: it gathers each head's slice of each
// token into one, and gathers the result back. Grids and masks are built only if the backend reads them.

/** Where each token of a list sits in an attention grid, and the reverse. */
type Placement<Name extends string> = `${Name}Grid` | `${Name}List`;

export type BatchInput =
  | "ids"
  | "positions"
  | "types"
  /** The index of each sequence's first token. */
  | "clsIndices"
  /** Several sequences to a row, kept apart by a block-diagonal mask. */
  | Placement<"packed">
  | "packedMask"
  | "packedSpans"
  /** For the last layer: one sequence to a row, whose only query is its first token. */
  | Placement<"key">
  | Placement<"query">
  | "keyMask"
  | "firstSpans";

/** The inputs of every family, and the `extraInputs` of this one. */
export function batchInputs(config: EncoderConfig): Record<BatchInput, InputSpec> {
  const headCount = config.num_attention_heads;
  const createInt32Spec = (...shape: InputSpec["shape"]): InputSpec => ({ dtype: "int32", shape });
  return {
    ids: createInt32Spec("tokens"),
    positions: createInt32Spec("tokens"),
    types: createInt32Spec("tokens"),
    clsIndices: createInt32Spec("sequences"),
    packedGrid: createInt32Spec("rows", headCount, "length"),
    packedList: createInt32Spec("tokens", headCount),
    packedMask: { dtype: "float32", shape: ["rows", 1, "length", "length"] },
    keyGrid: createInt32Spec("sequences", headCount, "length"),
    keyList: createInt32Spec("tokens", headCount),
    queryGrid: createInt32Spec("sequences", headCount, 1),
    queryList: createInt32Spec("sequences", headCount),
    keyMask: { dtype: "float32", shape: ["sequences", 1, 1, "length"] },
    packedSpans: createInt32Spec("sequences", SPAN_FIELDS.length),
    firstSpans: createInt32Spec("sequences", SPAN_FIELDS.length),
    ...config.family.extraInputs?.getSpecs(config),
  };
}

/** Added to a score, it makes the attention weight exactly 0. */
export const MASKED = -1e30;

/** The two index tensors of `rearrange`. Empty cells of the grid repeat the first token. */
export function buildGatherIndices(
  lengths: number[],
  gridPositions: PackedPosition[],
  gridShape: [rowCount: number, headCount: number, length: number],
): [grid: HostTensor, list: HostTensor] {
  const [rowCount, headCount, length] = gridShape;
  const tokenCount = lengths.reduce((a, b) => a + b);
  const listIndices = lazyTensor([tokenCount, headCount], () => {
    const cells = new Int32Array(tokenCount * headCount);
    let index = 0;
    for (const [sequence, { row, column }] of gridPositions.entries()) {
      for (let token = 0; token < lengths[sequence]!; token++) {
        for (let head = 0; head < headCount; head++)
          cells[index++] = (row * headCount + head) * length + column + token;
      }
    }
    return cells;
  });
  const grid = lazyTensor(gridShape, () => {
    const [indices, cells] = [new Int32Array(rowCount * headCount * length), listIndices.data];
    for (let index = 0; index < cells.length; index++) indices[cells[index]!] = index;
    return indices;
  });
  return [grid, listIndices];
}

/** [rows, 1, length, length], with a block of zeros on the diagonal for each sequence. */
function buildBlockMask(
  lengths: number[],
  gridPositions: PackedPosition[],
  rowLengths: number[],
  length: number,
): Float32Array {
  const mask = new Float32Array(rowLengths.length * length * length).fill(MASKED);
  const unmaskBlock = (row: number, start: number, end: number): void => {
    for (let line = row * length + start; line < row * length + end; line++) {
      mask.fill(0, line * length + start, line * length + end);
    }
  };
  for (const [index, { row, column }] of gridPositions.entries()) unmaskBlock(row, column, column + lengths[index]!);
  // Empty cells attend only to each other, so nothing flows between them and real tokens, forward or backward.
  for (const [row, rowLength] of rowLengths.entries()) unmaskBlock(row, rowLength, length);
  return mask;
}

function encodeSpans(spans: Span[]): HostTensor {
  return lazyTensor([spans.length, SPAN_FIELDS.length], () =>
    Int32Array.from(spans.flatMap((span) => SPAN_FIELDS.map((field) => span[field]))),
  );
}

/** The position id of a sequence's first token. */
export function getFirstPosition(family: Pick<Architecture, "positionsFollowPadding">, config: CommonFields): number {
  return family.positionsFollowPadding ? (config.pad_token_id ?? 1) + 1 : 0;
}

export function packBatch(config: EncoderConfig, sequences: readonly Sequence[]): Feeds<BatchInput> {
  const { num_attention_heads: headCount, family } = config;
  const firstPosition = getFirstPosition(family, config);
  const padId = firstPosition - 1;
  const count = sequences.length;
  const lengths = sequences.map(({ ids }) => ids.length);
  const length = Math.max(...lengths);
  const total = lengths.reduce((a, b) => a + b);

  const [ids, positions, types] = [new Int32Array(total), new Int32Array(total), new Int32Array(total)];
  const clsIndices = new Int32Array(count);
  let offset = 0;
  for (const [index, sequence] of sequences.entries()) {
    clsIndices[index] = offset;
    ids.set(sequence.ids, offset);
    types.fill(1, offset + sequence.secondStart, offset + lengths[index]!);
    let position = firstPosition;
    for (const id of sequence.ids)
      positions[offset++] = family.positionsFollowPadding && id === padId ? padId : position++;
  }

  const { seats: gridPositions, taken: rowLengths } = packRows(lengths, length);
  const ownRows = lengths.map((_, row) => ({ row, column: 0 }));
  const [packedGrid, packedList] = buildGatherIndices(lengths, gridPositions, [rowLengths.length, headCount, length]);
  const [keyGrid, keyList] = buildGatherIndices(lengths, ownRows, [count, headCount, length]);
  const [queryGrid, queryList] = buildGatherIndices(Array(count).fill(1), ownRows, [count, headCount, 1]);
  /** The spans index the dropout mask as the fallback's grid does, so both drop the same probabilities. */
  const createSpan = (
    index: number,
    { row, column }: PackedPosition,
    queryStart: number,
    queryCount: number,
    gridQueryCount: number,
  ): Span => ({
    queryStart,
    queryCount,
    keyStart: clsIndices[index]!,
    keyCount: lengths[index]!,
    maskOffset: (row * headCount * gridQueryCount + column) * length + column,
    maskHeadStride: gridQueryCount * length,
    maskQueryStride: length,
  });
  const toVector = (data: Int32Array): HostTensor => ({ shape: [data.length], data });
  return {
    ids: toVector(ids),
    positions: toVector(positions),
    types: toVector(types),
    clsIndices: toVector(clsIndices),
    packedGrid,
    packedList,
    packedMask: lazyTensor([rowLengths.length, 1, length, length], () =>
      buildBlockMask(lengths, gridPositions, rowLengths, length),
    ),
    packedSpans: encodeSpans(
      gridPositions.map((position, index) => createSpan(index, position, clsIndices[index]!, lengths[index]!, length)),
    ),
    keyGrid,
    keyList,
    queryGrid,
    queryList,
    keyMask: lazyTensor([count, 1, 1, length], () => {
      const mask = new Float32Array(count * length).fill(MASKED);
      for (const [row, keyCount] of lengths.entries()) mask.fill(0, row * length, row * length + keyCount);
      return mask;
    }),
    firstSpans: encodeSpans(ownRows.map((position, index) => createSpan(index, position, index, 1, 1))),
    ...family.extraInputs?.pack(config, { sequences, tokenCount: total, length, rowLengths }),
  };
}
