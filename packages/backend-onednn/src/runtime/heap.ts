import { Allocator, type Block, roundUp } from "@lectkit/compiler";
import { OutOfMemoryError } from "@lectkit/errors";
import { getAddress, NativeLibrary } from "@lectkit/ffi";

const PAGE_BYTES = 1 << 16;
/** V8's limit for a 64-bit memory: 16 GiB. */
export const MAX_PAGE_COUNT = 1 << 18;
const [MADV_DONTNEED, MADV_HUGEPAGE] = [4, 14];

/**
 * The WebAssembly memory that all threads and sessions share. Such a memory cannot shrink, and is collected only once
 * every thread has dropped it, so a released block's pages are returned to the system explicitly.
 */
export class Heap {
  readonly memory = new WebAssembly.Memory({
    address: "i64",
    initial: 1n,
    maximum: BigInt(MAX_PAGE_COUNT),
    shared: true,
  } as never);
  readonly #allocator = new Allocator();
  readonly #libc = new NativeLibrary(["libc.so.6"], { madvise: "uui" });

  #advise({ offset, byteCount }: Block, advice: number): void {
    this.#libc.call(
      "madvise",
      getAddress(new Uint8Array(this.memory.buffer)) + BigInt(offset),
      BigInt(byteCount),
      advice,
    );
  }

  /** A block of zeros. */
  allocate(byteCount: number): Block {
    const block = this.#allocator.allocate(roundUp(byteCount, PAGE_BYTES));
    const end = block.offset + block.byteCount;
    if (end > MAX_PAGE_COUNT * PAGE_BYTES) {
      this.#allocator.release(block);
      throw new OutOfMemoryError(
        "There is not enough memory. Lower `activationMemory`, or set `backend` to onnx: " +
          `onednn can use 16 GiB, and this needs ${(end / 2 ** 30).toFixed(1)} GiB.`,
      );
    }
    const missingPageCount = (end - this.memory.buffer.byteLength) / PAGE_BYTES;
    if (missingPageCount > 0) this.memory.grow(BigInt(missingPageCount) as never);
    try {
      this.#advise(block, MADV_HUGEPAGE);
    } catch {
      // The kernel was built without transparent huge pages.
    }
    return block;
  }

  release(block: Block): void {
    this.#advise(block, MADV_DONTNEED);
    this.#allocator.release(block);
  }

  write(address: number, { buffer, byteOffset, byteLength }: ArrayBufferView): void {
    new Uint8Array(this.memory.buffer).set(new Uint8Array(buffer, byteOffset, byteLength), address);
  }

  viewFloats(address: number, length: number): Float32Array {
    return new Float32Array(this.memory.buffer, address, length);
  }

  /** A copy, as the memory may be reused. */
  readFloats(address: number, length: number): Float32Array {
    return this.viewFloats(address, length).slice();
  }
}
