import { readLabelSets } from "@lectkit/corpus/internal";
import { expect, test } from "vitest";
import { createTempFile } from "../../../test/temp-files.ts";

const LABELS = ["late", "refund", "rude"];
const SETS = Array(3)
  .fill([["late"], ["late", "refund"], [], ["refund"], ["refund", "rude"], ["rude"]])
  .flat();

const quoteCell = (cell) => `"${cell.replaceAll('"', '""')}"`;
const writeCsv = (header, rows) =>
  createTempFile(
    "a.csv",
    `text,${header}\n${rows.map((cells, index) => `post number ${index},${cells.map(quoteCell)}\n`).join("")}`,
  );
const writeCells = (cells) =>
  writeCsv(
    "label",
    cells.map((cell) => [cell]),
  );
const formatItems = (set, quote, separator) => set.map((label) => quote + label + quote).join(separator);
const toIndicators = (set, [no, yes] = ["0", "1"]) => LABELS.map((label) => (set.includes(label) ? yes : no));

async function readSets(path, options) {
  const { headType, rows } = await readLabelSets(path, options);
  return rows.map((row) => (headType === "multi-label" ? row.labels : row.label));
}

test.each([
  ["JSON", JSON.stringify],
  ["a Python list", (set) => `[${formatItems(set, "'", ", ")}]`],
  ["a Python set", (set) => (set.length > 0 ? `{${formatItems(set, "'", ", ")}}` : "set()")],
  ["a NumPy array", (set) => `[${formatItems(set, "'", " ")}]`],
  ["an R vector", (set) => (set.length > 0 ? `c(${formatItems(set, '"', ", ")})` : "character(0)")],
  ["a PostgreSQL array", (set) => `{${set}}`],
  ...[", ", ";", "|", "\n", " ", "/", " + "].map((separator) => [
    `${JSON.stringify(separator)}-separated`,
    (set) => set.join(separator),
  ]),
])("a cell that is %s is a label set", async (_, formatCell) => {
  expect(await readSets(writeCells(SETS.map((set) => formatCell(set))))).toEqual(SETS);
});

test("JSON lists, indicator columns and numbered columns are label sets", async () => {
  const jsonLines = [...SETS, null].map((labels) => `${JSON.stringify({ text: `a ${labels}`, labels })}\n`);
  expect(await readSets(createTempFile("a.jsonl", jsonLines.join("")))).toEqual([...SETS, undefined]);
  expect(
    await readSets(
      writeCsv(
        LABELS,
        SETS.map((set) => toIndicators(set)),
      ),
    ),
  ).toEqual(SETS);
  expect(
    await readSets(
      writeCsv(
        LABELS,
        SETS.map((set) => toIndicators(set, ["", "x"])),
      ),
    ),
  ).toEqual(SETS);
  expect(
    await readSets(
      writeCsv(
        "label1,label2",
        SETS.map(([a = "", b = ""]) => [a, b]),
      ),
    ),
  ).toEqual(SETS);
  const labelMap = { 0: "late", 1: "refund", 2: "rude" };
  expect(await readSets(writeCells(SETS.map((set) => `[${toIndicators(set)}]`)), { labelMap })).toEqual(SETS);
});

test("one row for each text and label is merged if the data is declared multi-label", async () => {
  const path = createTempFile("a.csv", "text,label\nfirst post,late\nsecond post,rude\nfirst post,refund\n");
  expect(await readSets(path, { headType: "multi-label" })).toEqual([["late", "refund"], ["rude"]]);
});

test.each([
  [["Billing, payments", "Delivery", "(other)"]],
  [["billing|refund", "billing|invoice", "delivery|late"]],
  [["very positive", "positive", "negative", "very negative"]],
])("the names %j are classes", async (names) => {
  const cells = Array(4).fill(names).flat();
  expect(await readSets(writeCells(cells))).toEqual(cells);
});

test("lists of one label, and one-hot columns, are single-label data", async () => {
  expect(await readSets(writeCells(LABELS.map((label) => `["${label}"]`)))).toEqual(LABELS);
  expect(
    await readSets(
      writeCsv(
        LABELS,
        LABELS.map((label) => toIndicators([label])),
      ),
    ),
  ).toEqual(LABELS);
});

test("an ambiguous table is an error that names the option which resolves it", async () => {
  const cells = Array(3).fill(["hate, mild", "hate, severe", "abuse, mild", "abuse, severe"]).flat();
  await expect(readSets(writeCells(cells))).rejects.toThrow("Set `headType`");
  expect(await readSets(writeCells(cells), { headType: "single-label" })).toEqual(cells);
  const path = writeCsv("hate,verified", [
    ["1", "1"],
    ["0", "1"],
  ]);
  await expect(readSets(path)).rejects.toThrow("hate, verified hold 0 or 1. Set `label`");
  expect(await readSets(path, { label: "hate,verified" })).toEqual([["hate", "verified"], ["verified"]]);
  await expect(
    readSets(
      writeCsv("a,b", [
        ["1", "2"],
        ["0", "1"],
      ]),
      { label: "a,b" },
    ),
  ).rejects.toThrow("line 2: column b");
});
