import type { Backend, Graph, Outputs, Variables } from "@lectkit/graph";
import { normal } from "@lectkit/random";
import { drawNoise, dropoutFrom, NOISE_INPUTS } from "./dropout.ts";
import { gelu, layerNorm, linear } from "./layers.ts";
import { tf } from "./tfjs.ts";
import { trace } from "./trace.ts";

const [ROW_COUNT, WIDTH] = [13, 32];
/** The maximum relative error, in the Euclidean norm. */
const TOLERANCES = { fp32: 1e-3, bf16: 5e-2, int8: 5e-2 };

const VARIABLES: Variables = {
  weight: { shape: [WIDTH, WIDTH], read: async () => normal(WIDTH * WIDTH, WIDTH ** -0.5, 1) },
  bias: { shape: [WIDTH], read: async () => normal(WIDTH, 1, 2) },
};

/** A layer and its gradient: matrix multiplications, row and column reductions, element-wise functions and dropout. */
function traceLayer(): Graph {
  const inputs = { x: { dtype: "float32" as const, shape: ["rows", WIDTH] }, ...NOISE_INPUTS };
  return trace({ inputs, variables: VARIABLES }, (batch, { weight, bias }) => {
    const { value, grads } = tf.valueAndGrads((w, b) =>
      tf.sum(tf.square(layerNorm(dropoutFrom(batch)(gelu(linear(batch.x, w!, b!)), 0.1), b!, b!, 1e-5))),
    )([weight!, bias!]);
    return { outputs: { loss: value, weightGradient: grads[0]!, biasGradient: grads[1]! } };
  });
}

async function runLayer(backend: Backend, graph: Graph): Promise<Outputs> {
  const feeds = { x: { shape: [ROW_COUNT, WIDTH], data: normal(ROW_COUNT * WIDTH, 1, 3) } };
  const session = await backend.open({ graph }, VARIABLES);
  return session.run("graph", { ...feeds, ...drawNoise(graph, feeds, 4) }).finally(session.close);
}

/** Throws unless `backend` agrees with `reference` on a small training step. */
export async function runSelfCheck(backend: Backend, reference: Backend): Promise<void> {
  const graph = traceLayer();
  const [actual, expected] = [await runLayer(backend, graph), await runLayer(reference, graph)];
  const tolerance = TOLERANCES[backend.runtime.precision];
  for (const [name, values] of Object.entries(expected)) {
    const error = Math.hypot(...values.map((value, index) => value - actual[name]![index]!)) / Math.hypot(...values);
    if (!(error < tolerance)) {
      throw new Error(
        `Backend "${backend.runtime.backend}" failed the self-check: ${name} differs from the CPU's by ${error.toPrecision(2)} ` +
          `(tolerance ${tolerance}). Update the GPU's driver, or use backend onnx.`,
      );
    }
  }
}
