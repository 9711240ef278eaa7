import type { TaskBase, ValueOf } from "@lectkit/compiler";
import type { Dim } from "@lectkit/graph";
import type { Argument } from "../kernels/function-writer.ts";

export interface KernelShape {
  rowCount: Dim;
  width: Dim;
  /** The axis along which threads may share the work. */
  split: "rows" | "columns" | "either";
}

export interface KernelTask extends TaskBase<Task>, KernelShape {
  kind: "kernel";
  /** The text of a WebAssembly function. Tasks with equal code share one. */
  code: string;
  arguments: Argument[];
  scratchRowCount: number;
}

export interface GemmTask extends TaskBase<Task> {
  kind: "gemm";
  result: ValueOf<"MatMul">;
  /** Whether it runs as a primitive, which oneDNN compiles for each shape, or through `dnnl_sgemm`. */
  isPrimitive: boolean;
  /** The axis that is rounded up, so that batches share primitives. It is the row axis of each array that has it. */
  paddedAxis?: "m" | "k";
}

export type Task = KernelTask | GemmTask;
