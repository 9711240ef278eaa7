export type DType = "float32" | "int32";

/** A size that is known only at run time: `factor` times the symbolic dimensions, such as 12 × tokens. */
export interface DynamicDim {
  factor: number;
  names: string[];
}
export type Dim = number | DynamicDim;

export type UnaryOp = "Neg" | "Exp" | "Log" | "Sqrt" | "Square" | "Tanh" | "Sigmoid" | "Erf" | "Relu" | "Step";
export type BinaryOp = "Add" | "Sub" | "Mul" | "Div";
type None = Record<never, never>;

/** The operations that every lowering has, with their attributes. */
export interface Primitives extends Record<UnaryOp | BinaryOp, None> {
  Input: { name: string };
  Variable: { name: string };
  Constant: { values: number[] };
  Fill: { value: number };
  /** To the node's type. */
  Cast: None;
  Reshape: None;
  Transpose: { permutation: number[] };
  /** As much of one axis as the node's shape holds, from `start` on. */
  Slice: { axis: number; start: number };
  Concat: { axis: number };
  Sum: { axes: number[]; keepDims: boolean };
  Max: { axes: number[]; keepDims: boolean };
  MatMul: { transposeA: boolean; transposeB: boolean };
  Softmax: None;
  /** (table, indices): rows of the table. */
  Gather: None;
  /** (rows, indices): the gradient of Gather. */
  SegmentSum: None;
  /** (pool, offsets): as many values as the node's shape holds, from `pool[offsets[site]]` on. */
  Window: { site: number };
}

/** Operations that a lowering may have. One that lacks them lowers the node's `fallback` instead. */
export interface Fused {
  /** (x, weight, bias) */
  Linear: None;
  /** (x, gain, bias) */
  LayerNorm: { epsilon: number };
  /** (x): zero mean and unit variance in each row. */
  Standardize: { epsilon: number };
  /** (x): one over each row's standard deviation. */
  InverseDeviation: { epsilon: number };
  Gelu: None;
  /** (query, key, value, mask) */
  Attention: None;
  /** (x): the sum of the squares along the last axis. */
  SumOfSquares: None;
  /**
   * (query, key, value, spans, dropoutMask?): attention within each span of packed tokens. `dropoutMask` is a
   * `RandomMask`, which the spans index.
   */
  PackedAttention: { headCount: number };
  /** (output, outputGradient): the gradient of input number `operand` of the `PackedAttention` that gave `output`. */
  PackedAttentionGradient: { operand: number };
  /**
   * (seed, offsets): element i is 1 / (1 - rate) if value `offsets[site] + i` of `uniform(seed)` in @lectkit/random
   * exceeds `rate`, otherwise 0.
   */
  RandomMask: { site: number; rate: number };
  /** (...tensors): the sum of the squares of all their elements. */
  SquaredNorm: None;
  /**
   * (weight, mean, variance, gradient, stepSize, epsilon): the weight after a step of Adam. It must be a variable's
   * update, and the moments must be variables with their own updates, as a lowering may make all three in place.
   */
  Adam: { beta1: number; beta2: number };
}

/**
 * The columns of a `PackedAttention`'s spans. The spans cover every query and key. A span's dropout mask for (head,
 * query, key) is element `maskOffset + head·maskHeadStride + query·maskQueryStride + key`.
 */
export const SPAN_FIELDS = [
  "queryStart",
  "queryCount",
  "keyStart",
  "keyCount",
  "maskOffset",
  "maskHeadStride",
  "maskQueryStride",
] as const;
export type Span = Record<(typeof SPAN_FIELDS)[number], number>;

export type Attributes = Primitives & Fused;
export type Op = keyof Attributes;

export interface NodeOf<K extends Op> {
  op: K;
  attributes: Attributes[K];
  /** Indices into `Graph.nodes`, always earlier ones. */
  inputs: number[];
  shape: Dim[];
  dtype: DType;
  fallback?: number;
}
export type Node = { [K in Op]: NodeOf<K> }[Op];

/** An input's type. A string names a size that may differ from run to run. */
export interface InputSpec {
  dtype: DType;
  shape: (number | string)[];
}

export interface Graph {
  nodes: Node[];
  inputs: Record<string, InputSpec>;
  outputs: Record<string, number>;
  /** New values for variables. Every read in the graph sees the old ones. */
  updates: Record<string, number>;
}

/** How a target writes each operation, given the values that it made for the node's inputs. */
export type Lowering<Value> = { [K in keyof Primitives]: Rule<K, Value> } & { [K in keyof Fused]?: Rule<K, Value> };
type Rule<K extends Op, Value> = (node: NodeOf<K>, ...inputs: Value[]) => Value;

/** Lowers the nodes that the graph's outputs and updates need, in order, and returns each one's value. */
export function lowerGraph<Value>(graph: Graph, lowering: Lowering<Value>): Value[] {
  const getRule = (node: Node) => lowering[node.op] as Rule<Op, Value> | undefined;
  const requiredIds = new Set([...Object.values(graph.outputs), ...Object.values(graph.updates)]);
  for (const id of requiredIds) {
    const node = graph.nodes[id]!;
    for (const input of getRule(node) ? node.inputs : [node.fallback!]) requiredIds.add(input);
  }
  const values: Value[] = [];
  for (const id of [...requiredIds].sort((a, b) => a - b)) {
    const node = graph.nodes[id]!;
    values[id] = getRule(node)?.(node, ...node.inputs.map((input) => values[input]!)) ?? values[node.fallback!]!;
  }
  return values;
}

export function isStatic(shape: readonly Dim[]): shape is number[] {
  return shape.every((dim) => typeof dim === "number");
}

/** The number of values in a shape. */
export function sizeOf(shape: readonly number[]): number {
  return shape.reduce((size, dim) => size * dim, 1);
}

/** The input and axis from which a symbolic dimension can be read at run time. */
export function findSizeSource(graph: Graph, size: string): { input: string; axis: number } {
  const [input, spec] = Object.entries(graph.inputs).find(([, { shape }]) => shape.includes(size))!;
  return { input, axis: spec.shape.indexOf(size) };
}
