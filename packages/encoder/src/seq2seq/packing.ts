import type { Feeds, HostTensor, InputSpec, Tensors } from "@lectkit/tensor";
import type { PackedSequences } from "../families/t5-layers.ts";
import { buildOccupancy, computeColumnOffsets } from "../grid-masks.ts";
import { buildGatherIndices, MASKED } from "../packing.ts";

// As in ../packing.ts, each side of a batch is its tokens end to end, and only attention uses a grid. A source and its
// target are in the same row of their grids, so cross-attention is one block mask.

export type Side = "source" | "target";
export type SideInput<S extends Side> = `${S}${"Ids" | "Grid" | "List" | "Mask" | "Columns" | "Occupancy"}`;

/** Where each sequence of one side is in its grid. */
export interface GridLayout {
  lengths: number[];
  positions: { row: number; column: number }[];
  rowLengths: number[];
  columnCount: number;
}

export function getSideInputs<S extends Side>(side: S, headCount: number): Record<SideInput<S>, InputSpec> {
  const [tokens, length] = [`${side}Tokens`, `${side}Length`];
  return {
    [`${side}Ids`]: { dtype: "int32", shape: [tokens] },
    [`${side}Grid`]: { dtype: "int32", shape: ["rows", headCount, length] },
    [`${side}List`]: { dtype: "int32", shape: [tokens, headCount] },
    [`${side}Mask`]: { dtype: "float32", shape: ["rows", 1, length, length] },
    [`${side}Columns`]: { dtype: "float32", shape: [length] },
    [`${side}Occupancy`]: { dtype: "float32", shape: ["rows", 1, length, 1] },
  } as Record<SideInput<S>, InputSpec>;
}

export function readSide<S extends Side>(side: S, batch: Tensors<SideInput<S>>): PackedSequences {
  return {
    ids: batch[`${side}Ids`],
    grid: batch[`${side}Grid`],
    list: batch[`${side}List`],
    mask: batch[`${side}Mask`],
    occupancy: batch[`${side}Occupancy`],
    offsets: computeColumnOffsets(batch[`${side}Columns`]),
  };
}

/** Assigns each example to the first row with space on every side, longest first. */
export function layOutGrids(sides: readonly (readonly Int32Array[])[]): GridLayout[] {
  const layouts = sides.map((sequences): GridLayout => {
    const lengths = sequences.map(({ length }) => length);
    return { lengths, positions: [], rowLengths: [], columnCount: Math.max(...lengths) };
  });
  const { lengths: firstLengths } = layouts[0]!;
  for (const index of [...firstLengths.keys()].sort((a, b) => firstLengths[b]! - firstLengths[a]!)) {
    let row = 0;
    while (layouts.some((grid) => (grid.rowLengths[row] ?? 0) + grid.lengths[index]! > grid.columnCount)) row++;
    for (const { lengths, positions, rowLengths } of layouts) {
      positions[index] = { row, column: rowLengths[row] ?? 0 };
      rowLengths[row] = positions[index].column + lengths[index]!;
    }
  }
  return layouts;
}

/** [rows, 1, query columns, key columns], with zeros where the query and the key belong to the same example. */
export function buildExampleMask(queries: GridLayout, keys: GridLayout): HostTensor {
  const rowCount = queries.rowLengths.length;
  const data = new Float32Array(rowCount * queries.columnCount * keys.columnCount).fill(MASKED);
  for (const [index, { row, column }] of queries.positions.entries()) {
    for (let token = 0; token < queries.lengths[index]!; token++) {
      const start = (row * queries.columnCount + column + token) * keys.columnCount + keys.positions[index]!.column;
      data.fill(0, start, start + keys.lengths[index]!);
    }
  }
  return { shape: [rowCount, 1, queries.columnCount, keys.columnCount], data };
}

export function concatenateIds(sequences: readonly Int32Array[]): HostTensor {
  const data = Int32Array.from(sequences.flatMap((ids) => [...ids]));
  return { shape: [data.length], data };
}

export function packSide<S extends Side>(
  side: S,
  sequences: readonly Int32Array[],
  layout: GridLayout,
  headCount: number,
): Feeds<SideInput<S>> {
  const { lengths, positions, rowLengths, columnCount } = layout;
  const [grid, list] = buildGatherIndices(lengths, positions, [rowLengths.length, headCount, columnCount]);
  return {
    [`${side}Ids`]: concatenateIds(sequences),
    [`${side}Grid`]: grid,
    [`${side}List`]: list,
    [`${side}Mask`]: buildExampleMask(layout, layout),
    [`${side}Columns`]: { shape: [columnCount], data: Float32Array.from({ length: columnCount }, (_, i) => i) },
    [`${side}Occupancy`]: buildOccupancy(rowLengths, columnCount),
  } as Feeds<SideInput<S>>;
}
