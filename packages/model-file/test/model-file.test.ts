import { decodeModel, encodeModel } from "@lectkit/model-file";
import { expect, test } from "vitest";

const FORMAT = { kind: "thing", version: 2 };
const content = {
  a: "é",
  b: Uint8Array.of(1),
  c: Float32Array.of(0, 0.5, 1).subarray(1),
  d: [Int8Array.of(-1), Uint16Array.of(9), Int32Array.of(-7)],
};
const bytes = encodeModel(FORMAT, content);

test("typed arrays round-trip", () => {
  expect(decodeModel(FORMAT, bytes, "a")).toEqual(content);
});

test("another kind, another version and any truncation are clear errors", () => {
  expect(() => decodeModel({ ...FORMAT, kind: "tagger" }, bytes, "a")).toThrow("a is not a lectkit tagger file");
  expect(() => decodeModel({ ...FORMAT, version: 1 }, bytes, "a")).toThrow("has format version 2");
  for (const end of bytes.keys()) expect(() => decodeModel(FORMAT, bytes.subarray(0, end), "a")).toThrow("truncated");
});
