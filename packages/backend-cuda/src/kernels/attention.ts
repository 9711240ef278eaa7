import {
  BYTES_PER_ELEMENT,
  type ElementType,
  resolveDim,
  roundUp,
  type Sizes,
  type Value,
  type ValueOf,
} from "@lectkit/compiler";
import { SPAN_FIELDS } from "@lectkit/graph";
import type { GeneratorContext, KernelTask } from "../compiler/tasks.ts";
import { TILE_DEFINITIONS } from "./attention-tiles.ts";
import { C_TYPES, formatDropoutScale, formatFloat, KernelWriter } from "./writer.ts";

// Flash attention over packed sequences. A block takes one head of one sequence, keeps a tile of rows in shared memory
// and streams the other side's tiles past it. Scores never reach global memory; the gradient recomputes them.

type AttentionValue = ValueOf<"Attention" | "AttentionGradient">;

/** Beyond this, the gradient's accumulators no longer fit in registers, and the graph's fallback is lowered instead. */
const MAX_HEAD_SIZE = 128;
/** What a block may declare statically on every supported device, less the gradient's per-row arrays. */
const MAX_TILE_BYTES = 47 * 1024;
const TILE_ROW_COUNTS = [64, 32, 16];

/** Rows in shared memory are padded by 16 bytes, which spreads a column over the banks. */
function getPitch(headSize: number, type: ElementType): number {
  return roundUp(headSize, 16) + 16 / BYTES_PER_ELEMENT[type];
}

export function supportsHeadSize(headSize: number): boolean {
  return headSize <= MAX_HEAD_SIZE;
}

/** Declarations for both kernels, whose `Head` has the pointers and the span of the block's sequence and head. */
function formatDefinitions(
  kernel: KernelWriter,
  value: AttentionValue,
  tileRowCount: number,
  pointers: Record<string, string>,
): string {
  const { headCount, headSize, biasInputs, dropout, inputs, type } = value;
  const getPointer = (index: number): string => kernel.getReadPointer(inputs[index]!);
  const operands = ["query", "key", "value"].map((name, index) => {
    const bias = biasInputs[index];
    const start = index === 0 ? "queryStart" : "keyStart";
    const biasPointer = bias === undefined ? "nullptr" : `${getPointer(bias)} + head * HEAD_SIZE`;
    const capitalized = name[0]!.toUpperCase() + name.slice(1);
    return `DEVICE HalfRow fetch${capitalized}(int first, int count) const { return fetchTile(${getPointer(index)} + getOffset(span.${start} + first), count); }
  DEVICE void commit${capitalized}(Tile& tile, const HalfRow& half, int count) const { commitTile<${bias !== undefined}>(tile, half, ${biasPointer}, count); }`;
  });
  const maskStart = dropout && `${getPointer(dropout.input + 1)}[${kernel.addInteger(dropout.site)}]`;
  const counter = "maskStart + query * span.maskQueryStride + key";
  return `typedef ${C_TYPES[type]} Element;
constexpr int HEAD_COUNT = ${headCount}, HEAD_SIZE = ${headSize}, WIDTH = HEAD_COUNT * HEAD_SIZE;
constexpr int DEPTH = ${roundUp(headSize, 16)}, PITCH = ${getPitch(headSize, type)}, TILE_ROWS = ${tileRowCount};
constexpr float SCALE = ${formatFloat(headSize ** -0.5)}, MASKED = -1e30f;
${TILE_DEFINITIONS}
struct Span { int ${SPAN_FIELDS.join(", ")}; };
struct Head {
  const Arguments& arguments;
  const int head;
  const Span span;
  const u32 seed, maskStart;
  DEVICE Head(const Arguments& arguments, u32 sequence, int head)
      : arguments(arguments), head(head), span(((const Span*)${getPointer(3)})[sequence]), seed(${dropout ? `*${getPointer(dropout.input)}` : 0}),
        maskStart(${maskStart ?? 0} + span.maskOffset + head * span.maskHeadStride) {}
  DEVICE u32 getOffset(u32 row) const { return row * WIDTH + head * HEAD_SIZE; }
  DEVICE float getDropoutScale(int query, int key) const { return ${dropout ? formatDropoutScale("seed", counter, dropout.rate) : "1.f"}; }
  ${operands.join("\n  ")}
  ${Object.entries(pointers)
    .map(([name, pointer]) => `DEVICE auto ${name}() const { return ${pointer}; }`)
    .join("\n  ")}
};`;
}

