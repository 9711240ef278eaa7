import {
  describeType,
  flag,
  libraryValue,
  list,
  option,
  orInfinity,
  parseOptions,
  positiveInteger,
  removeDefaults,
} from "@lectkit/options";
import { expect, test } from "vitest";
import { z } from "zod";

const Schema = z.object({
  data: option(z.string(), "file", "the rows"),
  epochs: option(positiveInteger.default(3), "n", "number of epochs"),
  limit: orInfinity(positiveInteger).optional(),
  overwrite: flag("replace the output"),
  settings: z.record(z.string(), z.object({ lr: z.number().min(0) })).optional(),
});

test("parseOptions applies defaults, and drops fields that the schema lacks", () => {
  expect(parseOptions(Schema, { data: "a", limit: Infinity, signal: 1 })).toEqual({
    data: "a",
    epochs: 3,
    limit: Infinity,
    overwrite: false,
  });
});

test.each([
  [{}, "data", undefined, "`data` must be a string; got undefined."],
  [{ data: "a", epochs: 1.5 }, "epochs", 1.5, "`epochs` must be a positive integer; got 1.5."],
  [{ data: "a", epochs: "2" }, "epochs", "2", '`epochs` must be a positive integer; got "2".'],
  [{ data: "a", limit: Number.NaN }, "limit", Number.NaN, "`limit` must be a positive integer or Infinity; got NaN."],
  [
    { data: "a", settings: { cnn: { lr: -1 } } },
    "settings.cnn.lr",
    -1,
    "`settings.cnn.lr` must be a number, 0 or more; got -1.",
  ],
])("an error has a code, the parameter and its value (%#)", (options, parameter, value, message) => {
  expect(() => parseOptions(Schema, options)).toThrow(
    expect.objectContaining({ name: "InputError", code: "ERR_INVALID_OPTION", parameter, value, message }),
  );
});

test.each([
  [z.number().min(0).lt(1), "a number in [0, 1)"],
  [z.int().min(1).max(10), "an integer in [1, 10]"],
  [z.int().min(2), "an integer, 2 or more"],
  [z.number().positive(), "a positive number"],
  [z.number(), "a number"],
  [list(z.enum(["a", "b"])), "a list in which each value is one of a, b"],
  [z.union([z.string(), libraryValue("a function")]), "a string or a function"],
])("describeType states the constraint (%#)", (type, description) => {
  expect(describeType(type)).toBe(description);
});

test("removeDefaults validates, but adds no field", () => {
  expect(JSON.stringify(removeDefaults(Schema).parse({ overwrite: true, data: "a" }))).toBe(
    '{"data":"a","overwrite":true}',
  );
  expect(removeDefaults(Schema).safeParse({ data: "a", epochs: 0 }).success).toBe(false);
});
