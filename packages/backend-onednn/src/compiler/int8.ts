import { type LoweringContext, lowerMatMul, lowerReduction, type Value } from "@lectkit/compiler";
import {
  type Graph,
  INT8_ZERO_POINT,
  listQuantizableLayers,
  MAX_INT8_ACTIVATION,
  type NodeOf,
  type QuantizedWeight,
  quantizeWeight,
  sizeOf,
  type Variables,
} from "@lectkit/graph";

const getVariableName = (name: string, part: keyof QuantizedWeight): string => `${name} ${part}`;

/** `declarations`, with the scales of each linear layer's weight, and its integers as the bytes of float32 words. */
export function addQuantizedVariables(graphs: Graph[], declarations: Variables): Variables {
  const variables = { ...declarations };
  let latest: { name: string; result: Promise<QuantizedWeight> } | undefined;
  const layers = graphs.flatMap((graph) => listQuantizableLayers(graph, declarations));
  const scratch = new Float32Array(Math.max(0, ...layers.map(({ weight }) => sizeOf(weight.shape))));
  for (const { name, weight } of layers) {
    // The two parts are read one after the other.
    const quantize = (): Promise<QuantizedWeight> => {
      if (latest?.name !== name) latest = { name, result: quantizeWeight(weight, false, scratch) };
      return latest.result;
    };
    variables[getVariableName(name, "integers")] = {
      shape: [Math.ceil(sizeOf(weight.shape) / 4)],
      read: async () => new Float32Array((await quantize()).integers.buffer),
    };
    variables[getVariableName(name, "scales")] = {
      shape: [weight.shape[0]!],
      read: async () => (await quantize()).scales,
    };
  }
  return variables;
}

/** A linear layer, as an integer multiplication if `addQuantizedVariables` has added its weight. */
export function lowerInt8Linear(
  context: LoweringContext,
  node: NodeOf<"Linear">,
  x: Value,
  weight: Value,
  bias: Value,
): Value {
  const { builder, variables } = context;
  const readPart = (part: keyof QuantizedWeight): Value | undefined => {
    const name = weight.op === "Variable" ? getVariableName(weight.name, part) : "";
    return variables[name] && builder.create({ op: "Variable", name }, [], variables[name].shape);
  };
  const [integers, scales] = [readPart("integers"), readPart("scales")];
  const { shape } = node;
  if (!integers || !scales) {
    const attributes = { transposeA: false, transposeB: true };
    return builder.map("Add", [lowerMatMul(context, { ...node, op: "MatMul", attributes }, x, weight), bias]);
  }
  const createScalar = (value: number): Value => builder.create({ op: "Fill", value }, [], []);
  const maxMagnitude = builder.map("Sqrt", [lowerReduction(context, "Max", builder.map("Square", [x]), [1])]);
  const unit = builder.map("Add", [
    builder.map("Mul", [maxMagnitude, createScalar(1 / MAX_INT8_ACTIVATION)]),
    createScalar(1e-30),
  ]);
  const scaled = builder.map("Mul", [x, builder.map("Div", [createScalar(1), unit], unit.shape)]);
  const activations = builder.convert(builder.map("Add", [scaled, createScalar(INT8_ZERO_POINT)]), "uint8");
  const sizes = { m: shape[0]!, n: shape[1]!, k: x.shape[1]!, batchCount: 1 };
  const product = builder.create(
    { op: "MatMul", ...sizes, transposes: [false, true], batched: [false, false] },
    [activations, integers],
    shape,
    "int32",
  );
  return builder.map("Add", [
    builder.map("Mul", [builder.map("Mul", [builder.convert(product, "float32"), unit]), scales]),
    bias,
  ]);
}
