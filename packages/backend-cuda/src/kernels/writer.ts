import { type ElementType, getNames, multiplyDims, resolveDim, stripReshapes, type Value } from "@lectkit/compiler";
import type { Dim } from "@lectkit/graph";
import type { Argument, GeneratorContext, KernelSource, KernelTask } from "../compiler/tasks.ts";

export const C_TYPES: Record<ElementType, string> = {
  float32: "float",
  bfloat16: "bf16",
  int32: "int",
  uint8: "unsigned char",
};

export function formatFloat(value: number): string {
  const rounded = Math.fround(value);
  if (Number.isFinite(rounded)) return `(${rounded.toExponential(8)}f)`;
  return `__uint_as_float(${new Uint32Array(Float32Array.of(rounded).buffer)[0]}u)`;
}

/** An expression for a dropout mask's element. `seed` and `counter` are expressions. */
export function formatDropoutScale(seed: string, counter: string, rate: number): string {
  return `(drawUniform(${seed}, ${counter}) > ${formatFloat(rate)} ? ${formatFloat(1 / (1 - rate))} : 0.f)`;
}

/** Collects one kernel's parameters. Each method returns a C++ expression. */
export class KernelWriter {
  readonly context: GeneratorContext;
  readonly #parameters: string[] = [];
  readonly #arguments: Argument[] = [];
  readonly #reads = new Map<Value, string>();
  readonly #writes = new Map<Value, string>();
  readonly #dims = new Map<string, string>();

  constructor(context: GeneratorContext) {
    this.context = context;
  }

  #addParameter(type: string, argument: Argument): string {
    const name = `p${this.#parameters.length}`;
    this.#parameters.push(`${type} ${name}`);
    this.#arguments.push(argument);
    return `arguments.${name}`;
  }

  getReadPointer(value: Value): string {
    const source = stripReshapes(value);
    return this.#reads.getOrInsertComputed(source, () => this.#addParameter(`const ${C_TYPES[source.type]}*`, source));
  }

  getWritePointer(value: Value): string {
    return this.#writes.getOrInsertComputed(value, () => this.#addParameter(`${C_TYPES[value.type]}*`, value));
  }

  /** An integer parameter. Unlike a literal, it lets tasks that differ only in this value share a kernel. */
  addInteger(value: Dim | Exclude<Argument, Value>): string {
    return this.#addParameter(
      "alignas(8) u32",
      typeof value === "function" ? value : (sizes) => resolveDim(value, sizes),
    );
  }

  /** A literal if `dim` is static. A symbolic dimension has its padded value. */
  formatDim(dim: Dim): string {
    if (typeof dim === "number") return `${dim}u`;
    return this.#dims.getOrInsertComputed(JSON.stringify(dim), () => this.addInteger(dim));
  }

  /** The unpadded value of `dim`, or undefined if it is never padded. */
  formatActualDim(dim: Dim): string | undefined {
    const actualSize = this.context.getActualSize(dim);
    if (actualSize?.op !== "ActualSize" || typeof dim === "number") return undefined;
    const others = multiplyDims([
      { factor: dim.factor, names: getNames(dim).filter((name) => name !== actualSize.name) },
    ]);
    return `(u32(*${this.getReadPointer(actualSize)}) * ${this.formatDim(others)})`;
  }

  createTask(
    source: Omit<KernelSource, "parameters" | "definitions"> & Partial<KernelSource>,
    countBlocks: KernelTask["countBlocks"],
  ): KernelTask {
    return {
      kind: "kernel",
      source: { definitions: "", ...source, parameters: this.#parameters },
      arguments: this.#arguments,
      countBlocks,
      reads: [...this.#reads.keys()],
      writes: [...this.#writes.keys()],
      after: [],
    };
  }
}
