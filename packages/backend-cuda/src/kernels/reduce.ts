import { multiplyDims, resolveDim, type ValueOf } from "@lectkit/compiler";
import type { GeneratorContext, KernelTask } from "../compiler/tasks.ts";
import { ExpressionWriter, isVectorizable, listLanes } from "./expressions.ts";
import { formatStore } from "./fused.ts";
import { KernelWriter } from "./writer.ts";

const THREAD_COUNT = 512;
/** Adjacent threads read adjacent columns. Eight vectors fill two 32-byte sectors in bfloat16. */
const MIN_COLUMN_THREADS = 8;

/** A reduction along any axis. The threads of a block are `sliceCount` slices of the axis for each of some columns. */
export function generateReduce(context: GeneratorContext, value: ValueOf<"Reduce">): KernelTask {
  const { reducer, length, inner, size } = value;
  const kernel = new KernelWriter(context);
  const lanes = listLanes("index", isVectorizable(inner));
  const maxSliceCount = inner === 1 ? THREAD_COUNT : THREAD_COUNT / MIN_COLUMN_THREADS;
  const sliceCount =
    typeof length === "number"
      ? Math.min(maxSliceCount, 2 ** Math.max(0, Math.ceil(Math.log2(length / 4))))
      : maxSliceCount;
  const columnThreadCount = THREAD_COUNT / sliceCount;

  const writer = new ExpressionWriter(kernel);
  const steps = lanes.map(
    (index) =>
      `total[${index.lane}] = ${reducer}::combine(total[${index.lane}], ${writer.evaluate(value.inputs[0]!, index)});`,
  );
  const [innerSize, actualSize] = [kernel.formatDim(inner), kernel.formatActualDim(size)];
  const totals = lanes.map(({ lane }) => `total[${lane}]`);
  const body = `__shared__ float partials[${lanes.length}][${THREAD_COUNT}];
const u32 slice = threadIdx.x / ${columnThreadCount};
const u32 output = (block * ${columnThreadCount} + threadIdx.x % ${columnThreadCount}) * ${lanes.length};
const bool isActive = output < ${kernel.addInteger(size)};
const u32 start = output / ${innerSize} * ${kernel.addInteger(multiplyDims([length, inner]))} + output % ${innerSize};
const u32 length = isActive ? ${kernel.formatActualDim(length) ?? kernel.addInteger(length)} : 0u;
float total[${lanes.length}];
UNROLLED(lane, ${lanes.length}) total[lane] = ${reducer}::getIdentity();
#pragma unroll 8
for (u32 position = slice; position < length; position += ${sliceCount}) {
const u32 index = start + position * ${innerSize};
${writer.formatStatements()}
${steps.join("\n")}
}
for (u32 half = ${sliceCount >> 1}; half > 0; half /= 2) {
  if (slice >= half && slice < 2 * half) UNROLLED(lane, ${lanes.length}) partials[lane][threadIdx.x] = total[lane];
  __syncthreads();
  if (slice < half) UNROLLED(lane, ${lanes.length}) total[lane] = ${reducer}::combine(total[lane], partials[lane][threadIdx.x + half * ${columnThreadCount}]);
}
if (isActive && slice == 0) ${formatStore(kernel, value, "output", totals, actualSize && `output < ${actualSize}`)}`;
  return kernel.createTask({ name: "reduce", threadCount: THREAD_COUNT, body }, (sizes) =>
    Math.ceil(resolveDim(size, sizes) / lanes.length / columnThreadCount),
  );
}
