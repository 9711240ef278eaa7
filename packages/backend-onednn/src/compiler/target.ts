import {
  isSlice,
  type LoweringContext,
  lowerMatMul,
  type MapFunction,
  multiplyDims,
  type Target,
  toComputeType,
  type Value,
} from "@lectkit/compiler";
import type { Precision } from "@lectkit/graph";
import { lowerInt8Linear } from "./int8.ts";

const TRANSCENDENTAL_FUNCTIONS = new Set<MapFunction>(["Exp", "Log", "Tanh", "Sigmoid", "Erf"]);
const MAX_INLINED_OPERATIONS = 4;

function getRecomputeCost(value: Value): number {
  if (value.op === "Map") return TRANSCENDENTAL_FUNCTIONS.has(value.function) ? Infinity : 1 / MAX_INLINED_OPERATIONS;
  // A transposition misses the cache, and a short loop of its own overlaps more of those misses.
  return value.op === "View" && !value.isBroadcast && !isSlice(value) ? Infinity : 0;
}

/** Whether `left` has a different matrix for each index of a batch. */
function isAttentionProduct(left: Value): boolean {
  return multiplyDims(left.shape.slice(0, -2)) !== 1;
}

/** Without `hasBfloat16`, a bf16 matrix multiplication rounds its operands and its result, and runs in float32. */
export function createCpuTarget(precision: Precision, hasBfloat16: boolean): Target {
  return {
    isRowWidth: (width) => width !== 1,
    getRecomputeCost,
    // In order of creation, most values are read while they are still in the cache.
    sortValues: (values) => values,
    createRules: (context) => ({
      ...(precision === "int8" && {
        Linear: (node, x, weight, bias) => lowerInt8Linear(context, node, x, weight, bias),
      }),
      MatMul(node, a, b) {
        const { builder, computeType } = context;
        const floatContext: LoweringContext = { ...context, computeType: "float32" };
        // Attention's shapes differ in every batch, and compiling a primitive takes longer than they do in float32.
        if (computeType === "float32" || isAttentionProduct(a)) return lowerMatMul(floatContext, node, a, b);
        if (hasBfloat16) return lowerMatMul(context, node, a, b);
        const [left, right] = [a, b].map((x) => builder.convert(toComputeType(context, x), "float32"));
        return builder.convert(lowerMatMul(floatContext, node, left!, right!), computeType);
      },
    }),
  };
}
