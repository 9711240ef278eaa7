import { fileURLToPath } from "node:url";
import { constants, deflateRawSync } from "node:zlib";
import { classifyRows, holdOut, readCounterparts, readTextRows, readTexts, stratifiedFolds } from "@lectkit/corpus";
import * as fc from "fast-check";
import { Zip } from "fflate";
import { expect, test } from "vitest";
import { createTempFile } from "../../../test/temp-files.ts";

const readLabelledTexts = async (path, options) =>
  (await readTextRows(path, "single", options)).map(({ texts, label }) => [texts[0], label]);
const createRows = (counts) =>
  Object.entries(counts)
    .flatMap(([label, count]) => Array.from({ length: count }, (_, i) => ({ texts: [`${label} post ${i}`], label })))
    .map((row, i) => ({ ...row, line: i + 1 }));
const POSTS = [
  ["pehli baat, sahi", "1"],
  ["do\nline", "0"],
  ["हाँ जी", "1"],
];

test.each([
  ["a.csv", 'text,label\n"pehli baat, sahi",1\n"do\nline",0\nहाँ जी,1\n'],
  ["a.csv", '\ufeffOur posts\r\n\r\n Tweet ;LABEL\r\npehli baat, sahi; 1\r\n;\r\n"do\nline";0.0\r\nहाँ जी;1\r\n'],
  [
    "a.json",
    JSON.stringify(
      POSTS.map(([text, label]) => ({ text, label: +label })),
      null,
      1,
    ),
  ],
])("%s yields the same rows however it was saved", async (name, content) => {
  expect(await readLabelledTexts(createTempFile(name, content))).toEqual(POSTS);
});

test("a workbook is read from the sheet that has the table", async () => {
  expect(await readLabelledTexts(fileURLToPath(new URL("../../../test/fixtures/posts.xlsx", import.meta.url)))).toEqual(
    POSTS,
  );
  await expect(readLabelledTexts(createTempFile("a.xlsx", "text,label\n"))).rejects.toThrow(
    "not a readable .xlsx workbook",
  );
});

test("texts and labels are joined by id, in any order, with ids too long for a number", async () => {
  const texts = createTempFile(
    "tweets.txt",
    "866871160725794816\r\npehla\r\n\r\n866871160725794817\r\n2019\r\n\r\n5\r\nteesra\r\n",
  );
  const expected = [
    ["pehla", "NO"],
    ["2019", "YES"],
    ["teesra", ""],
  ];
  expect(
    await readLabelledTexts(texts, {
      labels: createTempFile("truth.txt", "866871160725794817\nYES\n866871160725794816\nNO"),
    }),
  ).toEqual(expected);
  expect(
    await readLabelledTexts(texts, {
      labels: createTempFile("truth.csv", "id,label\n866871160725794817,YES\n866871160725794816,NO\n"),
    }),
  ).toEqual(expected);
  await expect(readLabelledTexts(texts, { labels: createTempFile("truth.txt", "5\nYES\n5\nNO\n") })).rejects.toThrow(
    "line 3 has a second label for the id 5",
  );
});

test("SentiMix's split handles and links are joined", async () => {
  const tokens = "@ some _ one kya # baat https // t . co / Ab1".split(" ").map((token) => `${token}\tO\n`);
  expect(await readLabelledTexts(createTempFile("a.conll", `meta\t3\tneutral\n${tokens.join("")}\n`))).toEqual([
    ["@some_one kya #baat https://t.co/Ab1", "neutral"],
  ]);
});

test("a mistyped label is reported by line, and is neither a class nor corrected", () => {
  const { labels, rows, skipped } = classifyRows(
    createRows({ no: 300, NO: 1, "ｎｏ.": 1, yes: 100, on: 4, n: 1, spam: 4, odd: 1 }),
    "a",
  );
  expect(labels).toEqual(["no", "spam", "yes"]);
  expect(rows).toHaveLength(406);
  expect(skipped.map(({ line }) => line)).toEqual([403, 404, 405, 406, 407, 412]);
  expect(skipped[0].reason).toBe('its label "on" may be a mistyped "no"');
});

test("a rare grade is a class, and a label that the model lacks is an error with both sets", () => {
  expect(classifyRows(createRows({ level1: 400, level2: 3 }), "a").labels).toHaveLength(2);
  expect(() => classifyRows(createRows({ 0: 5, 1: 5 }), "a", { known: ["LABEL_0", "LABEL_1"] })).toThrow(
    "(0, 1) are not the model's (LABEL_0, LABEL_1)",
  );
  expect(() => classifyRows(createRows({ a: 5, b: 5 }), "a", { limit: 4 })).toThrow("have no b");
});

