import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { READERS } from "../scripts/fixtures/stored-readers.ts";
import { ROOT } from "../scripts/workspace.ts";

const getFixturePath = (path) => join(ROOT, "test/fixtures", path);
const readExpected = (fileName) => JSON.parse(readFileSync(getFixturePath(`stored/${fileName}`), "utf8"));
// expected.json belongs to the first release's fixtures, and like them never changes.
const EXPECTED = { ...readExpected("expected-additions.json"), ...readExpected("expected.json") };

test.each(Object.keys(READERS))("a stored %s opens, and returns what it returned when it was written", async (name) => {
  const expected = EXPECTED[name].map((value) => (typeof value === "number" ? expect.closeTo(value, 4) : value));
  expect(await READERS[name](getFixturePath(`stored/${name}`))).toEqual(expected);
});
