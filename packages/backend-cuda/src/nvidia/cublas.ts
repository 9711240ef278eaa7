import { NativeLibrary } from "@lectkit/ffi";

// Names, signatures and constants are those of cublas_api.h and library_types.h.

const SIGNATURES = {
  cublasCreate_v2: "b",
  cublasSetStream_v2: "uu",
  cublasSetWorkspace_v2: "uuu",
  cublasGemmEx: "uiiiiibuiiuiibuiiii",
  cublasGemmStridedBatchedEx: "uiiiiibuiiuuiiubuiiuiii",
};
const STATUS_DESCRIPTIONS = { 1: "cuBLAS could not be initialized", 3: "out of memory" };
const DATA_TYPES = { float32: 0, bfloat16: 14 };
/** CUBLAS_COMPUTE_32F: accumulates in float32, and never rounds float32 operands to TF32. */
const COMPUTE_TYPE = 68;
const DEFAULT_ALGORITHM = -1;
const [ONE, ZERO] = [Float32Array.of(1), Float32Array.of(0)];

export type Cublas = NativeLibrary<keyof typeof SIGNATURES>;

export interface MatrixOperand {
  address: bigint;
  /** Elements between consecutive matrices of a batch. */
  stride: number;
}

/** Row-major: c[m, n] = op(a)[m, k] · op(b)[k, n], for each of `batchCount` matrices. */
export interface Gemm {
  operands: [a: MatrixOperand, b: MatrixOperand, c: MatrixOperand];
  m: number;
  n: number;
  k: number;
  transposes: [a: boolean, b: boolean];
  batchCount: number;
  type: keyof typeof DATA_TYPES;
}

export function loadCublas(paths: string[]): Cublas {
  return new NativeLibrary(paths, SIGNATURES, { statusDescriptions: STATUS_DESCRIPTIONS });
}

/** cuBLAS is column-major, so this computes cᵀ = op(b)ᵀ · op(a)ᵀ. */
export function launchGemm(cublas: Cublas, handle: bigint, gemm: Gemm): void {
  const {
    operands: [a, b, c],
    m,
    n,
    k,
    transposes: [transposeA, transposeB],
    batchCount,
    type,
  } = gemm;
  const isBatched = batchCount > 1;
  const describe = ({ address, stride }: MatrixOperand, leadingDimension: number): (number | bigint)[] => [
    ...[address, DATA_TYPES[type], leadingDimension],
    ...(isBatched ? [BigInt(stride)] : []),
  ];
  cublas.call(
    isBatched ? "cublasGemmStridedBatchedEx" : "cublasGemmEx",
    ...[handle, Number(transposeB), Number(transposeA), n, m, k],
    ...[ONE, ...describe(b, transposeB ? k : n), ...describe(a, transposeA ? m : k), ZERO, ...describe(c, n)],
    ...[...(isBatched ? [batchCount] : []), COMPUTE_TYPE, DEFAULT_ALGORITHM],
  );
}