const FORWARD = `
DEVICE void attend(const Head& h, int firstQuery) {
  __shared__ Tile queries, keys, values;
  const int queryCount = h.span.queryCount - firstQuery;
  Accumulator total = {};
  float maximum[2] = {MASKED, MASKED}, normalizer[2] = {};
  const HalfRow query = h.fetchQuery(firstQuery, queryCount);
  for (int firstKey = 0; firstKey < h.span.keyCount; firstKey += TILE_ROWS) {
    const int keyCount = min(TILE_ROWS, h.span.keyCount - firstKey);
    const HalfRow key = h.fetchKey(firstKey, keyCount), value = h.fetchValue(firstKey, keyCount);
    __syncthreads();
    if (firstKey == 0) h.commitQuery(queries, query, queryCount);
    h.commitKey(keys, key, keyCount);
    h.commitValue(values, value, keyCount);
    __syncthreads();
    if (WARP_ROW < queryCount) for (int row = 0; row < keyCount; row += 16) {
      Scores s = {};
      addScores(s, queries.rows[WARP_ROW], keys.rows[row]);
      UNROLLED(n, 2) UNROLLED(e, 4) s[n][e] = row + 8 * n + LANE_COLUMN + e % 2 < keyCount ? s[n][e] * SCALE : MASKED;
      UNROLLED(r, 2) {
        const float laneMaximum = fmaxf(fmaxf(s[0][2 * r], s[0][2 * r + 1]), fmaxf(s[1][2 * r], s[1][2 * r + 1]));
        const float next = fmaxf(maximum[r], reduceLanes<Max, 4>(laneMaximum)), correction = __expf(maximum[r] - next);
        maximum[r] = next, normalizer[r] *= correction;
        UNROLLED(n, DEPTH / 8) UNROLLED(e, 2) total[n][2 * r + e] *= correction;
      }
      UNROLLED(n, 2) UNROLLED(e, 4) {
        const float odds = __expf(s[n][e] - maximum[e / 2]);
        normalizer[e / 2] += odds;
        s[n][e] = odds * h.getDropoutScale(firstQuery + WARP_ROW + LANE_ROW + e / 2 * 8, firstKey + row + 8 * n + LANE_COLUMN + e % 2);
      }
      addWeightedRows(total, s, values.rows[row]);
    }
  }
  UNROLLED(r, 2) {
    normalizer[r] = reduceLanes<Sum, 4>(normalizer[r]);
    const int row = WARP_ROW + LANE_ROW + 8 * r;
    if (SAVES_LOG_SUM_EXP && LANE_COLUMN == 0 && row < queryCount)
      h.getLogSumExp()[(h.span.queryStart + firstQuery + row) * HEAD_COUNT + h.head] = maximum[r] + __logf(normalizer[r]);
  }
  storeRows(h.getOutput() + h.getOffset(h.span.queryStart + firstQuery), queryCount, total, 1 / normalizer[0], 1 / normalizer[1]);
}`;

