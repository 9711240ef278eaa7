import {
  type AttentionShape,
  type LoweringContext,
  type Target,
  toComputeType,
  type Value,
  type ValueOf,
} from "@lectkit/compiler";
import type { Graph, Lowering, NodeOf } from "@lectkit/graph";
import { supportsHeadSize } from "../kernels/attention.ts";
import { countPartialSquares } from "../kernels/partial-squares.ts";

/** Above this many operations, storing a value is taken to be cheaper than recomputing it. */
const MAX_INLINED_OPERATIONS = 48;

/** Splits a linear layer's result into its product and its bias, which attention adds as it loads the rows. */
function splitBias(x: Value): [matrix: Value, bias?: Value] {
  const [product, addend] = x.inputs;
  if (x.op !== "Map" || x.function !== "Add" || product!.op !== "MatMul" || addend!.op !== "View") return [x];
  const isBias = addend!.isBroadcast && String(addend!.strides) === "0,1" && addend!.inputs[0]!.type === "float32";
  return isBias ? [product!, addend!.inputs[0]!] : [x];
}

function lowerAttention(context: LoweringContext, node: NodeOf<"PackedAttention">, ...operands: Value[]): Value {
  const [spans, mask] = operands.slice(3) as [Value, ValueOf<"RandomMask">?];
  const parts = operands.slice(0, 3).map(splitBias);
  const inputs = [...parts.map(([matrix]) => toComputeType(context, matrix)), spans];
  const { headCount } = node.attributes;
  const attentionShape: AttentionShape = {
    headCount,
    headSize: (node.shape[1] as number) / headCount,
    biasInputs: parts.map(([, bias]) => bias && inputs.push(bias) - 1),
    dropout: mask && { site: mask.site, rate: mask.rate, input: inputs.push(...mask.inputs) - 2 },
  };
  return context.builder.create({ op: "Attention", ...attentionShape }, inputs, node.shape, context.computeType);
}

/** The query's, key's and value's gradients, which one launch computes. */
function lowerAttentionGradients(context: LoweringContext, output: ValueOf<"Attention">, gradient: Value): Value[] {
  const { builder, computeType } = context;
  const { headCount, headSize, biasInputs, dropout, inputs, shape } = output;
  const logSumExp = builder.create({ op: "Result", index: 1 }, [output], [shape[0]!, headCount]);
  const operation = { op: "AttentionGradient", headCount, headSize, biasInputs, dropout } as const;
  const operands = [...inputs, output, logSumExp, toComputeType(context, gradient)];
  const queryGradient = builder.create(operation, operands, shape, computeType);
  const others = [1, 2].map((index) =>
    builder.create({ op: "Result", index }, [queryGradient], inputs[index]!.shape, computeType),
  );
  return [queryGradient, ...others];
}

function createRules(context: LoweringContext, graph: Graph): Partial<Lowering<Value>> {
  const { builder } = context;
  const fusesAttention = graph.nodes.every(
    (node) => node.op !== "PackedAttention" || supportsHeadSize((node.shape[1] as number) / node.attributes.headCount),
  );
  return {
    SquaredNorm: (_, ...tensors) => {
      const partialCount = tensors.reduce((sum, { size }) => sum + countPartialSquares(size), 0);
      const partials = builder.create({ op: "PartialSquares" }, tensors, [partialCount]);
      // A row reduction would have partialCount in its source, and that depends on the data set's vocabulary.
      return builder.create({ op: "Reduce", reducer: "Sum", length: partialCount, inner: 1 }, [partials], []);
    },
    ...(fusesAttention && {
      PackedAttention: (node, ...operands) => lowerAttention(context, node, ...operands),
      PackedAttentionGradient: ({ attributes }, output, gradient) =>
        lowerAttentionGradients(context, output as ValueOf<"Attention">, gradient)[attributes.operand]!,
    }),
  };
}

/** Sorts values by their longest path to a root, so that work off the critical path comes last. */
function sortByHeight(values: Value[]): Value[] {
  const heights = new Map<Value, number>();
  for (const value of values.toReversed()) {
    const height = heights.getOrInsert(value, 0);
    for (const input of value.inputs) heights.set(input, Math.max(heights.get(input) ?? 0, height + 1));
  }
  return values.toSorted((a, b) => heights.get(b)! - heights.get(a)!);
}

export const CUDA_TARGET: Target = {
  // The widest row that one thread block holds in registers.
  isRowWidth: (width) => typeof width === "number" && width > 1 && width <= (width % 4 === 0 ? 4096 : 1024),
  // The half keeps rounding errors in the sum from deciding the comparison.
  getRecomputeCost: ({ op }) => (op === "Map" ? 1 / (MAX_INLINED_OPERATIONS + 0.5) : 0),
  sortValues: sortByHeight,
  createRules,
};
