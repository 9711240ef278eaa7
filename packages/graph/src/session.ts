import type { Graph } from "./graph.ts";

export interface HostTensor {
  shape: number[];
  data: Float32Array | Int32Array;
}
export type Feeds<Name extends string = string> = Record<Name, HostTensor>;

/** Values that are fetched when needed, so that a model is never in memory twice. Readers must not change them. */
export interface LazyTensor {
  shape: number[];
  /** May fill and return `output`, which has the tensor's size, to save an allocation. */
  read(output?: Float32Array): Promise<Float32Array>;
}
export type Weights = Record<string, LazyTensor>;

/** A variable's shape and, unless it starts at zero, its initial value. */
export interface Variable extends Pick<LazyTensor, "shape">, Partial<Pick<LazyTensor, "read">> {
  /** Its value is undefined after an `enqueue` in which one program writes it and a later one reads it. */
  temporary?: boolean;
}
export type Variables = Record<string, Variable>;

export type Outputs = Record<string, Float32Array>;
/** Waits for a result that may still be in progress. */
export type Pending<Result> = () => Promise<Result>;

/** Compiled graphs, and the variables that they share. */
export interface Session<Program extends string = string> {
  /** Returns the program's outputs and applies its updates. */
  run(program: Program, feeds: Feeds): Promise<Outputs>;
  /**
   * Submits `programs` as one unit of work on the same feeds. A device with a queue does not wait for it. An
   * `OutOfMemoryError` is thrown before any variable changes, so the caller may retry with a smaller batch.
   */
  enqueue?(programs: readonly Program[], feeds: Feeds): Promise<Pending<Outputs>>;
  /** A variable's value. It may be the session's own memory, and then holds only until the next run. */
  read(variable: string): Promise<Float32Array>;
  close(): Promise<void>;
}

export type Precision = "fp32" | "bf16" | "int8";

/** What ran a network. */
export interface Runtime {
  backend: string;
  device: "cpu" | "gpu";
  precision: Precision;
  threads: number;
}

export interface Backend {
  runtime: Runtime;
  /** Present if `enqueue` resolves before its work has run. */
  queuedDevice?: { name: string; memoryBytes: number };
  open<Program extends string>(programs: Record<Program, Graph>, variables: Variables): Promise<Session<Program>>;
}
