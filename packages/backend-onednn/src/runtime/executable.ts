import { resolveDim, type Sizes, type Value, type ValueOf } from "@lectkit/compiler";
import type { Feeds, Outputs } from "@lectkit/graph";
import type { Program } from "../compiler/compile.ts";
import { encodeInstructions, type MemoryPlan, planMemory } from "../compiler/plan.ts";
import type { Device } from "./device.ts";
import type { LoadedKernels } from "./thread-pool.ts";

export interface ExecutableContext {
  device: Device;
  threadCount: number;
  getVariableAddress(variable: ValueOf<"Variable" | "Store">): number;
}

/** A program with its kernels loaded. It keeps the plan of its last run, for a next one with the same sizes. */
export class Executable {
  readonly #context: ExecutableContext;
  readonly #program: Program;
  readonly #code: LoadedKernels;
  #memoryPlan?: MemoryPlan & { key: string };
  #instructions?: ReturnType<typeof encodeInstructions> & { key: string };

  constructor(context: ExecutableContext, program: Program, code: LoadedKernels) {
    this.#context = context;
    this.#program = program;
    this.#code = code;
  }

  run(feeds: Feeds, sizes: Sizes): Outputs {
    const { device, threadCount, getVariableAddress } = this.#context;
    const program = this.#program;
    const sizesKey = JSON.stringify(sizes);
    if (this.#memoryPlan?.key !== sizesKey)
      this.#memoryPlan = { ...planMemory(program, sizes, threadCount), key: sizesKey };
    const { byteCount, offsets, scratchByteCount } = this.#memoryPlan;
    const arenaAddress = device.reserve("arena", byteCount);
    const getAddress = (value: Value): number => {
      const offset = offsets.get(value);
      return offset === undefined ? getVariableAddress(value as ValueOf<"Variable" | "Store">) : arenaAddress + offset;
    };
    const key = `${sizesKey} ${arenaAddress}`;
    if (this.#instructions?.key !== key)
      this.#instructions = { ...encodeInstructions(program, { sizes, threadCount, getAddress }), key };
    const { words, chunkCount } = this.#instructions;
    const address = device.reserve("instructions", words.byteLength);
    device.heap.write(address, words);
    for (const value of program.uploads) {
      const values =
        value.op === "Input"
          ? feeds[value.name]!.data
          : new (value.type === "int32" ? Int32Array : Float32Array)(value.values);
      const expectedLength = resolveDim(value.size, sizes);
      if (values.length !== expectedLength)
        throw new Error(`An input has ${values.length} values; expected ${expectedLength}.`);
      device.heap.write(getAddress(value), values);
    }
    const run = { address, wordCount: words.length, chunkCount, scratchAddress: arenaAddress, scratchByteCount };
    device.pool.execute(run, this.#code, threadCount);
    return Object.fromEntries(
      program.outputs.map((output) => [
        output.name,
        device.heap.readFloats(getAddress(output), resolveDim(output.size, sizes)),
      ]),
    );
  }
}
