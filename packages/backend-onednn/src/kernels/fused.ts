import { isSameDim, type RowLayout, type Value, type ValueOf } from "@lectkit/compiler";
import type { Dim } from "@lectkit/graph";
import type { KernelTask } from "../compiler/tasks.ts";
import { ExpressionWriter, REDUCERS } from "./expressions.ts";
import { ROW } from "./function-writer.ts";
import { createUniformIndex, type Index } from "./indexing.ts";
import { createElementwiseTask, createKernelTask } from "./kernel-task.ts";

const SWAP_HALVES = "i8x16.shuffle 8 9 10 11 12 13 14 15 0 1 2 3 4 5 6 7";
const SWAP_NEIGHBOURS = "i8x16.shuffle 4 5 6 7 0 1 2 3 12 13 14 15 8 9 10 11";

/** Computes each of a kernel's members once. One that a later pass needs again is kept in scratch memory. */
class MemberWriter extends ExpressionWriter {
  readonly #members: ReadonlySet<Value>;
  readonly #layout?: RowLayout;
  readonly #passIndices = new Map<Value, number>();
  readonly #computed = new Map<Value, { vector: string; passIndex: number; reload?: () => string }>();
  readonly #partials = new Map<Value, string>();

  constructor(inlined: ReadonlySet<Value>, members: Value[], spanLength: Dim, layout?: RowLayout) {
    super(inlined, layout?.width ?? spanLength, spanLength);
    this.#members = new Set(members);
    this.#layout = layout;
  }

  #isRowValue({ size }: Value): boolean {
    return this.#layout !== undefined && isSameDim(size, this.#layout.rowCount);
  }

  #getIndex(member: Value): Index {
    return this.#isRowValue(member) ? createUniformIndex(ROW) : this.getSpanIndex();
  }

  /** The first pass in which `value` is known: a reduction is known after the pass over its input. */
  #findPassIndex(value: Value): number {
    if (!this.#members.has(value) && !this.inlined.has(value)) return 0;
    return this.#passIndices.getOrInsertComputed(
      value,
      () => Math.max(0, ...value.inputs.map((input) => this.#findPassIndex(input))) + Number(value.op === "RowReduce"),
    );
  }

  #combineLanes(value: ValueOf<"RowReduce">): string {
    return [SWAP_HALVES, SWAP_NEIGHBOURS].reduce(
      (vector, swap) => this.math.apply(REDUCERS[value.reducer].instruction, vector, `(${swap} ${vector} ${vector})`),
      this.#partials.get(value)!,
    );
  }

  override evaluate(value: Value, index: Index): string {
    if (!this.#members.has(value)) return super.evaluate(value, index);
    const { passIndex } = this;
    const entry = this.#computed.getOrInsertComputed(value, () => ({
      vector: value.op === "RowReduce" ? this.#combineLanes(value) : this.compute(value, this.#getIndex(value)),
      passIndex,
    }));
    if (entry.passIndex === passIndex || this.#isRowValue(value)) return entry.vector;
    this.passIndex = entry.passIndex;
    entry.reload ??= this.spill(entry.vector);
    this.passIndex = passIndex;
    return entry.reload();
  }

  writeResults(results: Value[]): void {
    const passCount = 1 + Math.max(...this.#members.values().map((member) => this.#findPassIndex(member)));
    for (; this.passIndex < passCount; this.passIndex++) {
      for (const member of this.#members) {
        if (member.op !== "RowReduce" || this.#findPassIndex(member) !== this.passIndex + 1) continue;
        const { instruction, identity } = REDUCERS[member.reducer];
        const vector = this.evaluate(member.inputs[0]!, this.getSpanIndex());
        this.#partials.set(member, this.accumulate(instruction, this.math.formatFloat(identity), vector));
      }
      const known = results.filter((result) => this.#findPassIndex(result) === this.passIndex);
      // Every load precedes every store, so a variable can be updated in place.
      const vectors = known.map((result) => this.evaluate(result, this.#getIndex(result)));
      for (const [position, result] of known.entries()) this.store(result, this.#getIndex(result), vectors[position]!);
    }
  }
}

/** One kernel that computes `members` and stores `results`. */
export function generateFusedKernel(
  inlined: ReadonlySet<Value>,
  members: Value[],
  results: Value[],
  layout?: RowLayout,
): KernelTask {
  const write = (spanLength: Dim): ExpressionWriter => {
    const writer = new MemberWriter(inlined, members, spanLength, layout);
    writer.writeResults(results);
    return writer;
  };
  return layout
    ? createKernelTask({ ...layout, split: "rows" }, write)
    : createElementwiseTask(results[0]!.size, write);
}
