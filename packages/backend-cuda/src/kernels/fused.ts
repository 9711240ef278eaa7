import { isSameDim, type RowLayout, resolveDim, roundUp, type Value, type ValueOf } from "@lectkit/compiler";
import type { Dim } from "@lectkit/graph";
import type { GeneratorContext, KernelTask } from "../compiler/tasks.ts";
import { ExpressionWriter, type Index, isVectorizable, listLanes, VECTOR_WIDTH } from "./expressions.ts";
import { KernelWriter } from "./writer.ts";

const ELEMENTWISE_THREAD_COUNT = 256;

/** Writes zeros in the padding, which matrix multiplications and sums over padded rows rely on. */
export function formatStore(
  kernel: KernelWriter,
  target: Value,
  address: string,
  elements: string[],
  isValid?: string,
): string {
  const values = elements.map((element) => (isValid ? `${isValid} ? ${element} : 0` : element));
  return `store(${kernel.getWritePointer(target)} + ${address}, ${values.join(", ")});`;
}

/** An expression that is true if `index` is below the unpadded `size`, or undefined if `size` is not padded. */
export function defineValidity(
  kernel: KernelWriter,
  writer: ExpressionWriter,
  index: string,
  size: Dim,
): string | undefined {
  const actualSize = kernel.formatActualDim(size);
  return actualSize && writer.define("bool", `${index} < ${actualSize}`);
}

/** Keeps a kernel's members in registers. `lanes` are the thread's elements; a row's own values are at index `block`. */
class MemberWriter extends ExpressionWriter {
  readonly reductions = new Map<Value, string>();
  readonly #members: ReadonlySet<Value>;
  readonly #lanes: Index[];
  readonly #row?: RowLayout & { threadCount: number };

  constructor(kernel: KernelWriter, members: Value[], lanes: Index[], row?: RowLayout & { threadCount: number }) {
    super(kernel);
    this.#members = new Set(members);
    this.#lanes = lanes;
    this.#row = row;
  }

  isRowValue({ size }: Value): boolean {
    return this.#row !== undefined && isSameDim(size, this.#row.rowCount);
  }

  override evaluate(value: Value, index: Index): string {
    if (!this.#members.has(value)) return super.evaluate(value, index);
    if (value.op === "RowReduce") return this.reductions.get(value) ?? this.#reduceRow(value);
    return this.compute(value, this.isRowValue(value) ? listLanes("block", false)[0]! : index);
  }

  #reduceRow(value: ValueOf<"RowReduce">): string {
    const { reducer, inputs } = value;
    const partial = this.#lanes
      .map((lane) => this.evaluate(inputs[0]!, lane))
      .reduce((a, b) => `${reducer}::combine(${a}, ${b})`);
    const operands = `isActive ? ${partial} : ${reducer}::getIdentity(), scratch[${this.reductions.size}]`;
    const name = this.define("float", `reduceBlock<${reducer}, ${this.#row!.threadCount}>(${operands})`, true);
    this.reductions.set(value, name);
    return name;
  }
}

/** A kernel with a thread for each vector of `size` elements. `formatBody` receives the thread's elements. */
export function createElementwiseTask(
  kernel: KernelWriter,
  name: string,
  size: Dim,
  isVector: boolean,
  formatBody: (lanes: Index[]) => string,
): KernelTask {
  const lanes = listLanes("index", isVector);
  const body = `const u32 index = (block * ${ELEMENTWISE_THREAD_COUNT} + threadIdx.x) * ${lanes.length};
if (index >= ${kernel.addInteger(size)}) return;
${formatBody(lanes)}`;
  return kernel.createTask({ name, threadCount: ELEMENTWISE_THREAD_COUNT, body }, (sizes) =>
    Math.ceil(resolveDim(size, sizes) / lanes.length / ELEMENTWISE_THREAD_COUNT),
  );
}

function generateElementwise(kernel: KernelWriter, members: Value[], results: Value[]): KernelTask {
  const { size } = results[0]!;
  return createElementwiseTask(kernel, "elementwise", size, isVectorizable(size), (lanes) => {
    const writer = new MemberWriter(kernel, members, lanes);
    const isValid = defineValidity(kernel, writer, "index", size);
    // Every load precedes every store, so a variable can be updated in place.
    const stores = results.map((result) =>
      formatStore(
        kernel,
        result,
        "index",
        lanes.map((lane) => writer.evaluate(result, lane)),
        isValid,
      ),
    );
    return [writer.formatStatements(), ...stores].join("\n");
  });
}

function generateRows(kernel: KernelWriter, members: Value[], results: Value[], layout: RowLayout): KernelTask {
  const { rowCount, width } = layout as RowLayout & { width: number };
  const lanes = listLanes("index", width % VECTOR_WIDTH === 0);
  const threadCount = roundUp(width / lanes.length, 32);
  const writer = new MemberWriter(kernel, members, lanes, { ...layout, threadCount });
  const isValid = defineValidity(kernel, writer, "block", rowCount);
  const stores = results.map((result) =>
    writer.isRowValue(result)
      ? `if (threadIdx.x == 0) ${formatStore(kernel, result, "block", [writer.evaluate(result, lanes[0]!)], isValid)}`
      : `if (isActive) ${formatStore(
          kernel,
          result,
          "index",
          lanes.map((lane) => writer.evaluate(result, lane)),
          isValid,
        )}`,
  );
  const body = `__shared__ float scratch[${Math.max(1, writer.reductions.size)}][${threadCount / 32}];
const bool isActive = ${threadCount * lanes.length === width ? "true" : `threadIdx.x < ${width / lanes.length}`};
const u32 index = block * ${width} + (isActive ? threadIdx.x * ${lanes.length} : 0);
${writer.formatStatements()}
${stores.join("\n")}`;
  return kernel.createTask({ name: "rows", threadCount, body }, (sizes) => resolveDim(rowCount, sizes));
}

/** One kernel that computes `members` and stores `results`. */
export function generateFusedKernel(
  context: GeneratorContext,
  members: Value[],
  results: Value[],
  layout?: RowLayout,
): KernelTask {
  const kernel = new KernelWriter(context);
  return layout ? generateRows(kernel, members, results, layout) : generateElementwise(kernel, members, results);
}
