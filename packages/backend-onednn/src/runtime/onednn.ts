import { createWords, getAddress, NativeError, NativeLibrary } from "@lectkit/ffi";
import { INT8_ZERO_POINT } from "@lectkit/graph";
import { getLibraryPath } from "../installation.ts";

// Each thread calls oneDNN for itself. The library is built for a caller's thread pool, and without one starts no thread.

const SIGNATURES = {
  dnnl_threadpool_interop_set_max_concurrency: "i",
  dnnl_engine_create: "biu",
  dnnl_stream_create: "bui",
  dnnl_sgemm: "iiuuufuuuufuu",
  dnnl_gemm_u8s8s32: "iiiuuufuuiuuifuub",
  dnnl_memory_desc_create_with_strides: "bibib",
  dnnl_memory_desc_destroy: "u",
  dnnl_memory_create: "buuu",
  dnnl_memory_set_data_handle: "uu",
  dnnl_memory_destroy: "u",
  dnnl_matmul_primitive_desc_create: "buuuuuu",
  dnnl_primitive_desc_destroy: "u",
  dnnl_primitive_create: "bu",
  dnnl_primitive_execute: "uuib",
  dnnl_primitive_destroy: "u",
};
// The constants of dnnl_common_types.h and dnnl_types.h.
const [CPU_ENGINE, IN_ORDER_STREAM, UNIMPLEMENTED_STATUS, MAX_RANK] = [1, 1, 3, 12];
const [BFLOAT16, FLOAT32] = [2, 3];
const SOURCE_WEIGHTS_DESTINATION = [1n, 33n, 17n];
const [PLAIN, TRANSPOSED, FIXED_OFFSET] = ["N".charCodeAt(0), "T".charCodeAt(0), "F".charCodeAt(0)];
const ZERO_OFFSET = createWords(1);
const STATUS_DESCRIPTIONS = { 1: "out of memory", 2: "invalid arguments", 3: "not implemented for this CPU" };

/** Each thread keeps this many primitives. */
const MAX_PRIMITIVE_COUNT = 512;

/** C = A · B, for row-major matrices whose rows need not be adjacent. */
interface Multiplication {
  /** 4 for float32, 2 for bfloat16, or 1 for uint8 with a zero point times int8, which gives int32. */
  elementBytes: number;
  m: number;
  n: number;
  k: number;
  transposeA: boolean;
  transposeB: boolean;
  /** Of A, B and C as they are stored, in elements. */
  rowStrides: [number, number, number];
}

export interface Tile extends Multiplication {
  isPrimitive: boolean;
  /** Byte offsets of the first A, B and C, and of each from the one before it in the batch. */
  addresses: number[];
  batchStrides: number[];
  batchCount: number;
}

interface Primitive {
  handle: bigint;
  memories: bigint[];
  /** An array of `dnnl_exec_arg_t`. */
  arguments: BigUint64Array;
}

interface Connection {
  library: NativeLibrary<keyof typeof SIGNATURES>;
  engine: bigint;
  stream: bigint;
}

let connection: Connection | undefined;
/** In order of last use. */
const primitives = new Map<string, Primitive>();

function getConnection(): Connection {
  if (connection) return connection;
  const library = new NativeLibrary([getLibraryPath()], SIGNATURES, { statusDescriptions: STATUS_DESCRIPTIONS });
  library.call("dnnl_threadpool_interop_set_max_concurrency", 1);
  const engine = library.query("dnnl_engine_create", CPU_ENGINE, 0n);
  connection = { library, engine, stream: library.query("dnnl_stream_create", engine, IN_ORDER_STREAM) };
  return connection;
}

function toDims(values: number[]): BigUint64Array {
  const dims = createWords(MAX_RANK);
  dims.set(values.map(BigInt));
  return dims;
}

