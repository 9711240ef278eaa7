import { stripReshapes, type Unit, type Value } from "@lectkit/compiler";
import { generateAttention, generateAttentionGradient } from "../kernels/attention.ts";
import { generateConcat } from "../kernels/concat.ts";
import { generateFusedKernel } from "../kernels/fused.ts";
import { generatePartialSquares } from "../kernels/partial-squares.ts";
import { generateReduce } from "../kernels/reduce.ts";
import { generateSegmentSum } from "../kernels/segment-sum.ts";
import type { GeneratorContext, Task } from "./tasks.ts";

export function generateUnit(context: GeneratorContext, { members, layout }: Unit, stored: ReadonlySet<Value>): Task[] {
  const value = members[0]!;
  switch (value.op) {
    case "MatMul":
      return [{ kind: "gemm", result: value, reads: value.inputs.map(stripReshapes), writes: [value], after: [] }];
    case "Reduce":
      return [generateReduce(context, value)];
    case "SegmentSum":
      return generateSegmentSum(context, value);
    case "Concat":
      return generateConcat(context, value);
    case "PartialSquares":
      return generatePartialSquares(context, value);
    case "Attention":
      return [generateAttention(context, value)];
    case "AttentionGradient":
      return [generateAttentionGradient(context, value)];
    case "Result":
      return [];
    default:
      return [
        generateFusedKernel(
          context,
          members,
          members.filter((member) => stored.has(member)),
          layout,
        ),
      ];
  }
}
