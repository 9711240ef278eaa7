import type { BinaryOp, Dim, UnaryOp } from "@lectkit/graph";
import { computeStrides, isSameDim, multiplyDims, resolveDim, roundUp, type Sizes } from "./shapes.ts";

// The compiler's intermediate representation. Every value is a contiguous row-major array, addressed by a flat index.

/** How a value is stored. Arithmetic on bfloat16 is done in float32, and only a matrix multiplication reads uint8. */
export type ElementType = "float32" | "bfloat16" | "int32" | "uint8";
export const BYTES_PER_ELEMENT: Record<ElementType, number> = { float32: 4, bfloat16: 2, int32: 4, uint8: 1 };

/** Arrays start at a multiple of this many bytes. cuBLAS chooses its kernels by alignment, up to this. */
export const ALIGNMENT = 256;

export type MapFunction = UnaryOp | BinaryOp | "Convert";
export type Reducer = "Sum" | "Max";

export interface AttentionShape {
  headCount: number;
  headSize: number;
  /** For the query, key and value, the index in `inputs` of a bias to add to each row, if it has one. */
  biasInputs: (number | undefined)[];
  /** `input` is the index in `inputs` of the seed, which the offsets follow. */
  dropout?: { site: number; rate: number; input: number };
}

type Operation =
  // Already in memory when a run starts.
  | { op: "Input"; name: string }
  | { op: "Constant"; values: number[] }
  /** The unpadded value of a symbolic dimension. */
  | { op: "ActualSize"; name: string }
  | { op: "Variable"; name: string }
  // Fusable: computed an element at a time, inside a generated kernel.
  | { op: "Fill"; value: number }
  | { op: "RandomMask"; site: number; rate: number }
  | { op: "Map"; function: MapFunction }
  | { op: "Reshape" }
  /** A transposition, slice or broadcast. `strides` and `offset` index the input. */
  | { op: "View"; strides: Dim[]; offset: Dim; isBroadcast: boolean }
  | { op: "Gather" }
  /** Over consecutive groups of `width` elements. */
  | { op: "RowReduce"; reducer: Reducer; width: Dim }
  /** Writes its input to an output or a variable. */
  | { op: "Store"; target: "output" | "variable"; name: string }
  // Opaque: computed by launches of their own.
  /** Over the middle axis of the input, seen as [outer, length, inner]. */
  | { op: "Reduce"; reducer: Reducer; length: Dim; inner: Dim }
  | { op: "MatMul"; m: Dim; n: Dim; k: Dim; batchCount: Dim; transposes: [boolean, boolean]; batched: boolean[] }
  | { op: "SegmentSum" }
  /** `lengths` has each input's element count per index of the axes before the concatenated one. */
  | { op: "Concat"; lengths: Dim[] }
  // Opaque, and created only by the rules of a target that has kernels for them.
  /** Partial sums of the squares of all inputs. */
  | { op: "PartialSquares" }
  /** (query, key, value, spans, …) */
  | ({ op: "Attention" } & AttentionShape)
  /** (the inputs of the Attention, output, logSumExp, outputGradient). Its own value is the query's gradient. */
  | ({ op: "AttentionGradient" } & AttentionShape)
  /** A further result of the launch that computes its input. */
  | { op: "Result"; index: number };

export type Value = Operation & { id: number; inputs: Value[]; shape: Dim[]; size: Dim; type: ElementType };
export type ValueOf<Op extends Value["op"]> = Extract<Value, { op: Op }>;

const SOURCE_OPS = new Set(["Input", "Constant", "ActualSize", "Variable"]);
const FUSABLE_OPS = new Set(["Fill", "RandomMask", "Map", "Reshape", "View", "Gather", "RowReduce", "Store"]);

export function countBytes(value: Value, sizes: Sizes): number {
  return roundUp(resolveDim(value.size, sizes) * BYTES_PER_ELEMENT[value.type], ALIGNMENT);
}

export function isSource({ op }: Value): boolean {
  return SOURCE_OPS.has(op);
}

export function isFusable({ op }: Value): boolean {
  return FUSABLE_OPS.has(op);
}

/** The value whose memory `value` shares. */
export function stripReshapes(value: Value): Value {
  return value.op === "Reshape" ? stripReshapes(value.inputs[0]!) : value;
}

/** Creates values. Equal operations on equal inputs are one value. */
export class ValueBuilder {
  readonly #values = new Map<string, Value>();

  create(operation: Operation, inputs: Value[], shape: Dim[], type: ElementType = "float32"): Value {
    const key = JSON.stringify([operation, inputs.map(({ id }) => id), shape, type], (_, field) =>
      typeof field === "number" && !Number.isFinite(field) ? String(field) : field,
    );
    return this.#values.getOrInsertComputed(key, () => ({
      ...operation,
      id: this.#values.size,
      inputs,
      shape,
      size: multiplyDims(shape),
      type,
    }));
  }

  /** Result number `index` of the launch that computes `value`, if it was created. */
  findResult(value: Value, index: number): Value | undefined {
    return this.#values
      .values()
      .find((other) => other.op === "Result" && other.index === index && other.inputs[0] === value);
  }

  reshape(x: Value, shape: Dim[]): Value {
    return this.create({ op: "Reshape" }, [stripReshapes(x)], shape, x.type);
  }

  view(x: Value, shape: Dim[], strides: Dim[], offset: Dim = 0, isBroadcast = false): Value {
    return this.create({ op: "View", strides, offset, isBroadcast }, [x], shape, getArithmeticType(x));
  }

  broadcast(x: Value, shape: Dim[]): Value {
    if (isSameDim(x.size, multiplyDims(shape))) return x;
    const aligned = [...Array<Dim>(shape.length - x.shape.length).fill(1), ...x.shape];
    const strides = computeStrides(aligned).map((stride, axis) => (aligned[axis] === 1 ? 0 : stride));
    return this.view(x, shape, strides, 0, true);
  }

  /** An element-wise function, with broadcasting. */
  map(name: MapFunction, operands: Value[], shape = operands[0]!.shape): Value {
    const inputs = operands.map((operand) => this.broadcast(operand, shape));
    return this.create({ op: "Map", function: name }, inputs, shape, getArithmeticType(operands[0]!));
  }

  convert(x: Value, type: ElementType): Value {
    const source = stripReshapes(x);
    if (source.type === type) return x;
    return this.reshape(this.create({ op: "Map", function: "Convert" }, [source], source.shape, type), x.shape);
  }
}

export function getArithmeticType({ type }: Value): ElementType {
  return type === "int32" ? type : "float32";
}

/** A view's axes, with those of size 1 dropped and those that are adjacent in the input merged. */
export function collapseAxes({ shape, strides }: ValueOf<"View">): { size: Dim; stride: Dim }[] {
  const axes: { size: Dim; stride: Dim }[] = [];
  for (const [axis, size] of shape.entries()) {
    if (size === 1) continue;
    const [previous, stride] = [axes.at(-1), strides[axis]!];
    if (previous && isSameDim(previous.stride, multiplyDims([stride, size]))) {
      axes[axes.length - 1] = { size: multiplyDims([previous.size, size]), stride };
    } else axes.push({ size, stride });
  }
  return axes;
}
