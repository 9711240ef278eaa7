import {
  ALIGNMENT,
  Allocator,
  type Block,
  BYTES_PER_ELEMENT,
  countBytes,
  resolveDim,
  roundUp,
  roundUpToBucket,
  type Sizes,
  type Value,
} from "@lectkit/compiler";
import { GEMM_FLAGS, OPCODES } from "../runtime/instructions.ts";
import type { Program } from "./compile.ts";
import type { GemmTask, KernelTask } from "./tasks.ts";

// Gives a program its memory and its instructions, for one batch's sizes.

/** At most 1/32 of a primitive's rows are padding. */
const BUCKETS_PER_OCTAVE = 32;
/** Below this much work, handing a chunk to another thread costs more than it saves. */
const MIN_CHUNK_ELEMENTS = 2048;
const MIN_CHUNK_MULTIPLICATIONS = 1 << 17;
/** Several chunks for each thread even out the threads' speeds. */
const MAX_CHUNKS_PER_THREAD = 4;

export interface MemoryPlan {
  byteCount: number;
  /** Byte offsets in the arena. */
  offsets: Map<Value, number>;
  /** The arena starts with this many bytes for each thread. */
  scratchByteCount: number;
}

/** The rows that `task` adds along its padded axis. */
function countPaddingRows({ result, paddedAxis }: GemmTask, sizes: Sizes): number {
  const rowCount = paddedAxis ? resolveDim(result[paddedAxis], sizes) : 0;
  return rowCount && roundUpToBucket(rowCount, BUCKETS_PER_OCTAVE) - rowCount;
}

export function planMemory({ phases, uploads, paddedTasks }: Program, sizes: Sizes, threadCount: number): MemoryPlan {
  let scratchByteCount = 0;
  for (const task of phases.flatMap(({ tasks }) => tasks)) {
    if (task.kind === "kernel" && task.scratchRowCount > 0)
      scratchByteCount = Math.max(
        scratchByteCount,
        roundUp(4 * task.scratchRowCount * resolveDim(task.width, sizes), ALIGNMENT),
      );
  }
  const allocator = new Allocator();
  allocator.allocate(threadCount * scratchByteCount);
  const blocks = new Map<Value, Block>();
  const offsets = new Map<Value, number>();
  const allocate = (value: Value): void => {
    const byteCount = countBytes(value, sizes);
    const paddingFractions = (paddedTasks.get(value) ?? []).map(
      (task) => countPaddingRows(task, sizes) / (resolveDim(task.result[task.paddedAxis!], sizes) || 1),
    );
    const block = allocator.allocate(roundUp(byteCount * (1 + Math.max(0, ...paddingFractions)), ALIGNMENT));
    blocks.set(value, block);
    offsets.set(value, block.offset);
  };
  for (const value of uploads) allocate(value);
  for (const { allocated, released } of phases) {
    for (const value of allocated) allocate(value);
    for (const value of released) allocator.release(blocks.get(value)!);
  }
  return { byteCount: allocator.byteCount, offsets, scratchByteCount };
}

export interface PlanContext {
  sizes: Sizes;
  threadCount: number;
  getAddress(value: Value): number;
}

/** An instruction's opcode, chunk count and operands. */
type Instruction = [opcode: number, chunkCount: number, operands: number[]];

function countChunks(work: number, minWork: number, maxCount: number): number {
  return Math.max(1, Math.min(maxCount, Math.floor(work / minWork)));
}

function encodeKernel(
  task: KernelTask,
  functionIndex: number,
  { sizes, threadCount, getAddress }: PlanContext,
): Instruction {
  const [rowCount, width] = [resolveDim(task.rowCount, sizes), resolveDim(task.width, sizes)];
  const splitsRows =
    task.split === "rows" || (task.split === "either" && rowCount >= MAX_CHUNKS_PER_THREAD * threadCount);
  const chunksPerThread =
    task.split === "columns" ? 1 : countChunks(rowCount * width, 64 * MIN_CHUNK_ELEMENTS, MAX_CHUNKS_PER_THREAD);
  const chunkCount = countChunks(rowCount * width, MIN_CHUNK_ELEMENTS, chunksPerThread * threadCount);
  const values = task.arguments.map((argument) =>
    typeof argument === "function" ? argument(sizes) : getAddress(argument),
  );
  return [splitsRows ? OPCODES.rows : OPCODES.columns, chunkCount, [functionIndex, rowCount, width, ...values]];
}

/** The divisor of `tileCount` by which to split the `m` rows, so that the tiles read the least of the operands. */
function chooseRowTileCount(m: number, n: number, tileCount: number): number {
  const getPerimeter = (rowTileCount: number): number => m / rowTileCount + (n * rowTileCount) / tileCount;
  let best = 1;
  for (let count = 2; count <= tileCount; count++)
    if (tileCount % count === 0 && getPerimeter(count) < getPerimeter(best)) best = count;
  return best;
}

function encodeGemm(task: GemmTask, { sizes, threadCount, getAddress }: PlanContext): Instruction {
  const { result, reads, isPrimitive, paddedAxis } = task;
  const paddingRowCount = countPaddingRows(task, sizes);
  const [m, n, k] = (["m", "n", "k"] as const).map(
    (axis) => resolveDim(result[axis], sizes) + (axis === paddedAxis ? paddingRowCount : 0),
  ) as [number, number, number];
  const batchCount = resolveDim(result.batchCount, sizes);
  const batchChunkCount = countChunks(
    batchCount * m * n * k,
    MIN_CHUNK_MULTIPLICATIONS,
    Math.min(batchCount, MAX_CHUNKS_PER_THREAD * threadCount),
  );
  // A tile packs its parts of the operands, so there is only one for each thread.
  const tileCount = countChunks(m * n * k, MIN_CHUNK_MULTIPLICATIONS, Math.ceil(threadCount / batchChunkCount));
  const rowTileCount = chooseRowTileCount(m, n, tileCount);
  const flags =
    +result.transposes[0] * GEMM_FLAGS.transposeA +
    +result.transposes[1] * GEMM_FLAGS.transposeB +
    +result.batched[0]! * GEMM_FLAGS.batchedA +
    +result.batched[1]! * GEMM_FLAGS.batchedB +
    +isPrimitive * GEMM_FLAGS.primitive;
  const operands = [
    flags,
    BYTES_PER_ELEMENT[reads[0]!.type],
    m,
    n,
    k,
    paddedAxis === "k" ? paddingRowCount : 0,
    batchCount,
  ];
  const tiling = [batchChunkCount, rowTileCount, tileCount / rowTileCount];
  return [OPCODES.gemm, batchChunkCount * tileCount, [...operands, ...tiling, ...[...reads, result].map(getAddress)]];
}

/** The instructions, in the format of runtime/instructions.ts. */
export function encodeInstructions(
  { phases, functionIndices }: Program,
  context: PlanContext,
): { words: Float64Array; chunkCount: number } {
  const words: number[] = [];
  let chunkCount = 0;
  for (const { tasks } of phases) {
    const prerequisiteCount = chunkCount;
    for (const task of tasks) {
      const [opcode, count, operands] =
        task.kind === "gemm" ? encodeGemm(task, context) : encodeKernel(task, functionIndices.get(task.code)!, context);
      words.push(opcode, operands.length, count, prerequisiteCount, ...operands);
      chunkCount += count;
    }
  }
  return { words: new Float64Array(words), chunkCount };
}
