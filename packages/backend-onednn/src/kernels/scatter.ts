import { divideDims, findCommonDivisor, multiplyDims, resolveDim, type Value, type ValueOf } from "@lectkit/compiler";
import type { KernelTask } from "../compiler/tasks.ts";
import { ExpressionWriter, REDUCERS } from "./expressions.ts";
import { type Argument, ROW, WIDTH } from "./function-writer.ts";
import { createElementwiseTask, createKernelTask } from "./kernel-task.ts";

// The kernels that write each row of their input to a computed position.

/** A task for each part, which writes it into its columns of the result. */
export function generateConcat(inlined: ReadonlySet<Value>, value: ValueOf<"Concat">): KernelTask[] {
  // The parts' lengths have the same symbolic dimensions, as only static axes are concatenated.
  const unit = value.lengths.reduce(findCommonDivisor);
  const starts = [0];
  for (const length of value.lengths) starts.push(starts.at(-1)! + (divideDims(length, unit) as number));
  const getStart =
    (partIndex: number): Argument =>
    (sizes) =>
      starts[partIndex]! * resolveDim(unit, sizes);
  return value.inputs.map((part, partIndex) => {
    const width = value.lengths[partIndex]!;
    const rowCount = divideDims(part.size, width)!;
    return createKernelTask({ rowCount, width, split: "either" }, (spanLength) => {
      const writer = new ExpressionWriter(inlined, width, spanLength);
      const offset = writer.getParameter("offset", getStart(partIndex));
      const rowLength = writer.getParameter("rowLength", getStart(value.lengths.length));
      const rowStart = writer.define("i64", `(i64.add (i64.mul ${ROW} ${rowLength}) ${offset})`);
      writer.store(value, writer.getSpanIndex(rowStart), writer.evaluate(part, writer.getSpanIndex()));
      return writer;
    });
  });
}

/** Fills the result with the reducer's identity, then folds the input's rows into it in order. Threads take columns. */
export function generateAccumulation(
  inlined: ReadonlySet<Value>,
  value: ValueOf<"Reduce" | "SegmentSum">,
): KernelTask[] {
  const [input, segments] = value.inputs as [Value, Value];
  const { instruction, identity } = REDUCERS[value.op === "Reduce" ? value.reducer : "Sum"];
  const fillTask = createElementwiseTask(value.size, (spanLength) => {
    const writer = new ExpressionWriter(inlined, spanLength, spanLength);
    writer.store(value, writer.getSpanIndex(), writer.math.formatFloat(identity));
    return writer;
  });
  const width = value.op === "Reduce" ? value.inner : multiplyDims(value.shape.slice(1));
  const rowCount = divideDims(input.size, width)!;
  const foldTask = createKernelTask({ rowCount, width, split: "columns" }, (spanLength) => {
    const writer = new ExpressionWriter(inlined, width, spanLength);
    const row =
      value.op === "Reduce"
        ? `(i64.div_u ${ROW} ${writer.formatDim(value.length)})`
        : writer.checkIndex(writer.evaluateInteger(segments, ROW), value.shape[0]!);
    const target = writer.getSpanIndex(writer.define("i64", `(i64.mul ${row} ${WIDTH})`));
    const operands = [writer.evaluate(value, target), writer.evaluate(input, writer.getSpanIndex())];
    writer.store(value, target, writer.math.apply(instruction, ...operands));
    return writer;
  });
  return [fillTask, foldTask];
}
