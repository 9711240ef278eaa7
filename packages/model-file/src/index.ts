import { InputError } from "@lectkit/errors";
import { decode, ExtensionCodec, encode } from "@msgpack/msgpack";

export { readBytes } from "#bytes";

export interface Format {
  /** The type of model, such as "tagger". */
  kind: string;
  version: number;
  /** The oldest version that the caller can read. Default: `version`. */
  minVersion?: number;
}

/** The index of each is its MessagePack extension type, which is stored in files. Append only. */
const TYPED_ARRAY_TYPES = [Int8Array, Uint16Array, Int32Array, Float32Array];

const extensionCodec = new ExtensionCodec();
for (const [type, TypedArray] of TYPED_ARRAY_TYPES.entries()) {
  extensionCodec.register({
    type,
    encode: (value) =>
      value instanceof TypedArray ? new Uint8Array(value.buffer, value.byteOffset, value.byteLength) : null,
    // Copying aligns the bytes to the element size.
    decode: (bytes) => new TypedArray(new Uint8Array(bytes).buffer),
  });
}

/** Serializes `content`, which may contain JSON values and typed arrays. */
export function encodeModel({ kind, version }: Format, content: object): Uint8Array {
  return encode({ lectkit: kind, version, content }, { extensionCodec, ignoreUndefined: true });
}

/** Returns the content of a model file, after checking its kind and version. `name` is used in error messages. */
export function decodeModel<Content>(
  { kind, version, minVersion = version }: Format,
  bytes: Uint8Array,
  name: string,
): Content {
  let file: { lectkit?: unknown; version?: unknown; content?: unknown } | undefined;
  try {
    // No array can have more elements than the file has bytes, whatever a corrupt length field says.
    file = decode(bytes, { extensionCodec, maxArrayLength: bytes.length }) as typeof file;
  } catch {
    // The file is truncated or has another format, which is reported below.
  }
  if (file?.lectkit !== kind || !file.content)
    throw new InputError(`${name} is not a lectkit ${kind} file, or is truncated.`);
  if (typeof file.version !== "number" || file.version < minVersion || file.version > version) {
    throw new InputError(`${name} has format version ${file.version}; expected ${version}. Upgrade lectkit.`);
  }
  return file.content as Content;
}
