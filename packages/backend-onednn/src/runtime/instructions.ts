import type { Tile } from "./onednn.ts";

// Instructions are float64 words in the shared memory: a header, then operands.
//
//   header   opcode, operandCount, chunkCount, prerequisiteCount
//   kernel   functionIndex, rowCount, width, the kernel's arguments
//   gemm     flags, elementBytes, m, n, k, paddingRowCount, batchCount, chunks along the batch, rows and columns, a, b, c
//
// The chunks of all instructions are numbered in order, and each thread takes the next one. A chunk starts once
// `prerequisiteCount` chunks have finished. Its result does not depend on the thread, and any one thread can finish a run.

export const OPCODES = { rows: 0, columns: 1, gemm: 2 } as const;
export const GEMM_FLAGS = { transposeA: 1, transposeB: 2, batchedA: 4, batchedB: 8, primitive: 16 } as const;
const HEADER_LENGTH = 4;

/** Indices into `Run.counters`, on separate cache lines. */
const [STARTED, FINISHED] = [0, 16];
export const COUNTER_BYTES = 128;
/** About 100 µs of spinning, which is longer than most waits and than waking a thread. */
const SPIN_COUNT = 4000;
/** Chunks of columns start on a cache line. */
const COLUMN_ALIGNMENT = 16;

export interface Run {
  address: number;
  wordCount: number;
  chunkCount: number;
  /** COUNTER_BYTES of zeros, in a SharedArrayBuffer that only this run uses. */
  counters: Int32Array;
  scratchAddress: number;
  scratchByteCount: number;
}

export type Kernel = (...parameters: number[]) => void;

export interface ThreadContext {
  threadIndex: number;
  memory: WebAssembly.Memory;
  kernels: Kernel[];
  multiplyTile(memory: Uint8Array, tile: Tile): void;
  /** Called before the chunk counts as finished. The run continues. */
  onError(error: unknown): void;
}

export function waitForChunks({ counters }: Run, count: number): void {
  for (let spinCount = 0; ; spinCount++) {
    const finishedCount = Atomics.load(counters, FINISHED);
    if (finishedCount >= count) return;
    if (spinCount < SPIN_COUNT) Atomics.pause();
    else Atomics.wait(counters, FINISHED, finishedCount);
  }
}

/** The range of part `index` of `partCount`, which starts at a multiple of `alignment`. */
function getRange(size: number, index: number, partCount: number, alignment: number): [start: number, end: number] {
  const getStart = (part: number): number =>
    Math.min(size, Math.ceil((size * part) / partCount / alignment) * alignment);
  return [getStart(index), getStart(index + 1)];
}

