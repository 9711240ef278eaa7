import {
  type Graph,
  INT8_ZERO_POINT,
  listQuantizableLayers,
  MAX_INT8_ACTIVATION,
  type QuantizedWeight,
  quantizeWeight,
  type Variables,
} from "@lectkit/graph";
import type { Overrides } from "./lower.ts";

/** Linear layers as integer matrix multiplications, with their weights built into the model. */
export async function int8Rules(graph: Graph, variables: Variables): Promise<Overrides> {
  const weights = new Map<number, QuantizedWeight>();
  for (const { node, weight } of listQuantizableLayers(graph, variables))
    weights.set(node.inputs[1]!, await quantizeWeight(weight, true));
  return (onnx, standard) => ({
    Linear(node, x, weight, bias) {
      const id = node.inputs[1]!;
      if (!weights.has(id)) return standard.Linear!(node, x, weight, bias);
      const { integers, scales } = weights.get(id)!;
      const scalar = (value: number): string => onnx.constant("float32", [], [value]);
      const zero = onnx.initializer("zero", "uint8", [], () => Uint8Array.of(INT8_ZERO_POINT));
      const maxMagnitude = onnx.op("ReduceMax", [onnx.op("Abs", [x]), onnx.integers(1)]);
      const unit = onnx.op("Max", [onnx.op("Mul", [maxMagnitude, scalar(1 / MAX_INT8_ACTIVATION)]), scalar(1e-30)]);
      const product = onnx.op("com.microsoft:MatMulIntegerToFloat", [
        onnx.op("QuantizeLinear", [onnx.op("Div", [x, unit]), scalar(1), zero]),
        onnx.initializer(id, "int8", [integers.length / scales.length, scales.length], () => integers),
        scalar(1),
        onnx.initializer(["scales", id], "float32", [scales.length], () => scales),
        zero,
      ]);
      return onnx.op("Add", [onnx.op("Mul", [product, unit]), bias]);
    },
  });
}
