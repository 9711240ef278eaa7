import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "@lectkit/errors";
import { readSafetensors, writeSafetensors } from "@lectkit/tensor";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { createTempDirectory, createTempFile } from "../../../test/temp-files.ts";

async function written() {
  const path = join(createTempDirectory(), "a.safetensors");
  const tensor = (shape, ...values) => ({ shape, read: async () => Float32Array.from(values) });
  await writeSafetensors(path, { a: tensor([2, 1], 1, -2), constructor: tensor([], 3) }, { note: "é" });
  return path;
}

test("what is written comes back", async () => {
  const { tensors, metadata } = await readSafetensors(await written());
  expect(metadata).toEqual({ note: "é" });
  expect(tensors.a.shape).toEqual([2, 1]);
  expect([...(await tensors.a.read()), ...(await tensors.constructor.read())]).toEqual([1, -2, 3]);
});

test.each([
  ["F16", [0x3c00, 0xc100, 0x0001, 0x7c00], [1, -2.5, 2 ** -24, Infinity]],
  ["BF16", [0x3f80, 0xc020, 0x3e20, 0x7f80], [1, -2.5, 0.15625, Infinity]],
])("%s is read as float32", async (dtype, bits, values) => {
  const header = Buffer.from(JSON.stringify({ x: { dtype, shape: [4], data_offsets: [0, 8] } }));
  const parts = [BigUint64Array.of(BigInt(header.length)), header, Uint16Array.from(bits)];
  const bytes = Buffer.concat(parts.map((part) => new Uint8Array(part.buffer, part.byteOffset, part.byteLength)));
  expect([...(await (await readSafetensors(createTempFile("a", bytes))).tensors.x.read())]).toEqual(values);
});

test.each(["F8_E4M3", "F8_E5M2"])("a tensor of dtype %s is refused by name", async (dtype) => {
  const header = Buffer.from(JSON.stringify({ x: { dtype, shape: [4], data_offsets: [0, 4] } }));
  const bytes = Buffer.concat([
    new Uint8Array(BigUint64Array.of(BigInt(header.length)).buffer),
    header,
    Buffer.alloc(4),
  ]);
  await expect(readSafetensors(createTempFile("a", bytes))).rejects.toThrow(`tensor x has dtype ${dtype}`);
});

test("a truncated file is a clear error, and a changed byte is never a crash", async () => {
  const path = await written();
  const whole = readFileSync(path);
  const property = fc.property(fc.nat(whole.length - 1), fc.nat(255), async (at, byte) => {
    writeFileSync(path, whole.subarray(0, at));
    await expect(readSafetensors(path)).rejects.toThrow("truncated or corrupt safetensors file");
    writeFileSync(path, whole.with(at, byte));
    await readSafetensors(path).catch((error) => expect(error).toBeInstanceOf(InputError));
  });
  await fc.assert(property, { seed: 1, numRuns: 200 });
});