function runGemm(operands: Float64Array, chunk: number, multiplyTile: ThreadContext["multiplyTile"]): void {
  let position = 0;
  const readWord = (): number => operands[position++]!;
  const readTriple = (): [number, number, number] => [readWord(), readWord(), readWord()];
  const [flags, elementBytes] = [readWord(), readWord()];
  const [m, n, k] = readTriple();
  const [paddingRowCount, batchCount] = [readWord(), readWord()];
  const [batchChunkCount, rowTileCount, columnTileCount] = readTriple();
  const [a, b, c] = readTriple();
  const resultBytes = elementBytes === 1 ? 4 : elementBytes;
  const tile = Math.floor(chunk / batchChunkCount);
  const [batchStart, batchEnd] = getRange(batchCount, chunk % batchChunkCount, batchChunkCount, 1);
  const [rowStart, rowEnd] = getRange(m, tile % rowTileCount, rowTileCount, 4);
  const [columnStart, columnEnd] = getRange(n, Math.floor(tile / rowTileCount), columnTileCount, COLUMN_ALIGNMENT);
  if (rowStart === rowEnd || columnStart === columnEnd) return;
  const [transposeA, transposeB] = [(flags & GEMM_FLAGS.transposeA) > 0, (flags & GEMM_FLAGS.transposeB) > 0];
  const bytes = new Uint8Array(operands.buffer);
  // Padding along k adds to every sum, so it must be zero. Each tile writes the same zeros before it reads them.
  bytes.fill(0, a + (k - paddingRowCount) * m * elementBytes, a + k * m * elementBytes);
  bytes.fill(0, b + (k - paddingRowCount) * n * elementBytes, b + k * n * elementBytes);
  const batchStrides = [
    flags & GEMM_FLAGS.batchedA ? elementBytes * m * k : 0,
    flags & GEMM_FLAGS.batchedB ? elementBytes * k * n : 0,
    resultBytes * m * n,
  ];
  const firstAddresses = [
    a + elementBytes * rowStart * (transposeA ? 1 : k),
    b + elementBytes * columnStart * (transposeB ? k : 1),
    c + resultBytes * (rowStart * n + columnStart),
  ];
  multiplyTile(bytes, {
    isPrimitive: (flags & GEMM_FLAGS.primitive) > 0,
    elementBytes,
    m: rowEnd - rowStart,
    n: columnEnd - columnStart,
    k,
    transposeA,
    transposeB,
    rowStrides: [transposeA ? m : k, transposeB ? k : n, n],
    addresses: firstAddresses.map((address, index) => address + batchStart * batchStrides[index]!),
    batchCount: batchEnd - batchStart,
    batchStrides,
  });
}

function runChunk(
  words: Float64Array,
  position: number,
  chunk: number,
  scratchAddress: number,
  { kernels, multiplyTile }: ThreadContext,
): void {
  const [opcode, chunkCount, first] = [words[position], words[position + 2]!, position + HEADER_LENGTH];
  if (opcode === OPCODES.gemm) {
    runGemm(words.subarray(first, first + words[position + 1]!), chunk, multiplyTile);
    return;
  }
  const [rowCount, width] = [words[first + 1]!, words[first + 2]!];
  const [rowStart, rowEnd] = opcode === OPCODES.rows ? getRange(rowCount, chunk, chunkCount, 1) : [0, rowCount];
  const [columnStart, columnEnd] =
    opcode === OPCODES.columns ? getRange(width, chunk, chunkCount, COLUMN_ALIGNMENT) : [0, width];
  if (rowStart === rowEnd || (columnStart === columnEnd && opcode === OPCODES.columns)) return;
  kernels[words[first]!]!(words.byteOffset + 8 * (first + 3), rowStart, rowEnd, columnStart, columnEnd, scratchAddress);
}

/** Runs chunks until every one has been started, by this thread or another. */
export function executeChunks(run: Run, context: ThreadContext): void {
  const { threadIndex, memory, onError } = context;
  const { counters } = run;
  const words = new Float64Array(memory.buffer, run.address, run.wordCount);
  const scratchAddress = run.scratchAddress + threadIndex * run.scratchByteCount;
  let [position, firstChunk] = [0, 0];
  for (
    let chunk = Atomics.add(counters, STARTED, 1);
    chunk < run.chunkCount;
    chunk = Atomics.add(counters, STARTED, 1)
  ) {
    while (chunk >= firstChunk + words[position + 2]!) {
      firstChunk += words[position + 2]!;
      position += HEADER_LENGTH + words[position + 1]!;
    }
    waitForChunks(run, words[position + 3]!);
    try {
      runChunk(words, position, chunk - firstChunk, scratchAddress, context);
    } catch (error) {
      onError(
        error instanceof WebAssembly.RuntimeError
          ? new RangeError("A tensor index is out of range.", { cause: error })
          : error,
      );
    }
    Atomics.add(counters, FINISHED, 1);
    Atomics.notify(counters, FINISHED);
  }
}

/** The module's kernels, in the order of their function indices. */
export function instantiateKernels(module: WebAssembly.Module, memory: WebAssembly.Memory): Kernel[] {
  return Object.values(new WebAssembly.Instance(module, { env: { memory } }).exports) as Kernel[];
}
