import { setImmediate } from "node:timers/promises";
import { type ElementType, planVariables, readInitialValues, type Sizes } from "@lectkit/compiler";
import {
  type Feeds,
  type Graph,
  type Outputs,
  type Precision,
  type Session,
  sizeOf,
  type Variables,
} from "@lectkit/graph";
import { compileProgram, planReadVariables } from "../compiler/compile.ts";
import { addQuantizedVariables } from "../compiler/int8.ts";
import { createCpuTarget } from "../compiler/target.ts";
import type { Device } from "./device.ts";
import { Executable } from "./executable.ts";

export interface SessionOptions {
  device: Device;
  precision: Precision;
  hasBfloat16: boolean;
  threadCount: number;
}

/** The symbolic dimensions of those inputs of `graphs` that `feeds` has. */
function readSizes(graphs: Graph[], feeds: Feeds): Sizes {
  const sizes: Sizes = {};
  for (const [input, { shape }] of graphs.flatMap(({ inputs }) => Object.entries(inputs)))
    for (const [axis, dim] of shape.entries())
      if (typeof dim === "string" && feeds[input]) sizes[dim] = feeds[input].shape[axis]!;
  return sizes;
}

export async function openSession<Name extends string>(
  { device, precision, hasBfloat16, threadCount }: SessionOptions,
  graphs: Record<Name, Graph>,
  floatVariables: Variables,
): Promise<Session<Name>> {
  const { heap, pool } = device;
  using stack = new DisposableStack();
  const allocate = (owner: DisposableStack, byteCount: number): number =>
    owner.adopt(heap.allocate(byteCount), (block) => heap.release(block)).offset;
  const graphList = Object.values<Graph>(graphs);
  const target = createCpuTarget(precision, hasBfloat16);
  const declarations = precision === "int8" ? addQuantizedVariables(graphList, floatVariables) : floatVariables;
  const layout =
    precision === "int8"
      ? planReadVariables(graphList, declarations, "float32", target)
      : planVariables(graphList, declarations, precision === "bf16" ? "bfloat16" : "float32");
  const variablesAddress = allocate(stack, layout.byteCount);
  stack.use(device.retainBuffers());
  pool.reserve(threadCount);
  const getView = (offset: number, length: number): Float32Array => heap.viewFloats(variablesAddress + offset, length);
  for await (const { offset, data } of readInitialValues(layout, declarations, getView))
    heap.write(variablesAddress + offset, data);
  const resources = stack.move();
  const executables = new Map<string, Promise<Executable>>();
  const temporaryAddresses = new Map<string, number>();

  /** A temporary variable is allocated only if a program stores it. */
  function getVariableAddress({ name, type }: { name: string; type: ElementType }): number {
    const offset = layout.getOffset(name, type);
    if (offset !== undefined) return variablesAddress + offset;
    return temporaryAddresses.getOrInsertComputed(`${type} ${name}`, () =>
      allocate(resources, 4 * sizeOf(declarations[name]!.shape)),
    );
  }

  function requireOpen(): void {
    if (resources.disposed) throw new Error("The session is closed.");
  }

  async function run(names: readonly Name[], feeds: Feeds): Promise<Outputs> {
    const sequence = names.map((name) => graphs[name]);
    const executable = await executables.getOrInsertComputed(JSON.stringify(names), async () => {
      const program = compileProgram(sequence, layout, target);
      const code = await device.loadKernels([...program.functionIndices.keys()]);
      return new Executable({ device, threadCount, getVariableAddress }, program, code);
    });
    // Lets signal handlers and timers run between runs, which block.
    await setImmediate();
    requireOpen();
    return executable.run(feeds, readSizes(sequence, feeds));
  }

  return {
    run: (name, feeds) => run([name], feeds),
    async enqueue(names, feeds) {
      const outputs = await run(names, feeds);
      return async () => outputs;
    },
    async read(name) {
      requireOpen();
      const declaration = declarations[name]!;
      const size = sizeOf(declaration.shape);
      if (layout.updated.has(name)) return heap.readFloats(getVariableAddress({ name, type: "float32" }), size);
      return declaration.read?.() ?? new Float32Array(size);
    },
    close: async () => resources.dispose(),
  };
}
