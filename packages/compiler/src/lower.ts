import {
  type BinaryOp,
  type Dim,
  type Graph,
  type Lowering,
  lowerGraph,
  type NodeOf,
  type UnaryOp,
} from "@lectkit/graph";
import type { FusionPolicy } from "./fusion.ts";
import { computeStrides, multiplyDims } from "./shapes.ts";
import {
  type ElementType,
  getArithmeticType,
  type Reducer,
  stripReshapes,
  type Value,
  type ValueBuilder,
  type ValueOf,
} from "./values.ts";

export interface VariableInfo {
  shape: number[];
  /** The types in which it is stored. The first is the most precise. */
  types: ElementType[];
  temporary: boolean;
}

/** What the compiler must know about a device. */
export interface Target extends FusionPolicy {
  /** Rules for fused operations, and replacements for standard rules. */
  createRules(context: LoweringContext, graph: Graph): Partial<Lowering<Value>>;
}

export interface LoweringContext {
  target: Target;
  builder: ValueBuilder;
  /** The type of the operands and results of matrix multiplications and attention. */
  computeType: ElementType;
  variables: Record<string, VariableInfo>;
}

const MAP_OPS = [
  "Neg",
  "Exp",
  "Log",
  "Sqrt",
  "Square",
  "Tanh",
  "Sigmoid",
  "Erf",
  "Relu",
  "Step",
  "Add",
  "Sub",
  "Mul",
  "Div",
] as const satisfies (UnaryOp | BinaryOp)[];

/** `x` in the compute type. A variable that is also stored in that type needs no conversion. */
export function toComputeType({ builder, computeType, variables }: LoweringContext, x: Value): Value {
  const source = stripReshapes(x);
  if (source.op !== "Variable" || !variables[source.name]!.types.includes(computeType)) {
    return builder.convert(x, computeType);
  }
  return builder.reshape(builder.create({ op: "Variable", name: source.name }, [], source.shape, computeType), x.shape);
}

/** Reduces `x` over the adjacent axes from `start` up to `end`, which the result keeps with size 1. */
function reduceAxes(context: LoweringContext, reducer: Reducer, x: Value, start: number, end: number): Value {
  const { builder } = context;
  const [length, inner] = [multiplyDims(x.shape.slice(start, end)), multiplyDims(x.shape.slice(end))];
  const shape = x.shape.map((dim, axis) => (axis >= start && axis < end ? 1 : dim));
  if (length === 1) return x;
  if (inner === 1 && context.target.isRowWidth(length))
    return builder.create({ op: "RowReduce", reducer, width: length }, [x], shape);
  // A bias gradient sums the rows that a matrix multiplication also reads, so both read the same rounded copy.
  const sumsBatchRows = reducer === "Sum" && start === 0 && inner !== 1 && typeof length !== "number";
  const operation = { op: "Reduce", reducer, length, inner } as const;
  return builder.create(operation, [sumsBatchRows ? toComputeType(context, x) : x], shape);
}

export function lowerReduction(context: LoweringContext, reducer: Reducer, x: Value, axes: number[]): Value {
  let result = x;
  for (const start of axes.filter((axis) => !axes.includes(axis - 1))) {
    let end = start;
    while (axes.includes(end)) end++;
    result = reduceAxes(context, reducer, result, start, end);
  }
  return result;
}

export function lowerMatMul(
  context: LoweringContext,
  { attributes, shape }: NodeOf<"MatMul">,
  a: Value,
  b: Value,
): Value {
  const { builder, computeType } = context;
  const [m, n] = shape.slice(-2) as [Dim, Dim];
  const k = a.shape.at(attributes.transposeA ? -2 : -1)!;
  // A matrix-vector product is a row reduction, which fuses with its neighbours.
  if (shape.length === 2 && n === 1 && !attributes.transposeA && context.target.isRowWidth(k)) {
    return lowerReduction(context, "Sum", builder.map("Mul", [a, builder.reshape(b, [k])]), [1]);
  }
  const batchShape = shape.slice(0, -2);
  const batched = [a, b].map((x) => multiplyDims(x.shape.slice(0, -2)) !== 1);
  const operands = [a, b].map((x, index) =>
    toComputeType(context, batched[index] ? builder.broadcast(x, [...batchShape, ...x.shape.slice(-2)]) : x),
  );
  const transposes: [boolean, boolean] = [attributes.transposeA, attributes.transposeB];
  const operation = { op: "MatMul", m, n, k, batchCount: multiplyDims(batchShape), transposes, batched } as const;
  return builder.create(operation, operands, shape, computeType);
}