/** With P the probabilities, M the dropout mask and delta = Σ dO·O: dS = P·(M·dP - delta). */
const GRADIENT = `
/** Side 0 holds queries and the output's gradient; side 1 holds keys and values. */
struct Tiles { Tile first[2], second[2]; float logSumExp[TILE_ROWS], delta[TILE_ROWS]; };

template <int SIDE> DEVICE void loadSide(const Head& h, Tiles& tiles, int first, int count) {
  if (SIDE == 1) {
    const HalfRow key = h.fetchKey(first, count), value = h.fetchValue(first, count);
    __syncthreads();
    h.commitKey(tiles.first[1], key, count);
    h.commitValue(tiles.second[1], value, count);
    return;
  }
  const u32 start = h.span.queryStart + first, row = threadIdx.x / 2;
  const HalfRow query = h.fetchQuery(first, count), gradient = fetchTile(h.getOutputGradient() + h.getOffset(start), count);
  const float logSumExp = row < count ? h.getLogSumExp()[(start + row) * HEAD_COUNT + h.head] : 0.f;
  const float delta = dotRows(gradient, fetchTile(h.getOutput() + h.getOffset(start), count));
  __syncthreads();
  h.commitQuery(tiles.first[0], query, count);
  commitTile<false>(tiles.second[0], gradient, nullptr, count);
  if (threadIdx.x % 2 == 0) tiles.logSumExp[row] = logSumExp, tiles.delta[row] = delta;
}

/** The gradients of one tile of SIDE. Each is summed by one warp, so there are no atomics. */
template <int SIDE> DEVICE void differentiate(const Head& h, Tiles& tiles, int ownFirst) {
  const int ownCount = min(TILE_ROWS, (SIDE ? h.span.keyCount : h.span.queryCount) - ownFirst);
  const int otherTotal = SIDE ? h.span.queryCount : h.span.keyCount;
  loadSide<SIDE>(h, tiles, ownFirst, ownCount);
  Accumulator firstGradient = {}, valueGradient = {};
  for (int otherFirst = 0; otherFirst < otherTotal; otherFirst += TILE_ROWS) {
    const int otherCount = min(TILE_ROWS, otherTotal - otherFirst);
    loadSide<1 - SIDE>(h, tiles, otherFirst, otherCount);
    __syncthreads();
    if (WARP_ROW < ownCount) for (int row = 0; row < otherCount; row += 16) {
      Scores s = {}, dP = {};
      addScores(s, tiles.first[SIDE].rows[WARP_ROW], tiles.first[1 - SIDE].rows[row]);
      addScores(dP, tiles.second[SIDE].rows[WARP_ROW], tiles.second[1 - SIDE].rows[row]);
      UNROLLED(n, 2) UNROLLED(e, 4) {
        const int own = WARP_ROW + LANE_ROW + e / 2 * 8, other = row + 8 * n + LANE_COLUMN + e % 2, query = SIDE ? other : own;
        const float p = other < otherCount ? __expf(s[n][e] * SCALE - tiles.logSumExp[query]) : 0.f;
        const float mask = SIDE ? h.getDropoutScale(otherFirst + other, ownFirst + own) : h.getDropoutScale(ownFirst + own, otherFirst + other);
        s[n][e] = p * mask, dP[n][e] = p * (dP[n][e] * mask - tiles.delta[query]);
      }
      addWeightedRows(firstGradient, dP, tiles.first[1 - SIDE].rows[row]);
      if (SIDE) addWeightedRows(valueGradient, s, tiles.second[0].rows[row]);
    }
  }
  const u32 offset = h.getOffset((SIDE ? h.span.keyStart : h.span.queryStart) + ownFirst);
  storeRows((SIDE ? h.getKeyGradient() : h.getQueryGradient()) + offset, ownCount, firstGradient, SCALE, SCALE);
  if (SIDE) storeRows(h.getValueGradient() + offset, ownCount, valueGradient, 1, 1);
}`;

interface AttentionKernel {
  name: string;
  /** Methods to add to `Head`, by name. */
  pointers: Record<string, string>;
  functions: string;
  /** For each side that has blocks: its results, and a statement that processes the tile at `first`. */
  sides: { results: Value[]; rowCountField: string; statement: string }[];
  sharedDeclarations?: string;
}

