import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import {
  duplicateKey,
  openTextTable,
  readLines,
  tableOf,
  textIn,
  transformTable,
  valueIn,
  writeTable,
} from "@lectkit/corpus";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { createTempDirectory, createTempFile } from "../../../test/temp-files.ts";

async function collectBatches(batches) {
  const items = [];
  for await (const batch of batches) items.push(...batch);
  return items;
}

async function readPairs(path, options) {
  const table = await openTextTable(path, "pair", options);
  const getCells = (row) => [
    ...table.textColumns.map((name) => textIn(table, row, name)),
    valueIn(row, table.labelColumn),
  ];
  return (await collectBatches(table.batches())).map(getCells);
}

const ROWS = [
  ['A "café", open.', "It is open.", "entailment"],
  ["No.", "Yes.", "neutral"],
];
const CSV = 'premise,hypothesis,label\n"A ""café"", open.",It is open.,entailment\nNo.,Yes.,neutral\n';
const TSV = ["sentence1\tsentence2\tgold_label", ...ROWS.map((row) => row.join("\t"))].join("\n");
const JSONL = ROWS.map(([premise, hypothesis, label]) => JSON.stringify({ label, hypothesis, premise })).join("\n\n");

test.each([
  ["plain.csv", CSV],
  ["plain.txt", TSV],
  ["plain.jsonl", JSONL],
  ["zipped.jsonl.gz", gzipSync(JSONL)],
  ["ZIPPED.CSV.GZ", gzipSync(CSV)],
  ["windows.csv", `\uFEFF${CSV.replaceAll("\n", "\r\n")}`],
  ["semicolons.csv", 'Premise; Hypothesis ;LABEL\n"A ""café"", open.";It is open.;entailment\nNo.;Yes.;neutral'],
  ["spaced.csv", 'premise, hypothesis, label\n"A ""café"", open.", "It is open.", entailment\nNo., Yes., neutral'],
  ["titled.csv", `My pairs,,\n\n${CSV},,\n\n`],
  ["quoted.tsv", TSV.replace(ROWS[0][0], '"A ""café"", open."')],
  [
    "glue.tsv",
    TSV.replace("gold", "label1\tgold").replace("\tentail", "\ta\tb\tc\tentail").replace("\tneu", "\ta\tneu"),
  ],
])("%s yields the same rows", async (name, content) => {
  expect(await readPairs(createTempFile(name, content))).toEqual(ROWS);
});

test("pyarrow's Parquet yields its rows and the names of its classes", async () => {
  const path = fileURLToPath(new URL("../../../test/fixtures/pairs.parquet", import.meta.url));
  expect(await readPairs(path)).toEqual(ROWS.map(([premise, hypothesis], i) => [premise, hypothesis, BigInt(2 - i)]));
  const copy = join(createTempDirectory(), "copy.parquet");
  await writeTable(copy, await openTextTable(path, "pair"));
  expect((await openTextTable(copy, "pair")).classNames.get("label")).toEqual([
    "contradiction",
    "neutral",
    "entailment",
  ]);
});

test.each([
  ["a.tsv", 'So, so "good", yaar\tno\n"Kya\tyes\nhaan\tno\n', ["text", "label"]],
  ["a.csv", "17,so good,no\n18,kya,yes\n19,haan,no\n", ["column1", "text", "column3"]],
])("%s, which has no header, keeps its first row and gains none", async (name, content, columns) => {
  const table = await openTextTable(createTempFile(name, content), "single");
  expect([table.columns, (await collectBatches(table.batches())).length]).toEqual([columns, 3]);
  const copy = join(createTempDirectory(), name);
  await writeTable(copy, table);
  expect(readFileSync(copy, "utf8")).toBe(content);
});

test("a header with unknown names is not taken for data", async () => {
  const path = createTempFile("a.csv", "What they wrote,verdict\nso good,no\nkya,no\n");
  await expect(openTextTable(path, "single")).rejects.toThrow("`columns` NAME");
});

