import {
  BYTES_PER_ELEMENT,
  type ElementType,
  readInitialValues,
  roundUp,
  type VariableLayout,
} from "@lectkit/compiler";
import { sizeOf, type Variables } from "@lectkit/graph";
import type { Device } from "./device.ts";

/** A session's variables in device memory. A temporary variable is allocated only if a program stores it. */
export class VariableStore implements Disposable {
  readonly #device: Device;
  readonly #layout: VariableLayout;
  readonly #declarations: Variables;
  readonly #base: bigint;
  readonly #temporaries = new Map<string, bigint>();

  constructor(device: Device, layout: VariableLayout, declarations: Variables) {
    this.#device = device;
    this.#layout = layout;
    this.#declarations = declarations;
    this.#base = device.allocate(layout.byteCount);
    device.fillZero(this.#base, layout.byteCount);
  }

  async uploadInitialValues(): Promise<void> {
    for await (const { offset, data } of readInitialValues(this.#layout, this.#declarations))
      this.#device.upload(this.#base + BigInt(offset), data);
  }

  getAddress(name: string, type: ElementType): bigint {
    const offset = this.#layout.getOffset(name, type);
    if (offset !== undefined) return this.#base + BigInt(offset);
    return this.#temporaries.getOrInsertComputed(`${type} ${name}`, () => {
      const byteCount = roundUp(sizeOf(this.#declarations[name]!.shape) * BYTES_PER_ELEMENT[type], 4);
      const address = this.#device.allocate(byteCount);
      this.#device.fillZero(address, byteCount);
      return address;
    });
  }

  async read(name: string): Promise<Float32Array> {
    const declaration = this.#declarations[name]!;
    const size = sizeOf(declaration.shape);
    if (this.#layout.updated.has(name)) return this.#device.download(this.getAddress(name, "float32"), size);
    return declaration.read?.() ?? new Float32Array(size);
  }

  [Symbol.dispose](): void {
    for (const address of [this.#base, ...this.#temporaries.values()]) this.#device.free(address);
  }
}
