import type { Backend } from "@lectkit/graph";
import { normal } from "@lectkit/random";
import { tf } from "./tfjs.ts";
import { trace } from "./trace.ts";

/**
 * How many times faster than the CPU a GPU must multiply matrices for `auto` to select it. onnxruntime does not name its
 * adapter, so this is also what rules out a software GPU.
 */
export const MIN_GPU_SPEEDUP = 2;

const MATRIX_SIZE = 768;
const MATMUL_COUNT = 8;
const MAX_TRIALS = 3;
/** A run this slow is slower than any CPU, and is not repeated. */
const BENCHMARK_CUTOFF_MS = 1000;

/** The best time in milliseconds for a chain of matrix multiplications. */
async function benchmarkMatMul(backend: Backend): Promise<number> {
  const read = async (): Promise<Float32Array> => normal(MATRIX_SIZE ** 2, MATRIX_SIZE ** -0.5, 1);
  const variables = { x: { shape: [MATRIX_SIZE, MATRIX_SIZE], read } };
  const graph = trace({ inputs: {}, variables }, (_, { x }) => {
    let power = x!;
    for (let index = 0; index < MATMUL_COUNT; index++) power = tf.matMul(power, x!);
    return { outputs: { result: tf.sum(tf.sum(tf.square(power), 1)) } };
  });
  await using resources = new AsyncDisposableStack();
  const session = resources.adopt(await backend.open({ graph }, variables), ({ close }) => close());
  let bestMs = Infinity;
  for (let trial = 0; trial < MAX_TRIALS && (trial < 2 || bestMs < BENCHMARK_CUTOFF_MS); trial++) {
    const startTime = performance.now();
    await session.run("graph", {});
    bestMs = Math.min(bestMs, performance.now() - startTime);
  }
  return bestMs;
}

/** How many times faster than `reference` a backend multiplies matrices. */
export async function measureSpeedup(backend: Backend, reference: Backend): Promise<number> {
  return (await benchmarkMatMul(reference)) / (await benchmarkMatMul(backend));
}
