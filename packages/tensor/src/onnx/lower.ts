import { type Dim, findSizeSource, type Graph, isStatic, type Lowering, lowerGraph, type NodeOf } from "@lectkit/graph";
import { ONNX_TYPE, OnnxBuilder } from "./builder.ts";

/** Prefixes that keep the names of an ONNX model's inputs and outputs apart. */
export const PREFIX = { input: "input:", variable: "variable:", output: "output:", update: "update:" } as const;

/** `derived` holds inputs that the model computes for itself. */
export function standardLowering(
  graph: Graph,
  onnx: OnnxBuilder,
  derived: Record<string, string> = {},
): Lowering<string> {
  const input = (name: string): string =>
    derived[name] ?? onnx.input(PREFIX.input + name, graph.inputs[name]!.dtype, graph.inputs[name]!.shape);
  const scalar = (value: number): string => onnx.constant("float32", [], [value]);
  const getSymbolicDim = (name: string): string => {
    const source = findSizeSource(graph, name);
    return onnx.op("Shape", [input(source.input)], { start: source.axis, end: source.axis + 1 });
  };
  const product = (factors: string[]): string => factors.reduce((a, b) => onnx.op("Mul", [a, b]));
  const size = (dim: Dim): string =>
    typeof dim === "number"
      ? onnx.integers(dim)
      : product([onnx.integers(dim.factor), ...dim.names.map(getSymbolicDim)]);
  const sizes = (shape: Dim[]): string =>
    isStatic(shape) ? onnx.integers(...shape) : onnx.op("Concat", shape.map(size), { axis: 0 });
  const reshape = (x: string, shape: Dim[]): string => {
    const open = shape.map((dim) => (typeof dim === "number" ? dim : -1));
    return onnx.op("Reshape", [x, sizes(open.indexOf(-1) === open.lastIndexOf(-1) ? open : shape)]);
  };
  const fill = (value: string, shape: Dim[]): string =>
    shape.length ? onnx.op("Expand", [value, sizes(shape)]) : value;
  const createDirectRule =
    (op: string) =>
    (_: unknown, ...inputs: string[]): string =>
      onnx.op(op, inputs);
  const reduce =
    (op: string) =>
    ({ attributes: { axes, keepDims } }: NodeOf<"Sum" | "Max">, x: string): string =>
      onnx.op(op, [x, onnx.integers(...axes)], { keepdims: +keepDims });
  const standardize = ({ inputs, attributes }: NodeOf<"Standardize" | "InverseDeviation">, x: string): string => {
    const ones = fill(scalar(1), graph.nodes[inputs[0]!]!.shape.slice(-1));
    return onnx.op("LayerNormalization", [x, ones], { epsilon: { float: attributes.epsilon } }, 3);
  };

  return {
    Input: ({ attributes }) => input(attributes.name),
    Variable: ({ attributes, shape }) => onnx.input(PREFIX.variable + attributes.name, "float32", shape),
    Constant: ({ attributes, shape, dtype }) => onnx.constant(dtype, shape as number[], attributes.values),
    Fill: ({ attributes, shape, dtype }) => fill(onnx.constant(dtype, [], [attributes.value]), shape),
    Neg: createDirectRule("Neg"),
    Exp: createDirectRule("Exp"),
    Log: createDirectRule("Log"),
    Sqrt: createDirectRule("Sqrt"),
    Tanh: createDirectRule("Tanh"),
    Sigmoid: createDirectRule("Sigmoid"),
    Erf: createDirectRule("Erf"),
    Relu: createDirectRule("Relu"),
    Square: (_, x) => onnx.op("Mul", [x, x]),
    Step: (_, x) => onnx.op("Cast", [onnx.op("Greater", [x, scalar(0)])], { to: ONNX_TYPE.float32 }),
    Add: createDirectRule("Add"),
    Sub: createDirectRule("Sub"),
    Mul: createDirectRule("Mul"),
    Div: createDirectRule("Div"),
    Cast: ({ dtype }, x) => onnx.op("Cast", [x], { to: ONNX_TYPE[dtype] }),
    Reshape: ({ shape }, x) => reshape(x, shape),
    Transpose: ({ attributes }, x) => onnx.op("Transpose", [x], { perm: attributes.permutation }),
    // An unrolled loop is thousands of slices, and planning memory for values of unknown size takes quadratic time.
    Slice: ({ attributes: { axis, start }, dtype, shape }, x) => {
      const bounds = [start, start + (shape[axis] as number), axis].map((value) => onnx.integers(value));
      return onnx.shaped(onnx.op("Slice", [x, ...bounds]), dtype, shape);
    },
    Concat: ({ attributes }, ...parts) => onnx.op("Concat", parts, attributes),
    Sum: reduce("ReduceSum"),
    Max: reduce("ReduceMax"),
    Softmax: createDirectRule("Softmax"),
    MatMul: ({ attributes: { transposeA, transposeB }, shape }, a, b) => {
      if (shape.length === 2) return onnx.op("Gemm", [a, b], { transA: +transposeA, transB: +transposeB });
      // onnxruntime folds these transpositions into the matrix multiplication.
      const perm = [...shape.keys()].toSpliced(-2, 2, shape.length - 1, shape.length - 2);
      const side = (x: string, transposed: boolean): string => (transposed ? onnx.op("Transpose", [x], { perm }) : x);
      return onnx.op("MatMul", [side(a, transposeA), side(b, transposeB)]);
    },
    Gather: createDirectRule("Gather"),
    // ScatterND would be the direct way, but onnxruntime runs it in parallel, and repeated indices then race.
    SegmentSum: ({ shape }, rows, indices) => {
      const column = onnx.op("Reshape", [indices, onnx.integers(-1, ...shape.slice(1).map(() => 1))]);
      const spread = onnx.op("Expand", [column, onnx.op("Shape", [rows])]);
      return onnx.op("ScatterElements", [fill(scalar(0), shape), spread, rows], { reduction: "add" });
    },
    Window: ({ attributes, shape }, pool, offsets) => {
      const starts = onnx.op("Cast", [offsets], { to: ONNX_TYPE.int64 });
      const start = onnx.op("Gather", [starts, onnx.integers(attributes.site)]);
      return reshape(onnx.op("Slice", [pool, start, onnx.op("Add", [start, product(shape.map(size))])]), shape);
    },
    Linear: (_, ...inputs) => onnx.op("Gemm", inputs, { transB: 1 }),
    LayerNorm: ({ attributes }, ...inputs) =>
      onnx.op("LayerNormalization", inputs, { epsilon: { float: attributes.epsilon } }),
    Standardize: standardize,
    InverseDeviation: (node, x) => `${standardize(node, x)}.2`,
    Gelu: createDirectRule("Gelu"),
    Attention: createDirectRule("Attention"),
    SumOfSquares: (_, x) => onnx.op("ReduceSumSquare", [x, onnx.integers(-1)], { keepdims: 0 }),
  };
}

export interface OnnxModel {
  bytes: Uint8Array;
  /** Only the inputs and variables that the graph reads, with their prefixes. */
  inputs: string[];
}

/** Rules to use instead of some standard ones. */
export type Overrides = (onnx: OnnxBuilder, standard: Lowering<string>) => Partial<Lowering<string>>;

export function lowerToOnnx(graph: Graph, overrides?: Overrides): OnnxModel {
  const onnx = new OnnxBuilder();
  const standard = standardLowering(graph, onnx);
  const values = lowerGraph(graph, { ...standard, ...overrides?.(onnx, standard) });
  for (const [prefix, results] of [
    [PREFIX.output, graph.outputs],
    [PREFIX.update, graph.updates],
  ] as const) {
    for (const [name, id] of Object.entries(results)) onnx.output(prefix + name, values[id]!, graph.nodes[id]!.shape);
  }
  return { bytes: onnx.encode(), inputs: onnx.inputNames };
}
