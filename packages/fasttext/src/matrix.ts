import type { Cursor } from "./cursor.ts";

// Matrices are read in place from the file. Sums are in float32 and in fastText's order, because its sigmoid is a table,
// and a last bit can change the entry.

export interface Matrix {
  addRow(row: number, sum: Float32Array): void;
  dot(row: number, vector: Float32Array): number;
}

const CENTROID_COUNT = 256;
const { fround } = Math;

function requireShape(file: Cursor, rowCount: number, columnCount: number): void {
  file.require(file.readInt64() === rowCount && file.readInt64() === columnCount, "a matrix has the wrong shape");
}

function readDense(file: Cursor, rowCount: number, columnCount: number): Matrix {
  requireShape(file, rowCount, columnCount);
  const { view } = file;
  const start = file.skip(4 * rowCount * columnCount);
  return {
    addRow(row, sum) {
      for (let i = 0, offset = start + 4 * row * columnCount; i < columnCount; i++, offset += 4)
        sum[i]! += view.getFloat32(offset, true);
    },
    dot(row, vector) {
      let total = 0;
      for (let i = 0, offset = start + 4 * row * columnCount; i < columnCount; i++, offset += 4) {
        total = fround(total + fround(vector[i]! * view.getFloat32(offset, true)));
      }
      return total;
    },
  };
}

/** A product quantiser: a row is split into subvectors, and one byte indexes the nearest centroid of each. */
function readQuantizer(
  file: Cursor,
  columnCount: number,
): { subvectorCount: number; decode(codes: number): Float32Array } {
  const [width, subvectorCount, subvectorWidth, lastWidth] = [
    file.readInt32(),
    file.readInt32(),
    file.readInt32(),
    file.readInt32(),
  ];
  file.require(
    width === columnCount &&
      Math.min(subvectorCount, subvectorWidth, lastWidth) > 0 &&
      (subvectorCount - 1) * subvectorWidth + lastWidth === width,
    "a quantiser has the wrong shape",
  );
  const { bytes, view } = file;
  const start = file.skip(4 * CENTROID_COUNT * columnCount);
  const row = new Float32Array(columnCount);
  return {
    subvectorCount,
    decode(codes) {
      for (let subvector = 0, column = 0; subvector < subvectorCount; subvector++) {
        const size = subvector === subvectorCount - 1 ? lastWidth : subvectorWidth;
        const centroid = start + 4 * (CENTROID_COUNT * column + bytes[codes + subvector]! * size);
        for (let i = 0; i < size; i++) row[column++] = view.getFloat32(centroid + 4 * i, true);
      }
      return row;
    },
  };
}

function readQuantized(file: Cursor, rowCount: number, columnCount: number): Matrix {
  const hasNorms = file.readBoolean();
  requireShape(file, rowCount, columnCount);
  const size = file.readInt32();
  const codes = file.skip(size);
  const { subvectorCount, decode } = readQuantizer(file, columnCount);
  file.require(size === rowCount * subvectorCount, "a matrix has the wrong number of codes");
  const normCodes = hasNorms ? file.skip(rowCount) : 0;
  const norms = hasNorms ? readQuantizer(file, 1) : undefined;
  const getNorm = (row: number): number => (norms ? norms.decode(normCodes + row)[0]! : 1);
  return {
    addRow(row, sum) {
      const values = decode(codes + row * subvectorCount);
      const norm = getNorm(row);
      for (let i = 0; i < columnCount; i++) sum[i]! += fround(norm * values[i]!);
    },
    dot(row, vector) {
      const values = decode(codes + row * subvectorCount);
      let total = 0;
      for (let i = 0; i < columnCount; i++) total = fround(total + fround(vector[i]! * values[i]!));
      return fround(total * getNorm(row));
    },
  };
}

export function readMatrix(file: Cursor, quantized: boolean, rowCount: number, columnCount: number): Matrix {
  return (quantized ? readQuantized : readDense)(file, rowCount, columnCount);
}
