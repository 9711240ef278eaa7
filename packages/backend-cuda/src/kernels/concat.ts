import { resolveDim, type Sizes, type ValueOf } from "@lectkit/compiler";
import type { GeneratorContext, KernelTask } from "../compiler/tasks.ts";
import { ExpressionWriter, isVectorizable } from "./expressions.ts";
import { createElementwiseTask, defineValidity, formatStore } from "./fused.ts";
import { KernelWriter } from "./writer.ts";

/** A task for each part, which writes it into its columns of the result. */
export function generateConcat(context: GeneratorContext, value: ValueOf<"Concat">): KernelTask[] {
  const sumLengths = (count: number, sizes: Sizes): number =>
    value.lengths.slice(0, count).reduce<number>((sum, length) => sum + resolveDim(length, sizes), 0);
  return value.inputs.map((part, partIndex) => {
    const kernel = new KernelWriter(context);
    const task = createElementwiseTask(kernel, "concat", part.size, value.lengths.every(isVectorizable), (lanes) => {
      const writer = new ExpressionWriter(kernel);
      const length = kernel.addInteger(value.lengths[partIndex]!);
      const [offset, rowLength] = [partIndex, Infinity].map((count) =>
        kernel.addInteger((sizes) => sumLengths(count, sizes)),
      );
      const address = `(index / ${length} * ${rowLength} + ${offset} + index % ${length})`;
      const elements = lanes.map((lane) => writer.evaluate(part, lane));
      const store = formatStore(kernel, value, address, elements, defineValidity(kernel, writer, "index", part.size));
      return `${writer.formatStatements()}\n${store}`;
    });
    return { ...task, group: value };
  });
}
