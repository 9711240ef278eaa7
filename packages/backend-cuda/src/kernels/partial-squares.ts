import type { Value } from "@lectkit/compiler";
import type { Dim } from "@lectkit/graph";
import type { GeneratorContext, KernelTask } from "../compiler/tasks.ts";
import { ExpressionWriter, isVectorizable, listLanes } from "./expressions.ts";
import { KernelWriter } from "./writer.ts";

const THREAD_COUNT = 256;
const ELEMENTS_PER_BLOCK = 32_768;
const BLOCKS_FOR_DYNAMIC_SIZE = 64;

/** The number of partial sums for an array of `size` elements. */
export function countPartialSquares(size: Dim): number {
  return typeof size === "number" ? Math.ceil(size / ELEMENTS_PER_BLOCK) : BLOCKS_FOR_DYNAMIC_SIZE;
}

/** A task for each input, in which every block writes one partial sum of squares. */
export function generatePartialSquares(context: GeneratorContext, value: Value): KernelTask[] {
  let offset = 0;
  return value.inputs.map((input) => {
    const kernel = new KernelWriter(context);
    const writer = new ExpressionWriter(kernel);
    const lanes = listLanes("index", isVectorizable(input.size));
    const blockCount = countPartialSquares(input.size);
    const squares = lanes.map((lane) => writer.evaluate(input, lane)).map((element) => `${element} * ${element}`);
    const body = `__shared__ float scratch[${THREAD_COUNT / 32}];
const u32 size = ${kernel.addInteger(input.size)}, stride = ${kernel.addInteger(blockCount * THREAD_COUNT * lanes.length)};
float total = 0;
#pragma unroll 8
for (u32 index = (block * ${THREAD_COUNT} + threadIdx.x) * ${lanes.length}; index < size; index += stride) {
${writer.formatStatements()}
total += ${squares.join(" + ")};
}
total = reduceBlock<Sum, ${THREAD_COUNT}>(total, scratch);
if (threadIdx.x == 0) ${kernel.getWritePointer(value)}[${kernel.addInteger(offset)} + block] = total;`;
    offset += blockCount;
    return {
      ...kernel.createTask({ name: "squares", threadCount: THREAD_COUNT, body }, () => blockCount),
      group: value,
    };
  });
}
