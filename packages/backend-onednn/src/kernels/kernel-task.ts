import { divideDims } from "@lectkit/compiler";
import type { Dim } from "@lectkit/graph";
import type { KernelShape, KernelTask } from "../compiler/tasks.ts";
import type { ExpressionWriter } from "./expressions.ts";
import { SpanTooLongError } from "./indexing.ts";

/** Writes a whole kernel, with spans of the given length. */
type WriteKernel = (spanLength: Dim) => ExpressionWriter;

function writeWithLongestSpan(spanLength: Dim, write: WriteKernel): ExpressionWriter {
  try {
    return write(spanLength);
  } catch (error) {
    if (!(error instanceof SpanTooLongError)) throw error;
    return writeWithLongestSpan(error.spanLength, write);
  }
}

function toTask(shape: KernelShape, writer: ExpressionWriter): KernelTask {
  return {
    kind: "kernel",
    ...shape,
    code: writer.format(),
    arguments: writer.arguments,
    scratchRowCount: writer.scratchRowCount,
    reads: [...writer.reads],
    writes: [...writer.writes],
    after: [],
  };
}

export function createKernelTask(shape: KernelShape, write: WriteKernel): KernelTask {
  return toTask(shape, writeWithLongestSpan(shape.width, write));
}

/** A kernel over `size` elements, in which each row is one span. */
export function createElementwiseTask(size: Dim, write: WriteKernel): KernelTask {
  const writer = writeWithLongestSpan(size, write);
  return toTask({ rowCount: divideDims(size, writer.spanLength)!, width: writer.spanLength, split: "either" }, writer);
}