function createAttentionTask(kernel: KernelWriter, value: AttentionValue, description: AttentionKernel): KernelTask {
  const { headCount, headSize, inputs, type } = value;
  const { name, pointers, functions, sides, sharedDeclarations = "" } = description;
  const tileRowCount = TILE_ROW_COUNTS.find(
    (rowCount) => 4 * rowCount * getPitch(headSize, type) * BYTES_PER_ELEMENT[type] <= MAX_TILE_BYTES,
  )!;
  const sequenceDim = inputs[3]!.shape[0]!;
  /** Blocks per sequence, enough for twice the mean length. They loop over the tiles of a longer one. */
  const countSlots = (sizes: Sizes): number =>
    Math.ceil((2 * resolveDim(inputs[1]!.shape[0]!, sizes)) / resolveDim(sequenceDim, sizes) / tileRowCount);
  const [sequenceCount, slotCount] = [kernel.addInteger(sequenceDim), kernel.addInteger(countSlots)];
  const branches = sides.map(({ results, rowCountField, statement }, side) => {
    const rowDim = results[0]!.shape[0]!;
    const actualRowCount = kernel.formatActualDim(rowDim);
    const zeroings = results.map((result) =>
      actualRowCount
        ? `zeroRows(${kernel.getWritePointer(result)} + head * HEAD_SIZE, ${actualRowCount}, ${kernel.formatDim(rowDim)});`
        : "",
    );
    return `if (side == ${side}) {
  if (sequence == ${sequenceCount}) { if (slot == 0) { ${zeroings.join(" ")} } return; }
  const Head h(arguments, sequence, head);
  for (int first = slot * TILE_ROWS; first < h.span.${rowCountField}; first += ${slotCount} * TILE_ROWS) ${statement}
}`;
  });
  // The blocks of one extra sequence zero the padding rows.
  const body = `${sharedDeclarations}
const u32 head = block % HEAD_COUNT, side = block / HEAD_COUNT % ${sides.length}, rest = block / HEAD_COUNT / ${sides.length};
const u32 sequence = rest % (${sequenceCount} + 1), slot = rest / (${sequenceCount} + 1);
${branches.join("\n")}`;
  const definitions = formatDefinitions(kernel, value, tileRowCount, pointers) + functions;
  return kernel.createTask(
    { name, threadCount: 2 * tileRowCount, relaxesOccupancy: type === "float32", definitions, body },
    (sizes) => headCount * sides.length * (resolveDim(sequenceDim, sizes) + 1) * countSlots(sizes),
  );
}

export function generateAttention(context: GeneratorContext, value: ValueOf<"Attention">): KernelTask {
  const kernel = new KernelWriter(context);
  const logSumExp = context.getResult(value, 1);
  return createAttentionTask(kernel, value, {
    name: "attention",
    pointers: {
      getOutput: kernel.getWritePointer(value),
      getLogSumExp: logSumExp ? kernel.getWritePointer(logSumExp) : "(float*)nullptr",
    },
    functions: `\nconstexpr bool SAVES_LOG_SUM_EXP = ${logSumExp !== undefined};${FORWARD}`,
    sides: [{ results: [value], rowCountField: "queryCount", statement: "attend(h, first);" }],
  });
}

export function generateAttentionGradient(context: GeneratorContext, value: ValueOf<"AttentionGradient">): KernelTask {
  const kernel = new KernelWriter(context);
  const [output, logSumExp, outputGradient] = value.inputs.slice(-3).map((input) => kernel.getReadPointer(input));
  const [keyGradient, valueGradient] = [1, 2].map((index) => context.getResult(value, index)!) as [Value, Value];
  return createAttentionTask(kernel, value, {
    name: "attentionGradient",
    pointers: {
      getOutput: output!,
      getLogSumExp: logSumExp!,
      getOutputGradient: outputGradient!,
      getQueryGradient: kernel.getWritePointer(value),
      getKeyGradient: kernel.getWritePointer(keyGradient),
      getValueGradient: kernel.getWritePointer(valueGradient),
    },
    functions: GRADIENT,
    sharedDeclarations: "__shared__ Tiles tiles;",
    sides: [
      { results: [value], rowCountField: "queryCount", statement: "differentiate<0>(h, tiles, first);" },
      {
        results: [keyGradient, valueGradient],
        rowCountField: "keyCount",
        statement: "differentiate<1>(h, tiles, first);",
      },
    ],
  });
}
