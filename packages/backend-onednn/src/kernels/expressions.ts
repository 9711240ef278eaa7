import {
  BYTES_PER_ELEMENT,
  type ElementType,
  findCommonDivisor,
  multiplyDims,
  type Reducer,
  resolveDim,
  type Value,
  type ValueOf,
} from "@lectkit/compiler";
import type { Dim } from "@lectkit/graph";
import { FunctionWriter, LANE_COUNT, OFFSET, ROW, SCRATCH, SPAN_START, WIDTH } from "./function-writer.ts";
import { createUniformIndex, type Index, mapViewIndex, requireSpanDivisor } from "./indexing.ts";
import { VectorMath } from "./math.ts";

const LANES = Array.from({ length: LANE_COUNT }, (_, lane) => lane);
/** The upper halves of the four lanes, in the first 8 bytes. */
const PACK_BFLOAT16 = "i8x16.shuffle 2 3 6 7 10 11 14 15 0 0 0 0 0 0 0 0";
/** The lowest bytes of the four lanes, in the first 4 bytes. */
const PACK_UINT8 = "i8x16.shuffle 0 4 8 12 0 0 0 0 0 0 0 0 0 0 0 0";

/** The statements that store all lanes of `vector`, and its first lane. */
function formatStores(type: ElementType, location: string, vector: string): [whole: string, single: string] {
  if (type === "bfloat16")
    return [
      `(v128.store64_lane 0 ${location} (${PACK_BFLOAT16} ${vector} ${vector}))`,
      `(v128.store16_lane 1 ${location} ${vector})`,
    ];
  if (type === "uint8")
    return [
      `(v128.store32_lane 0 ${location} (${PACK_UINT8} ${vector} ${vector}))`,
      `(v128.store8_lane 0 ${location} ${vector})`,
    ];
  return [`(v128.store ${location} ${vector})`, `(v128.store32_lane 0 ${location} ${vector})`];
}

export const REDUCERS: Record<Reducer, { instruction: string; identity: number }> = {
  Sum: { instruction: "f32x4.add", identity: 0 },
  Max: { instruction: "f32x4.pmax", identity: -Infinity },
};

/** Writes the code for vectors of the elements of values. */
export class ExpressionWriter extends FunctionWriter {
  readonly math = new VectorMath(this);
  readonly reads = new Set<Value>();
  readonly writes = new Set<Value>();
  /** The rows of float32 that the kernel uses at SCRATCH. */
  scratchRowCount = 0;
  protected readonly inlined: ReadonlySet<Value>;
  readonly #elements = new Map<string, string>();

  constructor(inlined: ReadonlySet<Value>, width: Dim, spanLength: Dim) {
    super(width, spanLength);
    this.inlined = inlined;
  }

  /** The current span of an array in which the row starts at `rowStart`. The default is an array of the kernel's shape. */
  getSpanIndex(rowStart = this.define("i64", `(i64.mul ${ROW} ${WIDTH})`)): Index {
    return { base: this.define("i64", `(i64.add ${rowStart} ${SPAN_START})`), stride: 1, alignment: this.spanLength };
  }

  /** A vector of the elements of `value` at `index`. */
  evaluate(value: Value, index: Index): string {
    if (this.inlined.has(value)) return this.compute(value, index);
    this.reads.add(value);
    return this.load(this.getAddress(value), value.type, index);
  }

  /** The element of an int32 `value` at `position`, as an i64. */
  evaluateInteger(value: Value, position: string): string {
    return this.define(
      "i64",
      `(i64.extend_i32_u (i32x4.extract_lane 0 ${this.evaluate(value, createUniformIndex(position))}))`,
    );
  }

  /** An expression for `index` that traps unless it is below `size`. */
  checkIndex(index: string, size: Dim): string {
    return `(if (result i64) (i64.lt_u ${index} ${this.formatDim(size)}) (then ${index}) (else unreachable))`;
  }

