import {
  collapseAxes,
  computeStrides,
  getFactor,
  type MapFunction,
  multiplyDims,
  type Value,
  type ValueOf,
} from "@lectkit/compiler";
import type { Dim } from "@lectkit/graph";
import { formatDropoutScale, formatFloat, type KernelWriter } from "./writer.ts";

/** Elements per thread, where a size allows vector loads. */
export const VECTOR_WIDTH = 4;

/** The flat index `base + lane`. If `isVector`, `base` is a multiple of VECTOR_WIDTH and every lane is in bounds. */
export interface Index {
  base: string;
  lane: number;
  isVector: boolean;
}

export function isVectorizable(dim: Dim): boolean {
  return getFactor(dim) % VECTOR_WIDTH === 0;
}

/** The indices of the elements that one thread handles. */
export function listLanes(base: string, isVector: boolean): Index[] {
  return Array.from({ length: isVector ? VECTOR_WIDTH : 1 }, (_, lane) => ({ base, lane, isVector }));
}

const FORMULAS: Record<MapFunction, (a: string, b: string) => string> = {
  Neg: (a) => `-${a}`,
  Exp: (a) => `expf(${a})`,
  Log: (a) => `logf(${a})`,
  Sqrt: (a) => `sqrtf(${a})`,
  Square: (a) => `${a} * ${a}`,
  Tanh: (a) => `tanhf(${a})`,
  Sigmoid: (a) => `1.f / (1.f + expf(-${a}))`,
  Erf: (a) => `erff(${a})`,
  // Unlike fmaxf, this keeps a NaN.
  Relu: (a) => `${a} < 0.f ? 0.f : ${a}`,
  Step: (a) => `${a} > 0.f ? 1.f : 0.f`,
  Add: (a, b) => `${a} + ${b}`,
  Sub: (a, b) => `${a} - ${b}`,
  Mul: (a, b) => `${a} * ${b}`,
  Div: (a, b) => `${a} / ${b}`,
  Convert: (a) => a,
};

/** Writes straight-line code for the elements of values. Equal expressions are computed once. */
export class ExpressionWriter {
  protected readonly kernel: KernelWriter;
  readonly #statements: { code: string; stage: number }[] = [];
  readonly #names = new Map<string, string>();
  readonly #elements = new Map<string, string>();
  readonly #integerParameters = new Map<Value, string>();

  constructor(kernel: KernelWriter) {
    this.kernel = kernel;
  }

  /** The statements, with each one placed before every barrier that it does not depend on, so that loads overlap. */
  formatStatements(): string {
    return this.#statements
      .toSorted((a, b) => a.stage - b.stage)
      .map(({ code }) => code)
      .join("\n");
  }