function createLowering(
  context: LoweringContext,
  graph: Graph,
  readVariable: (name: string) => Value,
): Lowering<Value> {
  const { builder } = context;
  const mapRule = ({ op, shape }: NodeOf<UnaryOp | BinaryOp>, ...operands: Value[]): Value =>
    builder.map(op, operands, shape);
  const reduceRule = ({ op, attributes, shape }: NodeOf<Reducer>, x: Value): Value =>
    builder.reshape(lowerReduction(context, op, x, attributes.axes), shape);
  return {
    ...(Object.fromEntries(MAP_OPS.map((op) => [op, mapRule])) as Record<UnaryOp | BinaryOp, typeof mapRule>),
    Input: ({ attributes: { name }, shape, dtype }) => builder.create({ op: "Input", name }, [], shape, dtype),
    Variable: ({ attributes }) => readVariable(attributes.name),
    Constant: ({ attributes, shape, dtype }) => builder.create({ op: "Constant", ...attributes }, [], shape, dtype),
    Fill: ({ attributes, shape, dtype }) => builder.create({ op: "Fill", ...attributes }, [], shape, dtype),
    RandomMask: ({ attributes, shape }, ...inputs) =>
      builder.create({ op: "RandomMask", ...attributes }, inputs, shape),
    Window: () => {
      throw new Error("Window is only the fallback of RandomMask.");
    },
    Cast: ({ dtype }, x) => builder.convert(x, dtype),
    Reshape: ({ shape }, x) => builder.reshape(x, shape),
    Transpose: ({ attributes, shape }, x) =>
      builder.view(
        x,
        shape,
        attributes.permutation.map((axis) => computeStrides(x.shape)[axis]!),
      ),
    Slice: ({ attributes: { axis, start }, shape }, x) => {
      const strides = computeStrides(x.shape);
      return builder.view(x, shape, strides, multiplyDims([start, strides[axis]!]));
    },
    Concat: ({ attributes: { axis }, shape }, ...parts) =>
      builder.create(
        { op: "Concat", lengths: parts.map((part) => multiplyDims(part.shape.slice(axis))) },
        parts,
        shape,
      ),
    Sum: reduceRule,
    Max: reduceRule,
    Softmax: ({ shape }, x) => {
      const lastAxis = [shape.length - 1];
      const odds = builder.map("Exp", [builder.map("Sub", [x, lowerReduction(context, "Max", x, lastAxis)])]);
      return builder.map("Div", [odds, lowerReduction(context, "Sum", odds, lastAxis)]);
    },
    MatMul: (node, a, b) => lowerMatMul(context, node, a, b),
    Gather: ({ shape }, table, indices) =>
      builder.create({ op: "Gather" }, [table, indices], shape, getArithmeticType(table)),
    SegmentSum: ({ shape }, rows, indices) => builder.create({ op: "SegmentSum" }, [rows, indices], shape),
    ...context.target.createRules(context, graph),
  };
}

/**
 * Lowers `graphs` as one computation, in which each sees the updates of those before it. Returns a `Store` for each
 * output and for each stored copy of an updated variable.
 */
export function lowerGraphs(context: LoweringContext, graphs: readonly Graph[]): ValueOf<"Store">[] {
  const { builder, variables } = context;
  const outputs = new Map<string, Value>();
  const updates = new Map<string, Value>();
  const consumed = new Set<string>();
  const readVariable = (name: string): Value => {
    const { shape, types, temporary } = variables[name]!;
    if (temporary && updates.has(name)) consumed.add(name);
    return updates.get(name) ?? builder.create({ op: "Variable", name }, [], shape, types[0]);
  };
  for (const graph of graphs) {
    const values = lowerGraph(graph, createLowering(context, graph, readVariable));
    for (const [name, id] of Object.entries(graph.outputs)) outputs.set(name, values[id]!);
    for (const [name, id] of Object.entries(graph.updates)) {
      updates.set(name, values[id]!);
      consumed.delete(name);
    }
  }
  const createStore = (target: "output" | "variable", name: string, value: Value, type: ElementType) =>
    builder.create({ op: "Store", target, name }, [value], value.shape, type) as ValueOf<"Store">;
  return [
    ...outputs.entries().map(([name, value]) => createStore("output", name, value, "float32")),
    ...updates
      .entries()
      .filter(([name]) => !consumed.has(name))
      .flatMap(([name, value]) => variables[name]!.types.map((type) => createStore("variable", name, value, type))),
  ];
}
