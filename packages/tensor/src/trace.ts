import { isDeepStrictEqual } from "node:util";
import type { Dim, Graph, InputSpec, Node } from "@lectkit/graph";
import { mapValues } from "./map-values.ts";
import { getNodeId, RECORDER, Recorder } from "./recorder.ts";
import { tf } from "./tfjs.ts";

export type Tensors<Name extends string = string> = Record<Name, tf.Tensor>;

export interface Signature<Input extends string = string> {
  inputs: Record<Input, InputSpec>;
  /** The shape of each variable that the function may read or update. */
  variables: Record<string, { shape: number[] }>;
}

export type Traceable<Input extends string = string> = (
  inputs: Tensors<Input>,
  variables: Tensors,
) => { outputs?: Tensors; updates?: Tensors };

/** Primes that divide none of the fixed sizes. */
function* generatePlaceholderPrimes(fixed: number[]): Generator<number, never> {
  const primes: number[] = [];
  for (let n = 2; ; n++) {
    if (primes.some((prime) => n % prime === 0)) continue;
    primes.push(n);
    if (n > 100 && fixed.every((size) => size % n !== 0)) yield n;
  }
}

function factorize(size: number, primes: Map<string, number>): Dim {
  const dim = { factor: size, names: [] as string[] };
  for (const [name, prime] of primes) {
    for (; dim.factor > 0 && dim.factor % prime === 0; dim.factor /= prime) dim.names.push(name);
  }
  return dim.names.length > 0 ? dim : size;
}

function record<Input extends string>(
  signature: Signature<Input>,
  body: Traceable<Input>,
  primes: Map<string, number>,
): Graph {
  const recorder = new Recorder();
  const previous = tf.getBackend();
  tf.registerBackend(RECORDER, () => recorder, -1);
  // setBackend has switched by the time it returns, for a backend that needs no asynchronous start.
  void tf.setBackend(RECORDER);
  tf.engine().startScope();
  try {
    const inputs = mapValues(signature.inputs, ({ dtype, shape }, name) => {
      const sizes = shape.map((dim) => (typeof dim === "string" ? primes.get(dim)! : dim));
      return recorder.tensor("Input", { name }, [], sizes, dtype);
    });
    const variables = mapValues(signature.variables, ({ shape }, name) =>
      recorder.tensor("Variable", { name }, [], shape),
    );
    const { outputs = {}, updates = {} } = body(inputs, variables);
    return {
      nodes: recorder.nodes.map(
        (node) => ({ ...node, shape: node.shape.map((size) => factorize(size as number, primes)) }) as Node,
      ),
      inputs: signature.inputs,
      outputs: mapValues(outputs, getNodeId),
      updates: mapValues(updates, getNodeId),
    };
  } finally {
    tf.engine().endScope();
    tf.removeBackend(RECORDER);
    if (previous) void tf.setBackend(previous);
  }
}

/**
 * Turns a function of TensorFlow.js tensors into a graph that serves every value of the symbolic dimensions.
 *
 * TensorFlow.js knows only fixed shapes, so each symbolic dimension is represented by a prime, and factorizing a
 * shape recovers the names. Whatever JavaScript computes meanwhile becomes a constant. A second trace with other primes
 * catches the constants that should not be: a mean over a symbolic dimension, or a mask from `tf.dropout`.
 */
export function trace<Input extends string>(signature: Signature<Input>, body: Traceable<Input>): Graph {
  const dims = [...Object.values<InputSpec>(signature.inputs), ...Object.values(signature.variables)].flatMap(
    ({ shape }) => shape,
  );
  const names = [...new Set(dims.filter((dim) => typeof dim === "string"))];
  const primes = generatePlaceholderPrimes(dims.filter((dim): dim is number => typeof dim === "number" && dim > 0));
  const recordGraph = (): Graph => record(signature, body, new Map(names.map((name) => [name, primes.next().value])));
  const graph = recordGraph();
  if (!isDeepStrictEqual(graph, recordGraph())) {
    throw new Error("The traced function computes a value in JavaScript that differs between runs. Make it an input.");
  }
  return graph;
}
