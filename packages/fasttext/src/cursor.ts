import { InputError } from "@lectkit/errors";

/** Reads a file's little-endian fields in sequence. */
export class Cursor {
  readonly bytes: Uint8Array;
  readonly view: DataView;
  readonly #name: string;
  offset = 0;

  constructor(bytes: Uint8Array, name: string) {
    this.bytes = bytes;
    this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
    this.#name = name;
  }

  require(condition: boolean, reason: string): void {
    if (!condition) throw new InputError(`${this.#name} is not a valid supervised fastText model: ${reason}.`);
  }

  /** Throws unless `length` more bytes remain, so that nothing is allocated for a size that the file cannot hold. */
  requireBytes(length: number): void {
    this.require(length >= 0 && this.offset + length <= this.bytes.length, "it is truncated");
  }

  /** Skips `length` bytes and returns their start offset. */
  skip(length: number): number {
    this.requireBytes(length);
    this.offset += length;
    return this.offset - length;
  }

  readBoolean(): boolean {
    return this.bytes[this.skip(1)] !== 0;
  }

  readInt32(): number {
    return this.view.getInt32(this.skip(4), true);
  }

  readInt64(): number {
    const start = this.skip(8);
    return this.view.getUint32(start, true) + 2 ** 32 * this.view.getInt32(start + 4, true);
  }
}
