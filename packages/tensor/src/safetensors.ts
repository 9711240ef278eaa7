import { open, stat, writeFile } from "node:fs/promises";
import { InputError } from "@lectkit/errors";
import { requireFile, writeAtomically } from "@lectkit/files";
import type { Weights } from "@lectkit/graph";
import { sizeOf } from "@lectkit/graph";
import { z } from "zod";

/** The reference reader's limit. */
const MAX_HEADER_BYTES = 100_000_000;

const NonNegativeInteger = z.number().int().nonnegative();
const Header = z.object({ __metadata__: z.record(z.string(), z.string()).nullish() }).catchall(
  z.object({
    dtype: z.string(),
    shape: z.array(NonNegativeInteger),
    data_offsets: z.tuple([NonNegativeInteger, NonNegativeInteger]),
  }),
);

const FLOAT_TYPES = new Map<string, { bytes: number; decode(bytes: ArrayBuffer): Float32Array }>([
  ["F64", { bytes: 8, decode: (bytes) => new Float32Array(new Float64Array(bytes)) }],
  ["F32", { bytes: 4, decode: (bytes) => new Float32Array(bytes) }],
  ["F16", { bytes: 2, decode: (bytes) => new Float32Array(new Float16Array(bytes)) }],
  [
    "BF16",
    {
      bytes: 2,
      decode: (bytes) => new Float32Array(new Uint32Array(new Uint16Array(bytes)).map((b) => b << 16).buffer),
    },
  ],
]);

function createCorruptFileError(path: string, reason: string): InputError {
  return new InputError(`${path} is a truncated or corrupt safetensors file: ${reason}. Download or copy it again.`);
}

async function readInto(path: string, start: number, output: ArrayBufferView): Promise<void> {
  await using file = await open(path);
  const length = output.byteLength;
  for (let offset = 0; offset < length;) {
    const chunk = new Uint8Array(output.buffer, output.byteOffset + offset, Math.min(length - offset, 2 ** 30));
    const { bytesRead } = await file.read(chunk, { position: start + offset });
    if (bytesRead === 0)
      throw createCorruptFileError(path, `expected ${start + length} bytes, found ${start + offset}`);
    offset += bytesRead;
  }
}

async function readRange(path: string, start: number, length: number): Promise<ArrayBuffer> {
  const bytes = new Uint8Array(length);
  await readInto(path, start, bytes);
  return bytes.buffer;
}

export interface Safetensors {
  /** The floating-point tensors, read as float32. */
  tensors: Weights;
  metadata: Record<string, string>;
}

/** Validates a safetensors file's header. Each tensor is read lazily. */
export async function readSafetensors(path: string): Promise<Safetensors> {
  requireFile(path);
  const { size } = await stat(path);
  const length = Number(new DataView(await readRange(path, 0, 8)).getBigUint64(0, true));
  if (length > Math.min(MAX_HEADER_BYTES, size - 8))
    throw createCorruptFileError(path, `its header length ${length} is out of range`);
  const text = new TextDecoder().decode(await readRange(path, 8, length));
  let header: z.infer<typeof Header>;
  try {
    header = Header.parse(JSON.parse(text));
  } catch {
    throw createCorruptFileError(path, "its header is not valid");
  }
  const { __metadata__: metadata, ...entries } = header;
  const tensors: Weights = Object.create(null);
  let dataLength = 0;
  const sortedEntries = Object.entries(entries).sort(
    ([, { data_offsets: a }], [, { data_offsets: b }]) => a[0] - b[0] || a[1] - b[1],
  );
  for (const [name, { dtype, shape, data_offsets }] of sortedEntries) {
    const [begin, end] = data_offsets;
    const type = FLOAT_TYPES.get(dtype);
    if (begin !== dataLength || (type && end - begin !== type.bytes * sizeOf(shape))) {
      throw createCorruptFileError(path, `the offsets of ${name} do not match its shape or its neighbours`);
    }
    dataLength = end;
    // A quantized checkpoint also needs its scale tensors applied. Integer tensors are buffers, such as position_ids.
    if (!type && dtype.startsWith("F")) {
      throw new InputError(
        `${path}: tensor ${name} has dtype ${dtype}, which is not supported. ` +
          `Use weights in ${[...FLOAT_TYPES.keys()].join(", ")}.`,
      );
    }
    if (!type) continue;
    tensors[name] = {
      shape,
      async read(output) {
        const start = 8 + length + begin;
        if (!output || dtype !== "F32") return type.decode(await readRange(path, start, end - begin));
        await readInto(path, start, output);
        return output;
      },
    };
  }
  if (8 + length + dataLength !== size)
    throw createCorruptFileError(path, `expected ${8 + length + dataLength} bytes, found ${size}`);
  return { tensors, metadata: metadata ?? {} };
}

/** Writes float32 tensors one at a time. The file is written atomically. */
export function writeSafetensors(path: string, tensors: Weights, metadata: Record<string, string>): Promise<void> {
  const header: Record<string, unknown> = { __metadata__: metadata };
  let offset = 0;
  for (const [name, { shape }] of Object.entries(tensors)) {
    header[name] = { dtype: "F32", shape, data_offsets: [offset, offset + 4 * sizeOf(shape)] };
    offset += 4 * sizeOf(shape);
  }
  const json = JSON.stringify(header);
  const headerBytes = Buffer.alloc(8 + Math.ceil(Buffer.byteLength(json) / 8) * 8, " ");
  headerBytes.writeBigUInt64LE(BigInt(headerBytes.length - 8));
  headerBytes.write(json, 8);
  async function* generateChunks(): AsyncGenerator<Uint8Array> {
    yield headerBytes;
    for (const tensor of Object.values(tensors)) {
      const values = await tensor.read();
      yield new Uint8Array(values.buffer, values.byteOffset, values.byteLength);
    }
  }
  return writeAtomically(path, (temporaryPath) => writeFile(temporaryPath, generateChunks()));
}
