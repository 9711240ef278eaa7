import type { Sizes, TaskBase, Value, ValueOf } from "@lectkit/compiler";
import type { Dim } from "@lectkit/graph";

/** A value's address, or an unsigned integer that may depend on the symbolic dimensions. */
export type Argument = Value | ((sizes: Sizes) => number);

/** CUDA C++ that does not depend on addresses or on sizes that vary. Tasks with equal sources share one function. */
export interface KernelSource {
  name: string;
  threadCount: number;
  /** Stops the compiler from spilling registers in order to fit more blocks on a multiprocessor. */
  relaxesOccupancy?: boolean;
  /** The fields of `struct Arguments`, each of 8 bytes. */
  parameters: string[];
  definitions: string;
  /** Statements that use `arguments` and `block`, the index of the thread block within its task. */
  body: string;
}

export interface KernelTask extends TaskBase<Task> {
  kind: "kernel";
  source: KernelSource;
  arguments: Argument[];
  countBlocks(sizes: Sizes): number;
  /** Tasks with the same value here are scheduled together, so that they become one launch. */
  group?: Value;
}

export interface GemmTask extends TaskBase<Task> {
  kind: "gemm";
  result: ValueOf<"MatMul">;
}

export type Task = KernelTask | GemmTask;

/** What kernel generators need to know about the whole program. */
export interface GeneratorContext {
  inlined: ReadonlySet<Value>;
  /** The `ActualSize` of `dim`, if it is padded. */
  getActualSize(dim: Dim): Value | undefined;
  /** Result number `index` of the launch that computes `value`, if it has one. */
  getResult(value: Value, index: number): Value | undefined;
}
