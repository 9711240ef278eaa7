import {
  collapseAxes,
  computeStrides,
  divideDims,
  findCommonDivisor,
  isSameDim,
  multiplyDims,
  type ValueOf,
} from "@lectkit/compiler";
import type { Dim } from "@lectkit/graph";
import { type FunctionWriter, LANE_COUNT } from "./function-writer.ts";

/** The flat index `base + stride · OFFSET`. */
export interface Index {
  base: string;
  stride: Dim;
  /**
   * A span length n for which `base % (n · stride) < stride`. A span that long cannot cross from one row to the next in
   * an array whose rows are a multiple of n · stride.
   */
  alignment: Dim;
}

export function createUniformIndex(base: string): Index {
  return { base, stride: 0, alignment: 0 };
}

/** Thrown to have a kernel written again, with spans in which all of its indices are linear. */
export class SpanTooLongError extends Error {
  readonly spanLength: Dim;

  constructor(spanLength: Dim) {
    super("A kernel's span crosses an axis.");
    this.spanLength = spanLength;
  }
}

/** Whether spans divide `limit`. Throws a `SpanTooLongError` if shorter spans would, and would still fill a vector. */
export function requireSpanDivisor({ spanLength }: FunctionWriter, limit: Dim): boolean {
  const divisor = findCommonDivisor(spanLength, limit);
  if (isSameDim(divisor, spanLength)) return true;
  if (typeof divisor === "number" && divisor < LANE_COUNT) return false;
  throw new SpanTooLongError(divisor);
}

/** The index into the input of `view`, or undefined if it is not linear within a vector. */
export function mapViewIndex(
  writer: FunctionWriter,
  view: ValueOf<"View">,
  index: Index,
  offset: string,
): Index | undefined {
  const axes = collapseAxes(view);
  const divisors = computeStrides(axes.map(({ size }) => size));
  const defineBase = (): string =>
    axes.reduce((sum, { size, stride }, axis) => {
      if (stride === 0) return sum;
      const quotient = `(i64.div_u ${index.base} ${writer.formatDim(divisors[axis]!)})`;
      const coordinate = axis === 0 ? quotient : `(i64.rem_u ${quotient} ${writer.formatDim(size)})`;
      return writer.define("i64", `(i64.add ${sum} (i64.mul ${coordinate} ${writer.formatDim(stride)}))`);
    }, offset);
  if (index.stride === 0 || axes.length === 0) return createUniformIndex(defineBase());

  // The axis along which a span moves, by `step` per column.
  const axis = divisors.findIndex((divisor) => divideDims(index.stride, divisor) !== undefined);
  const step = divideDims(index.stride, divisors[axis]!)!;
  const moving = axes[axis]!;
  const capacity = axis === 0 ? 0 : (divideDims(moving.size, step) ?? 1);
  const limit = findCommonDivisor(index.alignment, capacity);
  if (axis > 0 && !requireSpanDivisor(writer, limit)) return undefined;
  const stride = multiplyDims([step, moving.stride]);
  if (stride === 0) return createUniformIndex(defineBase());
  const outerStrides = axes
    .filter(
      (other) =>
        other !== moving && divideDims(moving.stride, multiplyDims([other.size, other.stride]) || 1) === undefined,
    )
    .map((other) => other.stride);
  const alignment = [view.offset, ...outerStrides]
    .map((term) => divideDims(term, stride) ?? 1)
    .reduce(findCommonDivisor, limit);
  return { base: defineBase(), stride, alignment };
}
