import { multiplyDims, resolveDim, type Value } from "@lectkit/compiler";
import type { GeneratorContext, KernelTask } from "../compiler/tasks.ts";
import { ExpressionWriter, isVectorizable, listLanes } from "./expressions.ts";
import { createElementwiseTask, formatStore } from "./fused.ts";
import { KernelWriter } from "./writer.ts";

const WARP_COUNT = 8;
/** Matching rows that a warp loads before it adds them, to overlap their latencies. */
const ROWS_IN_FLIGHT = 4;

const DEFINITIONS = `
/** A bit for each lane whose condition holds. */
DEVICE u32 vote(bool condition) {
#ifdef CUDA_EMULATOR
  u32 bits = u32(condition) << threadIdx.x % 32;
  for (int offset = 16; offset > 0; offset /= 2) bits |= __shfl_xor_sync(FULL_MASK, bits, offset);
  return bits;
#else
  return __ballot_sync(FULL_MASK, condition);
#endif
}
DEVICE u32 findLowestBit(u32 bits) {
#ifdef CUDA_EMULATOR
  return std::countr_zero(bits);
#else
  return __ffs(bits) - 1;
#endif
}`;

/**
 * Zeroes the result, then sums each segment without atomics, so that the order of additions is fixed. There is a block
 * for each row and group of columns, and the blocks of a segment's first row compute that segment.
 */
export function generateSegmentSum(context: GeneratorContext, value: Value): KernelTask[] {
  const [rows, indices] = value.inputs as [Value, Value];
  const zeroKernel = new KernelWriter(context);
  const zeroTask = createElementwiseTask(zeroKernel, "zero", value.size, isVectorizable(value.size), (lanes) =>
    formatStore(
      zeroKernel,
      value,
      "index",
      lanes.map(() => "0.f"),
    ),
  );

  const kernel = new KernelWriter(context);
  const writer = new ExpressionWriter(kernel);
  const rowSize = multiplyDims(value.shape.slice(1));
  const lanes = listLanes("index", isVectorizable(rowSize));
  const [width, paddedRowCount] = [kernel.formatDim(rowSize), kernel.addInteger(indices.size)];
  const additions = lanes.map((index) => `total[${index.lane}] += isMatch ? ${writer.evaluate(rows, index)} : 0.f;`);
  const body = `__shared__ float partials[${WARP_COUNT}][${lanes.length}][32];
__shared__ bool hasEarlierRow[${WARP_COUNT}];
const int* segments = ${kernel.getReadPointer(indices)};
const u32 row = block % ${paddedRowCount}, rowCount = ${kernel.formatActualDim(indices.size) ?? paddedRowCount};
const u32 warp = threadIdx.x / 32, warpLane = threadIdx.x % 32, column = (block / ${paddedRowCount} * 32 + warpLane) * ${lanes.length};
const int segment = segments[row];
if (row >= rowCount || u32(segment) >= ${kernel.addInteger(value.shape[0]!)}) return;
bool isRepeated = false;
#pragma unroll 4
for (u32 other = threadIdx.x; other < row; other += ${32 * WARP_COUNT}) isRepeated |= segments[other] == segment;
const u32 repeats = vote(isRepeated);
if (warpLane == 0) hasEarlierRow[warp] = repeats != 0;
__syncthreads();
UNROLLED(other, ${WARP_COUNT}) if (hasEarlierRow[other]) return;

float total[${lanes.length}] = {};
for (u32 first = row + warp * 32; first < rowCount; first += ${32 * WARP_COUNT}) {
  for (u32 matches = vote(first + warpLane < rowCount && segments[first + warpLane] == segment); matches;) {
    UNROLLED(slot, ${ROWS_IN_FLIGHT}) {
      const bool isMatch = matches != 0;
      const u32 index = (isMatch ? first + findLowestBit(matches) : row) * ${width} + (column < ${width} ? column : 0u);
      matches &= matches - 1;
${writer.formatStatements()}
${additions.join("\n")}
    }
  }
}
UNROLLED(lane, ${lanes.length}) partials[warp][lane][warpLane] = total[lane];
__syncthreads();
if (warp > 0 || column >= ${width}) return;
UNROLLED(other, ${WARP_COUNT - 1}) UNROLLED(lane, ${lanes.length}) total[lane] += partials[other + 1][lane][warpLane];
${formatStore(
  kernel,
  value,
  `(segment * ${width} + column)`,
  lanes.map(({ lane }) => `total[${lane}]`),
)}`;
  const sumTask = kernel.createTask(
    { name: "segments", threadCount: 32 * WARP_COUNT, definitions: DEFINITIONS, body },
    (sizes) => resolveDim(indices.size, sizes) * Math.ceil(resolveDim(rowSize, sizes) / lanes.length / 32),
  );
  return [zeroTask, { ...sumTask, after: [zeroTask] }];
}
