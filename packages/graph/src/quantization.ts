import { type Graph, type NodeOf, sizeOf } from "./graph.ts";
import type { LazyTensor, Variables } from "./session.ts";

// In int8, each output of a linear layer has its own scale. Each row of the input gets one at run time, so a text's
// result does not depend on the rest of its batch.

export const MAX_INT8_ACTIVATION = 127;
/** Added to an activation, to make it unsigned. */
export const INT8_ZERO_POINT: number = MAX_INT8_ACTIVATION + 1;
/** An x64 CPU without VNNI adds pairs of products in 16 bits: 2 × 255 × 64 still fits. */
const MAX_WEIGHT = 64;

export interface QuantizedWeight {
  /** Its buffer is padded to whole 32-bit words. */
  integers: Int8Array<ArrayBuffer>;
  /** Of each output. */
  scales: Float32Array;
}

/** Quantizes a weight [out, in]. With `transposes`, the integers are [in, out]. It may be read into `scratch`. */
export async function quantizeWeight(
  { shape, read }: LazyTensor,
  transposes: boolean,
  scratch?: Float32Array,
): Promise<QuantizedWeight> {
  const [weight, [outputCount, inputCount]] = [
    await read(scratch?.subarray(0, sizeOf(shape))),
    shape as [number, number],
  ];
  const integers = new Int8Array(new ArrayBuffer(4 * Math.ceil(weight.length / 4)), 0, weight.length);
  const scales = new Float32Array(outputCount);
  const [outputStride, inputStride] = transposes ? [1, outputCount] : [inputCount, 1];
  for (let output = 0; output < outputCount; output++) {
    const row = weight.subarray(output * inputCount, (output + 1) * inputCount);
    let maxMagnitude = 0;
    for (let i = 0; i < inputCount; i++) if (Math.abs(row[i]!) > maxMagnitude) maxMagnitude = Math.abs(row[i]!);
    scales[output] = maxMagnitude / MAX_WEIGHT || 1;
    const factor = 1 / scales[output]!;
    for (let i = 0; i < inputCount; i++)
      integers[output * outputStride + i * inputStride] = Math.floor(row[i]! * factor + 0.5);
  }
  return { integers, scales };
}

/** The linear layers of `graph` whose weight is a variable with an initial value. */
export function listQuantizableLayers(
  graph: Graph,
  variables: Variables,
): { node: NodeOf<"Linear">; name: string; weight: LazyTensor }[] {
  return graph.nodes.flatMap((node) => {
    const source = node.op === "Linear" ? graph.nodes[node.inputs[1]!] : undefined;
    if (node.op !== "Linear" || source?.op !== "Variable") return [];
    const { name } = source.attributes;
    return variables[name]!.read ? [{ node, name, weight: variables[name] as LazyTensor }] : [];
  });
}
