import type { Attributes, BinaryOp, DType, Node, Op, UnaryOp } from "@lectkit/graph";
import { tf } from "./tfjs.ts";

export const RECORDER = "lectkit-recorder";

/** What stands for a tensor's data while tracing: the node that computes it. */
interface Handle {
  node: number;
}

export function getNodeId(tensor: tf.TensorInfo): number {
  return (tensor.dataId as Handle).node;
}

/** A TensorFlow.js backend that writes down each kernel instead of computing it. */
export class Recorder extends tf.KernelBackend {
  readonly nodes: Node[] = [];

  record<K extends Op>(
    op: K,
    attributes: Attributes[K],
    inputs: readonly tf.TensorInfo[],
    shape: number[],
    dtype: DType = "float32",
  ): tf.TensorInfo {
    this.nodes.push({ op, attributes, inputs: inputs.map(getNodeId), shape, dtype } as Node);
    return { dataId: { node: this.nodes.length - 1 }, shape, dtype };
  }

  /** As `record`, for callers outside a kernel. */
  tensor(...args: Parameters<Recorder["record"]>): tf.Tensor {
    return tf.engine().makeTensorFromTensorInfo(this.record(...args), this);
  }

  override write(values: tf.backend_util.BackendValues, shape: number[], dtype: tf.DataType): object {
    const numbers = values as Float32Array;
    const constant = numbers.every((value) => value === numbers[0])
      ? this.record("Fill", { value: numbers[0]! }, [], shape, dtype as DType)
      : this.record("Constant", { values: [...numbers] }, [], shape, dtype as DType);
    return constant.dataId;
  }

  override readSync(): never {
    throw new Error("A traced function cannot read a tensor's values: they exist only when the graph runs.");
  }

  override numDataIds(): number {
    return this.nodes.length;
  }
  override incRef(): void {}
  override disposeData(): boolean {
    return true;
  }
  override floatPrecision(): 32 {
    return 32;
  }
  override dispose(): void {}
}

/** The recorder, if a function is being traced. */
export function getActiveRecorder(): Recorder | undefined {
  return tf.getBackend() === RECORDER ? (tf.backend() as Recorder) : undefined;
}

type Tensors = Record<"a" | "b" | "x" | "logits" | "indices" | "segmentIds", tf.TensorInfo>;
type Kernel = (recorder: Recorder, inputs: Tensors, attrs: never) => tf.TensorInfo | tf.TensorInfo[];

const alias = (x: tf.TensorInfo): tf.TensorInfo => ({ dataId: { node: getNodeId(x) }, shape: x.shape, dtype: x.dtype });
const broadcast = tf.backend_util.assertAndGetBroadcastShape;

function unary(op: UnaryOp): Kernel {
  return (recorder, { x }) => recorder.record(op, {}, [x], x.shape);
}

function binary(op: BinaryOp): Kernel {
  return (recorder, { a, b }) => {
    const shape = broadcast(a.shape, b.shape);
    // Backpropagation starts from a tensor of ones, and multiplies by more of them.
    const isIdentity = (factor: tf.TensorInfo, x: tf.TensorInfo): boolean => {
      const node = recorder.nodes[getNodeId(factor)]!;
      return op === "Mul" && node.op === "Fill" && node.attributes.value === 1 && tf.util.arraysEqual(shape, x.shape);
    };
    if (isIdentity(b, a)) return alias(a);
    return isIdentity(a, b) ? alias(b) : recorder.record(op, {}, [a, b], shape, a.dtype as DType);
  };
}

function reduction(op: "Sum" | "Max", recorder: Recorder, x: tf.TensorInfo, axis: number | number[], keepDims = false) {
  const axes = tf.util.parseAxisParam(axis, x.shape);
  const shape = x.shape.flatMap((dim, i) => (axes.includes(i) ? (keepDims ? [1] : []) : [dim]));
  return axes.length === 0 ? alias(x) : recorder.record(op, { axes, keepDims }, [x], shape);
}

function unsupported(what: string): never {
  throw new Error(`${what} cannot be traced.`);
}