test("a job runs once on each text, even where the writer reads the rows twice", async () => {
  const processedTexts = [];
  const run = (texts) =>
    processedTexts.push(...texts) && texts.map((text) => ({ text: `${text}!`, sizes: [text.length] }));
  const table = await transformTable(createTempFile("a.jsonl", '{"tweet":"ab"}\n{"id":7,"tweet":"c"}\n'), {
    run,
    blank: { text: "", sizes: [] },
  });
  const copy = join(createTempDirectory(), "a.csv");
  await writeTable(copy, table);
  expect([processedTexts, readFileSync(copy, "utf8")]).toEqual([["ab", "c"], "tweet,id,sizes\nab!,,[2]\nc!,7,[1]\n"]);
});

test("an unclosed quote in an SNLI-style file is a plain character", async () => {
  expect(await readPairs(createTempFile("a.tsv", 'premise\thypothesis\tlabel\n"Go\tb\tc\nd\tNow"\tf\n'))).toEqual([
    ['"Go', "b", "c"],
    ["d", 'Now"', "f"],
  ]);
});

test("another encoding is an error until it is named", async () => {
  const path = createTempFile("a.csv", Buffer.from(CSV, "latin1"));
  await expect(readPairs(path)).rejects.toThrow("`encoding`");
  expect(await readPairs(path, { encoding: "windows-1252" })).toEqual(ROWS);
});

test.each([
  ["a.csv", "", "is empty"],
  ["a.csv", "first,second\na,b\n", /"first", "second".*`columns`/],
  ["a.csv", "premise,hypothesis,sentence1,sentence2\n", "has both"],
  ["a.csv", `${CSV}a,b,c,d\n`, "line 4 has 4 cells"],
  ["a.csv", `${CSV}"a,b,c\n`, "never closed, at line 4"],
  ["a.jsonl", `${JSONL}\n{"premise":`, "line 4 is not a JSON object"],
  ["a.jsonl.gz", gzipSync(JSONL).subarray(0, 40), "Cannot read"],
  ["a.parquet", CSV, "not a readable Parquet file"],
  ["a.doc", CSV, "Cannot tell the format"],
])("a bad %s is explained (%#)", async (name, content, message) => {
  await expect(readPairs(createTempFile(name, content))).rejects.toThrow(message);
});

test.each(["jsonl", "csv", "tsv", "csv.gz", "parquet"])("any text round-trips through .%s", async (extension) => {
  const path = join(createTempDirectory(), `a.${extension}`);
  const text = fc.string({ unit: fc.constantFrom(...'ab "",;\t\n\r\\é🙂') });
  const property = fc.property(fc.array(fc.tuple(text, text), { minLength: 1 }), async (pairs) => {
    // With a row's worth of tabs inside its cells, a quoted TSV can also be a valid one of SNLI's unquoted kind.
    fc.pre(extension !== "tsv" || pairs.every((pair) => pair.join("").split("\t").length < 3));
    const records = pairs.map(([premise, hypothesis]) => ({ premise, hypothesis, label: "x" }));
    await writeTable(path, tableOf(["premise", "hypothesis", "label"], [records]), { overwrite: true });
    expect(await readPairs(path)).toEqual(pairs.map((pair) => [...pair, "x"]));
  });
  await fc.assert(property, { seed: 1, numRuns: 100 });
});

test("lines do not depend on chunk boundaries", async () => {
  const bytes = Buffer.from("é\r\n\n🙂\rb");
  for (let splitIndex = 0; splitIndex <= bytes.length; splitIndex++) {
    const stream = [bytes.subarray(0, splitIndex), bytes.subarray(splitIndex)];
    expect(await collectBatches(readLines({ name: "", stream }))).toEqual(["é", "", "🙂", "b"]);
  }
});

test("duplicates differ only in case, punctuation, links and handles", () => {
  expect(duplicateKey("@sam Nice day! https://example.com/1")).toBe(duplicateKey("nice day"));
  expect(duplicateKey("nice days")).not.toBe(duplicateKey("nice day"));
});