function createPrimitive({ elementBytes, m, n, k, transposeA, transposeB, rowStrides }: Multiplication): Primitive {
  const { library, engine } = getConnection();
  using stack = new DisposableStack();
  const describe = (shape: number[], rowStride: number, isTransposed: boolean): bigint => {
    const [type, strides] = [elementBytes === 2 ? BFLOAT16 : FLOAT32, isTransposed ? [1, rowStride] : [rowStride, 1]];
    const descriptor = library.query("dnnl_memory_desc_create_with_strides", 2, toDims(shape), type, toDims(strides));
    return stack.adopt(descriptor, () => library.call("dnnl_memory_desc_destroy", descriptor));
  };
  const [a, b, c] = [
    describe([m, k], rowStrides[0], transposeA),
    describe([k, n], rowStrides[1], transposeB),
    describe([m, n], rowStrides[2], false),
  ];
  const description = library.query("dnnl_matmul_primitive_desc_create", engine, a, b, 0n, c, 0n);
  stack.defer(() => library.call("dnnl_primitive_desc_destroy", description));
  const handle = library.query("dnnl_primitive_create", description);
  const memories = [a, b, c].map((descriptor) => library.query("dnnl_memory_create", descriptor, engine, 0n));
  const words = createWords(2 * memories.length);
  words.set(memories.flatMap((memory, index) => [SOURCE_WEIGHTS_DESTINATION[index]!, memory]));
  return { handle, memories, arguments: words };
}

function destroyPrimitive({ handle, memories }: Primitive): void {
  const { library } = getConnection();
  library.call("dnnl_primitive_destroy", handle);
  for (const memory of memories) library.call("dnnl_memory_destroy", memory);
}

function getPrimitive(tile: Multiplication): Primitive {
  const key = [tile.elementBytes, tile.m, tile.n, tile.k, tile.transposeA, tile.transposeB, tile.rowStrides].join();
  const primitive = primitives.get(key) ?? createPrimitive(tile);
  primitives.delete(key);
  primitives.set(key, primitive);
  if (primitives.size > MAX_PRIMITIVE_COUNT) {
    const [oldestKey, oldest] = primitives.entries().next().value!;
    primitives.delete(oldestKey);
    destroyPrimitive(oldest);
  }
  return primitive;
}

/** Returns a function of the addresses of A, B and C. */
function prepareMultiplication(tile: Tile): (a: bigint, b: bigint, c: bigint) => void {
  const { library, stream } = getConnection();
  if (tile.isPrimitive) {
    const primitive = getPrimitive(tile);
    return (...pointers) => {
      for (const [index, memory] of primitive.memories.entries())
        library.call("dnnl_memory_set_data_handle", memory, pointers[index]!);
      library.call("dnnl_primitive_execute", primitive.handle, stream, pointers.length, primitive.arguments);
    };
  }
  const [formA, formB] = [tile.transposeA ? TRANSPOSED : PLAIN, tile.transposeB ? TRANSPOSED : PLAIN];
  const [m, n, k] = [BigInt(tile.m), BigInt(tile.n), BigInt(tile.k)];
  const [strideA, strideB, strideC] = tile.rowStrides.map(BigInt) as [bigint, bigint, bigint];
  if (tile.elementBytes === 4)
    return (a, b, c) => library.call("dnnl_sgemm", formA, formB, m, n, k, 1, a, strideA, b, strideB, 0, c, strideC);
  return (a, b, c) => {
    const operands = [a, strideA, INT8_ZERO_POINT, b, strideB, 0];
    library.call("dnnl_gemm_u8s8s32", formA, formB, FIXED_OFFSET, m, n, k, 1, ...operands, 0, c, strideC, ZERO_OFFSET);
  };
}

export function multiplyTile(memory: Uint8Array, tile: Tile): void {
  const multiply = prepareMultiplication(tile);
  const memoryAddress = getAddress(memory);
  const getPointer = (matrix: number, batch: number): bigint =>
    memoryAddress + BigInt(tile.addresses[matrix]! + batch * tile.batchStrides[matrix]!);
  for (let batch = 0; batch < tile.batchCount; batch++)
    multiply(getPointer(0, batch), getPointer(1, batch), getPointer(2, batch));
}

/** Loads the library, and returns whether it can multiply bfloat16 matrices on this CPU. */
export function detectBfloat16(): boolean {
  try {
    getPrimitive({
      elementBytes: 2,
      m: 16,
      n: 16,
      k: 16,
      transposeA: false,
      transposeB: false,
      rowStrides: [16, 16, 16],
    });
    return true;
  } catch (error) {
    if (error instanceof NativeError && error.status === UNIMPLEMENTED_STATUS) return false;
    throw error;
  }
}