/** TensorFlow.js kernels by name. Each gives the result's shape and the operation that stands for it. */
const KERNELS: Record<string, Kernel> = {
  Neg: unary("Neg"),
  Exp: unary("Exp"),
  Log: unary("Log"),
  Sqrt: unary("Sqrt"),
  Square: unary("Square"),
  Tanh: unary("Tanh"),
  Sigmoid: unary("Sigmoid"),
  Erf: unary("Erf"),
  Relu: unary("Relu"),
  Step: (recorder, { x }, { alpha }: tf.StepAttrs) =>
    alpha ? unsupported("A leaky step") : recorder.record("Step", {}, [x], x.shape),
  Add: binary("Add"),
  Sub: binary("Sub"),
  Multiply: binary("Mul"),
  RealDiv: binary("Div"),
  Identity: (_, { x }) => alias(x),
  Cast: (recorder, { x }, { dtype }: tf.CastAttrs) => {
    if (dtype !== "float32" && dtype !== "int32") unsupported(`A cast to ${dtype}`);
    return dtype === x.dtype ? alias(x) : recorder.record("Cast", {}, [x], x.shape, dtype);
  },
  Reshape: (recorder, { x }, attrs: tf.ReshapeAttrs) => {
    const shape = tf.util.inferFromImplicitShape(attrs.shape, tf.util.sizeFromShape(x.shape));
    return tf.util.arraysEqual(shape, x.shape)
      ? alias(x)
      : recorder.record("Reshape", {}, [x], shape, x.dtype as DType);
  },
  Transpose: (recorder, { x }, { perm }: tf.TransposeAttrs) => {
    const shape = perm.map((axis) => x.shape[axis]!);
    return perm.every((axis, i) => axis === i)
      ? alias(x)
      : recorder.record("Transpose", { permutation: perm }, [x], shape);
  },
  Slice: (recorder, { x }, attrs: tf.SliceAttrs) => {
    const [starts, shape] = tf.slice_util.parseSliceParams(x, attrs.begin, attrs.size) as [number[], number[]];
    const [axis, other] = [...shape.keys()].filter((i) => shape[i] !== x.shape[i]);
    if (other !== undefined) unsupported("A slice along several axes");
    return axis === undefined ? alias(x) : recorder.record("Slice", { axis, start: starts[axis]! }, [x], shape);
  },
  Concat: (recorder, inputs, attrs: tf.ConcatAttrs) => {
    const parts = Object.values(inputs);
    const [axis] = tf.util.parseAxisParam(attrs.axis, parts[0]!.shape) as [number];
    const shapes = parts.map(({ shape }) => shape);
    return recorder.record("Concat", { axis }, parts, tf.backend_util.computeOutShape(shapes, axis));
  },
  SplitV: (recorder, { x }, attrs: tf.SplitVAttrs) => {
    const [axis] = tf.util.parseAxisParam(attrs.axis, x.shape) as [number];
    let end = 0;
    return tf.backend_util.prepareSplitSize(x, attrs.numOrSizeSplits, axis).map((size) => {
      end += size;
      return recorder.record("Slice", { axis, start: end - size }, [x], x.shape.with(axis, size));
    });
  },
  Sum: (recorder, { x }, { axis, keepDims }: tf.SumAttrs) => reduction("Sum", recorder, x, axis, keepDims),
  Max: (recorder, { x }, attrs: tf.MaxAttrs) => reduction("Max", recorder, x, attrs.reductionIndices, attrs.keepDims),
  Softmax: (recorder, { logits }) => recorder.record("Softmax", {}, [logits], logits.shape),
  BatchMatMul: (recorder, { a, b }, { transposeA, transposeB }: tf.BatchMatMulAttrs) => {
    const batch = broadcast(a.shape.slice(0, -2), b.shape.slice(0, -2));
    const shape = [...batch, a.shape.at(transposeA ? -1 : -2)!, b.shape.at(transposeB ? -2 : -1)!];
    return recorder.record("MatMul", { transposeA, transposeB }, [a, b], shape);
  },
  GatherV2: (recorder, { x, indices }, { axis, batchDims }: tf.GatherV2Attrs) =>
    axis || batchDims
      ? unsupported("A gather along any axis but the first")
      : recorder.record("Gather", {}, [x, indices], [...indices.shape, ...x.shape.slice(1)], x.dtype as DType),
  UnsortedSegmentSum: (recorder, { x, segmentIds }, { numSegments }: tf.UnsortedSegmentSumAttrs) =>
    recorder.record("SegmentSum", {}, [x, segmentIds], [numSegments, ...x.shape.slice(1)]),
};

for (const [kernelName, kernel] of Object.entries(KERNELS)) {
  tf.registerKernel({
    kernelName,
    backendName: RECORDER,
    kernelFunc: ({ backend, inputs, attrs }) => kernel(backend as Recorder, inputs as Tensors, attrs as never),
  });
}