test("folds are stratified, keep duplicates together, and ignore the order of rows", async () => {
  const property = fc.property(
    fc.integer({ min: 20, max: 80 }),
    fc.integer({ min: 2, max: 6 }),
    fc.nat(),
    (rare, count, seed) => {
      const originals = createRows({ common: 200, rare });
      const copies = originals
        .slice(0, 30)
        .map((row) => ({ ...row, texts: [`@a ${row.texts[0].toUpperCase()}!! https://t.co/x`] }));
      const rows = [...originals, ...copies];
      const folds = stratifiedFolds(rows, count, seed);
      const findFoldIndex = (row, candidateFolds = folds) => candidateFolds.findIndex((fold) => fold.includes(row));
      expect(folds.flat()).toHaveLength(rows.length);
      expect(copies.map((row) => findFoldIndex(row))).toEqual(originals.slice(0, 30).map((row) => findFoldIndex(row)));
      for (const fold of folds)
        expect(Math.abs(fold.filter(({ label }) => label === "rare").length - rare / count)).toBeLessThan(1);
      const reversedFolds = stratifiedFolds(rows.toReversed(), count, seed);
      expect(rows.map((row) => findFoldIndex(row, reversedFolds))).toEqual(rows.map((row) => findFoldIndex(row)));
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 20 });
  const rows = createRows({ a: 50, b: 50 });
  expect(holdOut(rows, 10, 1).held).not.toEqual(holdOut(rows, 10, 2).held);
});

test("parallel files must match row for row, with their empty lines", async () => {
  const rows = await readTexts(createTempFile("sae.txt", "one\n\nthree\n"));
  expect(await readCounterparts(createTempFile("aae.txt", "1\n2\n3\n\n"), rows, "sae.txt")).toEqual([
    ["1"],
    ["2"],
    ["3"],
  ]);
  await expect(readCounterparts(createTempFile("aae.txt", "1\n3\n"), rows, "sae.txt")).rejects.toThrow(
    "has 2 rows and sae.txt has 3",
  );
});

test("a table of too many columns is refused", async () => {
  await expect(readLabelledTexts(createTempFile("a.csv", `text${",c".repeat(2e6)}\n`))).rejects.toThrow(
    "more than 16384 columns",
  );
});

test("a small workbook that exceeds the decompression limit is rejected", async () => {
  const chunks = [];
  const archive = new Zip((_, chunk) => chunks.push(chunk));
  // Flushed blocks can be repeated, so a megabyte is compressed only once.
  const megabyte = deflateRawSync(Buffer.alloc(1e6, " "), { finishFlush: constants.Z_FULL_FLUSH });
  const sheet = { filename: "xl/worksheets/sheet1.xml", compression: 8, size: 1, crc: 0 };
  archive.add(sheet);
  sheet.ondata(null, Buffer.concat([...Array(2000).fill(megabyte), deflateRawSync("")]), true);
  archive.end();
  await expect(readLabelledTexts(createTempFile("a.xlsx", Buffer.concat(chunks)))).rejects.toThrow("400 MB unpacked");
});

test("where no column has a default name, the error lists the file's columns", async () => {
  const path = createTempFile("log.csv", `Log, March\n\nTicket;Message;Intent\n${"1;timer roko;Timer\n".repeat(9)}`);
  await expect(readTextRows(path, "any")).rejects.toThrow(
    'has no column text, or premise and hypothesis. Its columns are "Ticket", "Message", "Intent". Name the text with `columns` NAME, or',
  );
});

test("a table that is called .txt is known by its header, under a title too", async () => {
  const rows = await readTexts(createTempFile("a.txt", "Our test set\n\ntext\tlabel\none post\tyes\n"));
  expect(rows).toEqual([{ line: 4, texts: ["one post"], label: "yes" }]);
});

test("a missing column of labels or groups is an error that lists the columns", async () => {
  const path = createTempFile("a.csv", "text,intent\nkal milte hain,plan\n");
  for (const options of [{ needsLabels: true }, { group: "region" }])
    await expect(readTextRows(path, "single", options)).rejects.toThrow('Its columns are "text", "intent".');
});
