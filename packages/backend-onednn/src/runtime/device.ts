import type { Block } from "@lectkit/compiler";
import createWabt from "wabt";
import { Heap, MAX_PAGE_COUNT } from "./heap.ts";
import { instantiateKernels, type ThreadContext } from "./instructions.ts";
import { type LoadedKernels, ThreadPool } from "./thread-pool.ts";

/** A buffer grows by at least this factor, so that it seldom moves. Pages that are not touched use no memory. */
const GROWTH_FACTOR = 1.25;

/** The memory and threads of a process. Runs block, so all sessions share one arena for their intermediate values. */
export class Device {
  readonly heap = new Heap();
  readonly pool: ThreadPool;
  readonly #wabt = createWabt();
  readonly #buffers = new Map<string, Block>();
  #moduleCount = 0;
  #sessionCount = 0;

  /** `multiplyTile` is for the calling thread. */
  constructor(multiplyTile: ThreadContext["multiplyTile"]) {
    this.pool = new ThreadPool(this.heap.memory, multiplyTile);
  }

  /** Keeps the buffers until the result is disposed. */
  retainBuffers(): Disposable {
    this.#sessionCount++;
    return {
      [Symbol.dispose]: () => {
        this.#sessionCount -= 1;
        if (this.#sessionCount > 0) return;
        for (const block of this.#buffers.values()) this.heap.release(block);
        this.#buffers.clear();
      },
    };
  }

  /** The address of `byteCount` bytes, which hold until the next run. */
  reserve(name: "arena" | "instructions", byteCount: number): number {
    const block = this.#buffers.get(name);
    if (block && block.byteCount >= byteCount) return block.offset;
    if (block) this.heap.release(block);
    this.#buffers.delete(name);
    return this.#buffers.getOrInsert(
      name,
      this.heap.allocate(Math.max(byteCount, GROWTH_FACTOR * (block?.byteCount ?? 0))),
    ).offset;
  }

  async loadKernels(functions: string[]): Promise<LoadedKernels> {
    const text = `(module (import "env" "memory" (memory i64 1 ${MAX_PAGE_COUNT} shared))
${functions.map((code, index) => `(func (export "${index}") ${code})`).join("\n")})`;
    const parsed = (await this.#wabt).parseWat("kernels.wat", text, {
      memory64: true,
      threads: true,
      relaxed_simd: true,
    });
    const module = new WebAssembly.Module(parsed.toBinary({}).buffer as Uint8Array<ArrayBuffer>);
    parsed.destroy();
    return { module, moduleId: this.#moduleCount++, kernels: instantiateKernels(module, this.heap.memory) };
  }
}
