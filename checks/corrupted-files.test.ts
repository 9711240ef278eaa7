import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { readTextRows } from "@lectkit/corpus";
import { InputError } from "@lectkit/errors";
import { readFastText } from "@lectkit/fasttext";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { READERS } from "../scripts/fixtures/stored-readers.ts";
import { ROOT } from "../scripts/workspace.ts";
import { createTempDirectory } from "../test/temp-files.ts";

const getFixturePath = (path) => join(ROOT, "test/fixtures", path);

test.each([
  ["pairs.parquet", "", (path) => readTextRows(path, "any")],
  ["posts.xlsx", "", (path) => readTextRows(path, "any")],
  ["fasttext/ns.ftz", "", async (path) => readFastText(readFileSync(path)).predict("some words")],
  ["fasttext/ova.bin", "", async (path) => readFastText(readFileSync(path)).predict("some words")],
  ["stored/checkpoint", "state.safetensors", READERS.checkpoint],
  ["stored/checkpoint", "best.safetensors", READERS.checkpoint],
])("a corrupted %s %s is read, or is a clear error", async (source, fileName, read) => {
  const path = join(createTempDirectory(), source);
  cpSync(getFixturePath(source), path, { recursive: true });
  const original = readFileSync(join(path, fileName));
  // Headers and footers decide how the rest is read, so they get most of the corruption.
  const offset = fc.oneof(
    fc.nat(original.length - 1),
    fc.nat(Math.min(600, original.length - 1)),
    fc.nat(Math.min(600, original.length - 1)).map((distance) => original.length - 1 - distance),
  );
  const corruption = fc.oneof(
    offset.map((end) => original.subarray(0, end)),
    fc.tuple(offset, fc.nat(255)).map(([index, byte]) => Uint8Array.from(original).fill(byte, index, index + 1)),
  );
  const property = fc.property(corruption, async (bytes) => {
    writeFileSync(join(path, fileName), bytes);
    await read(path).catch((error) => expect(error, error.stack).toBeInstanceOf(InputError));
  });
  await fc.assert(property, { seed: 1, numRuns: 150, endOnFailure: true });
});