  #locate(address: string, type: ElementType, { base, stride }: Index): string {
    const byteCount = `(i64.const ${BYTES_PER_ELEMENT[type]})`;
    const start = this.define("i64", `(i64.add ${address} (i64.mul ${base} ${byteCount}))`);
    return stride === 0 ? start : `(i64.add ${start} (i64.mul ${OFFSET} ${byteCount}))`;
  }

  load(address: string, type: ElementType, index: Index): string {
    if (index.stride !== 0 && index.stride !== 1)
      return this.#evaluateLanes(index, (lane) => this.load(address, type, lane));
    const location = this.#locate(address, type, index);
    const isHalf = type === "bfloat16";
    const [vector, single] = (isHalf ? ["load16x4_u", "load16_splat"] : ["load", "load32_splat"]).map((instruction) =>
      isHalf ? `(i32x4.shl (v128.${instruction} ${location}) (i32.const 16))` : `(v128.${instruction} ${location})`,
    );
    return this.define("v128", index.stride === 0 ? single! : vector!, single);
  }

  #storeAt(address: string, type: ElementType, index: Index, vector: string): void {
    const location = this.#locate(address, type, index);
    const [whole, single] = formatStores(type, location, vector);
    this.emit(index.stride === 0 ? single : whole, single);
  }

  /** The stride of `index` must be 0 or 1. */
  store(target: Value, index: Index, vector: string): void {
    this.writes.add(target);
    this.#storeAt(this.getAddress(target), target.type, index, vector);
  }

  /** Saves `vector` in a row of scratch memory, and returns a function that loads it in a later pass. */
  spill(vector: string): () => string {
    const rowStart = this.define("i64", `(i64.mul (i64.const ${this.scratchRowCount++}) ${WIDTH})`);
    this.#storeAt(SCRATCH, "float32", this.getSpanIndex(rowStart), vector);
    return () => this.load(SCRATCH, "float32", this.getSpanIndex(rowStart));
  }

  /** Assembles a vector from a separate evaluation for each lane. */
  #evaluateLanes({ base, stride }: Index, evaluateLane: (index: Index) => string): string {
    const step = this.formatDim(stride);
    const first = this.define("i64", `(i64.add ${base} (i64.mul ${OFFSET} ${step}))`);
    const [a, b, c, d] = LANES.map((lane) =>
      evaluateLane(
        createUniformIndex(this.define("i64", `(i64.add ${first} (i64.mul (i64.const ${lane}) ${step}))`, first)),
      ),
    );
    const interleave = "i8x16.shuffle 0 1 2 3 16 17 18 19 4 5 6 7 20 21 22 23";
    const join = "i8x16.shuffle 0 1 2 3 4 5 6 7 16 17 18 19 20 21 22 23";
    return this.define("v128", `(${join} (${interleave} ${a} ${b}) (${interleave} ${c} ${d}))`);
  }

  /** As `evaluate`, from the value's inputs and not from its memory. */
  protected compute(value: Value, index: Index): string {
    const key = `${this.passIndex} ${value.id} ${index.base} ${JSON.stringify(index.stride)}`;
    return this.#elements.getOrInsertComputed(
      key,
      () => this.#computeVector(value, index) ?? this.#evaluateLanes(index, (lane) => this.compute(value, lane)),
    );
  }

  #convert(x: string, from: ElementType, to: ElementType): string {
    if (from === to) return x;
    if (to === "int32") return this.math.apply("i32x4.trunc_sat_f32x4_s", x);
    // From 0 to 255, adding 2²³ leaves the nearest integer in the lowest byte.
    if (to === "uint8") return this.math.apply("f32x4.add", x, 2 ** 23);
    const float = from === "int32" ? this.math.apply("f32x4.convert_i32x4_s", x) : x;
    return to === "bfloat16" ? this.math.roundToBfloat16(float) : float;
  }

  /** Returns undefined if the lanes must be computed separately. */
  #computeVector(value: Value, index: Index): string | undefined {
    const first = value.inputs[0]!;
    switch (value.op) {
      case "Fill":
        return value.type === "int32" ? this.math.formatInteger(value.value) : this.math.formatFloat(value.value);
      case "Reshape":
      case "Store":
        return this.#convert(this.evaluate(first, index), first.type, value.type);
      case "Map": {
        const operands = value.inputs.map((input) => this.evaluate(input, index));
        if (value.function === "Convert") return this.#convert(operands[0]!, first.type, value.type);
        if (value.type === "int32") return this.math.apply(`i32x4.${value.function.toLowerCase()}`, ...operands);
        return this.math.compute(value.function, ...operands);
      }
      case "View": {
        const offset =
          value.offset === 0 ? "(i64.const 0)" : this.getParameter(value, (sizes) => resolveDim(value.offset, sizes));
        const inputIndex = mapViewIndex(this, value, index, offset);
        return inputIndex && this.evaluate(first, inputIndex);
      }
      case "Gather":
        return this.#computeGather(value, index);
      case "RandomMask":
        return this.#computeMask(value, index);
      default:
        throw new Error(`${value.op} cannot be computed an element at a time.`);
    }
  }

  #computeGather({ inputs }: Value, index: Index): string | undefined {
    const [table, indices] = inputs as [Value, Value];
    const rowSize = multiplyDims(table.shape.slice(1));
    const alignment = findCommonDivisor(index.alignment, rowSize);
    if (index.stride !== 0 && !(index.stride === 1 && requireSpanDivisor(this, alignment))) return undefined;
    const rowLength = this.formatDim(rowSize);
    const row = this.evaluateInteger(indices, this.define("i64", `(i64.div_u ${index.base} ${rowLength})`));
    const validRow = this.checkIndex(row, table.shape[0]!);
    const base = this.define(
      "i64",
      `(i64.add (i64.mul ${validRow} ${rowLength}) (i64.rem_u ${index.base} ${rowLength}))`,
    );
    return this.evaluate(table, { base, stride: index.stride, alignment });
  }

  #computeMask(mask: ValueOf<"RandomMask">, { base, stride }: Index): string {
    const [seed, offsets] = mask.inputs as [Value, Value];
    const splat = (integer: string): string => this.define("v128", `(i32x4.splat (i32.wrap_i64 ${integer}))`);
    const offset = this.evaluateInteger(
      offsets,
      this.getParameter(mask, () => mask.site),
    );
    const start = this.define("i64", `(i64.add ${offset} ${base})`);
    const step = this.formatDim(stride);
    const first = splat(stride === 0 ? start : `(i64.add ${start} (i64.mul ${OFFSET} ${step}))`);
    const laneOffsets = this.math.apply("i32x4.mul", splat(step), `(v128.const i32x4 ${LANES.join(" ")})`);
    const counters = this.define("v128", `(i32x4.add ${first} ${laneOffsets})`, first);
    return this.math.drawMask(this.evaluate(seed, createUniformIndex("(i64.const 0)")), counters, mask.rate);
  }
}
