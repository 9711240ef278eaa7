import { BYTES_PER_ELEMENT, countBytes, resolveDim, type Sizes, type Value, type ValueOf } from "@lectkit/compiler";
import { createWords } from "@lectkit/ffi";
import type { Feeds } from "@lectkit/graph";
import type { Program } from "../compiler/compile.ts";
import type { MemoryPlan } from "../compiler/memory-plan.ts";
import type { Launch } from "../compiler/schedule.ts";
import type { GemmTask, KernelTask } from "../compiler/tasks.ts";
import type { Gemm } from "../nvidia/cublas.ts";
import type { Device } from "./device.ts";
import type { VariableStore } from "./variable-store.ts";

export interface Binding {
  program: Program;
  /** The program's compiled kernels. */
  module: bigint;
  /** Padded. */
  sizes: Sizes;
  plan: MemoryPlan;
  arena: bigint;
  variables: VariableStore;
}

function getAddress({ program, plan, arena, variables }: Binding, value: Value): bigint {
  const isVariable = value.op === "Variable" || program.variableStores.has(value);
  return isVariable
    ? variables.getAddress((value as ValueOf<"Variable">).name, value.type)
    : arena + BigInt(plan.offsets.get(value)!);
}

function describeGemm(binding: Binding, tasks: GemmTask[]): Gemm {
  const { result } = tasks[0]!;
  const [m, n, k, ownBatchCount] = [result.m, result.n, result.k, result.batchCount].map((dim) =>
    resolveDim(dim, binding.sizes),
  ) as [number, number, number, number];
  const ownStrides = [result.batched[0] ? m * k : 0, result.batched[1] ? k * n : 0, m * n];
  const operands = ownStrides.map((ownStride, index) => {
    const [address, next] = tasks.map((task) => getAddress(binding, [...task.reads, task.result][index]!)) as [
      bigint,
      bigint?,
    ];
    return {
      address,
      stride: next === undefined ? ownStride : Number(next - address) / BYTES_PER_ELEMENT[result.type],
    };
  });
  const batchCount = tasks.length * ownBatchCount;
  return { operands, m, n, k, transposes: result.transposes, batchCount, type: result.type } as Gemm;
}

/** A program at one bucket's sizes, as a CUDA graph over the session's arena. */
export class Executable implements Disposable {
  readonly #device: Device;
  readonly #binding: Binding;
  readonly #resources: DisposableStack;
  readonly #graph: { launch(): void };
  readonly #staging: ArrayBuffer;

  constructor(device: Device, binding: Binding) {
    this.#device = device;
    this.#binding = binding;
    const { program, sizes } = binding;
    this.#staging = new ArrayBuffer(program.uploads.reduce((sum, value) => sum + countBytes(value, sizes), 0));
    using resources = new DisposableStack();
    // Everything that allocates is done before the capture.
    const submissions = program.launches.map((launch) => this.#prepareLaunch(launch, resources));
    this.#graph = resources.use(device.captureGraph(() => this.#submitAll(submissions)));
    this.#resources = resources.move();
  }

  #prepareLaunch(launch: Launch, resources: DisposableStack): () => void {
    const [device, binding] = [this.#device, this.#binding];
    const { stream } = launch;
    if (launch.tasks[0]!.kind === "gemm") {
      const gemm = describeGemm(binding, launch.tasks as GemmTask[]);
      device.prepareGemm(stream);
      return () => device.launchGemm(stream, gemm);
    }
    const tasks = launch.tasks as KernelTask[];
    const { threadCount, parameters } = tasks[0]!.source;
    const kernel = device.driver.query(
      "cuModuleGetFunction",
      binding.module,
      binding.program.functionNames.get(launch)!,
    );
    // A `struct Entry` for each task: its first block, then its arguments.
    const entryLength = 1 + parameters.length;
    const table = createWords(tasks.length * entryLength);
    let blockCount = 0;
    for (const [index, task] of tasks.entries()) {
      const words = task.arguments.map((argument) =>
        typeof argument === "function" ? BigInt(argument(binding.sizes)) : getAddress(binding, argument),
      );
      table.set([BigInt(blockCount), ...words], index * entryLength);
      blockCount += task.countBlocks(binding.sizes);
    }
    if (blockCount === 0) return () => undefined;
    if (tasks.length === 1) return () => device.launchKernel(stream, kernel, blockCount, threadCount, table, [1]);
    const tableAddress = resources.adopt(device.allocate(table.byteLength), (address) => device.free(address));
    device.upload(tableAddress, table);
    const tableParameters = createWords(2);
    tableParameters.set([tableAddress, BigInt(tasks.length)]);
    return () => device.launchKernel(stream, kernel, blockCount, threadCount, tableParameters, [0, 1]);
  }

  #submitAll(submissions: (() => void)[]): void {
    const [device, { program, plan }] = [this.#device, this.#binding];
    using cleanup = new DisposableStack();
    const sideStreams = new Set(program.launches.map(({ stream }) => stream).filter((stream) => stream > 0));
    const start = cleanup.use(device.recordEvent(0));
    for (const stream of sideStreams) device.waitForEvent(stream, start);
    const awaited = new Set(plan.waits.flat());
    const events = new Map<number, { handle: bigint }>();
    for (const [index, { stream }] of program.launches.entries()) {
      for (const position of plan.waits[index]!) device.waitForEvent(stream, events.get(position)!);
      submissions[index]!();
      if (awaited.has(index)) events.set(index, cleanup.use(device.recordEvent(stream)));
    }
    for (const stream of sideStreams) device.waitForEvent(0, cleanup.use(device.recordEvent(stream)));
  }

  /** Uploads the feeds in one transfer, zero-padded to the bucket, and launches the graph. */
  launch(feeds: Feeds, actualSizes: Sizes): void {
    const { program, plan, arena } = this.#binding;
    const bytes = new Uint8Array(this.#staging).fill(0);
    for (const value of program.uploads as ValueOf<"Input" | "Constant" | "ActualSize">[]) {
      const data =
        value.op === "Input"
          ? feeds[value.name]!.data
          : value.op === "Constant"
            ? value.values
            : [actualSizes[value.name]!];
      const expectedLength = resolveDim(value.size, actualSizes);
      if (data.length !== expectedLength) {
        throw new RangeError(
          `Input ${(value as ValueOf<"Input">).name} has ${data.length} elements; expected ${expectedLength}.`,
        );
      }
      new (value.type === "int32" ? Int32Array : Float32Array)(this.#staging, plan.offsets.get(value)).set(data);
    }
    this.#device.upload(arena, bytes);
    this.#graph.launch();
  }

  /** Where a launch leaves the outputs: one range of the arena, and each output's element offset in that range. */
  locateOutputs(): { address: bigint; byteCount: number; offsets: number[] } {
    const { program, plan, arena, sizes } = this.#binding;
    const start = this.#staging.byteLength;
    return {
      address: arena + BigInt(start),
      byteCount: program.outputs.reduce((sum, value) => sum + countBytes(value, sizes), 0),
      offsets: program.outputs.map((value) => (plan.offsets.get(value)! - start) / Float32Array.BYTES_PER_ELEMENT),
    };
  }

  [Symbol.dispose](): void {
    this.#resources.dispose();
  }
}