  /** Names the result of `expression`. */
  define(type: string, expression: string, hasBarrier = false): string {
    return this.#names.getOrInsertComputed(`${type} ${expression}`, () => {
      const name = `t${this.#statements.length}`;
      const stages = expression.matchAll(/\bt(\d+)\b/g).map(([, index]) => this.#statements[Number(index)]!.stage);
      const stage = Math.max(0, ...stages) + (hasBarrier ? 1 : 0);
      this.#statements.push({ code: `const ${type} ${name} = ${expression};`, stage });
      return name;
    });
  }

  /** An expression for the element of `value` at `index`. */
  evaluate(value: Value, index: Index): string {
    return this.kernel.context.inlined.has(value) ? this.compute(value, index) : this.#load(value, index);
  }

  /** As `evaluate`, from the value's inputs and not from its memory. */
  protected compute(value: Value, index: Index): string {
    const key = `${value.id} ${index.base} ${index.lane} ${index.isVector}`;
    return this.#elements.getOrInsertComputed(key, () => this.#computeElement(value, index));
  }

  #load(value: Value, { base, lane, isVector }: Index): string {
    const address = `${this.kernel.getReadPointer(value)} + ${base}`;
    return isVector
      ? `${this.define("auto", `load4(${address})`)}.${"xyzw"[lane]}`
      : this.define("auto", `load1(${address})`);
  }

  #toScalar({ base, lane }: Index): Index {
    return { base: lane === 0 ? base : this.define("u32", `${base} + ${lane}u`), lane: 0, isVector: false };
  }

  #computeElement(value: Value, index: Index): string {
    const [first, second] = value.inputs as [Value, Value];
    const type = value.type === "int32" ? "int" : "float";
    switch (value.op) {
      case "Fill":
        return value.type === "int32" ? `(${value.value})` : formatFloat(value.value);
      case "Reshape":
      case "Store":
        return this.evaluate(first, index);
      case "Map": {
        const operands = value.inputs.map((input) => this.evaluate(input, index)) as [string, string];
        return this.define(type, FORMULAS[value.function](...operands));
      }
      case "View":
        return this.evaluate(first, this.#mapViewIndex(value, index));
      case "Gather": {
        const rowSize = multiplyDims(first.shape.slice(1));
        const { base, lane, isVector } = isVectorizable(rowSize) ? index : this.#toScalar(index);
        const rowLength = this.kernel.formatDim(rowSize);
        // A trained embedding table has only the rows that its data uses, and another data set must not recompile.
        const tableRowCount = this.#integerParameters.getOrInsertComputed(value, () =>
          this.kernel.addInteger(first.shape[0]!),
        );
        const row = this.evaluate(second, listLanes(this.define("u32", `${base} / ${rowLength}`), false)[0]!);
        // An index out of range must not become an illegal address, which would destroy the CUDA context.
        const address = `min(u32(${row}), ${tableRowCount} - 1u) * ${rowLength} + ${base} % ${rowLength}`;
        return this.evaluate(first, { base: this.define("u32", address), lane, isVector });
      }
      case "RandomMask": {
        const site = this.#integerParameters.getOrInsertComputed(value, () => this.kernel.addInteger(value.site));
        const seed = this.evaluate(first, listLanes("0u", false)[0]!);
        const offset = this.evaluate(second, listLanes(site, false)[0]!);
        return this.define("float", formatDropoutScale(seed, `${offset} + ${this.#toScalar(index).base}`, value.rate));
      }
      default:
        throw new Error(`${value.op} cannot be computed an element at a time.`);
    }
  }

  #mapViewIndex(view: ValueOf<"View">, index: Index): Index {
    const axes = collapseAxes(view);
    const innermost = axes.at(-1) ?? { size: 1, stride: 0 };
    const staysInRow = index.isVector && isVectorizable(innermost.size);
    const isUniform = staysInRow && innermost.stride === 0;
    const outerStrides = [view.offset, ...axes.slice(0, -1).map(({ stride }) => stride)];
    const isVector = staysInRow && innermost.stride === 1 && outerStrides.every(isVectorizable);
    const { base } = isUniform || isVector ? index : this.#toScalar(index);
    const divisors = computeStrides(axes.map(({ size }) => size));
    const terms = axes.flatMap(({ size, stride }, axis) => {
      if (stride === 0) return [];
      const quotient = `${base} / ${this.kernel.formatDim(divisors[axis]!)}`;
      const coordinate = axis === 0 ? quotient : `${quotient} % ${this.kernel.formatDim(size)}`;
      return `${coordinate} * ${this.kernel.formatDim(stride)}`;
    });
    if (view.offset !== 0) terms.push(this.#getViewOffset(view));
    return { base: this.define("u32", terms.join(" + ") || "0u"), lane: isVector ? index.lane : 0, isVector };
  }

  /** A parameter, so that every step of an unrolled loop shares a kernel. */
  #getViewOffset(view: ValueOf<"View">): string {
    return this.#integerParameters.getOrInsertComputed(view, () => this.kernel.addInteger(view.offset));
  }
}
