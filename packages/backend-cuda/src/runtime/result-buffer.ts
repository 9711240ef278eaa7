import type { Device } from "./device.ts";

const CAPACITY_BYTES = 1 << 20;

/** Collects the outputs of consecutive runs on the device, so that one blocking read serves them all. */
export class ResultBuffer implements Disposable {
  readonly #device: Device;
  readonly #address: bigint;
  #byteCount = 0;
  /** The results that have not been read yet. `values` is set when they are. */
  #batch: { values?: Float32Array } = {};

  constructor(device: Device) {
    this.#device = device;
    this.#address = device.allocate(CAPACITY_BYTES);
  }

  /** Saves a range of device memory as it will be after the work submitted so far. Returns a function that reads it. */
  append(address: bigint, byteCount: number): () => Float32Array {
    if (byteCount > CAPACITY_BYTES) {
      const values = this.#device.download(address, byteCount / 4);
      return () => values;
    }
    if (this.#byteCount + byteCount > CAPACITY_BYTES) this.flush();
    const [batch, start] = [this.#batch, this.#byteCount];
    this.#device.copy(this.#address + BigInt(start), address, byteCount);
    this.#byteCount += byteCount;
    return () => {
      if (!batch.values) this.flush();
      return batch.values!.subarray(start / 4, (start + byteCount) / 4);
    };
  }

  /** Waits for all submitted work, and reads the saved results. */
  flush(): void {
    this.#batch.values = this.#device.download(this.#address, this.#byteCount / 4);
    this.#batch = {};
    this.#byteCount = 0;
  }

  [Symbol.dispose](): void {
    this.#device.free(this.#address);
  }
}
