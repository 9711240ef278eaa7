import { InputError, messageOf } from "@lectkit/errors";
import type { Weights } from "@lectkit/graph";
import { type Graph, lowerGraph, sizeOf } from "@lectkit/graph";
import ort from "onnxruntime-node";
import { mapValues } from "../map-values.ts";
import { OnnxBuilder } from "./builder.ts";
import { int8Rules } from "./int8.ts";
import { standardLowering } from "./lower.ts";

// Exports graphs as ONNX files, and runs the files that other programs export.

export { ONNX_TYPE, type OnnxBuilder } from "./builder.ts";

/** Protocol Buffers' size limit, minus a margin for the graph. */
const MAX_WEIGHT_BYTES = 2 ** 31 - 2 ** 24;

/** Serializes a graph with its weights. `declareInputs` derives each graph input from the file's own inputs. */
export async function exportOnnx(
  graph: Graph,
  weights: Weights,
  precision: "fp32" | "int8",
  declareInputs: (onnx: OnnxBuilder) => Record<string, string>,
): Promise<Uint8Array> {
  const quantizedIds = new Set(
    graph.nodes.flatMap(({ op, inputs }) => (op === "Linear" && precision === "int8" ? inputs[1]! : [])),
  );
  const values = new Map<string, Float32Array>();
  let byteCount = 0;
  for (const [id, node] of graph.nodes.entries()) {
    if (node.op !== "Variable") continue;
    byteCount += sizeOf(node.shape as number[]) * (quantizedIds.has(id) ? 1 : 4);
    if (byteCount > MAX_WEIGHT_BYTES)
      throw new InputError("The model is over ONNX's 2 GB for one file. Export it with `precision` int8.");
    if (!quantizedIds.has(id)) values.set(node.attributes.name, await weights[node.attributes.name]!.read());
  }
  const onnx = new OnnxBuilder();
  const standard = standardLowering(graph, onnx, declareInputs(onnx));
  const lowered = lowerGraph(graph, {
    ...standard,
    // These operators are newer than opset 18.
    Gelu: undefined,
    Attention: undefined,
    Variable: ({ attributes: { name }, shape }) =>
      values.has(name) ? onnx.initializer(name, "float32", shape as number[], () => values.get(name)!) : name,
    ...(precision === "int8" && (await int8Rules(graph, weights))(onnx, standard)),
  });
  for (const [name, id] of Object.entries(graph.outputs)) onnx.output(name, lowered[id]!, graph.nodes[id]!.shape);
  return onnx.encode(true);
}

export interface OnnxFile {
  inputs: readonly string[];
  /** The first dimension of the inputs, if the graph fixes it. */
  fixedBatchSize?: number;
  /** Their second dimension, if the graph fixes it. */
  fixedLength?: number;
  /** Returns the output named `logits`, or else the first. Each feed is an integer matrix with `rowCount` rows. */
  run(feeds: Record<string, Int32Array>, rowCount: number): Promise<Float32Array>;
  close(): Promise<void>;
}

function createInputTensor(type: string, values: Int32Array, shape: number[]): ort.Tensor {
  if (type === "int32") return new ort.Tensor(values, shape);
  if (type === "float32") return new ort.Tensor(Float32Array.from(values), shape);
  if (type === "bool") return new ort.Tensor("bool", Uint8Array.from(values), shape);
  return new ort.Tensor(BigInt64Array.from(values, BigInt), shape);
}

async function createFileSession(path: string, threads: number) {
  const throwInputError = (cause: unknown): never => {
    throw new InputError(`${path} is not a usable ONNX model: ${messageOf(cause)}`, { cause });
  };
  const options = { intraOpNumThreads: threads, logSeverityLevel: 4 } as const;
  return { session: await ort.InferenceSession.create(path, options).catch(throwInputError), throwInputError };
}

/** A tensor of float32, int64 or, as bytes, bool. */
export interface OnnxValue {
  shape: readonly number[];
  data: Float32Array | BigInt64Array | Uint8Array;
}

/** An ONNX file with any inputs and outputs. */
export interface OnnxSession extends AsyncDisposable {
  inputs: readonly { name: string; shape: readonly (number | string)[] }[];
  /** Ignores the feeds that the model does not declare. */
  run(feeds: Record<string, OnnxValue>): Promise<Record<string, OnnxValue>>;
}

export async function openOnnxSession(path: string, threads = 0): Promise<OnnxSession> {
  const { session, throwInputError } = await createFileSession(path, threads);
  const createTensor = ({ data, shape }: OnnxValue): ort.Tensor =>
    data instanceof Uint8Array ? new ort.Tensor("bool", data, shape) : new ort.Tensor(data as Float32Array, shape);
  return {
    inputs: session.inputMetadata.filter((input) => input.isTensor),
    async run(feeds) {
      const outputs = await session.run(mapValues(feeds, createTensor)).catch(throwInputError);
      return mapValues({ ...outputs }, ({ data, dims }) => ({ data: data as Float32Array, shape: dims }));
    },
    [Symbol.asyncDispose]: () => session.release(),
  };
}

export async function openOnnx(path: string, threads = 0): Promise<OnnxFile> {
  const { session, throwInputError } = await createFileSession(path, threads);
  const outputName = session.outputNames.includes("logits") ? "logits" : session.outputNames[0]!;
  const inputs = session.inputMetadata.filter((input) => input.isTensor);
  const findFixedDimension = (axis: number): number | undefined =>
    inputs.map(({ shape }) => shape[axis]).find((size): size is number => typeof size === "number" && size > 0);
  return {
    inputs: session.inputNames,
    fixedBatchSize: findFixedDimension(0),
    fixedLength: findFixedDimension(1),
    async run(feeds, rowCount) {
      const tensors = inputs.map(({ name, type }) => [
        name,
        createInputTensor(type, feeds[name]!, [rowCount, feeds[name]!.length / rowCount]),
      ]);
      const outputs = await session.run(Object.fromEntries(tensors), [outputName]).catch(throwInputError);
      const { type, data } = outputs[outputName]!;
      if (!type.startsWith("float")) throwInputError(`its output ${outputName} has type ${type}; expected logits.`);
      const { buffer, byteOffset, length } = data as Float32Array;
      return new Float32Array(
        type === "float16" ? new Float16Array(buffer, byteOffset, length) : (data as Float32Array),
      );
    },
    close: () => session.release(),
  };
}
