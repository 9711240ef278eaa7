import { resolveDim, type Sizes } from "@lectkit/compiler";
import type { Program } from "../compiler/compile.ts";
import { planMemory } from "../compiler/memory-plan.ts";
import type { Device } from "./device.ts";
import { Executable } from "./executable.ts";
import { loadModule } from "./kernel-cache.ts";
import type { VariableStore } from "./variable-store.ts";

const MAX_EXECUTABLES = 96;
/** Growing the arena discards every graph, so it grows by this much more than is needed, if that fits. */
const ARENA_HEADROOM = 1.25;
/** Kernels index with 32-bit integers. */
const MAX_ELEMENTS = 2 ** 31;

/** A session's arena, and the most recently used executables over it. */
export class ExecutableCache implements Disposable {
  readonly #device: Device;
  readonly #variables: VariableStore;
  readonly #executables = new Map<string, Executable>();
  #arena?: { address: bigint; byteCount: number };

  constructor(device: Device, variables: VariableStore) {
    this.#device = device;
    this.#variables = variables;
  }

  /** `programKey` identifies `program`, and `sizes` are padded. */
  get(programKey: string, program: Program, sizes: Sizes): Executable {
    const key = JSON.stringify([programKey, sizes]);
    const executable = this.#executables.get(key) ?? this.#create(program, sizes);
    this.#executables.delete(key);
    this.#executables.set(key, executable);
    return executable;
  }

  #create(program: Program, sizes: Sizes): Executable {
    const plan = planMemory(program, sizes);
    const largestSize = plan.offsets
      .keys()
      .reduce((largest, { size }) => Math.max(largest, resolveDim(size, sizes)), 0);
    if (largestSize >= MAX_ELEMENTS)
      throw new Error(`Out of memory: an array has ${largestSize} elements; the limit is ${MAX_ELEMENTS}.`);
    const module = loadModule(this.#device, program.source);
    // cuBLAS's workspaces come before the arena, which could otherwise take the memory that they need.
    for (const { tasks, stream } of program.launches) if (tasks[0]!.kind === "gemm") this.#device.prepareGemm(stream);
    if (!this.#arena || plan.byteCount > this.#arena.byteCount) {
      this.#releaseArena();
      const preferredBytes = Math.ceil(plan.byteCount * ARENA_HEADROOM);
      const byteCount = 2 * preferredBytes <= this.#device.getFreeBytes() ? preferredBytes : plan.byteCount;
      this.#arena = { address: this.#device.allocate(byteCount), byteCount };
    }
    if (this.#executables.size >= MAX_EXECUTABLES) this.#evict(1);
    return new Executable(this.#device, {
      program,
      module,
      sizes,
      plan,
      arena: this.#arena.address,
      variables: this.#variables,
    });
  }

  #evict(count: number): void {
    this.#device.synchronize();
    for (const [key, executable] of this.#executables.entries().take(count)) {
      executable[Symbol.dispose]();
      this.#executables.delete(key);
    }
  }

  #releaseArena(): void {
    this.#evict(this.#executables.size);
    if (this.#arena) this.#device.free(this.#arena.address);
    this.#arena = undefined;
  }

  [Symbol.dispose](): void {
    this.#releaseArena();
  }
}
