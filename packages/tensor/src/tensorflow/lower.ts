import {
  type Dim,
  findSizeSource,
  type Graph,
  isStatic,
  type Lowering,
  lowerGraph,
  type Node,
  type NodeOf,
} from "@lectkit/graph";
import { mapValues } from "../map-values.ts";
import { createTypeAttribute, type TfBuilder, type TfType, type Value } from "./builder.ts";
import type { TfVariables } from "./variables.ts";

export interface TfProgram {
  inputs: Record<string, Value>;
  outputs: Record<string, Value>;
  /** Fetching it applies the updates. */
  done: Value;
}

const INT32 = createTypeAttribute("int32");
/** oneDNN compiles a bfloat16 matrix multiplication anew for each shape and keeps thousands, at about a megabyte each. */
const BUCKET = 32;

/**
 * Matrix multiplications take and return `computeType`. Their results keep it while they are only rearranged, and all
 * other arithmetic is in float32.
 */
export function lowerToTensorFlow(graph: Graph, tf: TfBuilder, variables: TfVariables, computeType: TfType): TfProgram {
  const inputs = mapValues(graph.inputs, ({ dtype, shape }) =>
    tf.placeholder(
      dtype,
      shape.map((dim) => (typeof dim === "number" ? dim : -1)),
    ),
  );
  const getMomentNames = (node: Node): string[] =>
    node.op === "Adam"
      ? node.inputs.slice(1, 3).map((id) => (graph.nodes[id] as NodeOf<"Variable">).attributes.name)
      : [];
  const moments = new Set(Object.values(graph.updates).flatMap((id) => getMomentNames(graph.nodes[id]!)));
  const updates = Object.fromEntries(Object.entries(graph.updates).filter(([name]) => !moments.has(name)));
  const reads = new Map<string, Value>();
  const castToFloat32 = (x: Value): Value => (x.type === "int32" ? x : tf.cast(x, "float32"));
  const castToComputeType = (x: Value): Value => tf.once(["narrow", x], () => tf.cast(x, computeType));
  const scalar = (value: number): Value => tf.constant("float32", [], [value]);
  const slice = (x: Value, start: Value, size: Value): Value => tf.op("Slice", [x, start, size], { Index: INT32 });
  const getSymbolicDim = (name: string): Value => {
    const { input, axis } = findSizeSource(graph, name);
    const source = inputs[input]!;
    return tf.once(["size", source, axis], () => {
      const shape = tf.node("Shape", "int32", [source], { T: createTypeAttribute(source.type) });
      return slice(shape, tf.integers(axis), tf.integers(1));
    });
  };
  const product = (factors: Value[]): Value =>
    factors.reduce((a, b) => tf.once(["*", a, b], () => tf.op("Mul", [a, b])));
  const size = (dim: Dim): Value =>
    typeof dim === "number" ? tf.integers(dim) : product([tf.integers(dim.factor), ...dim.names.map(getSymbolicDim)]);
  const sizes = (shape: Dim[]): Value => {
    if (isStatic(shape)) return tf.integers(...shape);
    const parts = shape.map(size);
    if (parts.length === 1) return parts[0]!;
    return tf.once(["sizes", parts], () =>
      tf.op("ConcatV2", [...parts, tf.constant("int32", [], [0])], { N: { i: parts.length } }),
    );
  };
  const reshape = (x: Value, shape: Dim[]): Value => {
    const open = shape.map((dim) => (typeof dim === "number" ? dim : -1));
    return tf.op("Reshape", [x, sizes(open.indexOf(-1) === open.lastIndexOf(-1) ? open : shape)]);
  };
  const isExact = (shape: Dim[]): boolean => computeType === "float32" || isStatic(shape);
  /** A matrix with zeros added, up to a multiple of BUCKET along each size that varies. */
  const padToBucket = (x: Value, shape: Dim[]): Value => {
    if (isExact(shape)) return x;
    const padding = tf.once(["padding", shape], () => {
      const multiples = tf.integers(...shape.map((dim) => (typeof dim === "number" ? 1 : BUCKET)));
      const missing = tf.op("FloorMod", [tf.op("Neg", [sizes(shape)]), multiples]);
      return tf.op("Pack", [tf.integers(0, 0), missing], { N: { i: 2 }, axis: { i: 1 } });
    });
    return tf.once(["bucketed", x], () => tf.op("Pad", [x, padding]));
  };
  const createDirectRule =
    (op: string) =>
    (_: unknown, ...operands: Value[]): Value =>
      tf.op(op, operands.map(castToFloat32));
  const reduce =
    (op: string) =>
    ({ attributes: { axes, keepDims } }: NodeOf<"Sum" | "Max">, x: Value): Value =>
      tf.op(op, [castToFloat32(x), tf.integers(...axes)], { keep_dims: { b: keepDims } });

  const lowering: Lowering<Value> = {
    Input: ({ attributes }) => inputs[attributes.name]!,
    Variable: ({ attributes: { name } }) => reads.getOrInsertComputed(name, () => variables.read(name)),
    Constant: ({ attributes, shape, dtype }) => tf.constant(dtype, shape as number[], attributes.values),
    Fill: ({ attributes, shape, dtype }) => {
      const value = tf.constant(dtype, [], [attributes.value]);
      return shape.length ? tf.op("BroadcastTo", [value, sizes(shape)]) : value;
    },
    Neg: createDirectRule("Neg"),
    Exp: createDirectRule("Exp"),
    Log: createDirectRule("Log"),
    Sqrt: createDirectRule("Sqrt"),
    Square: createDirectRule("Square"),
    Tanh: createDirectRule("Tanh"),
    Sigmoid: createDirectRule("Sigmoid"),
    Erf: createDirectRule("Erf"),
    Relu: createDirectRule("Relu"),
    Step: (_, x) => castToFloat32({ ...tf.op("Greater", [castToFloat32(x), scalar(0)]), type: "bool" }),
    Add: createDirectRule("AddV2"),
    Sub: createDirectRule("Sub"),
    Mul: createDirectRule("Mul"),
    Div: createDirectRule("RealDiv"),
    Cast: ({ dtype }, x) => tf.cast(x, dtype),
    Reshape: ({ shape }, x) => reshape(x, shape),
    Transpose: ({ attributes }, x) => tf.op("Transpose", [x, tf.integers(...attributes.permutation)]),
    Slice: ({ attributes: { axis, start }, shape }, x) =>
      slice(
        x,
        tf.integers(...shape.map((_, i) => (i === axis ? start : 0))),
        tf.integers(...shape.map((size, i) => (i === axis ? (size as number) : -1))),
      ),
    Concat: ({ attributes }, ...parts) =>
      tf.op("ConcatV2", [...parts.map(castToFloat32), tf.constant("int32", [], [attributes.axis])], {
        N: { i: parts.length },
      }),
    Sum: reduce("Sum"),
    Max: reduce("Max"),
    Softmax: createDirectRule("Softmax"),
    MatMul: ({ attributes: { transposeA, transposeB }, shape, inputs: ids }, ...operands) => {
      if (shape.length > 2) {
        return tf.op("BatchMatMulV2", operands.map(castToComputeType), {
          adj_x: { b: transposeA },
          adj_y: { b: transposeB },
        });
      }
      const sides = operands.map((x, i) => padToBucket(castToComputeType(x), graph.nodes[ids[i]!]!.shape));
      const result = tf.op("MatMul", sides, { transpose_a: { b: transposeA }, transpose_b: { b: transposeB } });
      return isExact(shape) ? result : slice(result, tf.integers(0, 0), sizes(shape));
    },
    Gather: (_, table, indices) =>
      tf.node("GatherV2", table.type, [table, indices, tf.constant("int32", [], [0])], {
        Tparams: createTypeAttribute(table.type),
        Tindices: INT32,
        Taxis: INT32,
      }),
    SegmentSum: ({ shape }, rows, indices) =>
      tf.op("UnsortedSegmentSum", [castToFloat32(rows), indices, reshape(size(shape[0]!), [])], { Tindices: INT32 }),
    Window: ({ attributes, shape }, pool, offsets) => {
      const start = slice(offsets, tf.integers(attributes.site), tf.integers(1));
      return reshape(slice(pool, start, product(shape.map(size))), shape);
    },
    SquaredNorm: (_, ...tensors) => {
      const halves = tensors.map((x) => tf.op("L2Loss", [castToFloat32(x)]));
      return tf.op("Mul", [tf.op("AddN", halves, { N: { i: halves.length } }), scalar(2)]);
    },
    Adam: (node, weight, _mean, _variance, gradient, stepSize, epsilon) => {
      const name = Object.keys(updates).find((variable) => graph.nodes[updates[variable]!] === node)!;
      const decayed = weight === reads.get(name) ? [] : [variables.assign(name, weight)];
      // Powers of zero turn off TensorFlow's bias corrections, which the step size and epsilon already hold.
      const [none, beta1, beta2] = [0, node.attributes.beta1, node.attributes.beta2].map(scalar) as [
        Value,
        Value,
        Value,
      ];
      return variables.applyAdam(
        [name, ...getMomentNames(node)],
        [none, none, stepSize, beta1, beta2, epsilon, castToFloat32(gradient)],
        decayed,
      );
    },
  };

  const values = lowerGraph({ ...graph, updates }, lowering);
  const assignments = Object.entries(updates).map(([name, id]) =>
    graph.nodes[id]!.op === "Adam"
      ? values[id]!
      : variables.assign(name, castToFloat32(values[id]!), reads.has(name) ? [reads.get(name)!] : []),
  );
  return {
    inputs,
    outputs: mapValues(graph.outputs, (id) => castToFloat32(values[id]!)),
    done: variables.done(assignments),
  };
}
