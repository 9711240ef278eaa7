import { InputError, messageOf, OutOfMemoryError } from "@lectkit/errors";
import { expect, test } from "vitest";

test("errors print under their own names", () => {
  expect(String(new InputError("a"))).toBe("InputError: a");
  expect(String(new OutOfMemoryError("b"))).toBe("OutOfMemoryError: b");
});

test("anything thrown has a message", () => {
  expect([new TypeError("a"), "b", undefined].map(messageOf)).toEqual(["a", "b", "undefined"]);
});
