import { audit } from "@lectkit/audit";
import { expect, test } from "vitest";
import { createTempFile } from "../../../test/temp-files.ts";

const createData = (labels) =>
  createTempFile(
    "a.csv",
    `text,label\n${labels.map((label, index) => `They have the dog ${index},${label}\n`).join("")}`,
  );

test.each([
  ["classes", ["0", "1", "NA"], { model: async (texts) => texts.map(() => ({ 0: 0.9, 1: 0.1 })) }],
  [
    "label sets",
    ["a", "a;b", "NA"],
    { model: async (texts) => texts.map(() => ({ a: 0.9, b: 0.9 })), multiLabel: true },
  ],
  ["answers", ["3", "7", "NA", "-1"], { model: async (texts) => texts.map(() => "3"), answers: "label" }],
])("among %s, only the row labelled NA is skipped", async (_, labels, options) => {
  const { skipped } = await audit({ ...options, data: createData(labels), preset: "contextual" });
  expect(skipped.map(({ line }) => line)).toEqual([4]);
});
